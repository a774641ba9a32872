import { isDeepStrictEqual } from "node:util";
import type { YamlIntent, YamlPath } from "../../model/intent.ts";
import { isObject, type Json } from "../../model/source.ts";
import { code } from "../../text/prose.ts";
import { refuse } from "../refusal.ts";

export function spellPath(path: YamlPath): string {
  return code(path.join("."));
}

export function valueAtPath(value: Json | undefined, path: YamlPath): Json | undefined {
  return path.reduce<Json | undefined>((inner, step) => {
    if (Array.isArray(inner)) return typeof step === "number" ? inner[step] : undefined;
    return isObject(inner) && Object.hasOwn(inner, step) ? inner[step] : undefined;
  }, value);
}

function updated(value: Json | undefined, path: YamlPath, change: (old: Json | undefined) => Json): Json {
  const [step, ...rest] = path;
  if (step === undefined) return change(value);
  const container = value ?? (typeof step === "number" ? [] : {});
  const inner = updated(valueAtPath(container, [step]), rest, change);
  if (isObject(container)) return { ...container, [step]: inner };
  if (Array.isArray(container) && typeof step === "number" && step <= container.length)
    return container.toSpliced(step, 1, inner);
  return refuse(`what should hold ${code(step)} is not a ${typeof step === "number" ? "list that long" : "mapping"}`);
}

/** What a document must mean after an edit. It is the same object when there is nothing to do. */
export function expectedValue(document: Json, intent: YamlIntent): Json {
  const parentPath = intent.path.slice(0, -1);
  const step = intent.path.at(-1) ?? refuse("the edit names no key");
  const [parent, old] = [valueAtPath(document, parentPath), valueAtPath(document, intent.path)];
  const withParent = (value: Json): Json => updated(document, parentPath, () => value);
  switch (intent.kind) {
    case "set-yaml":
      return isDeepStrictEqual(old, intent.value) ? document : updated(document, intent.path, () => intent.value);
    case "remove-yaml":
      if (old === undefined) return document;
      if (Array.isArray(parent)) return withParent(parent.toSpliced(Number(step), 1));
      return withParent(Object.fromEntries(Object.entries(parent ?? {}).filter(([key]) => key !== String(step))));
    case "rename-yaml-key": {
      const taken = valueAtPath(parent, [intent.to]) !== undefined;
      if (taken && (old === undefined || intent.to === step)) return document;
      if (old === undefined || !isObject(parent)) return refuse(`there is no key ${spellPath(intent.path)}`);
      if (taken) return refuse(`the key ${code(intent.to)} is there already`);
      const pairs = Object.entries(parent).map(([key, value]) => [key === String(step) ? intent.to : key, value]);
      return withParent(Object.fromEntries(pairs));
    }
    case "insert-yaml-item": {
      const items = parent ?? [];
      if (!Array.isArray(items) || typeof step !== "number" || step > items.length)
        return refuse(`${spellPath(parentPath)} is not a list with a place ${code(step)}`);
      if (items.some((item) => isDeepStrictEqual(item, intent.value))) return document;
      return withParent(items.toSpliced(step, 0, intent.value));
    }
  }
}
