import { isDeepStrictEqual } from "node:util";
import {
  childOf,
  isInternalKey,
  type PropertyPath,
  pairName,
  pathText,
  type RawChange,
  SIGNATURE,
} from "../model/property.ts";
import type { ValueChange } from "../model/report.ts";
import { SECRET_VALUE, UNKNOWN_VALUE } from "../model/run.ts";
import { isObject, type Json, type JsonObject } from "../model/source.ts";
import { MASK } from "../secrets/redact.ts";
import { clip, compareText } from "../text/prose.ts";
import { hunksOf } from "./align.ts";
import { clipBoth } from "./clip.ts";
import { documentReader } from "./documents.ts";
import { COMPUTED_BY_UP, hasMask, type Masker, maskedParts } from "./mask.ts";

const MAX_VALUE_LENGTH = 2000;
const MAX_PATH_LENGTH = 400;
const READS_AS_OTHER_TYPE = /^(?:-?\d+(?:\.\d+)?|true|false|null)$/;

/** A property's two values. */
type Pair = Pick<RawChange, "path" | "before" | "after" | "name">;

/** Splits raw changes into the smallest ones that can be shown. Every text is redacted before it is parsed or cut. */
export class ValueDiffer {
  readonly #masker: Masker;
  readonly #documentIn = documentReader();

  constructor(masker: Masker) {
    this.#masker = masker;
  }

