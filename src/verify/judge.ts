import type { Analysis } from "../diagnose/analysis.ts";
import type { Cause } from "../diagnose/diagnose.ts";
import type { Verdict } from "../fix/patch.ts";
import type { Prose, Remedy } from "../model/diagnosis.ts";
import { knownValue } from "../model/fact.ts";
import type { Intent } from "../model/intent.ts";
import { isDestructive, type Message, type Step } from "../model/run.ts";
import type { Location } from "../model/source.ts";
import { describeChanges } from "../pulumi/changes.ts";
import { userFrame } from "../pulumi/locations.ts";
import { clip, code, list, plural } from "../text/prose.ts";

/** One remedy, with the previews before and after it. `after` holds no waived cause. */
export interface Trial {
  cause: Cause;
  before: Analysis;
  after: Analysis;
  remedy: Remedy;
  wroteLine(location: Location): boolean;
}

export type Judgement = { kind: "fixed" } | { kind: "rejected" } | { kind: "unclear"; why: Prose };

/** A message without its stack trace and its numbers, which change with a package's version. */
function gist({ text, resource }: Message): string {
  const lines = text.split("\n").filter((line) => /^\S/.test(line));
  return `${resource?.name ?? ""} ${lines.join("\n").replace(/0x[0-9a-f]{1,16}|\d+/g, "0")}`;
}

export function isSameCause(a: Cause, b: Cause): boolean {
  const [[first], [second]] = [a.messages, b.messages];
  if (first && second && gist(first) === gist(second)) return true;
  if (a.rule.id !== b.rule.id) return false;
  // Resources register in parallel, so which of a cause's victims fails first can differ from run to run.
  const [title, otherTitle] = [a, b].map(({ diagnosis }) => diagnosis.remedies?.[0]?.title);
  if (first && second && title !== undefined && title === otherTitle) return true;
  const subjects = new Set(a.diagnosis.subjects);
  const sharesSubject = !(first && second) && b.diagnosis.subjects.some((subject) => subjects.has(subject));
  return sharesSubject || a.diagnosis.headline === b.diagnosis.headline;
}

export function isPassing({ evidence }: Analysis): boolean {
  return evidence.run.outcome === "passed";
}

/** False when a passing preview's plan could not be checked, or Pulumi did not run to its end. */
export function isComplete({ evidence, unchecked }: Analysis): boolean {
  return !unchecked && !evidence.run.processError;
}

/** The lines at which the program threw. */
function errorLocations({ evidence, causes, unexplained }: Analysis): Location[] {
  const errors = [...unexplained, ...causes.flatMap((cause) => cause.messages.slice(0, 1))];
  return errors.flatMap((message) => (message.resource ? [] : (userFrame(message, evidence) ?? [])));
}

function stepsOf({ evidence }: Analysis): Step[] {
  return knownValue(evidence.run.plan)?.steps ?? [];
}

/** Whether a patch fixed a cause without doing harm. When in doubt, it did not. */
export function judge(trial: Trial): Judgement {
  const { cause, before, after } = trial;
  if (!isComplete(after)) return { kind: "unclear", why: "the preview with the patch did not run to its end" };
  const [message] = cause.messages;
  const remains =
    after.causes.some(
      (other) => isSameCause(cause, other) && (cause.severity !== "error" || other.severity === "error"),
    ) ||
    (message !== undefined && after.unexplained.some((other) => gist(other) === gist(message)));
  const asks = (kind: Intent["kind"]): boolean => trial.remedy.intents.some((intent) => intent.kind === kind);
  const own = new Set(cause.diagnosis.accountsFor?.map((step) => step.urn));
  const stillDestroyed = stepsOf(after).some((step) => isDestructive(step) && own.has(step.urn));
  if (remains || (stillDestroyed && (isPassing(before) || asks("add-alias")))) return { kind: "rejected" };
  if (isPassing(after)) return isPassing(before) && doesHarm(trial) ? { kind: "rejected" } : { kind: "fixed" };

  const errors = after.causes.filter((other) => other.severity === "error");
  const unrelated = errors.find((other) => other.rule.causedBy === "environment");
  if (unrelated)
    return { kind: "unclear", why: `the preview with the patch hit something else (${unrelated.diagnosis.headline})` };
  const fresh = errors.filter((other) => !before.causes.some((known) => isSameCause(known, other)));
  const brokeIt =
    isPassing(before) ||
    errorLocations(after).some(trial.wroteLine) ||
    fresh.some(({ rule }) => rule.causedBy === "code" || (asks("set-dependency") && rule.causedBy === "versions"));
  if (brokeIt) return { kind: "rejected" };
  if (stepsOf(after).length < stepsOf(before).length) {
    return { kind: "unclear", why: "with the patch the preview fails in another way, and no later than it did" };
  }
  return { kind: "fixed" };
}

/** Whether a patch to a passing preview brings an error, a delete or a replacement of its own. */
function doesHarm({ before, after }: Trial): boolean {
  const allowed = new Set(
    stepsOf(before)
      .filter(isDestructive)
      .map((step) => `${step.op} ${step.urn}`),
  );
  const newError = after.causes.some(
    (other) => other.severity === "error" && !before.causes.some((known) => isSameCause(known, other)),
  );
  return newError || stepsOf(after).some((step) => isDestructive(step) && !allowed.has(`${step.op} ${step.urn}`));
}

/** The verdict on a patch whose fixes each helped, from the last preview. */
export function verdictOn(last: Analysis): Verdict {
  const next = last.causes.find((cause) => cause.severity === "error")?.diagnosis.headline;
  if (!isPassing(last) || next) {
    const error = last.unexplained[0]?.text.split("\n")[0];
    const what = next ?? (error ? code(clip(error, 300)) : "an error that no rule explains");
    return { verification: "progresses", detail: `this patch fixes what it is for, and this remains: ${what}.` };
  }
  const destructive = stepsOf(last).filter(isDestructive);
  const named = list(
    destructive.map((step) => `${step.op}s ${step.old?.custom === false ? "the component " : ""}${code(step.name)}`),
  );
  const changes = describeChanges(last.evidence.run.changes);
  const warnings = last.causes.filter((cause) => cause.severity === "warning").map((cause) => cause.diagnosis.headline);
  const sentences = [
    changes === "no changes"
      ? "with this patch the preview passes, with no changes."
      : `with this patch the preview passes, and the plan is ${changes}${named ? `: it ${named}` : " and no delete"}.`,
    ...(warnings.length > 0 ? [`It leaves ${plural(warnings.length, "warning")}: ${list(warnings, 2)}.`] : []),
  ];
  return { verification: "passes", detail: sentences.join(" ") };
}
