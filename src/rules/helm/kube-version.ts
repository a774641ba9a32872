import { providerVersion } from "../../forecast/providers.ts";
import type { Advice, Diagnosis } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import { code } from "../../text/prose.ts";
import type { Rule } from "../rule.ts";
import { subjectIn } from "../shared/kubernetes/api-server.ts";
import { chartTarget } from "../shared/kubernetes/helm.ts";
import { KNOWN_VERSIONS } from "../shared/versions/known-versions.ts";
import { affects } from "../shared/versions/lookup.ts";
import { sentences, type Wording } from "../shared/wording.ts";

const INCOMPATIBLE =
  /[Cc]hart requires kubeVersion: ([^\n]{1,200}?) which is incompatible with Kubernetes (v?\d[\w.+-]{0,60}\w)/;
/** What Helm assumes when it has no cluster to ask. */
const HELM_DEFAULT = "v1.20.0";

const ASK_CLUSTER: Advice = {
  text: "Check that this job reaches the cluster with the provider's kubeconfig, and which version it runs:",
  code: "kubectl version",
};
const STATE_VERSION: Advice = {
  text: "If there is no cluster yet, or the provider only renders YAML, state the version in a v3 Chart's `kubeVersion`.",
};

export default {
  id: "helm/kube-version",
  summary: "The chart rejects the Kubernetes version, often Helm's default and not the cluster's",
  doc: `A chart's \`kubeVersion\` names the Kubernetes versions that it supports. When the message says \`v1.20.0\`, that is almost never
the cluster: it is Helm's default, which applies when the provider could not ask. Restore access to the cluster, and do not
upgrade it. Providers 4.5.1 to 4.5.3 used the default for every Release.

Any other version is the cluster's own. Use a chart version that supports it, or upgrade the cluster. Managed clusters report
versions such as \`v1.30.2-eks-1552ad0\`, which match only ranges that end in \`-0\`.`,
  links: [
    "https://github.com/pulumi/pulumi-kubernetes/issues/2631",
    "https://github.com/pulumi/pulumi-kubernetes/issues/2374",
  ],

  explain(message, evidence) {
    const [, escaped, version] = INCOMPATIBLE.exec(message.text) ?? [];
    if (!escaped || !version) return undefined;
    const range = escaped.replaceAll("\\u003e", ">").replaceAll("\\u003c", "<");
    const about = { subjects: subjectIn(message, evidence).about.subjects, at: chartTarget(message, evidence) };
    return {
      ...(version === HELM_DEFAULT ? againstDefault(range, evidence) : againstCluster(range, version)),
      ...about,
    };
  },
} satisfies Rule;

function againstCluster(range: string, version: string): Wording {
  const suffix = version.includes("-") && !range.includes("-0");
  const admit = {
    text: "If the numbers fit, add `-0` to the range in `Chart.yaml`, or use a chart version that has it.",
  };
  const move = {
    text: `Set \`version\` to a release of the chart that supports ${code(version)}, or move the cluster into the range.`,
  };
  return {
    headline: `The chart needs Kubernetes ${code(range)}, and the cluster is ${code(version)}`,
    cause: sentences(
      "The chart's `Chart.yaml` limits the versions that it installs on.",
      suffix &&
        "The cluster's version has a suffix, so it counts as a pre-release, which only a range that ends in `-0` admits.",
    ),
    steps: suffix ? [admit, move] : [move],
  };
}

function againstDefault(range: string, evidence: Evidence): Omit<Diagnosis, "subjects"> {
  const provider = providerVersion(evidence, "kubernetes");
  const regression = KNOWN_VERSIONS.find((row) => row.explainedBy === "helm/kube-version");
  const regressed = provider !== undefined && regression !== undefined && affects(regression, provider);
  const upgrade = {
    text: `Upgrade the Kubernetes provider${provider ? "" : ", if it is 4.5.1 to 4.5.3,"} to ${regression?.fixed} or later.`,
  };
  const why = regressed
    ? `Provider ${provider} has a bug that uses the default for a Release.`
    : "Helm falls back to its default when the provider cannot ask the cluster: the kubeconfig is missing, stale or not known yet.";
  return {
    headline: `The chart was checked against Helm's default, Kubernetes ${HELM_DEFAULT}, and not the cluster`,
    cause: `The chart needs ${code(range)}. ${why} The cluster itself most likely needs no upgrade.`,
    steps: regressed ? [upgrade] : [ASK_CLUSTER, STATE_VERSION, ...(provider ? [] : [upgrade])],
    showVersions: regressed || undefined,
  };
}
