import { plural } from "../text/prose.ts";

/** The operations that change something, the most dangerous first. */
export const OPERATIONS = ["delete", "replace", "create", "import", "update"];

/** Pulumi's totals in words: "1 delete, 2 creates". */
export function describeChanges(changes: Record<string, number>): string {
  const counts = OPERATIONS.filter((op) => changes[op]).map((op) => plural(changes[op] ?? 0, op));
  return counts.join(", ") || "no changes";
}
