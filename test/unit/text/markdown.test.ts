import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { details, fenced, inline, link, table } from "../../../src/text/markdown.ts";
import { clip, code, list, spansOf } from "../../../src/text/prose.ts";
import { shell } from "../../../src/text/shell.ts";
import { rendered } from "../../support/gfm.ts";
import { hostileText, REPRODUCIBLE } from "../../support/hostile.ts";

const words = (text) => text.replace(/\s+/g, " ").trim();
const structure = ({ tags }) => tags.filter((tag) => tag !== "code");
const LIVE = /@\w|#\d|GH-\d(?<!\wGH-\d)|(?<!\w):tada:/;
const visible = hostileText.filter((text) => text.trim() !== "");
const withoutSpans = visible.map((text) => text.replace(/(?<=`.*)`/gs, "'"));

test("escaped text reads the same, and makes no element, link or mention", () => {
  fc.assert(
    fc.property(withoutSpans, (text) => {
      const page = rendered(inline(text));
      expect(words(page.text)).toBe(words(text));
      expect(structure(page)).toEqual(["p"]);
      expect(page.live).not.toMatch(LIVE);
    }),
    REPRODUCIBLE,
  );
});

test("a code span holds any text, in a sentence and in a table's cell", () => {
  fc.assert(
    fc.property(visible, withoutSpans, (text, plain) => {
      const sentence = inline(`before ${code(text)} after`);
      expect(words(rendered(sentence).text)).toBe(words(`before ${text} after`));
      expect(rendered(sentence).tags).toEqual(["p", "code"]);
      const page = rendered(table(["a", "b"], [[sentence, inline(plain)]]));
      expect(structure(page)).toEqual(["table", "thead", "tr", "th", "th", "tbody", "tr", "td", "td"]);
      expect(words(page.text)).toBe(words(`a b before ${text} after ${plain}`));
    }),
    REPRODUCIBLE,
  );
});

test("prose with stray backticks is still only text and code", () => {
  fc.assert(
    fc.property(visible, (text) => {
      const page = rendered(`x ${inline(text)}`);
      expect(structure(page)).toEqual(["p"]);
      expect(page.live).not.toMatch(LIVE);
    }),
    REPRODUCIBLE,
  );
});

test("nothing leaves a fence or a summary", () => {
  fc.assert(
    fc.property(hostileText, (text) => {
      const page = rendered(`${details(text, fenced(text, text))}\n\nend`);
      expect(structure(page)).toEqual(["details", "summary", "pre", "p"]);
      expect(page.live).not.toMatch(LIVE);
    }),
    REPRODUCIBLE,
  );
});

test("a link's address cannot end the link, and only http(s) is linked", () => {
  expect(rendered(link("here", "https://example.com/a b)<img>")).links).toEqual([
    "https://example.com/a%20b%29%3cimg%3e",
  ]);
  expect(rendered(link("here", "javascript:alert(1)")).links).toEqual([]);
});

test("a code span gives its text back", () => {
  fc.assert(
    fc.property(visible, (text) => {
      expect(spansOf(code(text))).toEqual([{ text: text.replace(/[\r\n]+/g, " "), code: true }]);
    }),
    REPRODUCIBLE,
  );
});

test("each word of a suggested command reaches a real shell as it is", () => {
  const values = fc.sample(hostileText, REPRODUCIBLE);
  const printed = execFileSync("bash", ["-c", shell("printf", "%s\\0", ...values)], { encoding: "utf8" });
  expect(printed.split("\0").slice(0, -1)).toEqual(values);
});

test("lists and clips", () => {
  expect([list(["a"]), list(["a", "b", "c"]), list(["a", "b", "c", "d"], 2)]).toEqual([
    "a",
    "a, b and c",
    "a, b and 2 more",
  ]);
  expect(clip("ab😀cd", 4)).toBe("ab…");
});
