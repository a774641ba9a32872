import picomatch from "picomatch";
import { shortType, stepsUpWouldTake } from "../../forecast/steps.ts";
import { ACCEPT_LABEL, CONFIG_PATH, type Guard } from "../../model/config.ts";
import type { Diagnosis } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import { type Group, groupBy } from "../../model/groups.ts";
import { bareStackName, type Step } from "../../model/run.ts";
import { isDefaultProvider, STACK_TYPE } from "../../pulumi/urn.ts";
import { code, compareText, list } from "../../text/prose.ts";
import type { Rule } from "../rule.ts";
import { becauseChanged, targetIn } from "../shared/plan/steps.ts";
import { factsFor, resourceLabel, theStack } from "../shared/wording.ts";

export default {
  id: "stack/guarded-change",
  summary: "The plan has a step that the team's `guard` names",
  doc: `[\`guard\`](../../configuration.md#guard) in the team's settings names the stacks, types and steps that need a maintainer's consent.
Such a step fails the check until a maintainer adds the label \`${ACCEPT_LABEL}\`. The label accepts the steps that the comment
showed, so a later commit that deletes something else fails again.

A pull request is judged by the base branch's settings, so it cannot remove its own guard.`,
  links: [],

  inspect(evidence, { guard }) {
    const guards = guard.filter((entry) => coversStack(entry, evidence.run.stack)).map(matcherFor);
    const steps = stepsUpWouldTake(evidence)
      .filter((step) => guards.some((covers) => covers(step)) && step.type !== STACK_TYPE && !isDefaultProvider(step))
      .sort((a, b) => compareText(subjectOf(a), subjectOf(b)));
    return [...groupBy(steps, ({ op }) => op).values()].map((group) => diagnose(evidence, group));
  },
} satisfies Rule;

/** A type or a stack's name is no path, so `*` also stands for a slash. */
function globMatcher(glob: string): (text: string) => boolean {
  const flat = (text: string): string => text.replaceAll("/", "\u2215");
  const matches = picomatch(flat(glob), { dot: true });
  return (text) => matches(flat(text));
}

/** A run that does not name its stack, or its stack's organization, may be of a guarded one. */
function coversStack({ stack: glob }: Guard, stack: string | undefined): boolean {
  if (glob === undefined || stack === undefined) return true;
  return [stack, bareStackName(stack)].some(globMatcher(stack.includes("/") ? glob : bareStackName(glob)));
}

function matcherFor({ type = "*", steps }: Guard): (step: Step) => boolean {
  const matches = globMatcher(type);
  return (step) => steps.includes(step.op) && [step.type, shortType(step.type)].some(matches);
}

/** With its step, so that consent to a replacement is no consent to a delete. */
function subjectOf({ op, type, name }: Step): string {
  return `${op}:${shortType(type)}/${name}`;
}

function diagnose(evidence: Evidence, steps: Group<Step>): Diagnosis {
  const [first] = steps;
  const what = steps.length === 1 ? `the guarded ${resourceLabel(first)}` : `${steps.length} guarded resources`;
  const because = first.op === "replace" && steps.length === 1 ? becauseChanged(steps) : "";
  return {
    headline: `The plan ${first.op}s ${what}`,
    cause: `It ${first.op}s ${list(steps.map(resourceLabel), 10)}${because}. In ${theStack(evidence)}, \`guard\` in ${code(CONFIG_PATH)} asks for a maintainer's consent to that.`,
    steps: [{ text: `If it is not intended, change the program so that the plan has no such ${first.op}.` }],
    subjects: steps.map(subjectOf),
    at: first.op === "delete" ? undefined : targetIn(evidence, first),
    facts: factsFor(steps, ({ name, type }) => `${code(name)} is a ${code(type)}.`),
    severity: "error",
    outlook: `the plan ${first.op}s ${what}`,
  };
}
