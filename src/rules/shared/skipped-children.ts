import type { Evidence } from "../../model/evidence.ts";
import { type Message, type Step, UNKNOWN_VALUE } from "../../model/run.ts";
import { providerOf } from "./cluster.ts";
import { isLoader, ownsObject, PROVIDER_TYPE } from "./kubernetes.ts";
import { ancestorsOf, nameKey, parentOf, replaceKeysOf, settledSteps } from "./plan.ts";

/** What a preview leaves out or gets wrong, because a value is unknown until `up`. */
export interface Blind {
  /** The providers with unknown inputs. None where only a loader's own inputs are unknown. */
  providers: Step[];
  /** The loaders that registered no children. */
  loaders: Step[];
  /** Their children in the state, which show as deletes. */
  deletes: Step[];
  /** The objects that show as replaced because their provider does. */
  replaces: Step[];
}

export function unknownInputsOf({ new: state }: Step): string[] {
  const inputs = Object.entries(state?.inputs ?? {});
  return inputs.filter(([, value]) => JSON.stringify(value).includes(UNKNOWN_VALUE)).map(([key]) => key);
}

/** `notices` are the messages in which a loader says that it cannot preview. */
export function findBlindSteps(evidence: Evidence, notices: Message[]): Blind {
  const steps = settledSteps(evidence);
  const providers = steps.filter((step) => step.type === PROVIDER_TYPE && unknownInputsOf(step).length > 0);
  if (providers.length === 0 && notices.length === 0) return { providers, loaders: [], deletes: [], replaces: [] };

  const isUnknown = (step: Step, side: "old" | "new"): boolean => {
    const provider = providerOf(evidence, step, side)?.step;
    return provider !== undefined && providers.includes(provider);
  };
  const noticed = new Set(notices.flatMap(({ resource }) => (resource ? nameKey(resource) : [])));
  const parents = new Set(steps.filter(({ op }) => op !== "delete").map((step) => parentOf(evidence, step)));
  const childless = new Set(steps.filter((step) => step.op !== "delete" && isLoader(step.type) && !parents.has(step)));

  const emptied = new Set<Step>();
  const skipped = new Set<Step>();
  const deletes = steps.filter((step) => {
    const loader = step.op === "delete" ? ancestorsOf(evidence, step).find((at) => childless.has(at)) : undefined;
    if (!loader) return false;
    emptied.add(loader);
    const unseen = noticed.has(nameKey(loader)) || isUnknown(step, "old");
    if (unseen) skipped.add(loader);
    return unseen;
  });
  // A loader's step does not name its provider, so an empty one is put down to the provider that is unknown.
  const loaders = [...childless].filter(
    (loader) => skipped.has(loader) || noticed.has(nameKey(loader)) || (providers.length > 0 && !emptied.has(loader)),
  );
  const replaces = steps.filter(
    (step) =>
      step.op === "replace" &&
      ownsObject(step) &&
      isUnknown(step, "new") &&
      providerOf(evidence, step, "old")?.step === providerOf(evidence, step, "new")?.step &&
      replaceKeysOf(step).includes("provider"),
  );
  return { providers, loaders, deletes, replaces };
}
