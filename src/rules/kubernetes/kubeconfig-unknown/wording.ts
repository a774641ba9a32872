import { unknownInputsOf } from "../../../forecast/kubernetes/unseen.ts";
import type { Advice, Prose } from "../../../model/diagnosis.ts";
import type { ResourceName, Step } from "../../../model/run.ts";
import { code, list } from "../../../text/prose.ts";
import { namesOf, resourceLabel } from "../../shared/wording.ts";

export const STAGE: Advice = {
  text: "For a whole preview, make that value known first: deploy what it comes from in an earlier change, or keep the cluster in a stack of its own and read its kubeconfig through a `StackReference`.",
};

export const OWN_INPUTS = "An input of the component is not known until `up`";

export function describeUnknown(providers: Step[]): Prose {
  if (providers.length === 0) return "The provider's `kubeconfig`, or another of its inputs, is not known until `up`";
  const inputs = list([...new Set(providers.flatMap(unknownInputsOf))].map(code)) || "secret `kubeconfig`";
  return `The ${inputs} of ${providers.length === 1 ? "provider" : "providers"} ${namesOf(providers)} is not known until \`up\``;
}

export function describeLoaders(loaders: ResourceName[]): Prose {
  return list(loaders.map(resourceLabel), 2);
}
