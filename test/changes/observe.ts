// Finds the live object behind each resource of a program, and says what a deployment did to them.
import { KINDS, managedPolicy, typeOf } from "./kinds.ts";
import type { Address, LiveObject, LiveObjects } from "./live.ts";
import { inStack, logicalName, namespaceOf, objectName, type Program, type Resource } from "./program.ts";

export interface StateResource {
  urn: string;
  type: string;
  /** It has been replaced, and waits for its delete. */
  delete?: boolean;
  outputs?: { name?: string; bucket?: string; metadata?: { name: string } };
}

/** By each resource's key. A resource whose object has no name yet is left out. */
export type Addresses = Map<string, Address>;
export type Objects = Map<string, LiveObject | null>;

/** Pulumi's state is asked only for the names that Pulumi made up. */
export function addressesOf(program: Program, stack: string, state: StateResource[]): Addresses {
  function nameOf(resource: Resource): string | undefined {
    const fixed = objectName(program, resource);
    if (fixed) return inStack(fixed, stack);
    const type = resource.kind === "Route" ? "Route" : typeOf(resource).split(".").at(-1);
    const ending = `:${type}::${inStack(logicalName(program, resource), stack)}`;
    const outputs = state.find((each) => each.urn.endsWith(ending) && !each.delete)?.outputs;
    return outputs?.metadata?.name ?? outputs?.name ?? outputs?.bucket;
  }

  function addressOf(resource: Resource): Address | undefined {
    const { kind } = resource;
    const name = KINDS[kind].nameInput && nameOf(resource);
    if (KINDS[kind].nameInput && !name) return undefined;
    if (program.cloud === "kubernetes") {
      const isClusterWide = kind === "Namespace" || kind === "ClusterRole";
      return { kind, name, namespace: isClusterWide ? undefined : inStack(namespaceOf(program), stack) };
    }
    if (!resource.owner) return { kind, name };
    const owner = nameOf(program.resources.find(({ key }) => key === resource.owner) as Resource);
    return owner ? { kind, name, owner, policy: managedPolicy(resource) } : undefined;
  }

  return new Map(
    program.resources.flatMap((resource) => {
      const address = addressOf(resource);
      return address ? [[resource.key, address]] : [];
    }),
  );
}

export async function lookAt(live: LiveObjects, addresses: Addresses): Promise<Objects> {
  const objects: Objects = new Map();
  for (const [key, address] of addresses) objects.set(key, await live.look(address));
  return objects;
}

export interface Observation {
  failed: boolean;
  /** The base's objects, before `up` and after it. */
  before: Objects;
  after: Objects;
  /** The head's objects, after `up`. */
  declared: Objects;
}

export interface Effect {
  outcome: "lost" | "failed" | "harmless";
  failed: boolean;
  /** Still declared, but gone or emptied. */
  lost: string[];
  /** Every object of the base that is gone or made anew, as asked or not. */
  deleted: string[];
}

export function effectOf(head: Program, { failed, before, after, declared }: Observation): Effect {
  const deleted = [...before.keys()].filter((key) => after.get(key)?.data !== before.get(key)?.data);
  const lost = head.resources.flatMap(({ key, kind, dataGivenUp }) => {
    // An `up` that stops early leaves new objects unmade, and old ones in their place.
    const isGone = !declared.get(key) && (!failed || (before.has(key) && !after.get(key)));
    if (isGone) return [`${key} is gone`];
    return KINDS[kind].holdsData && !dataGivenUp && deleted.includes(key) ? [`${key} is emptied`] : [];
  });
  const outcome = lost.length > 0 ? "lost" : failed ? "failed" : "harmless";
  return { outcome, failed, lost, deleted };
}
