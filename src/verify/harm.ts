import type { Analysis } from "../diagnose/analysis.ts";
import { holdsData } from "../forecast/deletes.ts";
import { forecastOf } from "../forecast/forecast.ts";
import { isNewResource } from "../forecast/identity.ts";
import { stepsOf } from "../forecast/steps.ts";
import type { Prose, Remedy } from "../model/diagnosis.ts";
import type { Step } from "../model/run.ts";
import { isProvider } from "../pulumi/urn.ts";
import { labelOf, lossOf } from "../rules/shared/plan/objects.ts";

/** The steps of a preview that declare a resource, by URN. */
function declaredIn({ evidence }: Analysis): Map<string | undefined, Step> {
  const steps = stepsOf(evidence).filter((step) => step.new && !isProvider(step.type));
  return new Map(steps.map((step) => [step.urn, step]));
}

/**
 * Whether a patch to a passing preview changes what it has no business with. An alias or an option may turn a create into
 * the resource that is deployed, and nothing more. Another kind of edit may also change inputs, and add resources.
 */
export function changesSomethingElse(before: Analysis, after: Analysis, { intents }: Remedy): boolean {
  const onlyOptions = intents.every(({ kind }) => kind === "add-alias" || kind === "set-option");
  const [earlier, later] = [declaredIn(before), declaredIn(after)];
  if (onlyOptions && earlier.size !== later.size) return true;

  const changed = [...later.values()].some((step) => {
    const was = earlier.get(step.urn);
    if (!was) return onlyOptions;
    if (was.new?.protect !== step.new?.protect || was.new?.retainOnDelete !== step.new?.retainOnDelete) return true;
    if (was.op === "replace" || (onlyOptions && isNewResource(was))) return false;
    if (step.op === "replace") return true;
    return (
      onlyOptions && step.op === "update" && (was.op === "same" || step.diffs.some((key) => !was.diffs.includes(key)))
    );
  });
  const deleted = new Set(stepsOf(before.evidence).flatMap((step) => (step.op === "delete" ? step.urn : [])));
  return changed || stepsOf(after.evidence).some((step) => step.op === "delete" && !deleted.has(step.urn));
}

/** The deletes that surely take an object which the program wants to keep, by URN. */
function mistakenDeletes({ evidence }: Analysis): (string | undefined)[] {
  const { collisions, emptied } = forecastOf(evidence);
  const sure = [
    ...collisions.filter(({ certainty }) => certainty === "known"),
    ...emptied.filter(({ match }) => match === "evident"),
  ];
  return sure.flatMap(({ from }) => (from.op === "delete" ? [from.urn] : []));
}

/** Whether a patch only makes such a delete look intended, as giving the new object another name does. */
export function hidesALoss(before: Analysis, after: Analysis): boolean {
  const [mistaken, stillShown] = [new Set(mistakenDeletes(before)), new Set(mistakenDeletes(after))];
  return stepsOf(after.evidence).some(({ op, urn }) => op === "delete" && mistaken.has(urn) && !stillShown.has(urn));
}

/**
 * Why `up` is not safe with a patch whose preview passes, if it is not. A delete that the pull request asked for is no
 * reason: the patch did not bring it on.
 */
export function remainingRisk(original: Analysis, patched: Analysis): Prose | undefined {
  const { collisions, stranded, emptied, removals } = forecastOf(patched.evidence);
  const [collision] = collisions;
  if (collision) {
    const fails = collision.result === "fails" || collision.result === "refused";
    return `\`up\` may still ${fails ? "fail on" : "delete"} ${labelOf(collision.object)}`;
  }
  const lost = stranded[0]?.objects[0] ?? emptied.find(({ object }) => holdsData(object))?.object;
  if (lost) return `\`up\` still deletes ${labelOf(lost)}`;
  const refused = removals.find(({ refusal }) => refusal);
  if (refused) return `\`up\` still fails on ${labelOf(refused.object)}`;

  const asked = new Set(forecastOf(original.evidence).removals.map(({ object }) => object.step.old?.urn));
  const replaced = removals.find(
    ({ object }) => object.step.op === "replace" && !asked.has(object.step.old?.urn) && lossOf(object),
  );
  return replaced && `\`up\` replaces ${labelOf(replaced.object)}, and what it holds is lost`;
}
