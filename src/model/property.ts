import { isObject, type Json } from "./source.ts";

export type PropertyPath = (string | number)[];

/** A property that a step changes, with its values as the engine gave them. They are not redacted. */
export interface RawChange {
  path: PropertyPath;
  /** Undefined where the property is absent. */
  before?: Json;
  after?: Json;
  /** The provider's detailed diff says that it forces a replacement. */
  replaces?: boolean;
  /** For the `value` of a `{ name, value }` pair, such as a container's variable: its name. */
  name?: string;
  /** Set when the values were too large to keep, or the record has none. */
  withoutValues?: true;
}

const PLAIN_KEY = /^[A-Za-z_]\w*$/;
const PATH_PART = /\["((?:[^"\\]|\\.)*)"\]|\[(\d{1,9})\]|\[(\*)\]|([^.[]+)/g;

/** As in `data["a.b"][0]`. */
export function pathText(path: PropertyPath): string {
  const parts = path.map((part) => (PLAIN_KEY.test(String(part)) ? `.${part}` : `[${JSON.stringify(part)}]`));
  return parts.join("").replace(/^\./, "");
}

export function parsePath(text: string): PropertyPath {
  return Array.from(text.matchAll(PATH_PART), ([, quoted, index, star, key]) =>
    index ? Number(index) : (quoted?.replace(/\\(["\\])/g, "$1") ?? star ?? key ?? ""),
  );
}

/** A `*` in the prefix stands for any key or index. */
export function startsWith(path: PropertyPath, prefix: PropertyPath): boolean {
  return prefix.length <= path.length && prefix.every((part, index) => part === "*" || part === path[index]);
}

export function childOf(value: Json | undefined, key: string | number): Json | undefined {
  if (Array.isArray(value)) return value[Number(key)] ?? undefined;
  return isObject(value) && Object.hasOwn(value, key) ? (value[key] ?? undefined) : undefined;
}

/** The name that goes with a key of this object, if the key is the `value` of a pair. */
export function pairName(holder: Json | undefined, key: string | number | undefined): string | undefined {
  const name = key === "value" ? (childOf(holder, "name") ?? childOf(holder, "key")) : undefined;
  return typeof name === "string" ? name : undefined;
}

/** Pulumi marks a secret, an asset, an archive and a reference to a resource with this key. */
export const SIGNATURE = "4dabf18193072939515e22adb298388d";

/** Pulumi's own bookkeeping, such as `__defaults`. */
export function isInternalKey(key: string | number | undefined): boolean {
  return /^__(?:defaults|meta|inputs|fieldManager|initialApiVersion|internal|provider|pulumi\w*)$/.test(String(key));
}
