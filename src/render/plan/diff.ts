import type { PlanEntry, PlanReport, ValueChange } from "../../model/report.ts";
import { kindOf } from "../../pulumi/urn.ts";
import { printable } from "../../text/markdown.ts";
import { clip, list, plural } from "../../text/prose.ts";
import { clipBoth } from "../../values/clip.ts";
import { hasMask } from "../../values/mask.ts";
import { type Block, blocksOf, countOf } from "./blocks.ts";

const MAX_NAME = 100;
const NAMES_SHOWN = 3;
const ONLY_A_MASK = /^(?:\*\*\*|\[secret\])$/;

/** How much of each block is shown. */
interface Brevity {
  changes: number;
  /** Of a new resource. */
  inputs: number;
  valueLength: number;
  valueLines: number;
}

const BREVITIES: Brevity[] = [
  { changes: 100, inputs: 12, valueLength: 600, valueLines: 20 },
  { changes: 20, inputs: 4, valueLength: 200, valueLines: 6 },
  { changes: 5, inputs: 0, valueLength: 120, valueLines: 2 },
];

export interface PlanDiff {
  /** Each starts with `+`, `-`, `!` or `#`, as a `diff` block colours them. */
  lines: string[];
  shown: PlanEntry[];
}

/** A plan as the lines of a diff. To fit, it shortens each block, and then leaves out the most common ones. */
export function planDiff(plan: Pick<PlanReport, "entries" | "outputs" | "omitted">, maxBytes: number): PlanDiff {
  const { entries, outputs = [], omitted } = plan;
  const blocks = blocksOf(entries);
  // These may share a change with the listed ones.
  const uncounted = omitted - (countOf(entries) - entries.length);
  let diff: PlanDiff = { lines: [], shown: [] };
  for (const brevity of BREVITIES) {
    const outputLines = outputs.length > 0 ? ["! outputs", ...changeLines(outputs, brevity.changes, brevity)] : [];
    const written = blocks.map((block) => ({ block, lines: blockLines(block, brevity, uncounted > 0) }));
    const kept = thatFit(written, maxBytes - bytesOf(outputLines), ({ lines }) => bytesOf(lines));
    const cut = new Set(blocks.slice(kept.length).flatMap((block) => block.entries));
    const unlisted = countOf([...cut]) + uncounted;
    diff = {
      lines: [
        ...kept.flatMap(({ lines }) => lines),
        ...(unlisted > 0 ? [`# and more changes, to ${plural(unlisted, "resource")}`] : []),
        ...(bytesOf(outputLines) <= maxBytes ? outputLines : []),
      ],
      shown: [...new Set(kept.flatMap(({ block }) => block.entries))],
    };
    if (kept.length === blocks.length && bytesOf(outputLines) <= maxBytes) break;
  }
  return diff;
}

/** The first items, as many as there is room for. */
export function thatFit<T>(items: T[], room: number, sizeOf: (item: T) => number): T[] {
  let used = 0;
  const end = items.findIndex((item) => {
    used += sizeOf(item);
    return used > room;
  });
  return end === -1 ? items : items.slice(0, end);
}

function bytesOf(lines: string[]): number {
  return lines.reduce((sum, line) => sum + Buffer.byteLength(line) + 1, 0);
}

function oneLine(text: string, length = MAX_NAME): string {
  return printable(clip(text, length)).replaceAll("\n", " ");
}

/** "Deployment", or the whole type where it has no such last part. */
export function kindName(type: string): string {
  return oneLine(type.startsWith("pulumi:providers:") ? `${kindOf(type)} provider` : kindOf(type) || type);
}

function blockLines({ entries, changes }: Block, brevity: Brevity, mayBeMore: boolean): string[] {
  const [{ op, type, omittedChanges = 0 }] = entries;
  const count = countOf(entries);
  const names = entries.slice(0, count > NAMES_SHOWN + 1 ? NAMES_SHOWN : count).map(({ name }) => oneLine(name));
  const listed = list([...names, ...(count > names.length ? [`${count - names.length} more`] : [])]);
  const kind = entries.every((entry) => entry.type === type) ? `${kindName(type)} ` : "";
  const sign = op === "create" ? "+" : op === "delete" ? "-" : "!";
  const heading = `${sign} ${oneLine(op)} ${count === 1 ? kind : `${mayBeMore ? "at least " : ""}${count} ${kind}resources: `}${listed}`;
  if (op !== "create")
    return [heading, ...changeLines(withoutRepeatedTags(changes), brevity.changes, brevity, omittedChanges)];
  const inputs = changes.filter(({ after }) => after !== null);
  return [heading, ...(brevity.inputs > 0 ? changeLines(mainFirst(inputs), brevity.inputs, brevity) : [])];
}

/** AWS's provider repeats each change to `tags` in `tagsAll`. */
function withoutRepeatedTags(changes: ValueChange[]): ValueChange[] {
  const paths = new Set(changes.map(({ path }) => path));
  return changes.filter(({ path }) => !path.startsWith("tagsAll") || !paths.has(path.replace("tagsAll", "tags")));
}

/** Labels and tags say the least about a new resource. */
function mainFirst(inputs: ValueChange[]): ValueChange[] {
  const isLabel = ({ path }: ValueChange): number => Number(/(?:[lL]abels|annotations|^tags)[.[]/.test(path));
  return inputs.toSorted((a, b) => isLabel(a) - isLabel(b));
}

function changeLines(changes: ValueChange[], most: number, brevity: Brevity, omitted = 0): string[] {
  const rest = Math.max(0, changes.length - most) + omitted;
  return [
    ...changes.slice(0, most).flatMap((change) => linesOf(change, brevity)),
    ...(rest > 0 ? [`#   and ${rest} more`] : []),
  ];
}

function linesOf(change: ValueChange, { valueLength, valueLines }: Brevity): string[] {
  const about = change.line === undefined ? change.name && oneLine(change.name) : `line ${change.line}`;
  const path = `${oneLine(change.path, 300)}${about ? ` (${about})` : ""}`;
  if (change.before === null && change.after === null) return [`!   ${path}`];
  if ([change.before, change.after].every((value) => value !== null && ONLY_A_MASK.test(value)))
    return [`!   ${path}: a secret changes`];
  const side = (sign: string, value: string | null): string[] => {
    if (value === null) return [];
    const lines = printable(value).replace(/\n$/, "").split("\n");
    if (lines.length === 1) return [`${sign}   ${path}: ${change.quoted || value === "" ? `"${lines[0]}"` : lines[0]}`];
    const rest = lines.length - valueLines;
    return [
      `${sign}   ${path}:`,
      ...lines.slice(0, valueLines).map((line) => `${sign}     ${line}`),
      ...(rest > 0 ? [`#     and ${plural(rest, "more line")}`] : []),
    ];
  };
  if (change.before === change.after && hasMask(change.after ?? "")) return [`!   ${path}: a secret in it changes`];
  const [before, after] = clipBoth(change.before, change.after, valueLength);
  return [...side("-", before), ...side("+", after)];
}
