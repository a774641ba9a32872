import { diffArrays } from "diff";
import { linesOf } from "../edits/edit.ts";

/** Lines of the head's file, counted from 1, both included. */
export interface LineRange {
  first: number;
  last: number;
}

interface Suggestion extends LineRange {
  /** What replaces those lines, each with its line end. */
  text: string;
}

/** `start` is an index into the old lines. */
interface LineEdit {
  start: number;
  count: number;
  lines: string[];
}

const MOST_EDITED_LINES = 2000;

/** The lines that GitHub takes a comment on: each hunk of a file's `patch`, on the head's side. */
export function hunksOf(patch: string | undefined): LineRange[] {
  return [...(patch ?? "").matchAll(/^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/gm)].map(([, first, count = "1"]) => ({
    first: Number(first),
    last: Number(first) + Number(count) - 1,
  }));
}

export function isInOneHunk(range: LineRange, hunks: LineRange[]): boolean {
  return hunks.some((hunk) => hunk.first <= range.first && range.last <= hunk.last);
}

/** For each line of the previewed text, by index, its number in the head's. The base branch's new lines have none. */
export function headLines(previewed: string, head: string): (number | undefined)[] {
  // Git on Windows checks out with CRLF what the repository holds with LF.
  const lines = (text: string): string[] => linesOf(text.replaceAll("\r\n", "\n"));
  const changes = diffArrays(lines(previewed), lines(head), { maxEditLength: MOST_EDITED_LINES }) ?? [];
  let line = 0;
  return changes.flatMap(({ added, removed, value }): (number | undefined)[] => {
    if (removed) return value.map(() => undefined);
    const numbers = value.map(() => ++line);
    return added ? [] : numbers;
  });
}

/** The suggestions that make the same change to the head's file; undefined unless all of it can be suggested. */
export function suggestionsFor(
  texts: { previewed: string; patched: string; head: string },
  hunks: LineRange[],
  mayShow: (line: string) => boolean,
): Suggestion[] | undefined {
  const old = linesOf(texts.previewed);
  const numbers = headLines(texts.previewed, texts.head);
  const suggestions: Suggestion[] = [];
  const place = ({ start, count, lines }: LineEdit): Suggestion | undefined => {
    const first = numbers[start];
    if (first === undefined || first <= (suggestions.at(-1)?.last ?? 0)) return undefined;
    const replaced = old.slice(start, start + count);
    const suggestion = { first, last: first + count - 1, text: lines.join("") };
    const unmoved = replaced.every((_, offset) => numbers[start + offset] === first + offset);
    const fits = unmoved && isInOneHunk(suggestion, hunks) && isExpressible(replaced.join(""), suggestion.text);
    return fits && lines.every(mayShow) ? suggestion : undefined;
  };
  for (const edit of editsBetween(old, linesOf(texts.patched))) {
    const suggestion = (edit.count > 0 ? [edit] : withNeighbour(edit, old)).map(place).find(Boolean);
    if (!suggestion) return undefined;
    suggestions.push(suggestion);
  }
  return suggestions.length > 0 ? suggestions : undefined;
}

function editsBetween(before: string[], after: string[]): LineEdit[] {
  const edits: LineEdit[] = [];
  let position = 0;
  let open: LineEdit | undefined;
  for (const { added, removed, value } of diffArrays(before, after, { maxEditLength: MOST_EDITED_LINES }) ?? []) {
    if (added || removed) {
      if (!open) {
        open = { start: position, count: 0, lines: [] };
        edits.push(open);
      }
      if (added) open.lines.push(...value);
      else open.count += value.length;
    } else open = undefined;
    if (!added) position += value.length;
  }
  return edits;
}

/** A suggestion replaces lines, so an insertion restates the one above it or the one below. */
function withNeighbour({ start, lines }: LineEdit, old: string[]): LineEdit[] {
  return [
    { start: start - 1, count: 1, lines: [old[start - 1] ?? "", ...lines] },
    { start, count: 1, lines: [...lines, old[start] ?? ""] },
  ];
}

/** A block cannot hold a carriage return or a BOM, change the file's last line end, or tell a blank line from none. */
function isExpressible(before: string, after: string): boolean {
  const sameEnd = before.endsWith("\n") === (after === "" || after.endsWith("\n"));
  return sameEnd && after !== "\n" && !/[\r\uFEFF]/.test(before + after);
}
