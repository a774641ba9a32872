import type { Evidence } from "../model/evidence.ts";
import { knownValue } from "../model/fact.ts";
import type { ResourceName, Step } from "../model/run.ts";
import { STACK_TYPE } from "../pulumi/urn.ts";

const MAX_ANCESTORS = 50;

const indexes = new WeakMap<Step[], Map<string, Step>>();

export function stepsOf(evidence: Evidence): Step[] {
  return knownValue(evidence.run.plan)?.steps ?? [];
}

/**
 * The steps that `up` would take. A partial plan has none: a program that stopped early never registered the rest.
 * An excerpt of a log counts as long as it shows no error.
 */
export function stepsUpWouldTake({ run }: Evidence): Step[] {
  const plan = knownValue(run.plan);
  if (!plan || run.command === "destroy" || run.command === "refresh") return [];
  const stopped = run.outcome === "timed-out" || run.outcome === "cancelled" || Boolean(run.exitCode);
  const cleanExcerpt =
    plan.detail === "names" && !stopped && run.messages.every(({ severity }) => severity !== "error");
  return plan.complete || cleanExcerpt ? plan.steps : [];
}

/** The step of a URN, be it a resource's present one or the one that it has an alias for. */
export function stepAt(evidence: Evidence, urn: string | undefined): Step | undefined {
  return urn === undefined ? undefined : indexOf(stepsOf(evidence)).get(urn);
}

/** The step of a resource that a message or a log's tree names. A log may hold two of a name: `op` says which is wanted. */
export function stepOf(evidence: Evidence, resource: ResourceName, op?: Step["op"]): Step | undefined {
  const index = indexOf(stepsOf(evidence));
  return stepAt(evidence, resource.urn) ?? index.get(`${op} ${nameKey(resource)}`) ?? index.get(nameKey(resource));
}

function indexOf(steps: Step[]): Map<string, Step> {
  let index = indexes.get(steps);
  if (!index) {
    index = new Map();
    for (const step of steps)
      for (const key of [step.old?.urn, step.urn, nameKey(step), `${step.op} ${nameKey(step)}`])
        if (key) index.set(key, step);
    indexes.set(steps, index);
  }
  return index;
}

/** `aws:s3:Bucket`: a type as a log prints it, without the repeated name in `aws:s3/bucket:Bucket`. */
export function shortType(type: string): string {
  const [provider, module = "", kind] = type.split(":");
  return provider === "kubernetes" || kind === undefined ? type : `${provider}:${module.split("/")[0]}:${kind}`;
}

export function nameKey({ type, name }: ResourceName): string {
  return `${shortType(type)} ${name}`;
}

/** Undefined at the top level, and in a log that draws no tree. */
export function parentOf(evidence: Evidence, step: Step): Step | undefined {
  const parent =
    stepAt(evidence, (step.new ?? step.old)?.parent) ?? (step.parent && stepOf(evidence, step.parent, step.op));
  return parent?.type === STACK_TYPE || parent === step ? undefined : parent;
}

/** The nearest first, without the stack. */
export function ancestorsOf(evidence: Evidence, step: Step): Step[] {
  const ancestors: Step[] = [];
  for (let at = parentOf(evidence, step); at && ancestors.length < MAX_ANCESTORS; at = parentOf(evidence, at))
    ancestors.push(at);
  return ancestors;
}

/** The properties that force a replacement. A log shows only those that changed. */
export function replaceKeysOf(step: Step): string[] {
  return step.replaceKeys.length > 0 ? step.replaceKeys : step.diffs;
}
