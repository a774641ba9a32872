import type { ResourceName, Step } from "../../../model/run.ts";
import { STACK_TYPE } from "../../urn.ts";
import { detached } from "../lines.ts";

/** A type token as a log prints it, in full or shortened. */
export const TYPE = String.raw`(?!urn:|node:)[A-Za-z][\w.-]{0,60}(?::[\w][\w./-]{0,120}){0,4}:[A-Za-z][\w.-]{0,100}`;

const ROW = new RegExp(
  String.raw`^( {0,40})(?:(\+-|\+\+|--|=>|>[->~]?|<<?|[-+~=*]) {1,200})?((?:[│|] {1,200}){0,40}[├└]─ )?(${TYPE}|[A-Za-z][\w-]{0,60}) +(?=\S)`,
);
const VERBS = "(?:creat|updat|delet|replac)(?:e|ed|ing)|(?:read|refresh|import|discard)(?:ed|ing)?|running";
const STATUS = String.raw`\*\*[\w ().]{1,40}\*\*|(?:${VERBS})(?: (?:for )?replacement| original)?(?:\.\.\.)?(?: \([\d.]{1,10}s\))?(?:\[retain\])?`;
const CELLS = new RegExp(String.raw`^(\S(?:.{0,300}?\S)??)(?:( {1,300})(${STATUS})(?: |$)| {2}| ?$)`);
const COUNTS = /^(?:\d{1,9} (?:errors?|warnings?|messages?|debugs?)(?:; |$))+/;

const OPS: Record<string, Step["op"]> = {
  "+": "create",
  "-": "delete",
  "~": "update",
  "+-": "replace",
  "++": "replace",
  "--": "replace",
  "=>": "replace",
  "=": "import",
  ">": "read",
  ">-": "read",
};

/** A line of progress, or of the table that a terminal shows. */
export interface Row extends ResourceName {
  /** Undefined for a refresh, which is no part of the plan. */
  op: Step["op"] | undefined;
  deletesOriginal: boolean;
  /** Where the type starts, for a row that is drawn in a tree. */
  treeColumn: number | undefined;
  diffs: string[];
  failed: boolean;
  /** The first line of the resource's latest message. */
  text: string;
}

/** `inRun` says that a heading came before it, so that less evidence will do. */
export function parseRow(line: string, inRun: boolean): Row | undefined {
  const [start, margin = "", mark, tree, type = ""] = ROW.exec(line) ?? [];
  if (start === undefined || (!mark && !tree && !type.includes(":"))) return undefined;
  const [cells, name = "", gap, printed = ""] = CELLS.exec(line.slice(start.length, start.length + 1000)) ?? [];
  if (cells === undefined) return undefined;
  // A row with no mark and a blank status can go on with a message that starts like a status.
  const status = !mark && !tree && gap === "  " && !/^(?:\*|running)/.test(printed) ? "" : printed;
  if (!tree && !status && (mark || (name.includes(" ") && !(inRun && margin.length >= 4 && cells.endsWith("  ")))))
    return undefined;
  if (!type.includes(":") && !(inRun && (tree || margin.length > 0) && /^(?:\*|\w+$|\w+ \()/.test(status || "same")))
    return undefined;

  const rest = line.slice(start.length + (status === printed ? cells.length : name.length + 2));
  const [note = "", diff = ""] = /^ *\[diff: ([^\]]{0,2000})\](?:; )?/.exec(rest) ?? [];
  const info = rest.slice(note.length);
  const counts = COUNTS.exec(info.trim())?.[0] ?? "";
  return {
    type,
    name,
    op: status.includes("refresh") ? undefined : mark ? (OPS[mark] ?? "other") : "same",
    deletesOriginal: mark === "--" && status.includes("delet"),
    treeColumn: tree ? start.indexOf("─") : undefined,
    diffs: diff.split(/[-+~,]/).filter(Boolean),
    failed: status.includes("failed") || counts.includes("error"),
    text: counts ? info.trim().slice(counts.length) : tree ? info.trimStart() : info,
  };
}

const HEADERS = [
  new RegExp(String.raw`^(?<type>${TYPE}) \((?<name>.{1,500}?)\):(?: |$)`),
  // The forms of 2018.
  new RegExp(String.raw`^(?<type>(?=[^:]{1,60}:[^:]{1,120}:[A-Z])${TYPE}): (?<name>[\w./-]{1,300})$`),
  new RegExp(
    String.raw`^(?<name>[\w./-]{1,300}) \((?:[^$ ]{1,200}\$){0,10}(?<type>(?=[^:]{1,60}:[^:]{1,120}:[A-Z])${TYPE})\):?$`,
  ),
];

/** The heading of one resource's diagnostics, and any text after it. A type with no colon is only known by its place. */
export function parseHeader(content: string, inPlace: boolean): (ResourceName & { rest: string }) | undefined {
  const patterns = inPlace ? [...HEADERS, /^(?<type>[\w:./-]{1,200}) \((?<name>.{1,500})\):$/] : HEADERS;
  for (const pattern of content.includes(":") ? patterns : []) {
    const match = pattern.exec(content);
    if (!match) continue;
    const { type = "", name = "" } = match.groups ?? {};
    return { type, name, rest: content.slice(match[0].length).trim() };
  }
  return undefined;
}

/** The resource that a message belongs to: none for the stack. */
export function ownerOf({ type, name }: ResourceName): ResourceName | undefined {
  return type === STACK_TYPE ? undefined : { type: detached(type), name: detached(name) };
}
