import type { Prose } from "../../model/diagnosis.ts";
import { type Group, groupBy } from "../../model/groups.ts";
import type { PlanEntry } from "../../model/report.ts";
import { inline } from "../../text/markdown.ts";
import { clip, code, list, plural } from "../../text/prose.ts";
import { type CommentOptions, locationLink } from "../sections.ts";
import { countOf } from "./blocks.ts";
import { kindName, thatFit } from "./diff.ts";

/** Deletes and replacements that are told together. `where` names their stacks, in a comment on several. */
export interface Dangers {
  entries: PlanEntry[];
  where?: Prose;
}

const FATES = { "delete-first": "deleted and then created", "create-first": "replaced" };
/** How many resources a line names, from the most to the least. */
const NAME_COUNTS = [50, 10, 3, 1];

/** What happens to a resource, and the rest of the sentence. */
export function fateOf({ op, why, replacement, retained }: PlanEntry): { fate: string; rest: Prose } {
  if (op === "delete")
    return retained
      ? { fate: "removed from the stack", rest: ". `retainOnDelete` keeps the real object." }
      : { fate: "deleted", rest: "." };
  const reason = replacement ? replacement.reason : why;
  const order = replacement?.order;
  const sentences = [
    reason ? `, because ${clip(reason, 600)}.` : ". Pulumi gives no reason.",
    order === "create-first" && "The new one is created first.",
    retained && "`retainOnDelete` keeps the old object.",
  ];
  return { fate: order ? FATES[order] : "replaced", rest: sentences.filter(Boolean).join(" ") };
}

/** A line for each fate and reason. To fit, it drops the links and the reasons first, and names last. */
export function dangerLines(all: Dangers[], commit: string | null, options: CommentOptions, maxBytes: number): string {
  const label = ({ type, name }: PlanEntry): string => inline(`${kindName(type)} ${code(clip(name, 100))}`);
  const linked = (entry: PlanEntry): string =>
    entry.location ? `${label(entry)} (${locationLink(entry.location, commit, options)})` : label(entry);
  const lines = (most: number, full: boolean): string[] =>
    all.flatMap(({ entries, where }) => {
      const groups = groupBy(entries, (entry) => (full ? JSON.stringify(fateOf(entry)) : fateOf(entry).fate));
      return [...groups.values()].map((group) => {
        const { fate, rest } = fateOf(group[0]);
        const [verb, reason] =
          countOf(group) === 1 ? ["is", rest] : ["are", rest.replace(/^, because it /, ", because each ")];
        const subject = namesOf(group, most, full ? linked : label);
        return `⚠️ ${where ? `${inline(where)}: ` : ""}${subject} ${verb} **${fate}**${full ? inline(reason) : "."}`;
      });
    });
  let text = "";
  for (const full of [true, false])
    for (const most of full ? NAME_COUNTS.slice(0, 2) : NAME_COUNTS) {
      text = lines(most, full).join("\n\n");
      if (Buffer.byteLength(text) <= maxBytes) return text;
    }
  const every = text.split("\n\n");
  const kept = thatFit(every, maxBytes, (line) => Buffer.byteLength(line) + 2);
  const rest = plural(every.length - kept.length, "more group");
  return [...kept, `⚠️ There is no room for ${rest} of deletes and replacements. The reports have them.`].join("\n\n");
}

function namesOf(entries: Group<PlanEntry>, most: number, nameOf: (entry: PlanEntry) => string): string {
  const names = entries.slice(0, most).map(nameOf);
  const rest = countOf(entries) - names.length;
  return list(rest > 0 ? [...names, `${rest} more`] : names, most + 1);
}
