import {
  indentAt,
  insertion,
  lineEndOf,
  lineStop,
  startsLine,
  type TextEdit,
  type TextRange,
  withoutBom,
} from "./edit.ts";

/** How a bracketed list that has items ends. */
export interface ListEnd {
  last: TextRange;
  /** The comments, and the comma if there is one, between the last item and the closing bracket. */
  trailing: TextRange[];
  closer: number;
}

/** Adds items to a list in a program, JSON or TOML, in the layout that it has. In an item, a line feed starts a line. */
export function appendItems(text: string, { last, trailing, closer }: ListEnd, items: string[]): TextEdit[] {
  const insert = (at: number, added: string, indent: string): TextEdit =>
    insertion(at, added.replaceAll("\n", lineEndOf(text) + indent));
  if (!startsLine(text, last.start))
    return [insert(last.end, items.map((item) => `, ${item}`).join(""), indentAt(text, last.end))];

  const comma = trailing.find(({ start }) => text[start] === ",");
  // A comment beside the last item stays beside it.
  const beside = trailing.findLast((token) => token !== comma && token.start < lineStop(text, last.end));
  const afterComment = beside && startsLine(text, closer) ? lineStop(text, beside.end - 1) : 0;
  const at = Math.max(afterComment, (comma ?? last).end);
  const lines = items.map((item) => `\n${item}`).join(",");
  const indent = indentAt(text, last.start);
  return comma ? [insert(at, `${lines},`, indent)] : [insertion(last.end, ","), insert(at, lines, indent)];
}

/** Adds a line below the one that holds an offset. A file with no final line end still has none. */
export function lineBelow(text: string, offset: number, line: string): TextEdit {
  const feed = text.indexOf("\n", offset);
  if (feed !== -1) return insertion(feed + 1, line + lineEndOf(text));
  const endsWithLine = withoutBom(text) === "" || text.endsWith("\n");
  return insertion(text.length, endsWithLine ? line + lineEndOf(text) : lineEndOf(text) + line);
}
