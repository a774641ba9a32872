import type { Advice, Diagnosis, Prose } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import { knownValue } from "../../model/fact.ts";
import type { Target } from "../../model/intent.ts";
import type { Message, Step } from "../../model/run.ts";
import { kindOf } from "../../pulumi/urn.ts";
import { code, list, plural } from "../../text/prose.ts";
import { isBefore, majorOf } from "../../text/version.ts";
import type { Rule } from "../rule.ts";
import {
  describeObject,
  isLoader,
  loaderPattern,
  objectOf,
  ownsObject,
  PROVIDER_TYPE,
  subjectFor,
} from "../shared/kubernetes/objects.ts";
import { KUBERNETES_SDKS, raiseKubernetesSdk } from "../shared/kubernetes/sdk.ts";
import { subjectOf } from "../shared/message.ts";
import { parentOf, settledSteps, stepsOf, targetIn } from "../shared/plan/steps.ts";
import { sdkOf, versionInUse } from "../shared/versions/in-use.ts";
import { factsFor, namesOf } from "../shared/wording.ts";
import { childlessLoaders, findBlindSteps, unknownInputsOf } from "./kubeconfig-unknown/blind-steps.ts";

interface Crash {
  ecosystem: keyof typeof KUBERNETES_SDKS;
  loader: "Config*" | "Chart" | "Directory";
  fixedIn: string;
}

const PROVIDER_NOT_READY =
  /when provider is not fully initialized|The provider is not fully configured\. Preview is incomplete/;
