import type { Prose } from "../../model/diagnosis.ts";
import { type Group, groupBy } from "../../model/groups.ts";
import type { PlanEntry, PropertyChange, Report, ValueChange } from "../../model/report.ts";
import { inline } from "../../text/markdown.ts";
import { clip, code, list, plural } from "../../text/prose.ts";
import { blocks, type CommentOptions } from "../sections.ts";
import type { Dangers } from "./dangers.ts";
import { diffBlock } from "./one-stack.ts";
import { isDangerous } from "./totals.ts";

const STACKS_NAMED = 4;
/** Less than this says too little to be worth a heading. */
const MIN_SECTION_BYTES = 600;

/** The changes that exactly these stacks have. */
export interface Section {
  where: Prose;
  entries: PlanEntry[];
  outputs: ValueChange[];
  omitted: number;
}

export interface MergedPlans {
  dangers: Dangers[];
  sections: Section[];
}

/** One change of one stack: to a resource's property, to a resource as a whole, or to an output. */
interface Item {
  stack: number;
  entry?: PlanEntry;
  change?: PropertyChange;
  output?: ValueChange;
}

/** Splits the plans of passing previews into what stacks share and what each has alone. */
export function mergePlans(reports: Report[], nameOf: (report: Report) => string): MergedPlans {
  const plans = reports.map(({ plan, outcome }) => (outcome === "passed" && plan?.details !== "none" ? plan : null));
  const names = reports.map((report) => code(clip(nameOf(report), 100)));
  const whereOf = (same: Item[], most: number): Prose =>
    list([...new Set(same.flatMap(({ stack }) => names[stack] ?? []))], most);

  const dangerous = plans.flatMap(
    (plan, stack) => plan?.entries.filter(isDangerous).map((entry) => ({ stack, entry })) ?? [],
  );
  const dangers = byStacks(dangerous, ({ entry }) => [entry?.op, entry?.type, entry?.name, entry?.why, entry?.alike])
    .map((group) => ({ where: whereOf(group[0], reports.length), entries: entriesOf(group) }))
    .sort((a, b) => Number(b.entries[0]?.op === "delete") - Number(a.entries[0]?.op === "delete"));

  const items = plans.flatMap((plan, stack): Item[] => [
    // A delete has no more to it than its line above.
    ...(plan?.entries.filter(({ op }) => op !== "delete") ?? []).flatMap((entry): Item[] =>
      entry.changes?.length ? entry.changes.map((change) => ({ stack, entry, change })) : [{ stack, entry }],
    ),
    ...(plan?.outputs ?? []).map((output) => ({ stack, output })),
  ]);
  const samePath = groupBy(items, pathOf);
  const groups = byStacks(items, ({ entry, change, output }) => [resourceKey(entry), change, output]).map((group) => ({
    group,
    rarity: group.reduce((least, [item]) => Math.min(least, samePath.get(pathOf(item))?.length ?? 0), items.length),
  }));
  const sections = groups
    .sort((a, b) => b.group[0].length - a.group[0].length || a.rarity - b.rarity)
    .map(({ group }): Section => {
      const alone = group[0].every(({ stack }) => stack === group[0][0].stack);
      const entries = entriesOf(group);
      return {
        where: `${alone ? "Only in" : "In"} ${whereOf(group[0], STACKS_NAMED)}`,
        entries,
        outputs: group.flatMap(([{ output }]) => output ?? []),
        omitted: entries.reduce((sum, { alike = 0 }) => sum + alike, 0),
      };
    });
  return { dangers, sections };
}

function pathOf({ entry, change, output }: Item): string {
  return `${entry?.op} ${(change ?? output)?.path}`;
}

function resourceKey(entry: PlanEntry | undefined): string | undefined {
  return entry && JSON.stringify([entry.op, entry.type, entry.name, entry.alike]);
}

/** Joins the items that are the same, and groups those by the stacks that have them. */
function byStacks(items: Item[], identityOf: (item: Item) => unknown[]): Group<Group<Item>>[] {
  const joined = groupBy(items, (item) => JSON.stringify(identityOf(item)));
  return [...groupBy(joined.values(), (same) => [...new Set(same.map(({ stack }) => stack))].join()).values()];
}

function entriesOf(group: Group<Item>[]): PlanEntry[] {
  return [...groupBy(group, ([{ entry }]) => resourceKey(entry)).values()].flatMap((changes) => {
    const [same] = changes;
    const [{ entry }] = same;
    if (!entry) return [];
    // Two projects can each have a resource of this name.
    const oneLine = same.every((item) => JSON.stringify(item.entry?.location) === JSON.stringify(entry.location));
    const location = oneLine ? entry.location : null;
    return { ...entry, location, changes: changes.flatMap(([{ change }]) => change ?? []) };
  });
}

/** Each section gets an equal part of the room that those before it have left. */
export function sectionBlocks(
  all: Section[],
  commit: string | null,
  options: CommentOptions,
  maxBytes: number,
): string {
  const texts: string[] = [];
  let room = maxBytes;
  for (const section of all) {
    if (room < MIN_SECTION_BYTES) break;
    const share = Math.max(MIN_SECTION_BYTES, room / (all.length - texts.length));
    const text = blocks(`#### ${inline(section.where)}`, diffBlock(section, commit, options, share));
    room -= Buffer.byteLength(text);
    texts.push(text);
  }
  const rest = all.length - texts.length;
  return blocks(...texts, rest > 0 && `The jobs' own summaries show ${plural(rest, "more group")} of changes.`);
}
