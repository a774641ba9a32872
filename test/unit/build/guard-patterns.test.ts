import fc from "fast-check";
import { expect, test } from "vitest";
import { guardedPattern } from "../../../scripts/build/guarded-pattern.ts";
import { requiredWords } from "../../../scripts/build/required-words.ts";
import { REPRODUCIBLE } from "../../support/hostile.ts";

test.each([
  [/no stack named '(\w+)'/, ["no stack named '"]],
  [/(?:could not|failed to) \w+ x/, ["could not", "failed to"]],
  [/timed out|\[5\d\d\] error/, ["timed out", "] error"]],
  [/colou?rs(?: of the log)?/, ["colo"]],
  [/ok(?! but wrong)/, ["ok"]],
  [/denied|\d+/, []],
])("%s needs one of %j", (pattern, words) => {
  expect(requiredWords(pattern)).toEqual(words);
});

test("a guarded pattern matches whatever the bare one does", () => {
  const { source } = fc.letrec((tie) => ({
    atom: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("a", "b", "ab", "ba", "[ab]", "."),
      fc.tuple(fc.constantFrom("(", "(?:"), tie("source")).map(([open, inner]) => `${open}${inner})`),
    ),
    part: fc.oneof(
      fc.tuple(tie("atom"), fc.constantFrom("", "", "?", "{0,2}", "{1,2}")).map((parts) => parts.join("")),
      fc.constantFrom("^", "$", "(?=ab)", "(?!ab)", "(?<!ba)"),
    ),
    source: fc
      .array(fc.array(tie("part"), { maxLength: 3 }), { minLength: 1, maxLength: 2 })
      .map((choices) => choices.map((parts) => parts.join("")).join("|")),
  }));
  fc.assert(
    fc.property(source, fc.stringMatching(/^[ab]{0,6}$/), (written, text) => {
      const words = requiredWords(new RegExp(written));
      fc.pre(words.length > 0);
      expect(guardedPattern(new RegExp(written), words).exec(text)).toEqual(new RegExp(written).exec(text));
    }),
    { ...REPRODUCIBLE, numRuns: 5000 },
  );
});
