import type { Prose } from "../model/diagnosis.ts";
import type { Evidence } from "../model/evidence.ts";
import { code } from "../text/prose.ts";
import type { Identity } from "./identity.ts";
import { haveEqualInputs } from "./inputs.ts";
import { secondApply } from "./kubernetes/second-create.ts";

/** What a create does when its object exists. */
export interface SecondCreate {
  effect: "overwrites" | "fails" | "unknown";
  /** A sentence with no full stop, with the version or the setting that decides it. */
  because: Prose;
}

export function secondCreateOf(evidence: Evidence, existing: Identity, created: Identity): SecondCreate {
  if (created.object) return secondApply(evidence, existing, created);
  const { noun, secondCreate = "fails", overwritesWith, source } = created.type;
  const sure = (fact: string): Prose =>
    source === "run" ? `Creating ${fact}` : `Going by the provider's source, creating ${fact}`;
  if (overwritesWith && created.step.new?.inputs[overwritesWith] === true)
    return { effect: "overwrites", because: `${code(overwritesWith)} is on` };
  if (secondCreate === "unknown")
    return { effect: "unknown", because: "What a second create does is not known for this type" };
  const overwrites =
    secondCreate === "overwrites-if-equal" ? haveEqualInputs(existing, created) : secondCreate !== "fails";
  return overwrites
    ? { effect: "overwrites", because: sure(`the same ${noun} again gives no error`) }
    : { effect: "fails", because: sure(`the same ${noun} again is refused`) };
}
