import type * as v from "valibot";
import { SEVERITIES } from "../model/diagnosis.ts";
import type { YamlPath } from "../model/intent.ts";
import { closest } from "../text/closest.ts";
import { clip, code, list } from "../text/prose.ts";
import { configSchema } from "./schema.ts";

/** A mistake in the file, and where it is. */
export interface Problem {
  path: YamlPath;
  text: string;
}

/** Words that other tools use for the same thing, which no edit distance would find. */
const SYNONYMS = new Map([
  ["warn", "warning"],
  ["info", "note"],
  ["notice", "note"],
  ["regex", "pattern"],
  ["work-dir", "directory"],
  ["stack-name", "stack"],
  ["id", "rule"],
  ["name", "id"],
  ["url", "link"],
]);

const KINDS = new Map([
  ["string", "text"],
  ["array", "a list, with `- ` before each item"],
  ["record", "a mapping of keys to values"],
  ["strict_object", "a mapping of keys to values"],
]);

export function quoted(text: string | number): string {
  return code(clip(String(text), 80));
}

export function didYouMean(word: string, candidates: readonly string[]): string | undefined {
  const synonym = SYNONYMS.get(word);
  const meant = synonym && candidates.includes(synonym) ? synonym : closest(word, candidates);
  return meant && `Did you mean ${code(meant)}?`;
}

/** Turns the schema's errors into messages. A misspelt key is not also reported as a missing one. */
export function problemsOf(issues: readonly v.GenericIssue[]): Problem[] {
  // The library reads a list as a mapping whose keys are numbers.
  for (const { path = [] } of issues) {
    const depth = path.findIndex(({ type, input }) => type === "object" && Array.isArray(input));
    const place = path.slice(0, depth).map(({ key }) => key as string | number);
    if (depth !== -1) return [{ path: place, text: `${nameOf(place)} must be ${KINDS.get("record")}.` }];
  }
  const located = issues.map((issue) => ({ issue, path: (issue.path ?? []).map(({ key }) => key as string | number) }));
  const holderOf = (path: YamlPath): string => path.slice(0, -1).join(".");
  const misspelt = new Set(located.filter(({ issue }) => issue.expected === "never").map(({ path }) => holderOf(path)));
  return located
    .filter(({ issue, path }) => issue.input !== undefined || !misspelt.has(holderOf(path)))
    .map(({ issue, path }) => ({ path, text: wordingOf(issue, path) }));
}

function wordingOf(issue: v.GenericIssue, path: YamlPath): string {
  const key = String(path.at(-1));
  if (issue.expected === "never") {
    const keys = keysAt(path.slice(0, -1));
    return `${quoted(key)} is not a known key. ${didYouMean(key, keys) ?? `The keys here are ${list(keys.map(code), 10)}.`}`;
  }
  if (issue.input === undefined) return `${nameOf(path.slice(0, -1))} needs ${quoted(key)}.`;
  if (issue.input === null) return `${nameOf(path)} has no value.`;
  if (issue.type === "picklist") {
    const word = typeof issue.input === "string" ? issue.input : issue.received;
    const choices = `Use ${list(SEVERITIES.map(code), 3, "or")}; to turn a rule off, list it under \`ignore\`.`;
    return `${quoted(word)} is not a severity. ${didYouMean(word, SEVERITIES) ?? choices}`;
  }
  const kind = KINDS.get(issue.type);
  const hint = issue.type === "string" ? " Put it in quotes." : "";
  return `${nameOf(path)} ${kind ? `must be ${kind}` : issue.message}.${hint}`;
}

function nameOf(path: YamlPath): string {
  const last = path.at(-1);
  if (last === undefined) return "The file";
  return typeof last === "number" ? `Item ${last + 1} of ${nameOf(path.slice(0, -1))}` : quoted(last);
}

interface SchemaNode {
  wrapped?: SchemaNode;
  item?: SchemaNode;
  entries?: Record<string, SchemaNode>;
}

function keysAt(path: YamlPath): string[] {
  let node: SchemaNode | undefined = configSchema as SchemaNode;
  for (const step of path) {
    node = typeof step === "number" ? node?.item : node?.entries?.[step];
    node = node?.wrapped ?? node;
  }
  return Object.keys(node?.entries ?? {}).filter((key) => key !== "$schema");
}
