import { isCollection, isMap, isPair, isScalar, isSeq, type Node, type Pair, visit, type YAMLSeq } from "yaml";
import { lineStart } from "../../edits/edit.ts";
import type { Indentation, Quote } from "./spell.ts";

export type Item = Node | Pair<Node, Node | null>;

export function startOf(item: Item): number {
  return (isPair(item) ? item.key : item).range?.[0] ?? 0;
}

export function isBlock(node: unknown): boolean {
  return isCollection(node) && !node.flow;
}

/** A value that is left out, as in `env:`. */
export function isBlank(node: Node | null): boolean {
  return node === null || node.range?.[0] === node.range?.[1];
}

/** Where an item's own text ends. The library's ranges also take in the comments and blank lines after a block. */
export function endOf(text: string, item: Item): number {
  if (isPair(item)) return endOf(text, item.value ?? item.key);
  if (isCollection(item) && !item.flow) return endOf(text, item.items.at(-1) as Item);
  let end = item.range?.[1] ?? 0;
  while (/\s/.test(text[end - 1] ?? "")) end--;
  return end;
}

export function columnOf(text: string, offset: number): number {
  return offset - lineStart(text, offset);
}

export function dashOf(list: YAMLSeq, index: number): number {
  const items = list.srcToken?.type === "block-seq" ? list.srcToken.items : [];
  return items[index]?.start.find((token) => token.type === "seq-item-ind")?.offset ?? 0;
}

export function quoteOf(node: unknown): Quote {
  if (!isScalar(node)) return undefined;
  if (node.type === "QUOTE_DOUBLE") return '"';
  return node.type === "QUOTE_SINGLE" ? "'" : undefined;
}

export function indentationOf(text: string, root: Node | null): Indentation {
  const found: Partial<Indentation> = {};
  visit(root, {
    Pair(_, { key, value }) {
      if (!isBlock(value)) return;
      const outer = columnOf(text, startOf(key as Node));
      if (isMap(value)) found.mapping ??= columnOf(text, startOf(value.items[0] as Item)) - outer;
      if (isSeq(value)) found.list ??= columnOf(text, dashOf(value, 0)) - outer;
      return found.mapping !== undefined && found.list !== undefined ? visit.BREAK : undefined;
    },
  });
  const mapping = Math.max(found.mapping ?? 2, 1);
  return { mapping, list: Math.max(found.list ?? mapping, 0) };
}