  /** The values of a property that is known to change. */
  diff(change: Pair): ValueChange[] {
    const changes = this.#compare(change);
    if (changes.length > 0) return changes;
    // Two secrets look the same.
    const isSecret = JSON.stringify(change.after ?? change.before ?? null).includes(SECRET_VALUE);
    return isSecret ? [this.#change(change, SECRET_VALUE, SECRET_VALUE)] : [];
  }

  /** The two values as they are, without a look inside. */
  whole(pair: Pair): ValueChange {
    const { path, before, after } = pair;
    const name = pair.name ?? String(path.findLast((part) => typeof part === "string"));
    const [old, next] = [before, after].map((value) => (value === undefined ? null : this.#masker.text(value, name)));
    const change = this.#change(pair, old ?? null, next ?? null);
    const looksLikeOther = (value: Json | undefined, text: string | null): boolean =>
      typeof value === "string" && READS_AS_OTHER_TYPE.test(text ?? "");
    const [quoteOld, quoteNew] = [looksLikeOther(before, change.before), looksLikeOther(after, change.after)];
    if (!quoteOld && !quoteNew) return change;
    if (before === undefined || after === undefined || typeof before === typeof after)
      return { ...change, quoted: true };
    return quoteOld ? { ...change, before: `"${change.before}"` } : { ...change, after: `"${change.after}"` };
  }

  pathOf(path: PropertyPath): string {
    const redacted = path.map((part) => (typeof part === "string" ? this.#masker.redact(part) : part));
    return clip(pathText(redacted), MAX_PATH_LENGTH);
  }

  #compare(pair: Pair): ValueChange[] {
    const { before, after } = pair;
    if (isDeepStrictEqual(before, after)) return [];
    if (typeof before === "string" && typeof after === "string") return this.#strings(pair, before, after);
    const [old, next] = [before ?? emptyLike(after), after ?? emptyLike(before)];
    if (isDeepStrictEqual(old, next)) return [this.whole(pair)];
    if (isMap(old) && isMap(next)) return this.#objects(pair.path, old, next);
    if (Array.isArray(old) && Array.isArray(next)) return this.#lists(pair.path, old, next);
    return [this.whole(pair)];
  }

  #objects(path: PropertyPath, before: JsonObject, after: JsonObject): ValueChange[] {
    const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])].filter((key) => !isInternalKey(key));
    return keys.sort(compareText).flatMap((key) =>
      this.#compare({
        path: [...path, key],
        before: childOf(before, key),
        after: childOf(after, key),
        name: pairName(after, key) ?? pairName(before, key),
      }),
    );
  }

  /** An item that comes or goes is one change. One that stays and changes is looked into. */
  #lists(path: PropertyPath, before: Json[], after: Json[]): ValueChange[] {
    return hunksOf(before, after, (item) => JSON.stringify(item)).flatMap(({ oldStart, newStart, removed, added }) => {
      const partners = partnersOf(removed, added);
      const kept = new Set(partners);
      const gone = removed.flatMap((item, index) =>
        kept.has(index) ? [] : this.whole({ path: [...path, oldStart + index], before: item }),
      );
      const rest = added.flatMap((item, index) => {
        const pair = { path: [...path, newStart + index], before: removed[partners[index] ?? -1], after: item };
        return pair.before === undefined ? this.whole(pair) : this.#compare(pair);
      });
      return [...gone, ...rest];
    });
  }

  #strings(pair: Pair, before: string, after: string): ValueChange[] {
    const whole = this.whole(pair);
    if ([whole.before, whole.after].some((text) => text === MASK || text === SECRET_VALUE) || after === UNKNOWN_VALUE)
      return [whole];
    const [old, next] = [this.#masker.redact(before), this.#masker.redact(after)];
    const parts = this.#documents(pair.path, old, next) ?? this.#lines(pair, old, next);
    if (!parts?.length) return [whole];
    const [oldSecrets, newSecrets] = [maskedParts(before, old), maskedParts(after, next)];
    const secretChanges = oldSecrets.length === newSecrets.length && !isDeepStrictEqual(oldSecrets, newSecrets);
    return secretChanges ? [...parts, this.#change(pair, MASK, MASK)] : parts;
  }

  /** Undefined unless both are documents that differ in more than their layout and comments. */
  #documents(path: PropertyPath, old: string, next: string): ValueChange[] | undefined {
    const before = this.#documentIn(old);
    const after = before && this.#documentIn(next);
    const changes = after ? this.#compare({ path, before, after }) : [];
    return changes.length > 0 ? changes : undefined;
  }

  #lines(pair: Pair, old: string, next: string): ValueChange[] | undefined {
    if (!old.includes("\n") && !next.includes("\n")) return undefined;
    const joined = (lines: string[]): string | null => (lines.length > 0 ? lines.join("\n") : null);
    return hunksOf(old.split("\n"), next.split("\n"), String).map(({ newStart, removed, added }) => ({
      ...this.#change(pair, joined(removed), joined(added)),
      line: newStart + 1,
    }));
  }

  #change({ path, name }: Pair, old: string | null, next: string | null): ValueChange {
    // What a secret replaces, or is replaced by, is most likely a secret too.
    const hidden = (text: string | null, other: string | null): string | null =>
      text && other && hasMask(other) && !hasMask(text) && text !== COMPUTED_BY_UP ? this.#masker.hide(text) : text;
    const [before, after] = clipBoth(hidden(old, next), hidden(next, old), MAX_VALUE_LENGTH);
    return { path: this.pathOf(path), before, after, ...(name && { name: clip(this.#masker.redact(name), 100) }) };
  }
}

function isMap(value: Json | undefined): value is JsonObject {
  return isObject(value) && !(SIGNATURE in value);
}

/** What an object or a list of objects is compared with when the other side is absent. */
function emptyLike(value: Json | undefined): Json | undefined {
  if (Array.isArray(value)) return value.some(isObject) ? [] : undefined;
  return isMap(value) ? {} : undefined;
}

/** For each added item, the index of the removed one that it takes the place of. */
function partnersOf(removed: Json[], added: Json[]): (number | undefined)[] {
  const idOf = (item: Json): Json | undefined => childOf(item, "name") ?? childOf(item, "Sid");
  const byId = new Map(removed.map((item, index) => [idOf(item), index]));
  return added.map((item, index) => {
    const id = idOf(item);
    if (id !== undefined) return byId.get(id);
    const other = removed[index];
    return other !== undefined && idOf(other) === undefined ? index : undefined;
  });
}
