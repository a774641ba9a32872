import type { Evidence } from "../../model/evidence.ts";
import { knownValue } from "../../model/fact.ts";
import { type Message, SECRET_VALUE, type Step, UNKNOWN_VALUE } from "../../model/run.ts";
import { valueAt } from "../../model/source.ts";
import { providerOf } from "../providers.ts";
import { ancestorsOf, nameKey, parentOf, replaceKeysOf, stepsOf, stepsUpWouldTake } from "../steps.ts";
import { isLoader, isLoaderChild, isRelease, ownsObject, PROVIDER_TYPE } from "./objects.ts";

/** What a loader says when it skips its children because of its provider. */
export const PROVIDER_NOT_READY =
  /when provider is not fully initialized|The provider is not fully configured\. Preview is incomplete/;
const INPUTS_UNKNOWN = /\[Can't preview\] all chart values|nput properties have unknown values\. Preview is incomplete/;

/** What a preview leaves out or gets wrong, because a value is unknown until `up`. */
export interface Unseen {
  /** The providers with unknown inputs. None where only a loader's own inputs are unknown. */
  providers: Step[];
  /** The loaders that registered no children. */
  loaders: Step[];
  /** Their children in the state, which show as deletes. */
  deletes: Step[];
  /** The objects that show as replaced because their provider does. */
  replaces: Step[];
}

const NOTHING: Unseen = { providers: [], loaders: [], deletes: [], replaces: [] };

export function unknownInputsOf({ new: state }: Step): string[] {
  const inputs = Object.entries(state?.inputs ?? {});
  return inputs.filter(([, value]) => JSON.stringify(value).includes(UNKNOWN_VALUE)).map(([key]) => key);
}

/** The loaders that stay in the program and have no child left in it. */
export function childlessLoaders(evidence: Evidence, steps: Step[]): Set<Step> {
  const staying = steps.filter(({ op }) => op !== "delete");
  const parents = new Set(staying.map((step) => parentOf(evidence, step)));
  return new Set(staying.filter((step) => isLoader(step.type) && !parents.has(step)));
}

/** A secret reads the same whether or not it is known, so only its effects can tell. */
function hasNewSecret({ op, new: state }: Step): boolean {
  return op !== "same" && state?.inputs.kubeconfig === SECRET_VALUE;
}

/** A provider that can be called names each object that the program leaves unnamed. */
function wasLeftUnnamed(step: Step): boolean {
  const metadata = valueAt(step.new?.inputs, "metadata");
  const named = typeof metadata === "string" || valueAt(metadata, "name") || valueAt(metadata, "generateName");
  return step.op === "replace" && ownsObject(step) && !isRelease(step.type) && !named;
}

/** Whether a loader says that it cannot preview. */
export function isNotice({ text }: Message): boolean {
  return PROVIDER_NOT_READY.test(text) || INPUTS_UNKNOWN.test(text);
}

export function findUnseen(evidence: Evidence): Unseen {
  return knownValue(evidence.run.plan)?.detail === "names" ? unseenInLog(evidence) : unseenInEvents(evidence);
}

/** A log hides the unknown value, but not its shape: a replaced provider, and children deleted with none created. */
function unseenInLog(evidence: Evidence): Unseen {
  const steps = stepsUpWouldTake(evidence);
  const provider = steps.find(({ type, op }) => type === PROVIDER_TYPE && op === "replace");
  const children = steps.filter((step) => ownsObject(step) && isLoaderChild(evidence, step));
  const removesLoader = steps.some(({ type, op }) => op === "delete" && isLoader(type));
  if (!provider || removesLoader || children.length === 0 || children.some(({ op }) => op !== "delete")) return NOTHING;
  // The name of a cluster-wide object does not show whose child it is.
  const deletes = steps.filter((step) => step.op === "delete" && ownsObject(step));
  const replaces = steps.filter((step) => step.op === "replace" && ownsObject(step) && step.diffs.includes("provider"));
  return { providers: [provider], loaders: [], deletes, replaces };
}

function unseenInEvents(evidence: Evidence): Unseen {
  const notices = evidence.run.messages.filter(isNotice);
  const steps = stepsUpWouldTake(evidence);
  const candidates = steps.filter(
    (step) => step.type === PROVIDER_TYPE && (unknownInputsOf(step).length > 0 || hasNewSecret(step)),
  );
  if (candidates.length === 0 && notices.length === 0) return NOTHING;

  const providerStep = (step: Step, side: "old" | "new"): Step | undefined => providerOf(evidence, step, side)?.step;
  const noticedKeys = new Set(notices.flatMap(({ resource }) => (resource ? nameKey(resource) : [])));
  const saidSo = (loader: Step): boolean => noticedKeys.has(nameKey(loader));
  const childless = childlessLoaders(evidence, steps);
  // The deployed children of those loaders.
  const orphans = steps.flatMap((step) => {
    const loader = step.op === "delete" ? ancestorsOf(evidence, step).find((at) => childless.has(at)) : undefined;
    return loader ? [{ step, loader, provider: providerStep(step, "old") }] : [];
  });
  const emptied = new Set(orphans.map(({ loader }) => loader));
  // A loader's step does not name its provider, so a new and empty one is put down to the provider that is unknown.
  const unattributed = [...childless].filter((loader) => !emptied.has(loader) && !saidSo(loader));
  // The providers whose effects show that their secret is unknown. A loader that said so may mean its own inputs.
  const revealed = new Set([
    ...orphans
      .filter(({ loader, provider }) => !saidSo(loader) || provider?.op === "replace")
      .map(({ provider }) => provider),
    ...steps.filter(wasLeftUnnamed).map((step) => providerStep(step, "new")),
  ]);
  const providers = candidates.filter(
    (step) =>
      unknownInputsOf(step).length > 0 ||
      revealed.has(step) ||
      (step.op === "create" && unattributed.some(({ op }) => op === "create")),
  );

  const unknown = new Set<Step | undefined>(providers);
  const unseen = orphans.filter(({ loader, provider }) => saidSo(loader) || unknown.has(provider));
  const skipped = new Set([...unseen.map(({ loader }) => loader), ...(providers.length > 0 ? unattributed : [])]);
  const replaces = steps.filter(
    (step) =>
      step.op === "replace" &&
      replaceKeysOf(step).includes("provider") &&
      unknown.has(providerStep(step, "new")) &&
      providerStep(step, "old") === providerStep(step, "new"),
  );
  return {
    providers,
    loaders: [...childless].filter((loader) => skipped.has(loader) || saidSo(loader)),
    deletes: unseen.map(({ step }) => step),
    replaces,
  };
}

export function unknownProviders(evidence: Evidence): Step[] {
  return stepsOf(evidence).filter((step) => step.type === PROVIDER_TYPE && unknownInputsOf(step).length > 0);
}
