import type { Advice, Diagnosis, Prose } from "../../../model/diagnosis.ts";
import type { Evidence } from "../../../model/evidence.ts";
import type { Message, Step } from "../../../model/run.ts";
import { stringAt } from "../../../model/source.ts";
import { code } from "../../../text/prose.ts";
import { type Group, groupBy } from "../groups.ts";
import { aliasAdvice, aliasRemedies, changesParent, type Move } from "../plan/alias.ts";
import { destroys, nameKey, parentOf, settledSteps, stepsOf, targetIn } from "../plan/steps.ts";
import { factsFor } from "../wording.ts";
import { type Clash, clashOf, outlookOf } from "./clash.ts";
import {
  CASCADES,
  cascades,
  describeObject,
  existingName,
  isLoader,
  isRelease,
  type LiveObject,
  objectIn,
  objectOf,
  objectTypeOf,
  ownsObject,
  subjectFor,
} from "./objects.ts";
import { providerOf, rendersToDirectory } from "./provider.ts";

/** One live object or Helm release that a plan both creates and deletes. */
export interface Collision extends Move {
  object: LiveObject;
  change: "api-version" | "identity" | "release";
  /** False where a log shows no object's name, and nothing else proves that the two are one. */
  certain: boolean;
  /** What an `up` said when it ran into it. */
  failures: Message[];
}

export const RELEASE_NAME_IN_USE = /cannot re-?use a name that is still in use/;

/** The groups that the kinds of `extensions` moved to. */
const FORMERLY_EXTENSIONS = new Set(["apps", "networking.k8s.io", "networking", "policy"]);

/** The messages in which `up` was refused a name, by the resource that it was creating. */
export function refusalsOf({ run }: Evidence): Map<string, Message[]> {
  // A preview's dry run may be refused too, and that stops nothing.
  const messages = run.outcome === "passed" || run.command === "preview" ? [] : run.messages;
  return groupBy(messages, ({ resource, text }) =>
    resource && (existingName(text) || RELEASE_NAME_IN_USE.test(text)) ? nameKey(resource) : undefined,
  );
}

/** In a partial plan, only those that `up` ran into. */
function findCollisions(evidence: Evidence): Collision[] {
  const settled = settledSteps(evidence).length > 0;
  const refusals = refusalsOf(evidence);
  const deletes = stepsOf(evidence).filter((step) => step.op === "delete" && destroys(step) && ownsObject(step));
  if (deletes.length === 0 || (!settled && refusals.size === 0)) return [];

  const byIdentity = groupBy(deletes, (step) => identitiesOf(evidence, step, "old")[0]);
  const byKind = groupBy(deletes, (step) => (step.old ? undefined : kindKey(step)));
  const collisions: Collision[] = [];
  for (const to of stepsOf(evidence)) {
    if (to.op !== "create" || !ownsObject(to)) continue;
    const failures = refusals.get(nameKey(to)) ?? [];
    if (!settled && failures.length === 0) continue;
    const named = identitiesOf(evidence, to, "new")
      .map((key) => byIdentity.get(key)?.[0])
      .find(Boolean);
    const ofKind = failures.length > 0 ? byKind.get(kindKey(to)) : undefined;
    const from = named ?? (ofKind?.length === 1 ? ofKind[0] : undefined);
    if (!from) continue;
    const isChild = to.name.includes("/") || isLoader(parentOf(evidence, to)?.type ?? "");
    const certain = Boolean(named && (to.new || isChild || failures.length > 0));
    const refused = to.new ? undefined : existingName(failures[0]?.text ?? "");
    const object = refused && !isChild ? { ...objectOf(to), name: refused } : objectOf(from);
    collisions.push({ from, to, object, change: changeOf(evidence, { from, to }), certain, failures });
  }
  return collisions;
}

function kindKey(step: Step): string {
  const { group = "", kind } = objectTypeOf(step.type) ?? {};
  return `${FORMERLY_EXTENSIONS.has(group) ? "extensions" : group} ${kind}`;
}

/** The keys under which a state's object may be known. Two states that share one are the same object. */
function identitiesOf(evidence: Evidence, step: Step, side: "old" | "new"): string[] {
  const state = step[side];
  const key = (...parts: (string | undefined)[]): string => JSON.stringify([kindKey(step), ...parts]);
  if (!state) {
    // A v2 or v4 loader puts its own name before each child's.
    const unprefixed = side === "new" ? step.name.slice(step.name.indexOf(":") + 1) : step.name;
    return [key(objectOf(step).name), key(unprefixed)];
  }
  const object = objectIn(step.type, state);
  const provider = providerOf(evidence, step, side);
  if (!object || rendersToDirectory(provider)) return [];
  const inNamespace = (namespace: string): string => key(provider?.cluster, namespace, object.name);
  const namespace = object.namespace ?? stringAt(provider?.inputs, "namespace") ?? "default";
  if (side === "new") return [inNamespace(namespace), inNamespace("")];
  // The server drops the namespace that a manifest gives to a cluster-wide object.
  const live = stringAt(state.outputs, "metadata", "name") && !stringAt(state.outputs, "metadata", "namespace");
  return [inNamespace(live ? "" : namespace)];
}

function changeOf(evidence: Evidence, move: Move): Collision["change"] {
  const { from, to } = move;
  if (isRelease(to.type)) return "release";
  if (from.name !== to.name || changesParent(evidence, move)) return "identity";
  // Old CLIs print a type without its version, so that is where two rows that look alike differ.
  return from.type !== to.type || !objectTypeOf(to.type)?.version ? "api-version" : "identity";
}

/** Collisions that share a cause, and on which `up` ends alike. */
export function groupCollisions(
  evidence: Evidence,
  change: Collision["change"],
  causeOf: (collision: Collision) => string,
): Group<Collision>[] {
  const collisions = findCollisions(evidence).filter((collision) => collision.change === change);
  const results = new Map<string | undefined, string>();
  const groups = groupBy(collisions, (collision) => {
    const provider = collision.to.new?.provider;
    if (!results.has(provider)) results.set(provider, clashFor(evidence, collision).result);
    return `${causeOf(collision)} ${collision.certain} ${results.get(provider)}`;
  });
  return [...groups.values()];
}

function clashFor(evidence: Evidence, { to, change }: Collision): Clash {
  return change === "release"
    ? { result: "fails", explanation: "`up` installs the new one first, and Helm refuses a name that is in use." }
    : clashOf(evidence, providerOf(evidence, to, "new"));
}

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
  const hedge = first.certain
    ? ""
    : " A log does not show the objects' own names, so this holds only if both have the same fixed name.";
  const outcome =
    failures.length > 0
      ? "This `up` stopped at the create, because the name is taken, and never came to the delete."
      : applied
        ? "This `up` ran the delete after the create, so the object is gone although the state lists it."
        : clash.explanation;
  const losses = clash.result === "fails" || failures.length > 0 ? [] : cascadeWarning(group.map(({ from }) => from));
  return {
    headline: words.headline,
    cause: [`${words.cause} ${outcome}${hedge}`, ...losses].join(" "),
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
