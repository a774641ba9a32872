import { cascades, type LiveObject, objectOf } from "../../../forecast/kubernetes/objects.ts";
import type { Advice, Diagnosis, Prose } from "../../../model/diagnosis.ts";
import type { Evidence } from "../../../model/evidence.ts";
import type { Group } from "../../../model/groups.ts";
import type { Step } from "../../../model/run.ts";
import { code } from "../../../text/prose.ts";
import { aliasAdvice, aliasRemedies } from "../plan/alias.ts";
import { targetIn } from "../plan/steps.ts";
import { factsFor, sentences } from "../wording.ts";
import { outlookOf } from "./clash.ts";
import { type Collision, clashFor } from "./collisions.ts";
import { CASCADES, describeObject, subjectFor } from "./objects.ts";

/** "Certificate `web/tls` is", or "3 objects are". */
export function subjectOfGroup(objects: Group<{ object: LiveObject }>, noun = "objects"): Prose {
  return objects.length === 1 ? `${describeObject(objects[0].object)} is` : `${objects.length} ${noun} are`;
}

/** What is lost along with the first Namespace, CRD or volume among some steps. */
export function cascadeWarning(steps: Step[]): Prose[] {
  const object = steps.filter(cascades).map(objectOf)[0];
  return object ? [`Deleting ${describeObject(object)} also deletes ${CASCADES.get(object.kind)}.`] : [];
}

/** The diagnosis of a group, around the words that its rule has for it. */
export function diagnoseCollisions(
  evidence: Evidence,
  group: Group<Collision>,
  words: { headline: Prose; cause: Prose; steps?: Advice[]; facts?: Prose[] },
): Diagnosis {
  const [first] = group;
  const clash = clashFor(evidence, first);
  const failures = group.flatMap((collision) => collision.failures);
  const applied = evidence.run.command === "up" && evidence.run.outcome === "passed";
  const hedge =
    !first.certain &&
    "A log does not show the objects' own names, so this holds only if both have the same fixed name.";
  let outcome = clash.explanation;
  if (failures.length > 0)
    outcome = "This `up` stopped at the create, because the name is taken, and never came to the delete.";
  else if (applied)
    outcome = "This `up` ran the delete after the create, so the object is gone although the state lists it.";
  const losses = clash.result === "fails" || failures.length > 0 ? [] : cascadeWarning(group.map(({ from }) => from));
  return {
    headline: words.headline,
    cause: sentences(words.cause, outcome, hedge, ...losses),
    steps: applied
      ? [{ text: "Bring the state up to date, and create what is missing:", code: "pulumi up --refresh" }]
      : [aliasAdvice(evidence, group), ...(words.steps ?? [])],
    subjects: group.map(({ object }) => subjectFor(object)),
    remedies: applied ? [] : aliasRemedies(evidence, group, first.certain ? "safe" : "review"),
    at: targetIn(evidence, first.to),
    facts: [...(words.facts ?? []), ...factsFor(group, describePair)],
    explains: failures,
    severity: first.certain || failures.length > 0 ? "error" : "warning",
    outlook: first.certain && !applied ? outlookOf(clash, group.length) : undefined,
    accountsFor: group.flatMap(({ from, to }) => [from, to]),
  };
}

function describePair({ object, from, to }: Collision): Prose {
  const identity = ({ urn, type, name }: Step): Prose => code(urn ?? `${type} ${name}`);
  return `${describeObject(object)} is deleted as ${identity(from)} and created as ${identity(to)}.`;
}
