import { forecastOf, type Removal } from "../../forecast/forecast.ts";
import type { Advice, Diagnosis, Prose } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import { type Group, groupBy } from "../../model/groups.ts";
import type { Message } from "../../model/run.ts";
import { code } from "../../text/prose.ts";
import type { Rule } from "../rule.ts";
import { lineMatching, subjectOf } from "../shared/message.ts";
import { anyOf } from "../shared/patterns.ts";
import { objectsOf } from "../shared/plan/collisions.ts";
import { labelOfAll, objectSubject, replacementOrder } from "../shared/plan/objects.ts";
import { becauseChanged, targetIn } from "../shared/plan/steps.ts";
import { namesOf, resourceLabel, sentences } from "../shared/wording.ts";

const PROTECTED = anyOf(
  /\b(?:Cannot delete protected (?:DB Instance|Cluster)|is currently protected against deletion|deletion protection is enabled)/,
  /cannot destroy [^\n]{1,200}? (?:without setting deletion_protection ?= ?false|while deletion_policy is set)/,
  /\bScopeLocked\b|may not be terminated\. Modify its 'disableApiTermination'|final_snapshot_identifier is required when/,
);
const NOT_EMPTY = anyOf(
  /\b(?:BucketNotEmpty|RepositoryNotEmptyException|HostedZoneNotEmpty|containerNotEmpty)\b/,
  /containing objects without `force_destroy`|the Resource Group still contains Resources/,
);
const HAS_DEPENDENTS = anyOf(
  /\b(?:DependencyViolation|DeleteConflict|resourceInUseByAnotherResource|InUse\w{1,40}CannotBeDeleted|VolumeInUse)\b/,
  /Cannot delete entity, must (?:detach|delete|remove) |is currently in use by a listener or a rule/,
);

const REASONS: { wording: RegExp; state: Prose; advice: Prose }[] = [
  {
    wording: PROTECTED,
    state: "is protected against deletion",
    advice: "If it is meant to go, first deploy it with that setting changed, and remove it in a later change.",
  },
  {
    wording: NOT_EMPTY,
    state: "is not empty",
    advice:
      "If its contents are meant to go, empty it. Or first deploy it with the input that forces the delete, such as `forceDestroy`, and remove it in a later change.",
  },
  {
    wording: HAS_DEPENDENTS,
    state: "is still in use",
    advice:
      "If it is meant to go, first remove or detach what uses it. Pulumi orders only the deletes of resources that it knows to depend on each other.",
  },
];

const KEEP: Advice = {
  text: "If it must stay, declare it again, or undo the change that replaces it. If it was renamed, give it an alias.",
};

export default {
  id: "provider/in-use",
  summary: "A delete is refused: the resource is protected by its cloud, is not empty, or has dependents",
  doc: `A preview does not try its deletes, so it passes, and \`up\` fails at the end.

Deletion protection shows in the state, so it is reported from the plan. The provider reads the deployed setting: turning it off in the
change that removes the resource has no effect. What a bucket holds and what uses a security group do not show in a plan, so those are
explained from the log of the \`up\`.

Pulumi's own \`protect\` option is \`stack/protected-resource\`.`,
  links: ["https://www.pulumi.com/docs/iac/concepts/options/retainondelete/"],
  whenPassing: "error",
  explain,
  inspect(evidence) {
    const refused = forecastOf(evidence).removals.filter(({ object, refusal }) => refusal && !object.object);
    const groups = groupBy(refused, ({ object, refusal }) => `${object.kind} ${object.step.op} ${refusal}`);
    return [...groups.values()].map((group) => diagnose(evidence, group));
  },
} satisfies Rule;

function diagnose(evidence: Evidence, group: Group<Removal>): Diagnosis {
  const [{ object, refusal }] = group;
  const steps = group.map((removal) => removal.object.step);
  const replaced = object.step.op === "replace";
  return {
    headline: `The plan ${object.step.op}s ${labelOfAll(objectsOf(group))}, which cannot be deleted`,
    cause: sentences(
      replaced
        ? `Pulumi replaces ${namesOf(steps)}${becauseChanged(steps)}: ${replacementOrder(object.step)}.`
        : `The program no longer declares ${namesOf(steps)}.`,
      `As it is deployed, ${refusal}, so \`up\` fails at the delete.`,
    ),
    steps: [
      KEEP,
      {
        text: "If it is meant to go, this takes two deployments: first change only that setting and run `up`, and then make this change.",
      },
    ],
    subjects: objectsOf(group).map(objectSubject),
    at: replaced ? targetIn(evidence, object.step) : undefined,
    outlook: "`pulumi up` will fail",
  };
}

function explain(message: Message): Diagnosis | undefined {
  const { text, resource, severity } = message;
  const reason = severity === "error" ? REASONS.find(({ wording }) => wording.test(text)) : undefined;
  if (!reason) return undefined;
  return {
    headline: `${resource ? resourceLabel(resource) : "A resource"} cannot be deleted, because it ${reason.state}`,
    cause: `Pulumi tried to delete it, and the answer was ${code(lineMatching(text, reason.wording) ?? "")}.`,
    steps: [KEEP, { text: reason.advice }],
    subjects: subjectOf(message),
  };
}
