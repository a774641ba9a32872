import { isDeepStrictEqual } from "node:util";
import {
  childOf,
  isInternalKey,
  type PropertyPath,
  pairName,
  parsePath,
  pathText,
  type RawChange,
  SIGNATURE,
  startsWith,
} from "../../../model/property.ts";
import { SECRET_VALUE, UNKNOWN_VALUE } from "../../../model/run.ts";
import { isObject, type Json, type JsonObject, stringAt, valueAt } from "../../../model/source.ts";

/** How many of a new resource's inputs are kept. */
const MAX_CREATE_INPUTS = 40;
/** What a provider adds to every object, or the step's type already says. */
const UNINFORMATIVE = /^(?:apiVersion|kind|tagsAll\b.*|metadata\.annotations\["pulumi\.com\/.*)$/;

interface Values {
  inputs: JsonObject;
  outputs: JsonObject;
}

/** The changes of an update or a replacement, from an event or a `--json` step whose secrets are hidden already. */
export function readChanges(raw: JsonObject): RawChange[] {
  const states = [raw.old ?? raw.oldState, raw.new ?? raw.newState];
  const hidden = states.flatMap(hiddenPaths);
  const [old, next] = [valuesOf(states[0], hidden), valuesOf(states[1], hidden)];
  const detailed = Object.entries(isObject(raw.detailedDiff) ? raw.detailedDiff : {});
  const changes =
    detailed.length > 0 ? detailedChanges(detailed, old, next) : inputChanges(raw.diffs ?? raw.diffReasons, old, next);
  return changes.filter(({ path }) => !path.some(isInternalKey) && !hidden.some((prefix) => startsWith(path, prefix)));
}

/** The inputs that the program gives a new resource, the least nested first. */
export function readCreate(raw: JsonObject): RawChange[] {
  const state = raw.new ?? raw.newState;
  const { inputs } = valuesOf(state, hiddenPaths(state));
  const autoNamed = valueAt(inputs, "metadata", "annotations", "pulumi.com/autonamed") !== undefined;
  const changes: RawChange[] = [];
  const holders: { path: PropertyPath; holder: JsonObject | Json[] }[] = [{ path: [], holder: inputs }];
  for (const { path: above, holder } of holders) {
    const defaults = childOf(holder, "__defaults");
    for (const [key, after] of Array.isArray(holder) ? holder.entries() : Object.entries(holder)) {
      if (after === null || isInternalKey(key) || (Array.isArray(defaults) && defaults.includes(key))) continue;
      if (key === "name" && above.length > 0 && pairName(holder, "value") && childOf(holder, "value") !== undefined)
        continue;
      const path = [...above, key];
      const text = above.length <= 2 ? pathText(path) : "";
      if (UNINFORMATIVE.test(text) || (autoNamed && text === "metadata.name")) continue;
      if (isNested(after)) holders.push({ path, holder: after });
      else changes.push({ path, after, name: above.length > 0 ? pairName(holder, key) : undefined });
      if (changes.length === MAX_CREATE_INPUTS) return changes;
    }
  }
  return changes;
}

/** A list of plain values reads best on one line, and an asset is one value. */
function isNested(value: Json): value is JsonObject | Json[] {
  return Array.isArray(value) ? value.some(isObject) : isObject(value) && !(SIGNATURE in value);
}

/** The stack's outputs that differ. Like the CLI, it leaves out one that only `up` can compute again. */
export function readOutputChanges({ old, new: next }: JsonObject): RawChange[] {
  const [before, after] = [valuesOf(old, []).outputs, valuesOf(next, []).outputs];
  return differences(keysOf(before, after), before, after).filter(
    (change) => change.before === undefined || change.after !== UNKNOWN_VALUE,
  );
}

function keysOf(before: JsonObject, after: JsonObject): string[] {
  return [...new Set([...Object.keys(before), ...Object.keys(after)])];
}

function differences(keys: string[], before: JsonObject, after: JsonObject): RawChange[] {
  return keys
    .map((key) => ({ path: [key], before: childOf(before, key), after: childOf(after, key) }))
    .filter((change) => !isDeepStrictEqual(change.before, change.after));
}

function inputChanges(listed: Json | undefined, old: Values, next: Values): RawChange[] {
  if (!Array.isArray(listed) || listed.length === 0)
    return differences(keysOf(old.inputs, next.inputs), old.inputs, next.inputs);
  // Two secrets look the same, so only the provider's list shows that one changed.
  return [...new Set(listed.map(String))].map((key) => ({
    path: [key],
    before: childOf(old.inputs, key),
    after: childOf(next.inputs, key),
  }));
}

function detailedChanges(detailed: [string, Json][], old: Values, next: Values): RawChange[] {
  const changes = new Map<string, RawChange>();
  for (const [text, diff] of detailed) {
    const path = parsePath(text);
    const kind = stringAt(diff, "diffKind") ?? stringAt(diff, "kind") ?? "update";
    const replaces = kind.endsWith("-replace");
    const [oldInput, after] = [valueAlong(old.inputs, path), valueAlong(next.inputs, path)];
    // A provider compares lists by index, so one new item shows as a change to each item after it.
    const list = isDeepStrictEqual(oldInput, after) ? undefined : resizedList(path, old.inputs, next.inputs);
    if (list) {
      const key = pathText(list.path);
      changes.set(key, { ...list, replaces: replaces || changes.get(key)?.replaces === true });
      continue;
    }
    const before = valueAt(diff, "inputDiff") ? oldInput : (valueAlong(old.outputs, path) ?? oldInput);
    const holder = valueAlong(after === undefined ? old.inputs : next.inputs, path.slice(0, -1));
    // A property that is added and is no input is one that the provider computes.
    const computed = kind.startsWith("add") && path.length === 1 ? UNKNOWN_VALUE : undefined;
    changes.set(text, {
      path,
      // A provider's state has an empty string for an input that was never set.
      before: kind.startsWith("add") || (before === "" && oldInput === undefined) ? undefined : before,
      after: kind.startsWith("delete") ? undefined : (after ?? computed),
      replaces,
      name: path.length > 1 ? pairName(holder, path.at(-1)) : undefined,
    });
  }
  return [...changes.values()];
}

/** A path can lead into a value that is secret or unknown as a whole. */
function valueAlong(root: Json, path: PropertyPath): Json | undefined {
  return path.reduce<Json | undefined>(
    (value, key) => (value === SECRET_VALUE || value === UNKNOWN_VALUE ? value : childOf(value, key)),
    root,
  );
}

/** The outermost list along a path that gains or loses items. */
function resizedList(path: PropertyPath, oldInputs: Json, newInputs: Json): RawChange | undefined {
  let [before, after]: (Json | undefined)[] = [oldInputs, newInputs];
  for (const [depth, key] of path.entries()) {
    if (Array.isArray(before) && Array.isArray(after) && before.length !== after.length)
      return { path: path.slice(0, depth), before, after };
    [before, after] = [childOf(before, key), childOf(after, key)];
  }
  return undefined;
}

function hiddenPaths(state: Json | undefined): PropertyPath[] {
  const paths = valueAt(state, "hideDiffs") ?? valueAt(state, "hideDiff");
  return Array.isArray(paths) ? paths.map((path) => parsePath(String(path))) : [];
}

function valuesOf(state: Json | undefined, hidden: PropertyPath[]): Values {
  const part = (name: string): JsonObject => {
    const value = hidden.reduce(without, valueAt(state, name) ?? null);
    return isObject(value) ? value : {};
  };
  return { inputs: part("inputs"), outputs: part("outputs") };
}

/** A copy with null, which counts as absent, at a path. */
function without(value: Json, [first, ...rest]: PropertyPath): Json {
  if (first === undefined) return null;
  const item = (key: string | number, child: Json): Json =>
    first === "*" || first === key ? without(child, rest) : child;
  if (Array.isArray(value)) return value.map((child, index) => item(index, child));
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).map(([key, child]) => [key, item(key, child)]))
    : value;
}
