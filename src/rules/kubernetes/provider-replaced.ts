import { isRelease, objectIn, objectOf, ownsObject } from "../../forecast/kubernetes/objects.ts";
import { type Provider, providerOf, rendersToDirectory } from "../../forecast/kubernetes/provider.ts";
import { destroys, nameKey, replaceKeysOf, settledSteps, stepsOf } from "../../forecast/steps.ts";
import type { Advice, Diagnosis, Prose } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import { type Group, groupBy } from "../../model/groups.ts";
import type { Message, Step } from "../../model/run.ts";
import { code, list, plural } from "../../text/prose.ts";
import type { Rule } from "../rule.ts";
import { type Clash, clashOf, outlookOf } from "../shared/kubernetes/clash.ts";
import { cascadeWarning } from "../shared/kubernetes/collision-wording.ts";
import { refusalsOf } from "../shared/kubernetes/collisions.ts";
import { describeObject, objectSubjects } from "../shared/kubernetes/objects.ts";
import { targetIn } from "../shared/plan/steps.ts";
import { bumpFacts } from "../shared/repository/change.ts";
import { factsFor } from "../shared/wording.ts";

const RELEASES_CLASH: Clash = {
  result: "fails",
  explanation: "Helm refuses a release name that is in use, so `up` fails.",
};

const UNKNOWN_OR_CHANGED: Advice = {
  text: "Check where the kubeconfig comes from. If that resource also changes in this plan, the kubeconfig may only be unknown until `up`, which replaces nothing while its server and certificate stay the same.",
};

export default {
  id: "kubernetes/provider-replaced",
  summary: "A provider change replaces the objects that it manages; on the same cluster that deletes them",
  doc: `A cluster has no identity that the provider can read, so it takes any change to the kubeconfig's active cluster entry (the server,
its certificate, a proxy) to mean another cluster. Pulumi then replaces every object: it creates each with the new provider, and deletes
it with the old. On a new cluster that is a migration. On the same cluster, the create meets the existing object, and \`up\` either fails
with "already exists" or, with providers 4.0 to 4.28, succeeds and **deletes the object**.

It is an error when the plan shows that the server is the same, and a warning when the server differs or the kubeconfig is a secret.

To change the kubeconfig safely, first deploy a \`clusterIdentifier\` on the provider, in a change of its own. From then on only a new
identifier replaces anything. Aliases do not help, and \`deleteBeforeReplace\` deletes namespaces, CRDs and claims with all they hold.

Auto-named objects get new names, and are not reported. When the kubeconfig is only unknown at preview, the replacements are not real:
see \`kubernetes/kubeconfig-unknown\`.`,
  links: ["https://github.com/pulumi/pulumi-kubernetes/issues/2459"],
  yieldsTo: ["kubernetes/kubeconfig-unknown"],
  inspect(evidence) {
    const refusals = refusalsOf(evidence);
    const settled = settledSteps(evidence).length > 0;
    const replaced = stepsOf(evidence).filter((step) => isRecreatedInPlace(evidence, step));
    const byProviders = groupBy(replaced, (step) => `${step.old?.provider} ${step.new?.provider}`);
    return [...byProviders.values()].flatMap((steps) => {
      const failures = steps.flatMap((step) => refusals.get(nameKey(step)) ?? []);
      return settled || failures.length > 0 ? [diagnose(evidence, steps, failures)] : [];
    });
  },
} satisfies Rule;

/** A replacement that creates first, under the same name, because the provider changed. */
function isRecreatedInPlace(evidence: Evidence, step: Step): boolean {
  if (step.op !== "replace" || step.deleteBeforeReplace || !destroys(step) || !ownsObject(step)) return false;
  if (!replaceKeysOf(step).includes("provider")) return false;
  if (!step.old) return !step.diffs.includes("metadata");
  const [before, after] = [objectIn(step.type, step.old), objectIn(step.type, step.new)];
  const moves = before?.namespace && after?.namespace && before.namespace !== after.namespace;
  const renders = (["old", "new"] as const).some((side) => rendersToDirectory(providerOf(evidence, step, side)));
  return before !== undefined && before.name === after?.name && !moves && !renders;
}

