import { forecastOf, type Stranded } from "../../forecast/forecast.ts";
import type { Identity } from "../../forecast/identity.ts";
import type { Diagnosis } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import type { Group } from "../../model/groups.ts";
import { packageOf } from "../../pulumi/urn.ts";
import { capitalised, code, compareText, list } from "../../text/prose.ts";
import type { Rule } from "../rule.ts";
import { collisionsFor, whenLost } from "../shared/plan/collisions.ts";
import {
  FORGET_FIRST,
  labelOf,
  labelOfAll,
  liveLabelOf,
  lossOf,
  objectSubject,
  replacementOrder,
} from "../shared/plan/objects.ts";
import { diagnoseReuse, shapeOf } from "../shared/plan/reuse.ts";
import { becauseChanged, targetIn } from "../shared/plan/steps.ts";
import { bumpFacts } from "../shared/repository/change.ts";
import { sentences } from "../shared/wording.ts";

export default {
  id: "stack/declared-but-deleted",
  summary: "`up` deletes a live object that the program still declares, imports, reads or patches",
  doc: `Pulumi tracks resources by URN, and runs its deletes last. A cluster or a cloud tracks objects by name. When a delete hits an
object that another step needs, the preview passes, \`up\` succeeds, and the object is gone although the state lists it.

| The change | The safe way |
|---|---|
| A resource is renamed and also imports its old object | An alias, which is the patch |
| A replacement creates first under the same name, as \`replaceOnChanges\` does | Avoid the replacement, or set \`deleteBeforeReplace\`. That patch is for review, since the object is missing for a moment |
| Two names are swapped, or resources named \`team-\${i}\` shift by one | First name each resource after its item, with an alias. Change the list later |
| A resource becomes a \`.get()\` under another name | Deploy \`retainOnDelete\` first |
| A Helm Release becomes a Chart, or plain resources | Deploy \`retainOnDelete\` on the Release first |
| An object leaves an upgraded Release for a resource of its own. This is a warning, as the plan does not show the new objects | Deploy \`helm.sh/resource-policy: keep\` on it first |
| One of two resources for one object is removed | Deploy \`retainOnDelete\` on it first |
| A Namespace, a CRD, a Patch's target or an attachment's owner is deleted, and what depends on it stays | Declare it again, or deploy \`retainOnDelete\` first |

\`retainOnDelete\` counts only once it is in the state, so those changes take two deployments. Where the create fails instead, the finding is
\`kubernetes/object-already-exists\` or \`provider/already-exists\`. A plain rename has a rule of its own.`,
  patch: "Adds an alias beside an import, or `deleteBeforeReplace` for review",
  links: ["https://www.pulumi.com/docs/iac/concepts/options/retainondelete/"],
  whenPassing: "error",
  inspect: (evidence) => [
    ...collisionsFor(evidence, "still-declared", shapeOf).map((group) => diagnoseReuse(evidence, group)),
    ...forecastOf(evidence).stranded.map((stranded) => diagnoseStranded(evidence, stranded)),
  ],
} satisfies Rule;

function diagnoseStranded(evidence: Evidence, { container, objects: unsorted }: Stranded): Diagnosis {
  const objects = unsorted.toSorted((a, b) => compareText(labelOf(a), labelOf(b))) as Group<Identity>;
  const { step } = container;
  const [name, what] = [liveLabelOf(container), labelOfAll(objects)];
  const reason =
    step.op === "replace"
      ? `Pulumi replaces ${code(step.name)}${becauseChanged([step])}: ${replacementOrder(step)}.`
      : `The program no longer declares ${code(step.name)}${container.listed ? ", the Helm release that owns it" : ""}.`;
  const declared = `The program still declares ${list(objects.map(labelOf), 3)}, and the plan does not make ${objects.length === 1 ? "it" : "them"} again.`;
  // Some clouds refuse to delete what is still attached to, and others take the attachments along.
  const mayFail = !container.object;
  const { outlook, later } = whenLost(evidence, `${mayFail ? "fail or " : ""}delete ${what}`);
  return {
    headline: `${capitalised(what)} cannot stay without ${name}, which the plan ${step.op}s`,
    cause: sentences(reason, lossOf(container), declared, later),
    steps: [
      {
        text:
          step.op === "replace"
            ? `Undo the change that forces the replacement of ${code(step.name)}.`
            : `If ${name} must stay, declare it again. ${FORGET_FIRST}`,
      },
      { text: `If it should go, remove or move ${what} in the same change.` },
    ],
    subjects: [container, ...objects].map(objectSubject),
    at: targetIn(evidence, objects[0].step),
    facts: bumpFacts(evidence, packageOf(step.type)),
    outlook,
  };
}
