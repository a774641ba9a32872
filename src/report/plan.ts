import type { Prose } from "../model/diagnosis.ts";
import type { Report } from "../model/report.ts";
import type { Plan, Step } from "../model/run.ts";
import { OPERATIONS } from "../pulumi/changes.ts";
import { STACK_TYPE } from "../pulumi/urn.ts";
import { code, list } from "../text/prose.ts";

const MAX_ENTRIES = 500;

/** The steps that change something, the most dangerous first. */
export function planOf(plan: Plan): NonNullable<Report["plan"]> {
  const steps = OPERATIONS.flatMap((op) => plan.steps.filter((step) => step.op === op && step.type !== STACK_TYPE));
  return {
    entries: steps
      .slice(0, MAX_ENTRIES)
      .map((step) => ({ op: step.op, type: step.type, name: step.name, why: why(step) })),
    omitted: Math.max(0, steps.length - MAX_ENTRIES),
    complete: plan.complete,
  };
}

function why({ op, diffs, replaceKeys, deleteBeforeReplace, old }: Step): Prose | null {
  const changes = (keys: string[]): string => `${list(keys.map(code), 4)} ${keys.length === 1 ? "changes" : "change"}`;
  if (op === "delete") return old?.retainOnDelete ? "leaves the state only: it is retained" : null;
  if (op === "update") return diffs.length > 0 ? changes(diffs) : null;
  if (op !== "replace") return null;
  const keys = replaceKeys.length > 0 ? replaceKeys : diffs;
  const reason = keys.length > 0 ? changes(keys) : "Pulumi names no property";
  return deleteBeforeReplace ? `${reason}; it is deleted first` : reason;
}
