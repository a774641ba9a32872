import fc from "fast-check";
import { expect, test } from "vitest";
import { headLines, hunksOf, suggestionsFor } from "../../../src/github/suggestions.ts";

const WHOLE = [{ first: 1, last: 99 }];
const suggest = (head: string, patched: string, hunks = WHOLE) =>
  suggestionsFor({ previewed: head, patched, head }, hunks, () => true);

test("whatever is suggested turns the head into the patched text, with one suggestion to a line", () => {
  const text = fc.tuple(
    fc.array(fc.constantFrom("a", "b", "c", "", "}"), { maxLength: 12 }),
    fc.constantFrom("\n", "\n", "\n", ""),
  );
  let suggested = 0;
  fc.assert(
    fc.property(text, text, ([before, end], [after, newEnd]) => {
      const [head, patched] = [before.join("\n") + end, after.join("\n") + newEnd];
      const suggestions = suggest(head, patched);
      if (!suggestions) return;
      suggested++;
      const lines = head.split("\n");
      for (const [index, { first, last, text }] of suggestions.toReversed().entries()) {
        expect(last).toBeLessThan(suggestions.at(-index || suggestions.length)?.first ?? 99);
        lines.splice(first - 1, last - first + 1, ...(text === "" ? [] : text.replace(/\n$/, "").split("\n")));
      }
      expect(lines.join("\n")).toBe(patched);
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(suggested).toBeGreaterThan(500);
});

test("a range never spans two hunks, even ones that touch", () => {
  const hunks = hunksOf("@@ -1,2 +1,2 @@\n a\n+b\n@@ -3 +3 @@ name\n+c");
  expect(suggest("a\nb\nc\n", "a\nB\nc\n", hunks)).toEqual([{ first: 2, last: 2, text: "B\n" }]);
  expect(suggest("a\nb\nc\n", "a\nB\nC\n", hunks)).toBeUndefined();
});

test("lines with CRLF or a BOM are not suggested, since a block cannot hold those", () => {
  expect(suggest("a\r\n", "b\r\n")).toBeUndefined();
  expect(suggest("\uFEFFa\n", "\uFEFFb\n")).toBeUndefined();
});

test("lines are mapped past what the base branch added and removed", () => {
  expect(headLines("new\na\nc\n", "a\nb\nc\n")).toEqual([undefined, 1, 3]);
});
