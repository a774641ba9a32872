import type { Config } from "../model/config.ts";
import { bySeverity, type Prose } from "../model/diagnosis.ts";
import type { Evidence } from "../model/evidence.ts";
import type { Message, Run } from "../model/run.ts";
import type { Rule } from "../rules/rule.ts";
import { code } from "../text/prose.ts";
import { fromCustom } from "./custom.ts";
import { type Cause, diagnose, type Fault } from "./diagnose.ts";
import { unexplainedIn } from "./unexplained.ts";
import { nearMisses, withIgnored } from "./waivers.ts";

/** What the rules make of one run, under a team's settings. Later stages refer to its causes, and never change them. */
export interface Analysis {
  evidence: Evidence;
  /** The root cause first. */
  causes: Cause[];
  unexplained: Message[];
  /** Why the plan of a passing preview could not be checked. */
  unchecked: Prose | null;
  notices: Prose[];
}

export function analyze(evidence: Evidence, builtIn: readonly Rule[], config: Config): Analysis {
  const { run } = evidence;
  const custom = config.rules.map(fromCustom);
  const diagnoses = diagnose(evidence, config.onlyTightens ? [...builtIn, ...custom] : [...custom, ...builtIn], config);
  const unchecked = whyUnchecked(run, diagnoses.faults);
  const causes = withIgnored(withSeverities(diagnoses.causes, config, run), config, run.stack);
  const crashes = diagnoses.faults.map(describeFault).filter((notice) => !unchecked?.includes(notice));
  return {
    evidence,
    causes,
    unexplained: unexplainedIn(run, diagnoses),
    unchecked,
    notices: [...crashes, ...nearMisses(causes, config, run.stack)],
  };
}

/** Applies a team's severities. What failed the run stays first, whatever its severity. */
function withSeverities(causes: Cause[], config: Config, run: Run): Cause[] {
  const adjusted = causes.map((cause) => {
    const changed = { ...cause, severity: config.severity[cause.rule.id] ?? cause.severity };
    return config.onlyTightens && bySeverity(cause, changed) < 0 ? cause : changed;
  });
  return run.outcome === "passed" ? adjusted.sort(bySeverity) : adjusted;
}

function describeFault({ rule, error }: Fault): Prose {
  return `The rule ${code(rule)} crashed with ${code(error)}. That is a bug in Preview Doctor.`;
}

function whyUnchecked({ outcome, plan, expectsEvents, processError }: Run, faults: Fault[]): Prose | null {
  if (outcome !== "passed") return null;
  const fault = faults.find(({ hook }) => hook === "inspect");
  if (fault) return describeFault(fault);
  const fromEngine = plan.known && plan.value.detail === "states";
  if (fromEngine ? plan.value.complete : !expectsEvents) return null;
  const reason = plan.known
    ? "Pulumi's event log is missing, unreadable or cut short, as when the disk is full"
    : plan.reason;
  return `${processError ?? `The plan is not known: ${reason}`}. So nothing says that \`pulumi up\` is safe.`;
}