function describeChange(before: Provider | undefined, after: Provider | undefined): Prose {
  if (!before || !after) return "The provider changed";
  if (before.name !== after.name) return `The provider changes from ${code(before.name)} to ${code(after.name)}`;
  const keys = after.step ? replaceKeysOf(after.step).map(code) : [];
  return `Provider ${code(after.name)} is replaced${keys.length > 0 ? ` because its ${list(keys)} changed` : ""}`;
}

function describeClusters(before: Provider | undefined, after: Provider | undefined): Prose {
  if (before && before.cluster === after?.cluster)
    return `Both reach ${after.server ? code(after.server) : "the same cluster"}.`;
  const servers =
    before?.server && after?.server
      ? `The server changes from ${code(before.server)} to ${code(after.server)}`
      : "The plan does not show the server";
  return `${servers}: that is harmless if the cluster is another, and not if it is the same.`;
}

function adviceFor(before: Provider | undefined, after: Provider | undefined): Advice[] {
  if (before?.inputs.clusterIdentifier && before.inputs.clusterIdentifier !== after?.inputs.clusterIdentifier)
    return [
      {
        text: "If the cluster is the same, put back the `clusterIdentifier` that is deployed: a new one means a new cluster.",
      },
    ];
  const keep =
    before && before.name !== after?.name ? `provider ${code(before.name)}` : "the provider as it is deployed";
  return [
    {
      text: `If the cluster is the same, take this change out for now and keep ${keep}. No alias on the objects helps.`,
    },
    {
      text: "Set `clusterIdentifier` on that provider to any fixed text, and deploy that alone. Then make this change with the same identifier: it replaces nothing. Added together with this change, the identifier has no effect.",
    },
  ];
}

function diagnose(evidence: Evidence, steps: Group<Step>, failures: Message[]): Diagnosis {
  const [first] = steps;
  const [before, after] = [providerOf(evidence, first, "old"), providerOf(evidence, first, "new")];
  const sameCluster = failures.length > 0 || (before !== undefined && before.cluster === after?.cluster);
  const clash = steps.every(({ type }) => isRelease(type)) ? RELEASES_CLASH : clashOf(evidence, after);
  const objects = steps.length === 1 ? describeObject(objectOf(first)) : plural(steps.length, "object");
  const replaced = `${describeChange(before, after)}, so Pulumi creates ${objects} with the new one and then deletes ${steps.length === 1 ? "it" : "them"} with the old.`;
  const outcome =
    failures.length > 0
      ? "Both reach the same cluster, so this `up` stopped at the create, and never came to the delete."
      : `${describeClusters(before, after)} ${clash.explanation}`;
  const losses = failures.length > 0 || (sameCluster && clash.result === "fails") ? [] : cascadeWarning(steps);
  return {
    headline: `A change to ${after ? `provider ${code(after.name)}` : "the provider"} replaces ${objects}${sameCluster ? " on the same cluster" : ""}`,
    cause: [replaced, outcome, ...losses].join(" "),
    steps: [...(sameCluster || after?.server ? [] : [UNKNOWN_OR_CHANGED]), ...adviceFor(before, after)],
    subjects: objectSubjects(steps),
    at: targetIn(evidence, after?.step && !after.isDefault ? after.step : first),
    facts: [
      ...bumpFacts(evidence, "kubernetes"),
      ...factsFor(steps, (step) => `${describeObject(objectOf(step))} is replaced.`),
    ],
    explains: failures,
    severity: sameCluster ? "error" : "warning",
    outlook: sameCluster ? outlookOf(clash, steps.length) : undefined,
    accountsFor: steps,
  };
}
