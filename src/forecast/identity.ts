import { type ResourceState, SECRET_VALUE, type Step, UNKNOWN_VALUE } from "../model/run.ts";
import type { LiveObject } from "./kubernetes/objects.ts";
import type { Place } from "./place.ts";
import type { ResourceType } from "./types/resource-type.ts";

/** `old` is a resource as it is deployed, and `new` as the program declares it. */
export type Side = "old" | "new";

/** The live object behind one side of a step, as its cluster or cloud knows it. */
export interface Identity {
  step: Step;
  side: Side;
  /** The type, without its version. */
  kind: string;
  type: Omit<ResourceType, "source"> & { source: ResourceType["source"] | "guessed" };
  /** The values that name it, by input. Empty where the cloud picks the id, or the record does not show it. */
  names: Record<string, string>;
  place: Place;
  /** Two identities of one kind and place that share a key are one object. */
  keys: string[];
  /** What it cannot exist without: its namespace, its CRD, or what it attaches to. Each is another's `handles`. */
  needs: { input?: string; handle: string }[];
  /** The ways in which others refer to it. */
  handles: string[];
  /** Set for Kubernetes and Helm. */
  object?: LiveObject;
  /** An object that the step's Helm release lists, and not the release itself. */
  listed?: true;
  /** The API server's id. A dry run of a create returns that of the object which it would overwrite. */
  uid?: string;
}

export function stateOf({ step, side }: Pick<Identity, "step" | "side">): ResourceState | undefined {
  return step[side];
}

/** False where its row is only a guess from the names of its inputs. */
export function hasRow({ type }: Identity): boolean {
  return type.source !== "guessed";
}

export function isHidden(value: unknown): boolean {
  return value === UNKNOWN_VALUE || (typeof value === "string" && value.includes(SECRET_VALUE));
}

/** The inputs among its names that are secret or unknown. */
export function hiddenNames({ names }: Identity): string[] {
  return Object.keys(names).filter((input) => isHidden(names[input]));
}

/** None where a name is hidden: two hidden names prove nothing. */
export function nameKeys(kind: string, names: Record<string, string>): string[] {
  const values = Object.values(names);
  return values.length === 0 || values.some(isHidden) ? [] : [JSON.stringify([kind, ...values])];
}

/** An input as text that can be compared, and empty when it is unset. */
export function inputOf(state: ResourceState, input: string): string {
  return state.digests[input] ?? String(state.inputs[input] ?? "");
}

/** Whether the step makes a new object, and does not take one that exists. */
export function createsObject({ op, adopts }: Step): boolean {
  return op === "create" || (op === "replace" && !adopts);
}

/** Whether the step's URN is new to the stack, so that an alias can give it an old one. */
export function isNewResource({ op, old, adopts }: Step): boolean {
  return op === "create" || (op === "import" && !old) || (op === "update" && adopts === true);
}

/** Whether Pulumi made up a name: the logical one, perhaps shortened, and a random ending. */
export function isAutoName(identity: Identity, input: string, value: string): boolean {
  const [ownName] = Object.keys(identity.names);
  if (input === ownName && stateOf(identity)?.defaults.includes(input) && value !== identity.step.name) return true;
  const start = /^(.{1,300}?)[0-9a-f]{7,8}(?:\.fifo)?$/.exec(value)?.[1];
  const letters = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, "");
  return start !== undefined && letters(start) !== "" && letters(identity.step.name).startsWith(letters(start));
}
