import { code } from "../../../text/prose.ts";
import type { Declaration } from "../manager.ts";

/** A piece of a file that holds a version, or a reference to a property that does. */
export type Value = Pick<Declaration, "range" | "path" | "start" | "end" | "fixed">;

const MAX_HOPS = 10;
/** MSBuild's `$(Name)`, Maven's `${name}` and Gradle's `$name`. */
const REFERENCE = /^\$(?:\(([\w.-]+)\)|\{([\w.-]+)\}|([\w.]+))$/;

/** Follows references to where the version is written, which is where it is edited. */
export function resolveValue(value: Value, lookUp: (name: string) => Value[], hops = 0): Value {
  const name = REFERENCE.exec(value.range)?.slice(1).find(Boolean);
  const definitions = name && hops < MAX_HOPS ? lookUp(name) : [];
  const [first] = definitions;
  if (!name || !first) return value;
  const resolved = resolveValue(first, lookUp, hops + 1);
  return definitions.length > 1
    ? { ...resolved, fixed: `the property ${code(name)} is set in several places` }
    : resolved;
}
