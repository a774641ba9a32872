import { bySeverity, type Diagnosis, type Severity } from "../model/diagnosis.ts";
import { messageOf } from "../model/errors.ts";
import type { Evidence } from "../model/evidence.ts";
import { groupBy } from "../model/groups.ts";
import type { Message, Run, Step } from "../model/run.ts";
import { isRealError } from "../pulumi/noise.ts";
import type { Rule } from "../rules/rule.ts";
import { type Match, settle, severityOf } from "./select.ts";

/** One cause, however many messages and resources show it. */
export interface Cause {
  rule: Rule;
  diagnosis: Diagnosis;
  severity: Severity;
  /** The one that it was read from comes first. */
  messages: Message[];
}

export interface Fault {
  rule: string;
  hook: "explain" | "inspect";
  error: string;
}

export interface Diagnoses {
  /** The root cause first. */
  causes: Cause[];
  /** The errors that no rule explains, less the noise. */
  unexplained: Message[];
  faults: Fault[];
}

/** Runs every rule, and settles overlaps and follow-on noise: no rule has to. */
export function diagnose(evidence: Evidence, rules: readonly Rule[]): Diagnoses {
  const faults: Fault[] = [];
  const inspected = inspect(evidence, rules, faults);
  const claimed = new Set(inspected.flatMap((cause) => cause.messages));
  const matches = evidence.run.messages
    .filter((message) => !claimed.has(message))
    .flatMap((message) => contenders(message, evidence, rules, faults).slice(0, 1));

  const explaining = inspected.filter((cause) => cause.messages.length > 0);
  const explained = settle(matches, evidence, explaining, claimed);
  const causes = merge([...explaining, ...explained, ...inspected.filter((cause) => cause.messages.length === 0)]);
  return {
    causes: causes.sort(bySeverity),
    unexplained: evidence.run.messages.filter((message) => isRealError(message) && !claimed.has(message)),
    faults,
  };
}

export function yields(rule: Rule, other: Rule): boolean {
  const names = (id: string): boolean => (id.endsWith("*") ? other.id.startsWith(id.slice(0, -1)) : id === other.id);
  return rule !== other && (rule.yieldsTo?.some(names) ?? false);
}

function guarded<T>(rule: Rule, hook: Fault["hook"], faults: Fault[], work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!faults.some((fault) => fault.rule === rule.id && fault.hook === hook)) {
      faults.push({ rule: rule.id, hook, error: messageOf(error) });
    }
    return undefined;
  }
}

/** A rule looks after the rules that it yields to, and at the steps that they have left. */
function inspect(evidence: Evidence, rules: readonly Rule[], faults: Fault[]): Cause[] {
  const found = new Map<Rule, Diagnosis[]>();
  const run = (rule: Rule): Diagnosis[] => {
    if (!rule.inspect || found.has(rule)) return found.get(rule) ?? [];
    found.set(rule, []);
    const earlier = rules.filter((other) => yields(rule, other)).flatMap(run);
    const view = withoutSteps(evidence, new Set(earlier.flatMap((diagnosis) => diagnosis.accountsFor ?? [])));
    found.set(rule, guarded(rule, "inspect", faults, () => rule.inspect?.(view)) ?? []);
    return found.get(rule) ?? [];
  };
  return rules.flatMap((rule) =>
    run(rule).map((diagnosis) => {
      const messages = diagnosis.explains ?? [];
      const failedRun = evidence.run.outcome !== "passed" && messages.some(({ severity }) => severity !== "warning");
      return { rule, diagnosis, messages, severity: severityOf(rule, diagnosis, failedRun) };
    }),
  );
}

function withoutSteps(evidence: Evidence, hidden: Set<Step>): Evidence {
  const { plan } = evidence.run;
  if (hidden.size === 0 || !plan.known) return evidence;
  const steps = plan.value.steps.filter((step) => !hidden.has(step));
  return { ...evidence, run: { ...evidence.run, plan: { ...plan, value: { ...plan.value, steps } } } };
}

/** The rules that match a message and yield to no other that does. The first of them wins. */
export function contenders(message: Message, evidence: Evidence, rules: readonly Rule[], faults: Fault[]): Match[] {
  const matches = rules.flatMap((rule) => {
    if (!isShown(message, rule, evidence.run)) return [];
    const diagnosis = guarded(rule, "explain", faults, () => rule.explain?.(message, evidence));
    return diagnosis ? [{ rule, diagnosis, message }] : [];
  });
  const specific = matches.filter(({ rule }) => !rule.general);
  const field = specific.length > 0 ? specific : matches;
  const unbeaten = field.filter(({ rule }) => !field.some((other) => yields(rule, other.rule)));
  return unbeaten.length > 0 ? unbeaten : field;
}

/** A general rule sees only what may have failed a run. Unless a run failed, its unlabelled output is for rules that ask. */
function isShown({ severity }: Message, rule: Rule, { outcome }: Run): boolean {
  if (rule.general) return outcome === "failed" && severity !== "warning";
  return outcome === "failed" || severity !== "info" || rule.whenPassing !== undefined;
}

/** Diagnoses of one rule with the same headline are one cause. */
function merge(causes: Cause[]): Cause[] {
  const groups = groupBy(causes, ({ rule, diagnosis }) => `${rule.id} ${diagnosis.headline}`);
  return [...groups.values()].map((group) => ({
    ...group[0],
    messages: [...new Set(group.flatMap((cause) => cause.messages))],
    diagnosis: { ...group[0].diagnosis, subjects: [...new Set(group.flatMap((cause) => cause.diagnosis.subjects))] },
  }));
}
