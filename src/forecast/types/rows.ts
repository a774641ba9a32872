import type { Condition, ResourceType, ResourceTypes } from "./resource-type.ts";

/** An input's name. One that names another resource comes with that type: `{ bucket: "s3:Bucket" }`. */
export type IdentityInput = string | Record<string, string>;
export type Traits = Partial<Omit<ResourceType, "noun" | "identity" | "attachedTo">>;

/** A type whose second create fails. */
export function unique(noun: string, inputs: IdentityInput[], traits: Traits = {}): ResourceType {
  const owners = inputs.filter((input) => typeof input !== "string");
  return {
    noun,
    identity: inputs.flatMap((input) => (typeof input === "string" ? input : Object.keys(input))),
    ...(owners.length > 0 && { attachedTo: Object.assign({}, ...owners) }),
    source: "read",
    ...traits,
  };
}

/** A type whose second create takes over the object that exists. */
export function upserted(noun: string, inputs: IdentityInput[], traits: Traits = {}): ResourceType {
  return unique(noun, inputs, { secondCreate: "overwrites", ...traits });
}

/** A type whose second create returns the object that exists if the inputs are the same, and otherwise fails. */
export function idempotent(noun: string, inputs: IdentityInput[], traits: Traits = {}): ResourceType {
  return unique(noun, inputs, { secondCreate: "overwrites-if-equal", ...traits });
}

/** A type whose provider leaves a second create to an API that does not say what it does. */
export function named(noun: string, inputs: IdentityInput[], traits: Traits = {}): ResourceType {
  return unique(noun, inputs, { secondCreate: "unknown", ...traits });
}

/** A type whose every create makes a new object, whatever its name. */
export function alwaysNew(noun: string, traits: Traits = {}): ResourceType {
  return unique(noun, [], traits);
}

export const protectedIf = (input: string): Traits => ({ protectedBy: [{ [input]: true }] });
export const keptIf = (input: string): Traits => ({ keptBy: [{ [input]: true }] });

const ALWAYS: Condition = {};
/** The provider's delete only forgets the object. */
export const NEVER_DELETED: Traits = { keptBy: [ALWAYS] };

export function mapRows(rows: ResourceTypes, change: (row: ResourceType, key: string) => ResourceType): ResourceTypes {
  return Object.fromEntries(Object.entries(rows).map(([key, row]) => [key, change(row, key)]));
}

/** Gives a scope to those rows that have none of their own. */
export function scoped(scope: ResourceType["scope"], rows: ResourceTypes): ResourceTypes {
  return mapRows(rows, (row) => ({ scope, ...row }));
}
