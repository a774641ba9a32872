import { isDeepStrictEqual } from "node:util";
import type { Condition, ResourceType } from "../../src/forecast/types/resource-type.ts";
import type { Inputs } from "./owners.ts";
import type { Trial } from "./trials.ts";

export type Outcome = "create fails" | "object is lost" | "second object" | "delete fails" | "deleted" | "kept";

/** What a row says that `up` will do. `deployed` holds the resource's outputs before the change. */
export function expectedOutcome(row: ResourceType, { inputs, change, edits, fill }: Trial, deployed: Inputs): Outcome {
  const met = (conditions: Condition[] = []): boolean =>
    conditions.some((condition) =>
      Object.entries(condition).every(([key, value]) => (value === null ? !deployed[key] : deployed[key] === value)),
    );
  if (change === "remove") {
    const notEmpty = fill && row.forceDelete && !deployed[row.forceDelete];
    if (met(row.protectedBy) || notEmpty) return "delete fails";
    return met(row.keptBy) ? "kept" : "deleted";
  }
  const edited = { ...inputs, ...edits };
  const sameObject =
    row.identity.length > 0 && row.identity.every((key) => isDeepStrictEqual(inputs[key], edited[key]));
  if (!sameObject) return "second object";
  const overwrites =
    row.secondCreate === "overwrites" ||
    (row.secondCreate === "overwrites-if-equal" && !edits) ||
    (row.overwritesWith && edited[row.overwritesWith]);
  if (!overwrites) return "create fails";
  return met(row.keptBy) ? "kept" : "object is lost";
}
