import { apiVersionOf } from "../../forecast/kubernetes/objects.ts";
import type { Collision } from "../../forecast/replay.ts";
import { parentOf } from "../../forecast/steps.ts";
import type { Diagnosis } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import type { Group } from "../../model/groups.ts";
import { code } from "../../text/prose.ts";
import type { Rule } from "../rule.ts";
import { collisionsFor, diagnoseMoves, subjectOfGroup } from "../shared/plan/collisions.ts";
import { fileThatReplaces } from "../shared/repository/change.ts";

export default {
  id: "kubernetes/api-version-conflict",
  summary: "One live object is both created and deleted, because its `apiVersion` changed",
  doc: `An object's \`apiVersion\` is part of its Pulumi type, and so of its URN. When it changes, Pulumi plans to create a new resource
and then to delete the old one, while Kubernetes serves both versions from one stored object. The preview passes. What \`up\` does
depends on the provider:

| Provider | \`pulumi up\` |
|---|---|
| 4.0 to 4.28 and 3.22.0, or any with \`upsertExistingObjects\` | Overwrites the object, **deletes it**, and reports success. A field that has a new value stops it with an apply conflict instead |
| From 4.29, before 4.0, or with \`enableServerSideApply: false\` | Fails with "already exists", and loses nothing |

An alias to the old type turns the pair into an update. The SDKs add such aliases for built-in kinds, but not for custom resources,
nor for the children of \`yaml/v2\`, \`helm/v4\` and \`kustomize/v2\`. A child gets its alias from a transform on its parent.
\`deleteBeforeReplace\` does not help, since Pulumi sees no replacement.

Auto-named objects, one name in two namespaces or clusters, and a retained object that is only overwritten are not reported.
A text log shows no \`metadata.name\`, so there a resource that may be auto-named gives only a warning.

If a TypeScript or C# program has a transform from an earlier version of this patch (\`childTransform\`, or an entry in
\`ResourceTransforms\`), check it: it sends \`deleteBeforeReplace: false\`, so the next replacement of that object deletes it. Remove
the transform once every stack is deployed, or have it return \`deleteBeforeReplace: child.opts.deleteBeforeReplace || undefined\` in
its options (in C#, \`null\` where it is not true).`,
  patch: "Adds an alias to the old type; for a chart's or manifest's child, through a transform",
  links: ["https://github.com/pulumi/pulumi-kubernetes/issues/546"],
  whenPassing: "error",
  inspect: (evidence) =>
    collisionsFor(evidence, "api-version", ({ from, to }) => `${apiVersionOf(from.type)} ${apiVersionOf(to.type)}`).map(
      (group) => diagnose(evidence, group),
    ),
} satisfies Rule;

function diagnose(evidence: Evidence, group: Group<Collision>): Diagnosis {
  const [{ from, to }] = group;
  const [before, after] = [apiVersionOf(from.type), apiVersionOf(to.type)];
  const versions = before && after ? `from ${code(before)} to ${code(after)}` : undefined;
  const file = before && after && fileThatReplaces(evidence, before, after);
  const parent = parentOf(evidence, to);
  const chart = parent?.type.endsWith(":Chart") ? code(parent.name) : undefined;
  const one = group.length === 1;
  return diagnoseMoves(evidence, group, {
    headline: `${subjectOfGroup(group)} created and deleted ${one || !after ? "by the same update" : `in the move to ${code(after)}`}`,
    cause: versions
      ? `${one ? "Its" : "Their"} \`apiVersion\` changed ${versions}. Kubernetes sees one object where Pulumi sees two.`
      : "Two resources of one kind and name differ in the `apiVersion`, which this log leaves out. Kubernetes sees one object where Pulumi sees two.",
    steps:
      chart && !file
        ? [{ text: `If chart ${chart} was not meant to change, pin its \`version\` to the one that is deployed.` }]
        : [],
    facts: file ? [`This pull request changes the version in ${code(file)}.`] : [],
  });
}
