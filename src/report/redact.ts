import type { Redactor } from "../secrets/redact.ts";

const VERBATIM = new Set([
  // This product's own words and hashes.
  ...["rule", "severity", "conclusion", "outcome", "command", "failOn", "kind", "op", "safety", "verification"],
  ...["id", "before", "after", "commit", "fingerprints"],
  // `publish` knows a report by these, even when a passphrase is the stack's name.
  ...["stack", "directory"],
  // It would no longer apply, so it is checked as it is made.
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
