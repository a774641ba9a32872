import { createHash } from "node:crypto";
import type { Config, Ignore } from "../model/config.ts";
import type { Prose } from "../model/diagnosis.ts";
import type { Evidence } from "../model/evidence.ts";
import { bareStackName } from "../model/run.ts";
import { closest } from "../text/closest.ts";
import { code, list } from "../text/prose.ts";
import type { Cause } from "./diagnose.ts";

/** Marks the causes that the settings ignore. Each subject must be, so an entry for one object never hides another. */
export function withIgnored(causes: Cause[], config: Config, stack: string | undefined): Cause[] {
  return causes.map((cause) => {
    const { rule, diagnosis } = cause;
    const entries = config.ignore.filter((entry) => entry.rule === rule.id && coversStack(entry, stack));
    const subjects = diagnosis.subjects.length > 0 ? diagnosis.subjects : [undefined];
    const reasons = subjects.map((subject) => entries.find((entry) => (entry.subject ?? subject) === subject)?.reason);
    if (reasons.includes(undefined)) return cause;
    return { ...cause, waiver: { kind: "ignored", reason: [...new Set(reasons)].join(" ") } };
  });
}

/** A notice for each entry whose subject matches no cause, but is nearly the subject of one that is not ignored. */
export function nearMisses(causes: Cause[], config: Config, stack: string | undefined): Prose[] {
  return config.ignore.flatMap((entry) => {
    const { rule, subject } = entry;
    const own = causes.filter((cause) => cause.rule.id === rule);
    if (!subject || !coversStack(entry, stack) || own.some(({ diagnosis }) => diagnosis.subjects.includes(subject)))
      return [];
    const open = own.flatMap(({ diagnosis, waiver }) => (waiver ? [] : diagnosis.subjects));
    // A subject such as `aws:rds:Instance/orders` is often written as its last parts only.
    const endsAlike = open.filter((other) => other.endsWith(`/${subject}`) || other.endsWith(`:${subject}`));
    const meant = endsAlike.length > 0 ? endsAlike : [closest(subject, open) ?? []].flat();
    if (meant.length === 0) return [];
    return `The \`ignore\` entry for ${code(rule)} with the subject ${code(subject)} matches nothing. Did you mean ${list(meant.map(code), 3, "or")}?`;
  });
}

function coversStack(entry: Ignore, stack: string | undefined): boolean {
  if (entry.stack === undefined || entry.stack === stack) return true;
  const eitherIsBare = !entry.stack.includes("/") || !stack?.includes("/");
  return eitherIsBare && bareStackName(entry.stack) === bareStackName(stack ?? "");
}

/** The ids by which a maintainer's label accepts a cause in a passing preview, one for each subject. */
export function fingerprintsOf({ rule, diagnosis, severity, waiver }: Cause, { run, directory }: Evidence): string[] {
  if (run.outcome !== "passed" || severity === "note" || waiver?.kind === "ignored") return [];
  return (diagnosis.subjects.length > 0 ? diagnosis.subjects : [diagnosis.headline]).map((subject) =>
    createHash("sha256")
      .update(JSON.stringify([directory, run.stack, rule.id, severity, subject]))
      .digest("hex")
      .slice(0, 16),
  );
}

export interface Acceptance {
  fingerprints: string[];
  reason: Prose;
  notices?: Prose[];
}

/** Marks the causes of which a maintainer has accepted every subject. */
export function withAccepted(causes: Cause[], evidence: Evidence, { fingerprints, reason }: Acceptance): Cause[] {
  const accepted = new Set(fingerprints);
  return causes.map((cause) => {
    const own = fingerprintsOf(cause, evidence);
    const isAccepted = own.length > 0 && own.every((fingerprint) => accepted.has(fingerprint));
    return isAccepted ? { ...cause, waiver: { kind: "accepted", reason } } : cause;
  });
}
