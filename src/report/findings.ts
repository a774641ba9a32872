import { createHash } from "node:crypto";
import type { Cause } from "../diagnose/diagnose.ts";
import type { Config, Ignore } from "../model/config.ts";
import { bySeverity } from "../model/diagnosis.ts";
import type { Evidence } from "../model/evidence.ts";
import type { Finding } from "../model/report.ts";
import { bareStackName, type Run } from "../model/run.ts";
import type { Location } from "../model/source.ts";
import { excerptOf } from "./excerpt.ts";

/** Applies a team's severities. What failed the run stays first, whatever it is called. */
export function withSeverities(causes: Cause[], config: Config, run: Run): Cause[] {
  const adjusted = causes.map((cause) => {
    const changed = { ...cause, severity: config.severity[cause.rule.id] ?? cause.severity };
    return config.onlyTightens && bySeverity(cause, changed) < 0 ? cause : changed;
  });
  if (run.outcome !== "passed") return adjusted;
  return adjusted.sort(bySeverity);
}

export interface FindingContext {
  evidence: Evidence;
  stack: string | undefined;
  redact(text: string): string;
  location: Location | null;
  ignoreReason?: string;
}

export function findingOf(cause: Cause, context: FindingContext): Finding {
  const { rule, diagnosis, severity, messages } = cause;
  const { location, ignoreReason: reason } = context;
  return {
    rule: rule.id,
    headline: diagnosis.headline,
    cause: diagnosis.cause,
    severity,
    location,
    subjects: diagnosis.subjects,
    steps: diagnosis.steps,
    otherFixes: [],
    facts: diagnosis.facts ?? [],
    excerpt: messages[0] ? excerptOf(messages[0], context.redact) : null,
    outlook: diagnosis.outlook ?? null,
    showVersions: diagnosis.showVersions ?? false,
    links: rule.links,
    fingerprints: reason === undefined ? fingerprintsOf(cause, context) : [],
    waiver: reason === undefined ? null : { kind: "ignored", reason },
  };
}

/** A finding is ignored only when each of its subjects is, so an entry for one object never hides another. */
export function ignoreReason(
  { rule, diagnosis }: Cause,
  config: Config,
  stack: string | undefined,
): string | undefined {
  const entries = config.ignore.filter((entry) => entry.rule === rule.id && coversStack(entry, stack));
  const subjects = diagnosis.subjects.length > 0 ? diagnosis.subjects : [undefined];
  const reasons = subjects.map((subject) => entries.find((entry) => (entry.subject ?? subject) === subject)?.reason);
  return reasons.includes(undefined) ? undefined : [...new Set(reasons)].join(" ");
}

function coversStack(entry: Ignore, stack: string | undefined): boolean {
  if (entry.stack === undefined || entry.stack === stack) return true;
  const eitherIsBare = !entry.stack.includes("/") || !stack?.includes("/");
  return eitherIsBare && bareStackName(entry.stack) === bareStackName(stack ?? "");
}

function fingerprintsOf({ rule, diagnosis, severity }: Cause, { evidence, stack }: FindingContext): string[] {
  if (evidence.run.outcome !== "passed" || severity === "note") return [];
  return (diagnosis.subjects.length > 0 ? diagnosis.subjects : [diagnosis.headline]).map((subject) =>
    createHash("sha256")
      .update(JSON.stringify([evidence.directory, stack, rule.id, severity, subject]))
      .digest("hex")
      .slice(0, 16),
  );
}

/** Marks the findings of which a maintainer has accepted every subject. */
export function withAcceptance(findings: Finding[], accepted: { fingerprints: string[]; reason: string }): Finding[] {
  const fingerprints = new Set(accepted.fingerprints);
  return findings.map((finding) =>
    finding.fingerprints.length > 0 && finding.fingerprints.every((print) => fingerprints.has(print))
      ? { ...finding, waiver: { kind: "accepted", reason: accepted.reason } }
      : finding,
  );
}