const INPUTS_UNKNOWN = /\[Can't preview\] all chart values|nput properties have unknown values\. Preview is incomplete/;
const COMPONENT_REFUSED = "cannot construct components if the provider is configured with unknown values";
const CONSTRUCTS_SINCE = "3.130.0";

const STAGE: Advice = {
  text: "For a whole preview, make that value known first: deploy what it comes from in an earlier change, or keep the cluster in a stack of its own and read its kubeconfig through a `StackReference`.",
};

function crashIn(text: string, version: string | undefined): Crash | undefined {
  if (/property 'map' of undefined|undefined \(reading 'map'\)/.test(text))
    return /@pulumi[\\/](?:kubernetes[\\/])?yaml[\\/]yaml\.[jt]s/.test(text)
      ? { ecosystem: "npm", loader: "Config*", fixedIn: "3.21.2" }
      : undefined;
  if (/default instance of ImmutableArray/.test(text) && /Pulumi\.Kubernetes\.(?:Yaml|Helm|Kustomize)/.test(text))
    return text.includes("Pulumi.Kubernetes.Helm")
      ? { ecosystem: "nuget", loader: "Chart", fixedIn: "3.21.3" }
      : {
          ecosystem: "nuget",
          loader: text.includes("Kubernetes.Kustomize") ? "Directory" : "Config*",
          fixedIn: "4.11.0",
        };

  const error = /'NoneType' object is not subscriptable|KeyError: 'result'/.exec(text);
  // Only the innermost frame counts: a transformation of the user's runs under the same loaders.
  const frame = error ? text.slice(Math.max(0, text.lastIndexOf('File "', error.index)), error.index) : "";
  if (!/\[['"]result['"]\]/.test(frame)) return undefined;
  const [, module] = /(?:pulumi_kubernetes[\\/]|['"]kubernetes:)(yaml|helm|kustomize)/.exec(frame) ?? [];
  if (!module) return undefined;
  const loader = module === "helm" ? "Chart" : module === "yaml" ? "Config*" : "Directory";
  if (error?.[0].startsWith("KeyError")) return { ecosystem: "pypi", loader, fixedIn: "4.5.5" };
  const inGroup = text.includes("ConfigGroup") || (version !== undefined && !isBefore(version, "3.21.2"));
  return {
    ecosystem: "pypi",
    loader,
    fixedIn: loader === "Directory" ? "3.25.0" : loader === "Config*" && inGroup ? "3.24.1" : "3.21.2",
  };
}

function describeUnknown(providers: Step[]): Prose {
  const inputs = [...new Set(providers.flatMap(unknownInputsOf))].map(code);
  return providers.length > 0
    ? `The ${list(inputs) || "secret `kubeconfig`"} of ${providers.length === 1 ? "provider" : "providers"} ${namesOf(providers)} is not known until \`up\``
    : "The provider's `kubeconfig`, or another of its inputs, is not known until `up`";
}

function unknownProviders(evidence: Evidence): Step[] {
  return stepsOf(evidence).filter((step) => step.type === PROVIDER_TYPE && unknownInputsOf(step).length > 0);
}

function describeLoaders(loaders: { type: string; name: string }[]): Prose {
  return list(
    loaders.map(({ type, name }) => `${kindOf(type)} ${code(name)}`),
    2,
  );
}

function explainCrash(
  { ecosystem, loader, fixedIn }: Crash,
  version: string | undefined,
  evidence: Evidence,
): Diagnosis {
  const sdk = code(KUBERNETES_SDKS[ecosystem].name);
  const providers = unknownProviders(evidence);
  const kind = loader.replace("*", "");
  const empty = [...childlessLoaders(evidence, stepsOf(evidence))].find(({ type }) => kindOf(type).startsWith(kind));
  const at: Target = empty ? targetIn(evidence, empty) : { type: loaderPattern(loader) };
  const raisable = version !== undefined && isBefore(version, fixedIn) && majorOf(version) === majorOf(fixedIn);
  const viaCore = ecosystem === "pypi" && fixedIn === "4.5.5";
  const core = { kind: "set-dependency", ecosystem, name: "pulumi", version: { atLeast: "3.94.0" } } as const;
  return {
    headline: `${sdk}${version ? ` ${version}` : ""} crashes on a kubeconfig that is unknown at preview`,
    cause: `${describeUnknown(providers)}, so the engine answers the call that reads the manifests${empty ? ` of ${describeLoaders([empty])}` : ""} with an empty result. The SDK handles that from ${fixedIn} on. The manifests are not at fault.`,
    steps: [
      {
        text: `Raise ${sdk} to ${fixedIn} or later${viaCore ? ", or `pulumi` to 3.94.0 or later" : ""}. The preview then passes, and leaves those objects out for as long as the value is unknown.`,
      },
      STAGE,
    ],
    subjects: providers.map(({ name }) => name),
    remedies: [
      ...(raisable ? [raiseKubernetesSdk(ecosystem, fixedIn)] : []),
      ...(viaCore ? [{ title: "Raise `pulumi` to 3.94.0 or later.", intents: [core], safety: "safe" as const }] : []),
    ],
    at,
  };
}

function explainOldCli(evidence: Evidence): Diagnosis {
  const cli = knownValue(evidence.versions.cli) ?? evidence.run.cliVersion;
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

function isNotice({ text }: Message): boolean {
  return PROVIDER_NOT_READY.test(text) || INPUTS_UNKNOWN.test(text);
}

const OWN_INPUTS = "An input of the component is not known until `up`";
const NOT_DELETES = "Any of its objects that the plan shows as deleted are only unseen.";

function explain(message: Message, evidence: Evidence): Diagnosis | undefined {
  const version = versionInUse(sdkOf(evidence, "kubernetes"));
  const crash = crashIn(message.text, version);
  if (crash) return evidence.run.outcome === "passed" ? undefined : explainCrash(crash, version, evidence);
  if (message.text.includes(COMPONENT_REFUSED)) return explainOldCli(evidence);
  if (!isNotice(message) || evidence.run.command === "up") return undefined;
  const whose =
    message.resource && isLoader(message.resource.type) ? describeLoaders([message.resource]) : "a chart or manifest";
  return {
    headline: `The preview leaves out the objects of ${whose}`,
    cause: `${PROVIDER_NOT_READY.test(message.text) ? describeUnknown(unknownProviders(evidence)) : OWN_INPUTS}, so Pulumi cannot read its manifests. ${NOT_DELETES}`,
    steps: [STAGE],
    subjects: subjectOf(message),
    severity: "warning",
    outlook: "it is incomplete",
  };
}

function describeFalseSteps(deletes: Step[], replaces: Step[]): Prose {
  const counts = [
    ...(deletes.length > 0 ? [plural(deletes.length, "delete")] : []),
    ...(replaces.length > 0 ? [plural(replaces.length, "replacement")] : []),
  ];
  return list(counts);
}

function inspectStates(evidence: Evidence, notices: Message[]): Diagnosis[] {
  const { providers, loaders, deletes, replaces } = findBlindSteps(evidence, notices);
  const first = loaders[0] ?? providers[0];
  if (!first || (loaders.length === 0 && replaces.length === 0)) return [];
  const doubtful = describeFalseSteps(deletes, replaces);
  const unknown = providers.length > 0 || notices.some(({ text }) => PROVIDER_NOT_READY.test(text));
  const effects = [
    ...(loaders.length > 0 ? [`cannot read the manifests of ${describeLoaders(loaders)}`] : []),
    ...(replaces.length > 0 ? ["assumes a new cluster"] : []),
  ];
  const steps = [...deletes, ...replaces];
  const onUp = doubtful
    ? `\`up\` knows the value, and takes none of these steps${providers.some(({ op }) => op === "replace") ? " if the cluster is still the same" : " unless the manifests have changed"}.`
    : "`up` will apply objects that this preview has neither shown nor checked.";
  return [
    {
      headline: doubtful
        ? `The plan's ${doubtful} may not be real: ${unknown ? "the kubeconfig" : "an input"} is unknown at preview`
        : `The preview leaves out the objects of ${describeLoaders(loaders)}`,
      cause: `${unknown ? describeUnknown(providers) : OWN_INPUTS}, so Pulumi ${list(effects)}. ${onUp}`,
      steps: [
        ...(providers.some(({ op }) => op === "replace")
          ? [
              {
                text: "Check that the change behind the kubeconfig keeps the cluster's server and certificate. If it does not, every object is replaced for real.",
              },
            ]
          : []),
        STAGE,
      ],
      subjects: [...providers, ...loaders]
        .map(({ name }) => name)
        .concat(steps.filter(ownsObject).map((step) => subjectFor(objectOf(step)))),
      at: targetIn(evidence, first),
      facts: factsFor(steps, (step) => `${describeObject(objectOf(step))} shows as ${step.op}d.`),
      explains: notices,
      severity: "warning",
      outlook: "it is incomplete",
      accountsFor: steps,
    },
  ];
}

/** A log hides the unknown value, but not its shape: a replaced provider, and children deleted with none created. */
function inspectNames(evidence: Evidence, notices: Message[]): Diagnosis[] {
  const steps = settledSteps(evidence);
  const provider = steps.find(({ type, op }) => type === PROVIDER_TYPE && op === "replace");
  const isChild = (step: Step): boolean =>
    ownsObject(step) && (step.name.includes("/") || isLoader(parentOf(evidence, step)?.type ?? ""));
  const children = steps.filter(isChild);
  const removesLoader = steps.some(({ type, op }) => op === "delete" && isLoader(type));
  if (!provider || removesLoader || children.length === 0 || children.some(({ op }) => op !== "delete")) return [];
  // The name of a cluster-wide object does not show whose child it is.
  const deletes = steps.filter((step) => step.op === "delete" && ownsObject(step));
  const replaces = steps.filter((step) => step.op === "replace" && ownsObject(step) && step.diffs.includes("provider"));
  return [
    {
      headline: `The plan's ${describeFalseSteps(deletes, replaces)} may not be real: the kubeconfig looks unknown at preview`,
      cause: `Provider ${code(provider.name)} is replaced, and every object of the charts and manifests is deleted rather than replaced. That is how a plan looks when the kubeconfig is not known until \`up\`, which then takes none of these steps if the cluster is still the same.`,
      steps: [
        { text: "To be sure, look for an unknown `kubeconfig` on the provider:", code: "pulumi preview --diff" },
        STAGE,
      ],
      subjects: [provider.name, ...[...deletes, ...replaces].map((step) => subjectFor(objectOf(step)))],
      at: targetIn(evidence, provider),
      explains: notices,
      severity: "warning",
      outlook: "it is incomplete",
      accountsFor: [...deletes, ...replaces],
    },
  ];
}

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

Changing to another kind of component cures nothing, and changes every child's URN. The same \`TypeError\` with no frame in the
Kubernetes SDK is \`program/exception\`.`,
  patch: "Raise the Kubernetes SDK within its major version",
  links: [
    "https://github.com/pulumi/pulumi-kubernetes/issues/2038",
    "https://github.com/pulumi/pulumi-kubernetes/pull/2665",
  ],
  yieldsTo: ["drift/stale-environment"],
  whenPassing: "warning",
  explain,
  inspect(evidence) {
    const notices = evidence.run.messages.filter(isNotice);
    return knownValue(evidence.run.plan)?.detail === "names"
      ? inspectNames(evidence, notices)
      : inspectStates(evidence, notices);
  },
} satisfies Rule;
