import { EVERYWHERE } from "../../forecast/place.ts";
import { type Provider, providerOf } from "../../forecast/providers.ts";
import type { Collision } from "../../forecast/replay.ts";
import { replaceKeysOf } from "../../forecast/steps.ts";
import type { Advice, Diagnosis, Prose } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import type { Group } from "../../model/groups.ts";
import { code, list } from "../../text/prose.ts";
import type { Rule } from "../rule.ts";
import { collisionsFor, diagnoseCollisions, objectsOf } from "../shared/plan/collisions.ts";
import { labelOf, labelOfAll } from "../shared/plan/objects.ts";
import { targetIn } from "../shared/plan/steps.ts";
import { bumpFacts } from "../shared/repository/change.ts";
import { factsFor } from "../shared/wording.ts";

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

It is an error when the plan shows that the cluster is the same, by its server or by the UID that a dry run meets, and a warning when the server differs or the kubeconfig is a secret.

To change the kubeconfig safely, first deploy a \`clusterIdentifier\` on the provider, in a change of its own. From then on only a new
identifier replaces anything. Aliases do not help, and \`deleteBeforeReplace\` deletes namespaces, CRDs and claims with all they hold.

Auto-named objects get new names, and are not reported. When the kubeconfig is only unknown at preview, the replacements are not real:
see \`kubernetes/kubeconfig-unknown\`.`,
  links: ["https://github.com/pulumi/pulumi-kubernetes/issues/2459"],
  inspect: (evidence) =>
    collisionsFor(evidence, "cluster-provider", ({ from }) => `${from.old?.provider} ${from.new?.provider}`).map(
      (group) => diagnose(evidence, group),
    ),
} satisfies Rule;

function describeChange(before: Provider | undefined, after: Provider | undefined): Prose {
  if (!before || !after) return "The provider changed";
  if (before.name !== after.name) return `The provider changes from ${code(before.name)} to ${code(after.name)}`;
  const keys = after.step ? replaceKeysOf(after.step).map(code) : [];
  return `Provider ${code(after.name)} is replaced${keys.length > 0 ? ` because its ${list(keys)} changed` : ""}`;
}

function describeClusters({ object, claim, certainty, failures }: Collision): Prose {
  const [before, after] = [object, claim].map((side) => (side.place === EVERYWHERE ? undefined : side.place.address));
  if (certainty === "known" || failures.length > 0)
    return `Both reach ${before && before === after ? code(before) : "the same cluster"}.`;
  const servers =
    before && after ? `The server changes from ${code(before)} to ${code(after)}` : "The plan does not show the server";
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

function diagnose(evidence: Evidence, group: Group<Collision>): Diagnosis {
  const first = group.find(({ failures }) => failures.length > 0) ?? group[0];
  const [before, after] = [providerOf(evidence, first.from, "old"), providerOf(evidence, first.from, "new")];
  const sameCluster = first.certainty === "known" || first.failures.length > 0;
  const showsServer = after !== undefined && first.claim.place.address !== undefined;
  const objects = labelOfAll(objectsOf(group));
  const replaced = `${describeChange(before, after)}, so Pulumi creates ${objects} with the new one and then deletes ${group.length === 1 ? "it" : "them"} with the old.`;
  return diagnoseCollisions(evidence, group, {
    headline: `A change to ${after ? `provider ${code(after.name)}` : "the provider"} replaces ${objects}${sameCluster ? " on the same cluster" : ""}`,
    cause: `${replaced} ${describeClusters(first)}`,
    doubt: "",
    steps: [...(sameCluster || showsServer ? [] : [UNKNOWN_OR_CHANGED]), ...adviceFor(before, after)],
    at: targetIn(evidence, after?.step && !after.isDefault ? after.step : first.to),
    facts: [
      ...bumpFacts(evidence, "kubernetes"),
      ...factsFor(group, ({ object }) => `${labelOf(object)} is replaced.`),
    ],
  });
}
