import { ancestorsOf, replaceKeysOf } from "../../../forecast/steps.ts";
import type { Prose } from "../../../model/diagnosis.ts";
import type { Evidence } from "../../../model/evidence.ts";
import type { Target } from "../../../model/intent.ts";
import type { Step } from "../../../model/run.ts";
import { code, list } from "../../../text/prose.ts";
import { targetOf } from "../message.ts";
import { resourceLabel } from "../wording.ts";

/** The clues for finding a step's declaration, with its ancestors' names where the plan has them. */
export function targetIn(evidence: Evidence, step: Step): Target {
  const parents = ancestorsOf(evidence, step).map(({ type, name }) => ({ type, name }));
  return parents.length > 0 ? { type: step.type, name: step.name, parents } : targetOf(step);
}

/** What the engine gives as the reason for a replacement that no property forces. */
const ENGINE_REASONS = new Map([
  ["provider", "its provider changes"],
  ["replaceWith", "the resource in its `replaceWith` option is replaced"],
  ["deletedWith", "the resource in its `deletedWith` option is replaced"],
  ["id", "it is tainted, or `--replace` names it"],
]);

/** The changed properties that force these replacements. For a dependent, the engine lists all that could. */
export function forcingProperties(steps: Step[]): string[] {
  return [...new Set(steps.flatMap(ownReplaceKeys))].filter((key) => !ENGINE_REASONS.has(key) && key !== "__meta");
}

/** The reasons for these replacements that are no property. */
export function otherReasons(steps: Step[]): Prose[] {
  const reasons = steps.flatMap((step) => {
    if (!step.dependsOn) return ownReplaceKeys(step).flatMap((key) => ENGINE_REASONS.get(key) ?? []);
    const causes = step.dependsOn.map(resourceLabel);
    return `it depends on ${list(causes, 3) || "a resource"}, which ${causes.length > 1 ? "are" : "is"} replaced`;
  });
  return [...new Set(reasons)];
}

function ownReplaceKeys(step: Step): string[] {
  return step.dependsOn ? [] : replaceKeysOf(step);
}

/** "because `spec` changed", with a space in front; empty when the plan does not say. */
export function becauseChanged(steps: Step[]): Prose {
  const properties = forcingProperties(steps);
  const reasons = [
    ...(properties.length > 0 ? [`${list(properties.map(code), 4)} changed`] : []),
    ...otherReasons(steps),
  ];
  return reasons.length > 0 ? ` because ${list(reasons)}` : "";
}
