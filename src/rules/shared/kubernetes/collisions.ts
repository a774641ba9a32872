import {
  existingName,
  isLoaderChild,
  isRelease,
  type LiveObject,
  objectIn,
  objectOf,
  objectTypeOf,
  ownsObject,
} from "../../../forecast/kubernetes/objects.ts";
import { providerOf, rendersToDirectory } from "../../../forecast/kubernetes/provider.ts";
import { changesParent, type Move } from "../../../forecast/move.ts";
import { destroys, nameKey, settledSteps, stepsOf } from "../../../forecast/steps.ts";
import type { Evidence } from "../../../model/evidence.ts";
import { type Group, groupBy } from "../../../model/groups.ts";
import type { Message, Step } from "../../../model/run.ts";
import { stringAt } from "../../../model/source.ts";
import { type Clash, clashOf } from "./clash.ts";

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
    const isChild = isLoaderChild(evidence, to);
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

export function clashFor(evidence: Evidence, { to, change }: Collision): Clash {
  return change === "release"
    ? { result: "fails", explanation: "`up` installs the new one first, and Helm refuses a name that is in use." }
    : clashOf(evidence, providerOf(evidence, to, "new"));
}
