import { isAlias, isCollection, isMap, isPair, isScalar, isSeq, type Node, type YAMLMap, type YAMLSeq } from "yaml";
import { indentAt, insertion, lineEndOf, lineStart, lineStop, startsLine, type TextEdit } from "../../edits/edit.ts";
import type { YamlIntent, YamlPath } from "../../model/intent.ts";
import type { Json } from "../../model/source.ts";
import { refuse } from "../refusal.ts";
import { spellPath } from "./expect.ts";
import { columnOf, dashOf, endOf, type Item, isBlank, isBlock, quoteOf, startOf } from "./layout.ts";
import { block, type Context, type Indentation, inline, needsBlock, nested, type Quote } from "./spell.ts";

/** One document of a file, as it is written. */
export interface Sheet {
  text: string;
  root: Node | null;
  indentation: Indentation;
}

type Collection = YAMLMap | YAMLSeq;

/** An item of a collection, with its value. */
interface Slot {
  parent: Collection;
  index: number;
  item: Item;
  value: Node | null;
}

/** The edits that carry out an intent which is known to be needed and to fit the document. */
export function splice(sheet: Sheet, intent: YamlIntent): TextEdit[] {
  const slots = slotsAlong(sheet.root, intent.path);
  const slot = slots.at(-1);
  const missing = intent.path.slice(slots.length);
  if (!slot || missing.length > 0) {
    if (!("value" in intent)) return refuse(`${spellPath(intent.path)} comes from an anchor that others may share`);
    return create(sheet, slot, missing, intent.value);
  }
  switch (intent.kind) {
    case "set-yaml":
      return replace(sheet, slot, intent.value);
    case "insert-yaml-item":
      return insert(sheet, slot.parent, slot.index, [intent.value]);
    case "remove-yaml":
      return remove(sheet, slot, slots.at(-2));
    case "rename-yaml-key": {
      const key = isPair(slot.item) ? slot.item.key : slot.item;
      const text = inline(intent.to, contextIn(slot.parent), quoteOf(key));
      return [{ start: startOf(key), end: endOf(sheet.text, key), text }];
    }
  }
}

function slotsAlong(root: Node | null, path: YamlPath): Slot[] {
  const slots: Slot[] = [];
  let parent = root;
  for (const step of path) {
    if (isAlias(parent)) refuse(`${spellPath(path.slice(0, slots.length))} is an alias of text that others share`);
    if (!isMap(parent) && !isSeq(parent)) break;
    const index: number = isMap(parent)
      ? parent.items.findIndex(({ key }) => isScalar(key) && String(key.value) === String(step))
      : Number(step);
    const item = parent.items[index] as Item | undefined;
    if (!item) break;
    const value: Node | null = isPair(item) ? item.value : item;
    slots.push({ parent, index, item, value });
    parent = value;
  }
  return slots;
}

function contextIn(parent: Collection): Context {
  return parent.flow ? "flow" : "block";
}

function onNewLines({ text }: Sheet, column: number, lines: string[]): string {
  return lines.map((line) => lineEndOf(text) + " ".repeat(column) + line).join("");
}

function fromHere(sheet: Sheet, column: number, [first = "", ...rest]: string[]): string {
  return first + onNewLines(sheet, column, rest);
}

/** A file whose keys are quoted may be JSON, and must stay so. */
function flowQuote({ root }: Sheet): Quote {
  return isMap(root) && root.flow ? quoteOf(root.items[0]?.key) : undefined;
}

/** Writes the steps of a path that are missing, below the last slot that is there. */
function create(sheet: Sheet, slot: Slot | undefined, missing: YamlPath, leaf: Json): TextEdit[] {
  const value = missing.reduceRight<Json>(
    (inner, step) => (typeof step === "number" ? [inner] : { [step]: inner }),
    leaf,
  );
  const holder = slot ? slot.value : sheet.root;
  if (isCollection(holder) && holder.items.length > 0) return insert(sheet, holder, holder.items.length, value);
  if (slot) return replace(sheet, slot, value);
  const { text } = sheet;
  const lines = fromHere(sheet, 0, block(value, sheet.indentation));
  if (holder && !isBlank(holder)) return [{ start: startOf(holder), end: endOf(text, holder), text: lines }];
  const at = holder ? startOf(holder) : text.length;
  const before = columnOf(text, at) > 0 ? lineEndOf(text) : "";
  const after = at === text.length ? lineEndOf(text) : "";
  return [insertion(at, before + lines + after)];
}

