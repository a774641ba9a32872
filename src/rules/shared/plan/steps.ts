import { ancestorsOf, replaceKeysOf } from "../../../forecast/steps.ts";
import type { Prose } from "../../../model/diagnosis.ts";
import type { Evidence } from "../../../model/evidence.ts";
import type { Target } from "../../../model/intent.ts";
import type { Step } from "../../../model/run.ts";
import { code, list } from "../../../text/prose.ts";
import { targetOf } from "../message.ts";

/** The clues for finding a step's declaration, with its ancestors' names where the plan has them. */
export function targetIn(evidence: Evidence, step: Step): Target {
  const parents = ancestorsOf(evidence, step).map(({ type, name }) => ({ type, name }));
  return parents.length > 0 ? { type: step.type, name: step.name, parents } : targetOf(step);
}

/** "because `spec` changed", with a space in front; empty when the plan does not say. */
export function becauseChanged(steps: Step[]): Prose {
  const keys = [...new Set(steps.flatMap(replaceKeysOf))];
  return keys.length > 0 ? ` because ${list(keys.map(code), 4)} changed` : "";
}
