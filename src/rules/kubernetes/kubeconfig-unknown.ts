import { isLoader } from "../../forecast/kubernetes/objects.ts";
import { isNotice, PROVIDER_NOT_READY, unknownProviders } from "../../forecast/kubernetes/unseen.ts";
import type { Diagnosis } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import { knownValue } from "../../model/fact.ts";
import type { Message } from "../../model/run.ts";
import type { Rule } from "../rule.ts";
import { subjectOf } from "../shared/message.ts";
import { targetIn } from "../shared/plan/steps.ts";
import { CLI } from "../shared/versions/components.ts";
import { versionOf } from "../shared/versions/in-use.ts";
import { resourceLabel } from "../shared/wording.ts";
import { sdkCrash } from "./kubeconfig-unknown/crashes.ts";
import { inspectNames, inspectStates } from "./kubeconfig-unknown/incomplete-plan.ts";
import { describeUnknown, OWN_INPUTS, STAGE } from "./kubeconfig-unknown/wording.ts";

const COMPONENT_REFUSED = "cannot construct components if the provider is configured with unknown values";
const CONSTRUCTS_SINCE = "3.130.0";

export default {
  id: "kubernetes/kubeconfig-unknown",
  summary:
    "The kubeconfig is not known at preview: old SDKs crash, and new ones skip the children and show false deletes",
  doc: `A kubeconfig that comes from a new or changing resource has no value until \`up\`. The engine then never calls the provider, so a
ConfigFile, ConfigGroup, Chart or Directory cannot read its manifests. Older versions crash there:

| Where | Error | Fixed in |
|---|---|---|
| Node ConfigFile, ConfigGroup | \`Cannot read properties of undefined (reading 'map')\` in \`yaml/yaml.ts\` | SDK 3.21.2 |
| Python ConfigFile, Chart | \`'NoneType' object is not subscriptable\` | SDK 3.21.2 |
| Python \`ConfigGroup(yaml=)\`; kustomize | The same | SDK 3.24.1; 3.25.0 |
| Python with \`pulumi\` 3.92 or 3.93 | \`KeyError: 'result'\` | SDK 4.5.5, or \`pulumi\` 3.94.0 |
| .NET Chart; YAML and kustomize | \`default instance of ImmutableArray<T>\` | SDK 3.21.3; 4.11.0 |
| \`yaml/v2\`, \`helm/v4\`, \`kustomize/v2\` | \`cannot construct components if the provider is configured with unknown values\` | CLI 3.130.0 |

Fixed versions pass with an incomplete plan. New children are missing from it, deployed children show as deletes, and the provider's
other objects show as replaced. \`up\` does none of that while the cluster stays the same, so the other plan rules leave those steps alone.
The same happens when a component's own inputs are unknown.

Changing to another kind of component fixes nothing, and changes every child's URN. The same \`TypeError\` with no frame in the
Kubernetes SDK is \`program/exception\`.`,
  patch: "Raises the Kubernetes SDK within its major version",
  links: [
    "https://github.com/pulumi/pulumi-kubernetes/issues/2038",
    "https://github.com/pulumi/pulumi-kubernetes/pull/2665",
  ],
  yieldsTo: ["drift/stale-environment"],
  whenPassing: "warning",

  explain: (message, evidence) =>
    sdkCrash(message.text, evidence) ?? explainOldCli(message, evidence) ?? explainNotice(message, evidence),

  inspect(evidence) {
    const notices = evidence.run.messages.filter(isNotice);
    return knownValue(evidence.run.plan)?.detail === "names"
      ? inspectNames(evidence, notices)
      : inspectStates(evidence, notices);
  },
} satisfies Rule;

function explainOldCli({ text }: Message, evidence: Evidence): Diagnosis | undefined {
  if (!text.includes(COMPONENT_REFUSED)) return undefined;
  const cli = versionOf(evidence, CLI);
  const providers = unknownProviders(evidence);
  return {
    headline: `${cli ? `Pulumi ${cli}` : "This Pulumi CLI"} cannot preview a component whose kubeconfig is unknown`,
    cause: `${describeUnknown(providers)}. A \`yaml/v2\`, \`helm/v4\` or \`kustomize/v2\` component runs in the provider, and before ${CONSTRUCTS_SINCE} the CLI fails there instead of skipping it.`,
    steps: [
      {
        text: `Raise the Pulumi CLI to ${CONSTRUCTS_SINCE} or later. The preview then passes, and leaves the component's objects out.`,
      },
      STAGE,
    ],
    subjects: providers.map(({ name }) => name),
    at: providers[0] && targetIn(evidence, providers[0]),
  };
}

function explainNotice(message: Message, evidence: Evidence): Diagnosis | undefined {
  if (!isNotice(message) || evidence.run.command === "up") return undefined;
  const { text, resource } = message;
  const whose = resource && isLoader(resource.type) ? resourceLabel(resource) : "a chart or manifest";
  const unknown = PROVIDER_NOT_READY.test(text) ? describeUnknown(unknownProviders(evidence)) : OWN_INPUTS;
  return {
    headline: `The preview leaves out the objects of ${whose}`,
    cause: `${unknown}, so Pulumi cannot read its manifests. Any of its objects that the plan shows as deleted are only unseen.`,
    steps: [STAGE],
    subjects: subjectOf(message),
    severity: "warning",
    outlook: "it is incomplete",
  };
}
