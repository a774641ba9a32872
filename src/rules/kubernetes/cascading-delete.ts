import {
  cascades,
  type LiveObject,
  objectIn,
  objectOf,
  ownsObject,
  pathOf,
} from "../../forecast/kubernetes/objects.ts";
import { providerOf, rendersToDirectory } from "../../forecast/kubernetes/provider.ts";
import { destroys, settledSteps, stepsOf } from "../../forecast/steps.ts";
import type { Advice, Diagnosis, Prose } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import { type Group, groupBy } from "../../model/groups.ts";
import type { Message, Step } from "../../model/run.ts";
import { stringAt } from "../../model/source.ts";
import { code, list, plural } from "../../text/prose.ts";
import { shell } from "../../text/shell.ts";
import type { Rule } from "../rule.ts";
import { CASCADES, describeObject, objectSubjects, selectorOf, subjectFor } from "../shared/kubernetes/objects.ts";
import { becauseChanged, targetIn } from "../shared/plan/steps.ts";
import { bumpFacts } from "../shared/repository/change.ts";

const UNDELETABLE = new Set(["default", "kube-system", "kube-public"]);

export default {
  id: "kubernetes/cascading-delete",
  summary: "The plan deletes or replaces a Namespace, CRD, PersistentVolumeClaim or PersistentVolume",
  doc: `The plan shows one delete, and the cluster does many. A Namespace takes every object in it, a CustomResourceDefinition every object
of its kind, and a claim or a volume its data, whether or not Pulumi made them.

This is a warning, since the delete may be what you want. If it is not, declare the resource again, or take back the change that forces
its replacement. To stop managing an object without deleting it, deploy \`retainOnDelete\` first and remove the resource afterwards.

Patch resources, \`retainOnDelete\` and a volume whose reclaim policy is \`Retain\` are not reported. Kubernetes never deletes \`default\`,
\`kube-system\` or \`kube-public\`: \`up\` fails with \`this namespace may not be deleted\`, which is no matter of permissions.`,
  links: ["https://github.com/pulumi/pulumi-kubernetes/issues/2926"],
  yieldsTo: [
    "kubernetes/kubeconfig-unknown",
    "kubernetes/provider-replaced",
    "kubernetes/api-version-conflict",
    "kubernetes/object-renamed",
  ],
  explain,
  inspect(evidence) {
    const losses = settledSteps(evidence).filter((step) => isLoss(evidence, step));
    const groups = groupBy(losses, (step) => `${step.op} ${objectOf(step).kind}`);
    return [...groups.values()].map((steps) => diagnose(evidence, steps));
  },
} satisfies Rule;

function isLoss(evidence: Evidence, step: Step): boolean {
  if (!destroys(step) || !cascades(step) || rendersToDirectory(providerOf(evidence, step, "old"))) return false;
  return stringAt(step.old?.outputs, "spec", "persistentVolumeReclaimPolicy") !== "Retain";
}

/** The objects that the program keeps, and that go with their namespace all the same. */
function strandedFacts(evidence: Evidence, namespaces: Group<Step>): Prose[] {
  const key = (step: Step, name: string | undefined): string => `${providerOf(evidence, step, "old")?.cluster} ${name}`;
  const doomed = new Set(namespaces.map((step) => key(step, objectOf(step).name)));
  const stranded = stepsOf(evidence).filter(
    (step) =>
      ["same", "update"].includes(step.op) &&
      ownsObject(step) &&
      doomed.has(key(step, objectIn(step.type, step.old)?.namespace)),
  );
  const names = list(
    stranded.map((step) => describeObject(objectOf(step))),
    3,
  );
  return stranded.length > 0 ? [`That includes ${names}, which the program still declares.`] : [];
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

function diagnose(evidence: Evidence, steps: Group<Step>): Diagnosis {
  const [first] = steps;
  const object = objectOf(first);
  const what = steps.length === 1 ? describeObject(object) : plural(steps.length, object.kind);
  const names = list(
    steps.map((step) => code(pathOf(objectOf(step)))),
    3,
  );
  const reason =
    first.op === "replace"
      ? `Pulumi replaces ${names}${becauseChanged(steps)}, and a replacement deletes the old object.`
      : `The program no longer declares ${names}.`;
  const refused =
    object.kind === "Namespace" ? steps.map(objectOf).find(({ name }) => UNDELETABLE.has(name)) : undefined;
  const effect = refused
    ? [`Kubernetes refuses to delete ${code(refused.name)}, so \`up\` will fail there.`]
    : [
        `Deleting a ${object.kind} also deletes ${CASCADES.get(object.kind)}.`,
        ...(object.kind === "Namespace" ? strandedFacts(evidence, steps) : []),
      ];
  const keep =
    first.op === "replace"
      ? "If it must stay, take back the change that forces the replacement."
      : "If it must stay, declare it again. To have Pulumi forget it and leave it in the cluster, first deploy it with `retainOnDelete`, and remove it in a later change.";
  return {
    headline: `The plan ${first.op}s ${what}`,
    cause: [reason, ...effect].join(" "),
    steps: [...(first.old && !refused ? [checkFor(object)] : []), { text: keep }],
    subjects: objectSubjects(steps),
    at: first.op === "replace" ? targetIn(evidence, first) : undefined,
    facts: bumpFacts(evidence, "kubernetes"),
    severity: "warning",
    outlook: `${code("pulumi up")} will ${refused ? "fail" : `${first.op} ${what}`}`,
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