function replace(sheet: Sheet, { parent, item, value: old }: Slot, value: Json): TextEdit[] {
  const { text } = sheet;
  const context = contextIn(parent);
  const staysInline =
    context === "flow" || !needsBlock(value) || (isCollection(old) && old.flow && old.items.length > 0);
  const spelt = inline(value, context, quoteOf(old) ?? flowQuote(sheet));
  const end = endOf(text, item);
  if (old && !isBlank(old) && !isBlock(old) && staysInline) return [{ start: startOf(old), end, text: spelt }];
  if (!isPair(item)) {
    const start = Math.min(startOf(item), end);
    const gap = isBlank(old) ? " " : "";
    return [
      { start, end, text: gap + fromHere(sheet, columnOf(text, start) + gap.length, block(value, sheet.indentation)) },
    ];
  }
  if (old === null) return [insertion(end, `: ${spelt}`)];
  const afterColon = text.indexOf(":", endOf(text, item.key)) + 1;
  const keyLineEnd = lineStop(text, afterColon);
  const below = staysInline ? "" : onNewLines(sheet, columnOf(text, startOf(item)), nested(value, sheet.indentation));
  const beside = staysInline ? ` ${spelt}` : "";
  // A comment on the key's line stays there.
  return isBlock(old)
    ? [insertion(afterColon, beside), { start: keyLineEnd, end: lineStop(text, end), text: below }]
    : [{ start: afterColon, end, text: beside }, insertion(lineStop(text, end), below)];
}

/** `addition` is a list of one item, or a mapping of one key. */
function insert(sheet: Sheet, parent: Collection, index: number, addition: Json): TextEdit[] {
  const { text } = sheet;
  const items = parent.items as Item[];
  const [previous, first] = [items[index - 1], items[0] as Item];
  if (parent.flow) {
    const spelt = inline(addition, "flow", flowQuote(sheet) ?? quoteOf(first))
      .slice(1, -1)
      .trim();
    const gap = startsLine(text, startOf(first)) ? lineEndOf(text) + indentAt(text, startOf(first)) : " ";
    if (!previous) return [insertion(startOf(first), `${spelt},${gap}`)];
    return [insertion(endOf(text, previous), `,${gap}${spelt}`)];
  }
  const start = isSeq(parent) ? dashOf(parent, 0) : startOf(first);
  const column = columnOf(text, start);
  const lines = block(addition, sheet.indentation);
  const gap = isSeq(parent) && isSpaced(text, parent) ? lineEndOf(text) : "";
  if (previous) return [insertion(lineStop(text, endOf(text, previous)), gap + onNewLines(sheet, column, lines))];
  return [insertion(start, fromHere(sheet, column, lines) + gap + onNewLines(sheet, column, [""]))];
}

/** Whether blank lines part a list's items, as they often do a workflow's steps. */
function isSpaced(text: string, list: YAMLSeq): boolean {
  return list.items.length > 1 && /\n\r?\n/.test(text.slice(endOf(text, list.items[0] as Item), dashOf(list, 1)));
}

function remove(sheet: Sheet, { parent, index, item }: Slot, owner: Slot | undefined): TextEdit[] {
  const { text } = sheet;
  const items = parent.items as Item[];
  const startAt = (at: number): number =>
    isSeq(parent) && !parent.flow ? dashOf(parent, at) : startOf(items[at] as Item);
  const [start, end] = [startAt(index), endOf(text, item)];
  if (items.length === 1) {
    if (owner) return replace(sheet, owner, isSeq(parent) ? [] : {});
    return [{ start: startOf(parent), end: endOf(text, parent), text: isSeq(parent) ? "[]" : "{}" }];
  }
  const previous = items[index - 1];
  if (parent.flow && previous) return [{ start: endOf(text, previous), end, text: "" }];
  if (parent.flow || !startsLine(text, start)) return [{ start, end: startAt(index + 1), text: "" }];
  const feed = text.indexOf("\n", end);
  if (feed !== -1) return [{ start: lineStart(text, start), end: feed + 1, text: "" }];
  return [{ start: lineStart(text, start) - lineEndOf(text).length, end: text.length, text: "" }];
}
