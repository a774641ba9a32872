import { forecastOf } from "../../../forecast/forecast.ts";
import { objectOf, ownsObject } from "../../../forecast/kubernetes/objects.ts";
import { PROVIDER_NOT_READY } from "../../../forecast/kubernetes/unseen.ts";
import type { Advice, Diagnosis, Prose } from "../../../model/diagnosis.ts";
import type { Evidence } from "../../../model/evidence.ts";
import type { Message, Step } from "../../../model/run.ts";
import { code, list, plural } from "../../../text/prose.ts";
import { describeObject, objectSubjects } from "../../shared/kubernetes/objects.ts";
import { targetIn } from "../../shared/plan/steps.ts";
import { factsFor } from "../../shared/wording.ts";
import { describeLoaders, describeUnknown, OWN_INPUTS, STAGE } from "./wording.ts";

const CHECK_CLUSTER: Advice = {
  text: "Check that the change behind the kubeconfig keeps the cluster's server and certificate. If it does not, every object is replaced for real.",
};

/** From an event log, which shows the unknown value itself. */
export function inspectStates(evidence: Evidence, notices: Message[]): Diagnosis[] {
  const { providers, loaders, deletes, replaces } = forecastOf(evidence).unseen;
  const first = loaders[0] ?? providers[0];
  if (!first || (loaders.length === 0 && replaces.length === 0)) return [];

  const falseSteps = [...deletes, ...replaces];
  const doubtful = describeFalseSteps(deletes, replaces);
  const byProvider = providers.length > 0 || notices.some(({ text }) => PROVIDER_NOT_READY.test(text));
  const providerReplaced = providers.some(({ op }) => op === "replace");
  const effects = [
    ...(loaders.length > 0 ? [`cannot read the manifests of ${describeLoaders(loaders)}`] : []),
    ...(replaces.length > 0 ? ["assumes a new cluster"] : []),
  ];
  const condition = providerReplaced ? "if the cluster is still the same" : "unless the manifests have changed";
  const onUp = doubtful
    ? `\`up\` knows the value, and takes none of these steps ${condition}.`
    : "`up` will apply objects that this preview has neither shown nor checked.";
  return [
    {
      headline: doubtful
        ? `The plan's ${doubtful} may not be real: ${byProvider ? "the kubeconfig" : "an input"} is unknown at preview`
        : `The preview leaves out the objects of ${describeLoaders(loaders)}`,
      cause: `${byProvider ? describeUnknown(providers) : OWN_INPUTS}, so Pulumi ${list(effects)}. ${onUp}`,
      steps: providerReplaced ? [CHECK_CLUSTER, STAGE] : [STAGE],
      subjects: [
        ...[...providers, ...loaders].map(({ name }) => name),
        ...objectSubjects(falseSteps.filter(ownsObject)),
      ],
      at: targetIn(evidence, first),
      facts: factsFor(falseSteps, (step) => `${describeObject(objectOf(step))} shows as ${step.op}d.`),
      explains: notices,
      severity: "warning",
      outlook: "it is incomplete",
    },
  ];
}

/** From a text log, which shows only the shape of such a plan. */
export function inspectNames(evidence: Evidence, notices: Message[]): Diagnosis[] {
  const { providers, deletes, replaces } = forecastOf(evidence).unseen;
  const [provider] = providers;
  if (!provider) return [];
  return [
    {
      headline: `The plan's ${describeFalseSteps(deletes, replaces)} may not be real: the kubeconfig looks unknown at preview`,
      cause: `Provider ${code(provider.name)} is replaced, and every object of the charts and manifests is deleted rather than replaced. That is how a plan looks when the kubeconfig is not known until \`up\`, which then takes none of these steps if the cluster is still the same.`,
      steps: [
        { text: "To be sure, look for an unknown `kubeconfig` on the provider:", code: "pulumi preview --diff" },
        STAGE,
      ],
      subjects: [provider.name, ...objectSubjects([...deletes, ...replaces])],
      at: targetIn(evidence, provider),
      explains: notices,
      severity: "warning",
      outlook: "it is incomplete",
    },
  ];
}

function describeFalseSteps(deletes: Step[], replaces: Step[]): Prose {
  const counts = [
    ...(deletes.length > 0 ? [plural(deletes.length, "delete")] : []),
    ...(replaces.length > 0 ? [plural(replaces.length, "replacement")] : []),
  ];
  return list(counts);
}
