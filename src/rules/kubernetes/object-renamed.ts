import { isLoader } from "../../forecast/kubernetes/objects.ts";
import { changesParent } from "../../forecast/move.ts";
import type { Collision } from "../../forecast/replay.ts";
import { parentOf } from "../../forecast/steps.ts";
import type { Diagnosis } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import type { Group } from "../../model/groups.ts";
import { code } from "../../text/prose.ts";
import type { Rule } from "../rule.ts";
import { describeMove } from "../shared/plan/alias.ts";
import { collisionsFor, diagnoseMoves, exampleOf, subjectOfGroup } from "../shared/plan/collisions.ts";
import { bumpFacts, fileThatReplaces } from "../shared/repository/change.ts";
import { sentences } from "../shared/wording.ts";

export default {
  id: "kubernetes/object-renamed",
  summary: "One live object is both created and deleted, because its resource's name, parent or component changed",
  doc: `Pulumi knows a resource by its URN, which holds its logical name and its parents' types. Kubernetes knows an object by its kind,
namespace and \`metadata.name\`. Rename the resource, put it under a new parent, or move from \`helm.v3.Chart\` to \`helm.v4.Chart\`,
and Pulumi plans to create the object and then to delete it. The preview passes, and \`up\` ends as it does under
\`kubernetes/api-version-conflict\`: with providers 4.0 to 4.28 it succeeds and **the object is gone**.

Give the new resource an alias to its old identity. Aliases do not combine, so one alias must hold all that changed. A renamed
component of your own needs only one alias, which its children inherit. Those of \`yaml/v2\`, \`helm/v4\` and \`kustomize/v2\` do not, so
each gets its own through a transform. From Chart v3 to v4 each child needs its old URN.

A Patch with a fixed \`pulumi.com/patchFieldManager\` loses its fields in the same way.

An auto-named object gets a new name along with its resource, and is not reported. A text log shows no \`metadata.name\`, so a plain
rename shows there only once \`up\` has failed on it.

If a TypeScript or C# program has a transform from an earlier version of this patch (\`childTransform\`, or an entry in
\`ResourceTransforms\`), check it: it sends \`deleteBeforeReplace: false\`, so the next replacement of that object deletes it. Remove
the transform once every stack is deployed, or have it return \`deleteBeforeReplace: child.opts.deleteBeforeReplace || undefined\` in
its options (in C#, \`null\` where it is not true).`,
  patch: "Adds an alias to the old name, parent or URN",
  links: ["https://github.com/pulumi/pulumi-kubernetes/issues/2948"],
  whenPassing: "error",
  inspect: (evidence) =>
    collisionsFor(evidence, "object-renamed", (collision) => circumstanceOf(evidence, collision)).map((group) =>
      diagnose(evidence, group),
    ),
} satisfies Rule;

/** The old and new type of an object's loader, where one kind of loader takes over from another. */
function migrationOf(evidence: Evidence, { from, to }: Collision): [string, string] | undefined {
  const [before = "", after = ""] = [from, to].map((step) => parentOf(evidence, step)?.type);
  return before !== after && isLoader(before) && isLoader(after) ? [code(before), code(after)] : undefined;
}

/** Completes "... is created and deleted". */
function circumstanceOf(evidence: Evidence, collision: Collision): string {
  const migration = migrationOf(evidence, collision);
  if (migration) return `in the move to ${migration[1]}`;
  const { from, to } = collision;
  return from.name !== to.name && !changesParent(evidence, collision)
    ? "under a new resource name"
    : "under a new parent";
}

function diagnose(evidence: Evidence, group: Group<Collision>): Diagnosis {
  const [first] = group;
  const file = first.from.name !== first.to.name && fileThatReplaces(evidence, first.from.name, first.to.name);
  const migration = migrationOf(evidence, first);
  const change = migration
    ? `Its component changed from ${migration[0]} to ${migration[1]}, which gives each child a new URN`
    : describeMove(evidence, first);
  return diagnoseMoves(evidence, group, {
    headline: `${subjectOfGroup(group)} created and deleted ${circumstanceOf(evidence, first)}`,
    cause: sentences(exampleOf(group), `${change}, so Pulumi sees two resources where Kubernetes has one object.`),
    facts: [...(file ? [`This pull request renames it in ${code(file)}.`] : []), ...bumpFacts(evidence, "kubernetes")],
  });
}
