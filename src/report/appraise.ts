import { fromCustom } from "../diagnose/custom.ts";
import { type Cause, diagnose, type Fault } from "../diagnose/diagnose.ts";
import type { Config } from "../model/config.ts";
import type { Prose } from "../model/diagnosis.ts";
import type { Evidence } from "../model/evidence.ts";
import type { Message } from "../model/run.ts";
import type { Rule } from "../rules/rule.ts";
import type { Redactor } from "../secrets/redact.ts";
import { code } from "../text/prose.ts";
import { ignoreReason, withSeverities } from "./findings.ts";
import { unexplainedIn } from "./unexplained.ts";

/** What every preview of one request is diagnosed with. */
export interface DiagnosisContext {
  rules: readonly Rule[];
  config: Config;
  stack: string | undefined;
  redactor: Redactor;
}

export interface Circumstances {
  /** Whether there should be an event log. A text log alone promises no checked plan. */
  expectsEvents: boolean;
  processError?: string;
}

export interface Appraisal {
  evidence: Evidence;
  causes: Cause[];
  /** The causes that the team ignores, each with its reason. */
  ignored: Map<Cause, string>;
  unexplained: Message[];
  unchecked: Prose | null;
  notices: Prose[];
}

export function appraise(evidence: Evidence, context: DiagnosisContext, circumstances: Circumstances): Appraisal {
  const { config, stack } = context;
  const custom = config.rules.map(fromCustom);
  const rules = config.onlyTightens ? [...context.rules, ...custom] : [...custom, ...context.rules];
  const diagnoses = diagnose(evidence, rules);
  const causes = withSeverities(diagnoses.causes, config, evidence.run);
  const ignored = new Map<Cause, string>();
  for (const cause of causes) {
    const reason = ignoreReason(cause, config, stack);
    if (reason !== undefined) ignored.set(cause, reason);
  }
  const unchecked = whyUnchecked(evidence, diagnoses.faults, circumstances);
  return {
    evidence,
    causes,
    ignored,
    unexplained: unexplainedIn(evidence.run, diagnoses, circumstances.processError),
    unchecked,
    notices: diagnoses.faults.map(describeFault).filter((notice) => !unchecked?.includes(notice)),
  };
}

function describeFault({ rule, error }: Fault): Prose {
  return `The rule ${code(rule)} crashed with ${code(error)}. That is a bug in Preview Doctor.`;
}

function whyUnchecked(
  { run }: Evidence,
  faults: Fault[],
  { expectsEvents, processError }: Circumstances,
): Prose | null {
  if (run.outcome !== "passed") return null;
  const fault = faults.find(({ hook }) => hook === "inspect");
  if (fault) return describeFault(fault);
  const { plan } = run;
  const fromEngine = plan.known && plan.value.detail === "states";
  if (fromEngine ? plan.value.complete : !expectsEvents) return null;
  const reason = plan.known
    ? "Pulumi's event log is missing, unreadable or cut short, as when the disk is full"
    : plan.reason;
  return `${processError ?? `The plan is not known: ${reason}`}. So nothing says that \`pulumi up\` is safe.`;
}
