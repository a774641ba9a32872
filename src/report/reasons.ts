import type { Prose } from "../model/diagnosis.ts";
import { parsePath, pathText, type RawChange, startsWith } from "../model/property.ts";
import type { PlanEntry } from "../model/report.ts";
import { type Step, UNKNOWN_VALUE } from "../model/run.ts";
import type { Json } from "../model/source.ts";
import { forcingProperties, otherReasons } from "../rules/shared/plan/steps.ts";
import { resourceLabel } from "../rules/shared/wording.ts";
import { code, list } from "../text/prose.ts";

type Reason = Pick<PlanEntry, "why" | "replacement" | "retained">;

const ORDERS = { "delete-first": "; it is deleted first", "create-first": "; the new one is created first" };

/** The changes that force a replacement: those that the provider marks, or else those under the keys that it names. */
export function forcingChanges({ op, dependsOn, replaceKeys }: Step, changes: RawChange[]): RawChange[] {
  if (op !== "replace" || dependsOn) return [];
  const marked = changes.filter(({ replaces }) => replaces);
  const keys = replaceKeys.map(parsePath);
  return marked.length > 0 ? marked : changes.filter(({ path }) => keys.some((key) => startsWith(path, key)));
}

/** Says why a step of this plan is taken, and for a replacement in which order. */
export function reasonFinder(steps: Step[]): (step: Step) => Reason {
  const replaced = new Map<Json, Step>(
    steps
      .filter(({ op }) => op === "replace")
      .flatMap((step) => [step.old?.id, step.old?.outputs.arn].flatMap((id) => (id ? [[id, step] as const] : []))),
  );

  /** A value that only `up` can compute may turn out to be the same. */
  function unknownInput(step: Step): Prose | undefined {
    const forcing = forcingChanges(step, step.changes ?? []);
    const [first] = forcing;
    if (!first || forcing.some(({ after }) => after !== UNKNOWN_VALUE)) return undefined;
    const source = replaced.get(first.before ?? "");
    const property = code(pathText(first.path));
    return source && source !== step
      ? `${property} comes from ${resourceLabel(source)}, which is replaced`
      : `${property} may change, which only \`up\` can tell`;
  }

  return (step) => {
    const { op, diffs, old, deleteBeforeReplace } = step;
    const retained = old?.retainOnDelete === true && { retained: true as const };
    if (op === "delete") return { why: retained ? "leaves the state only: it is retained" : null, ...retained };
    if (op === "update") return { why: changesOf(diffs) ?? null };
    if (op !== "replace") return { why: null };
    const reasons = [unknownInput(step) ?? changesOf(forcingProperties([step])) ?? [], otherReasons([step])].flat();
    const reason = reasons.length > 0 ? list(reasons) : null;
    // A text log shows the order only when the delete comes first.
    const order = deleteBeforeReplace ? "delete-first" : old ? "create-first" : null;
    const why = `${reason ?? "Pulumi names no property"}${order ? ORDERS[order] : ""}`;
    return { why, replacement: { order, reason }, ...retained };
  };
}

function changesOf(properties: string[]): Prose | undefined {
  if (properties.length === 0) return undefined;
  return `${list(properties.toSorted().map(code), 4)} ${properties.length === 1 ? "changes" : "change"}`;
}
