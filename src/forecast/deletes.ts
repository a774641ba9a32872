import type { Prose } from "../model/diagnosis.ts";
import type { Evidence } from "../model/evidence.ts";
import type { ResourceState } from "../model/run.ts";
import { stringAt } from "../model/source.ts";
import { code, list } from "../text/prose.ts";
import type { Identity } from "./identity.ts";
import { stepAt } from "./steps.ts";
import type { Condition } from "./types/resource-type.ts";

const UNDELETABLE_NAMESPACES = new Set(["default", "kube-system", "kube-public"]);

/** The deployed value: a setting that changes in the same plan comes too late for the delete. */
function deployedValue({ inputs, outputs }: ResourceState, property: string): unknown {
  return outputs[property] ?? inputs[property];
}

function firstMet(conditions: Condition[] | undefined, state: ResourceState | undefined): Condition | undefined {
  if (!state) return undefined;
  return conditions?.find((condition) =>
    Object.entries(condition).every(([property, wanted]) => {
      const value = deployedValue(state, property);
      return wanted === null ? !value : value === wanted;
    }),
  );
}

/** Whether the step has its provider delete the object that was deployed. */
export function isDeleted(evidence: Evidence, { step, type }: Identity): boolean {
  const { op, old } = step;
  if ((op !== "delete" && op !== "replace") || old?.retainOnDelete || firstMet(type.keptBy, old)) return false;
  const along = stepAt(evidence, old?.deletedWith ?? evidence.deletedWith?.get(old?.urn ?? ""))?.op;
  return along !== "delete" && along !== "replace";
}

/** Why the cloud or the cluster will refuse to delete an object: "`deletionProtection` is on". */
export function deleteRefusal({ step, type, object }: Identity): Prose | undefined {
  if (object?.kind === "Namespace" && UNDELETABLE_NAMESPACES.has(object.name))
    return `Kubernetes refuses to delete ${code(object.name)}`;
  const condition = firstMet(type.protectedBy, step.old);
  const describe = (value: unknown): string =>
    typeof value === "boolean" ? (value ? "on" : "off") : value === null ? "not set" : code(String(value));
  return condition && list(Object.entries(condition).map(([key, value]) => `${code(key)} is ${describe(value)}`));
}

/** The input that would have to be on for an object that is not empty to be deleted. */
export function missingForce({ step, type }: Identity): string | undefined {
  const { forceDelete } = type;
  return forceDelete && step.old && deployedValue(step.old, forceDelete) !== true ? forceDelete : undefined;
}

/** Whether a delete takes data that a new object would not have. */
export function holdsData({ step, type }: Identity): boolean {
  const keepsStorage = stringAt(step.old?.outputs, "spec", "persistentVolumeReclaimPolicy") === "Retain";
  return type.holds !== undefined && !keepsStorage;
}
