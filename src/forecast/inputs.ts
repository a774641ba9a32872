import { UNKNOWN_VALUE } from "../model/run.ts";
import { type Identity, inputOf, isAutoName, stateOf } from "./identity.ts";

/** `metadata` holds a Kubernetes object's name, which its identity compares. The provider derives the others. */
const NOT_COMPARED = new Set(["metadata", "apiVersion", "tagsAll", "region", "resourceNames"]);

/** The inputs that say what a resource is, as text. A name that Pulumi made up is left out. */
export function comparableInputs(identity: Identity): Map<string, string> {
  const state = stateOf(identity);
  if (!state) return new Map();
  const inputs = [...new Set([...Object.keys(state.inputs), ...Object.keys(state.digests)])].sort();
  const values = inputs.map((input) => [input, inputOf(state, input)] as const);
  return new Map(
    values.filter(([input, value]) => !NOT_COMPARED.has(input) && value !== "" && !isAutoName(identity, input, value)),
  );
}

/** Whether all the inputs that can be read are equal, those in `skipped` aside. A text log shows none, and so proves nothing. */
export function haveEqualInputs(a: Identity, b: Identity, skipped: string[] = []): boolean {
  if (!stateOf(a) || !stateOf(b)) return false;
  const [one, other] = [comparableInputs(a), comparableInputs(b)];
  return [...one.keys(), ...other.keys()].every((input) => {
    const values = [one.get(input), other.get(input)];
    return skipped.includes(input) || values[0] === values[1] || values.includes(UNKNOWN_VALUE);
  });
}
