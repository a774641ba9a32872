import { holdsData } from "../../forecast/deletes.ts";
import { forecastOf, type Removal } from "../../forecast/forecast.ts";
import type { Identity } from "../../forecast/identity.ts";
import { type LiveObject, objectOf, pathOf } from "../../forecast/kubernetes/objects.ts";
import type { Advice, Diagnosis } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import { type Group, groupBy } from "../../model/groups.ts";
import type { Message } from "../../model/run.ts";
import { code, list, plural } from "../../text/prose.ts";
import { shell } from "../../text/shell.ts";
import type { Rule } from "../rule.ts";
import { CASCADES, describeObject, selectorOf, subjectFor } from "../shared/kubernetes/objects.ts";
import { cascades, FORGET_FIRST, replacementOrder } from "../shared/plan/objects.ts";
import { becauseChanged, targetIn } from "../shared/plan/steps.ts";
import { bumpFacts } from "../shared/repository/change.ts";

export default {
  id: "kubernetes/cascading-delete",
  summary: "The plan deletes or replaces a Namespace, CRD, PersistentVolumeClaim or PersistentVolume",
  doc: `The plan shows one delete, and the cluster does many. A Namespace takes every object in it, a CustomResourceDefinition every object
of its kind, and a claim or a volume its data, whether or not Pulumi made them.

This is a warning, since the delete may be what you want. If it is not, declare the resource again, or undo the change that forces
its replacement. To stop managing an object without deleting it, deploy \`retainOnDelete\` first and remove the resource afterwards.

A Helm release counts for the objects that it lists. If the program still declares something that goes along, the finding is the error
\`stack/declared-but-deleted\`.

Patch resources, \`retainOnDelete\` and a volume whose reclaim policy is \`Retain\` are not reported. Kubernetes never deletes \`default\`,
\`kube-system\` or \`kube-public\`: \`up\` fails with \`this namespace may not be deleted\`, which is no matter of permissions. That is an error.`,
  links: ["https://github.com/pulumi/pulumi-kubernetes/issues/2926"],
  explain,
  inspect(evidence) {
    const losses = forecastOf(evidence).removals.filter(({ object }) => cascades(object) && isLoss(object));
    const groups = groupBy(losses, ({ object, refusal }) => `${object.step.op} ${object.kind} ${refusal}`);
    return [...groups.values()].map((group) => diagnose(evidence, group));
  },
} satisfies Rule;

/** A volume that is retained keeps its storage. */
function isLoss(object: Identity): boolean {
  return object.type.holds === undefined || holdsData(object);
}

function checkFor(object: LiveObject): Advice {
  if (object.kind === "Namespace")
    return {
      text: "See what it holds:",
      code: shell("kubectl", "get", "all,configmaps,secrets,persistentvolumeclaims", "--namespace", object.name),
    };
  if (object.kind === "CustomResourceDefinition")
    return {
      text: "See which objects it takes along:",
      code: shell("kubectl", "get", object.name, "--all-namespaces"),
    };
  return {
    text: "Find its volume, and back it up or set that volume's `persistentVolumeReclaimPolicy` to `Retain`:",
    code: shell("kubectl", "get", object.kind.toLowerCase(), ...selectorOf(object)),
  };
}

function diagnose(evidence: Evidence, group: Group<Removal>): Diagnosis {
  const [{ object: first, refusal }] = group;
  const { step, listed } = first;
  const objects = group.map(({ object }) => object.object ?? objectOf(object.step));
  const [object = objectOf(step)] = objects;
  const what = group.length === 1 ? describeObject(object) : plural(group.length, object.kind);
  const names = list(objects.map(pathOf).map(code), 3);
  const owner = listed ? `the Helm release ${code(step.name)}, which owns ${names}` : names;
  const replaced = step.op === "replace";
  const reason = replaced
    ? `Pulumi replaces ${owner}${becauseChanged(group.map((removal) => removal.object.step))}: ${replacementOrder(step)}.`
    : `The program no longer declares ${owner}.`;
  const effect = refusal
    ? `${refusal}, so \`up\` will fail there.`
    : `Deleting a ${object.kind} also deletes ${CASCADES.get(object.kind)}.`;
  const keep = replaced
    ? "If it must stay, undo the change that forces the replacement."
    : `If it must stay, declare it again. ${FORGET_FIRST}`;
  return {
    headline: `The plan ${step.op}s ${what}`,
    cause: `${reason} ${effect}`,
    steps: [...(step.old && !refusal ? [checkFor(object)] : []), { text: keep }],
    subjects: objects.map(subjectFor),
    at: replaced ? targetIn(evidence, step) : undefined,
    facts: bumpFacts(evidence, "kubernetes"),
    severity: refusal ? "error" : "warning",
    outlook: refusal ? "`pulumi up` will fail" : `the plan ${step.op}s ${what}`,
  };
}

function explain({ text, resource }: Message): Diagnosis | undefined {
  const name = /namespaces "([^"\n]{1,63})" is forbidden: this namespace may not be deleted/.exec(text)?.[1];
  // With no resource, nothing says that the delete came from the plan.
  if (!name || !resource) return undefined;
  return {
    headline: `The plan deletes Namespace ${code(name)}, which Kubernetes never allows`,
    cause: `The state holds ${code(name)} as a Namespace that Pulumi owns. The API server refuses to delete it whoever asks, so no permission is missing.`,
    steps: [
      resource.urn
        ? {
            text: "Drop it from the state, which leaves the cluster as it is:",
            code: shell("pulumi", "state", "delete", resource.urn),
          }
        : {
            text: `Drop ${code(resource.name)} from the state with \`pulumi state delete\`, which leaves the cluster as it is.`,
          },
      { text: "To set its labels or annotations, declare a `NamespacePatch`." },
    ],
    subjects: [subjectFor({ kind: "Namespace", name })],
  };
}
