import { indentAt, lineEndOf, type TextEdit } from "../../text/edit.ts";

export interface Span {
  start: number;
  end: number;
}

/** Adds a line below the one that holds an offset. A file with no final line end still has none. */
export function lineBelow(text: string, offset: number, line: string): TextEdit {
  const next = text.indexOf("\n", offset);
  if (next !== -1) return { start: next + 1, end: next + 1, text: line + lineEndOf(text) };
  const bare = /^\uFEFF?$/.test(text) || text.endsWith("\n");
  return { start: text.length, end: text.length, text: bare ? line + lineEndOf(text) : lineEndOf(text) + line };
}

/** Adds an item to a JSON object or a TOML array, at an index, laid out as its neighbours are. */
export function insertItem(text: string, list: Span, items: Span[], index: number, item: string): TextEdit[] {
  const insert = (at: number, added: string): TextEdit => ({ start: at, end: at, text: added });
  const [first] = items;
  const last = items.at(-1);
  if (!first || !last) return [insert(list.start + 1, item)];
  const oneToALine = text.slice(list.start, first.start).includes("\n");
  const next = items[index];
  if (next) return [insert(next.start, `${item},${oneToALine ? lineEndOf(text) + indentAt(text, next.start) : " "}`)];
  const rest = text.slice(last.end, list.end);
  if (!oneToALine || !rest.includes("\n")) return [insert(last.end, `, ${item}`)];
  const trailing = rest.trimStart().startsWith(",");
  const line = lineBelow(text, last.end, `${indentAt(text, last.start)}${item}${trailing ? "," : ""}`);
  return trailing ? [line] : [insert(last.end, ","), line];
}
