import type { Diagnosis, Severity } from "../model/diagnosis.ts";
import { messageOf } from "../model/errors.ts";
import type { Evidence } from "../model/evidence.ts";
import type { Message, Step } from "../model/run.ts";
import { isNoise } from "./noise.ts";
import type { Rule } from "./rule.ts";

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

interface Match {
  rule: Rule;
  diagnosis: Diagnosis;
  message: Message;
}

export const SEVERITIES: readonly Severity[] = ["error", "warning", "note"];

/** Runs every rule, and settles overlaps and follow-on noise: no rule has to. */
export function diagnose(evidence: Evidence, rules: readonly Rule[]): Diagnoses {
  const faults: Fault[] = [];
  const inspected = inspect(evidence, rules, faults);
  const claimed = new Set(inspected.flatMap((cause) => cause.messages));
  const matches = evidence.run.messages
    .filter((message) => !claimed.has(message))
    .flatMap((message) => bestMatch(message, evidence, rules, faults) ?? []);

  const explaining = inspected.filter((cause) => cause.messages.length > 0);
  const explained = settle(matches, evidence, explaining, claimed);
  const causes = merge([...explaining, ...explained, ...inspected.filter((cause) => cause.messages.length === 0)]);
  return {
    causes: causes.sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity)),
    unexplained: evidence.run.messages.filter((message) => isRealError(message) && !claimed.has(message)),
    faults,
  };
}

export function yields(rule: Rule, other: Rule): boolean {
  const names = (id: string): boolean => (id.endsWith("*") ? other.id.startsWith(id.slice(0, -1)) : id === other.id);
  return rule !== other && (rule.yieldsTo?.some(names) ?? false);
}

function isRealError(message: Message): boolean {
  return message.severity === "error" && !isNoise(message);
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

function severityOf(rule: Rule, diagnosis: Diagnosis, failedRun: boolean): Severity {
  return diagnosis.severity ?? (failedRun ? "error" : (rule.whenPassing ?? "warning"));
}

/** The rules that match a message and yield to no other that does. The first of them wins. */
export function contenders(message: Message, evidence: Evidence, rules: readonly Rule[], faults: Fault[]): Match[] {
  const { outcome } = evidence.run;
  const matches = rules.flatMap((rule) => {
    const wanted = rule.general
      ? outcome === "failed" && message.severity !== "warning"
      : outcome === "failed" || message.severity !== "info" || rule.whenPassing !== undefined;
    const diagnosis = wanted && guarded(rule, "explain", faults, () => rule.explain?.(message, evidence));
    return diagnosis ? [{ rule, diagnosis, message }] : [];
  });
  const specific = matches.filter(({ rule }) => !rule.general);
  const field = specific.length > 0 ? specific : matches;
  const unbeaten = field.filter(({ rule }) => !field.some((other) => yields(rule, other.rule)));
  return unbeaten.length > 0 ? unbeaten : field;
}

function bestMatch(message: Message, evidence: Evidence, rules: readonly Rule[], faults: Fault[]): Match | undefined {
  return contenders(message, evidence, rules, faults)[0];
}

/** Takes the matches from the strongest evidence to the weakest, and leaves out those that only echo an earlier one. */
function settle(matches: Match[], evidence: Evidence, earlier: Cause[], claimed: Set<Message>): Cause[] {
  const failed = evidence.run.outcome !== "passed";
  const errors = evidence.run.messages.filter(isRealError);
  const causes: Cause[] = [];
  const failingRules = new Set(earlier.filter((cause) => cause.severity === "error").map((cause) => cause.rule));
  const take = ({ rule, diagnosis, message }: Match, failedRun: boolean): void => {
    if (claimed.has(message)) return;
    const messages = [message, ...(diagnosis.explains ?? [])];
    for (const explained of messages) claimed.add(explained);
    causes.push({ rule, diagnosis, messages, severity: severityOf(rule, diagnosis, failedRun) });
    if (failedRun) failingRules.add(rule);
  };
  const explainsError = ({ diagnosis }: Match): boolean => diagnosis.explains?.some(isRealError) ?? false;
  const strong = matches.filter(({ rule, message }) => !rule.lastResort && message.severity !== "warning");
  const labelled = new Set(strong.filter(({ message }) => message.severity === "error").map(({ rule }) => rule));
  // What a program printed before it threw is its own chatter, and not the cause.
  const threw = errors.some((error) => error.frames.length > 0);

  for (const match of strong.filter(({ rule }) => !rule.general)) {
    if (match.message.severity === "error" || explainsError(match)) take(match, failed);
    else if (labelled.has(match.rule)) continue;
    else if (match.rule.whenPassing) take(match, failed && errors.length === 0);
    else if (!threw) take(match, failed);
  }
  for (const match of strong.filter(({ rule }) => rule.general)) {
    if (isRealError(match.message) || explainsError(match)) take(match, failed);
  }
  const weak = [
    ...strong.filter(({ rule, message }) => rule.general && message.severity === "info").reverse(),
    ...matches.filter(({ rule }) => rule.lastResort),
    ...strong.filter(({ rule, message }) => rule.general && message.severity === "error"),
  ].sort((a, b) => Number(isNoise(a.message) && !a.rule.lastResort) - Number(isNoise(b.message) && !b.rule.lastResort));
  for (const match of weak.filter(({ rule }) => rule.lastResort)) claimed.add(match.message);
  const [lastHope] = weak;
  if (lastHope && failingRules.size === 0 && errors.every((error) => claimed.has(error))) {
    claimed.delete(lastHope.message);
    take(lastHope, failed && lastHope.message.severity !== "warning");
  }
  for (const match of matches.filter(({ message }) => message.severity === "warning")) {
    if (!failingRules.has(match.rule)) take(match, false);
  }
  return causes;
}

function merge(causes: Cause[]): Cause[] {
  const groups = new Map<string, [Cause, ...Cause[]]>();
  for (const cause of causes) {
    const key = `${cause.rule.id} ${cause.diagnosis.headline}`;
    if (!groups.get(key)?.push(cause)) groups.set(key, [cause]);
  }
  return [...groups.values()].map((group) => ({
    ...group[0],
    messages: [...new Set(group.flatMap((cause) => cause.messages))],
    diagnosis: { ...group[0].diagnosis, subjects: [...new Set(group.flatMap((cause) => cause.diagnosis.subjects))] },
  }));
}
