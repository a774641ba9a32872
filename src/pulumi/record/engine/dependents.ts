import type { Step } from "../../../model/run.ts";
import { isObject, type JsonObject } from "../../../model/source.ts";

/** How far a dependent's cause is looked for, in replacements. */
const MAX_CANDIDATES = 200;
const MAX_INPUTS_LENGTH = 100_000;

/**
 * Before the engine deletes a resource to replace it, it deletes the resources that depend on it. No event says so: such
 * a dependent is deleted before its cause, and has no diff of its own.
 */
export class Dependents {
  /** The old inputs of each original that is deleted first, as text, in the order of the deletes. */
  readonly #inputs = new Map<Step, string>();
  readonly #withOwnDiff = new Set<Step>();

  /** Takes each of the engine's steps, with the step that it was folded into. */
  note(step: Step, raw: JsonObject): void {
    const old = raw.old ?? raw.oldState;
    if (raw.op === "delete-replaced" && isObject(old))
      this.#inputs.set(step, JSON.stringify(old.inputs ?? {}).slice(0, MAX_INPUTS_LENGTH));
    const reasons = [raw.keys, raw.replaceReasons, raw.diffs, raw.diffReasons, raw.detailedDiff];
    if (raw.op === "replace" && reasons.some((reason) => Object.keys(reason ?? {}).length > 0))
      this.#withOwnDiff.add(step);
  }

  /** Sets `dependsOn` on each dependent. */
  link(): void {
    let causes: Step[] = [];
    for (const [step, inputs] of [...this.#inputs].reverse()) {
      if (!step.deleteBeforeReplace) continue;
      const isDependent = step.op === "delete" || (!this.#withOwnDiff.has(step) && step.replaceKeys.length > 0);
      if (!isDependent) causes = [step, ...causes.slice(0, MAX_CANDIDATES)];
      else if (causes.length > 0) {
        // Replacements run side by side, so the order alone does not tell which one it is.
        const named = causes.length === 1 ? causes : causes.filter((cause) => isNamedIn(inputs, cause));
        step.dependsOn = named.map(({ type, name }) => ({ type, name }));
      }
    }
  }
}

function isNamedIn(inputs: string, { old }: Step): boolean {
  const { name, arn, metadata } = old?.outputs ?? {};
  const names = [old?.id, name, arn, isObject(metadata) ? metadata.name : undefined];
  return names.some((text) => typeof text === "string" && inputs.includes(JSON.stringify(text)));
}
