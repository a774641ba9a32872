import type { Redactor } from "../text/redact.ts";

/** Fields that hold only this product's own words and hashes, and the diff, which is checked rather than changed. */
const VERBATIM = new Set([
  ...["rule", "severity", "conclusion", "outcome", "command", "failOn", "kind", "op", "safety", "verification"],
  ...["id", "before", "after", "commit", "fingerprints"],
  "diff",
]);

/** Redacts every string of a report, or of a part of one. */
export function redactReport<T>(value: T, redactor: Redactor): T {
  if (typeof value === "string") return redactor.text(value) as T;
  if (Array.isArray(value)) return value.map((item) => redactReport(item, redactor)) as T;
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, item]) => [
    key,
    VERBATIM.has(key) ? item : redactReport(item, redactor),
  ]);
  return Object.fromEntries(entries) as T;
}
