import type { Diagnosis, Severity } from "../model/diagnosis.ts";
import type { Evidence } from "../model/evidence.ts";
import type { Message } from "../model/run.ts";
import { isNoise, isRealError } from "../pulumi/noise.ts";
import type { Rule } from "../rules/rule.ts";
import type { Cause } from "./diagnose.ts";

export interface Match {
  rule: Rule;
  diagnosis: Diagnosis;
  message: Message;
}

/** What the passes have decided so far. */
interface Ledger {
  failed: boolean;
  /** The run's errors, less the noise. */
  errors: Message[];
  causes: Cause[];
  /** The messages that a cause accounts for. */
  claimed: Set<Message>;
  /** The rules that explain why the run failed. */
  failingRules: Set<Rule>;
}

/**
 * Takes the matches from the strongest evidence to the weakest, and leaves out those that only echo an earlier one.
 * It adds the messages that it accounts for to `claimed`.
 */
export function settle(matches: Match[], { run }: Evidence, earlier: Cause[], claimed: Set<Message>): Cause[] {
  const ledger: Ledger = {
    failed: run.outcome !== "passed",
    errors: run.messages.filter(isRealError),
    causes: [],
    claimed,
    failingRules: new Set(earlier.filter(({ severity }) => severity === "error").map(({ rule }) => rule)),
  };
  const strong = matches.filter(({ rule, message }) => !rule.lastResort && message.severity !== "warning");
  const specific = strong.filter(({ rule }) => !rule.general);
  const general = strong.filter(({ rule }) => rule.general);
  const lastResorts = matches.filter(({ rule }) => rule.lastResort);
  const warnings = matches.filter(({ message }) => message.severity === "warning");

  takeNamedCauses(ledger, specific);
  takeLocatedErrors(ledger, general);
  takeLastHope(ledger, general, lastResorts);
  takeWarnings(ledger, warnings);
  return ledger.causes;
}

export function severityOf(rule: Rule, diagnosis: Diagnosis, failedRun: boolean): Severity {
  return diagnosis.severity ?? (failedRun ? "error" : (rule.whenPassing ?? "warning"));
}

/** An error always counts. Unlabelled output counts unless an error says the same, or says better why the run failed. */
function takeNamedCauses(ledger: Ledger, specific: Match[]): void {
  const { failed, errors } = ledger;
  const matchedAnError = new Set(
    specific.filter(({ message }) => message.severity === "error").map(({ rule }) => rule),
  );
  // What a program printed before it threw is its own chatter, and not the cause.
  const threw = errors.some((error) => error.frames.length > 0);
  for (const match of specific) {
    if (match.message.severity === "error" || explainsError(match)) take(ledger, match, failed);
    else if (matchedAnError.has(match.rule)) continue;
    else if (match.rule.whenPassing) take(ledger, match, failed && errors.length === 0);
    else if (!threw) take(ledger, match, failed);
  }
}

/** A general rule gets the errors that no named cause accounts for. */
function takeLocatedErrors(ledger: Ledger, general: Match[]): void {
  for (const match of general) {
    if (isRealError(match.message) || explainsError(match)) take(ledger, match, ledger.failed);
  }
}

/** When nothing tells why the run failed and no error is left to show, the best of the weak matches stands in. */
function takeLastHope(ledger: Ledger, general: Match[], lastResorts: Match[]): void {
  const { claimed, errors, failed, failingRules } = ledger;
  const latestOutput = general.filter(({ message }) => message.severity === "info").reverse();
  const labelled = general.filter(({ message }) => message.severity === "error");
  const telling = ({ message }: Match): boolean => !isNoise(message);
  const best = latestOutput.find(telling) ?? lastResorts[0] ?? labelled.find(telling) ?? latestOutput[0] ?? labelled[0];

  // Whether or not it is reported, what a last resort matches is not unexplained.
  for (const { message } of lastResorts) claimed.add(message);
  if (!best || failingRules.size > 0 || errors.some((error) => !claimed.has(error))) return;
  claimed.delete(best.message);
  take(ledger, best, failed && best.message.severity !== "warning");
}

/** A warning adds nothing once its rule has explained the failure. */
function takeWarnings(ledger: Ledger, warnings: Match[]): void {
  for (const match of warnings) {
    if (!ledger.failingRules.has(match.rule)) take(ledger, match, false);
  }
}

function take(
  { causes, claimed, failingRules }: Ledger,
  { rule, diagnosis, message }: Match,
  failedRun: boolean,
): void {
  if (claimed.has(message)) return;
  const messages = [message, ...(diagnosis.explains ?? [])];
  for (const explained of messages) claimed.add(explained);
  causes.push({ rule, diagnosis, messages, severity: severityOf(rule, diagnosis, failedRun) });
  if (failedRun) failingRules.add(rule);
}

function explainsError({ diagnosis }: Match): boolean {
  return diagnosis.explains?.some(isRealError) ?? false;
}
