import { expect, test } from "vitest";
import { createRedactor } from "../../../src/secrets/redact.ts";
import { ValueDiffer } from "../../../src/values/diff.ts";
import { Masker } from "../../../src/values/mask.ts";
import { UNKNOWN } from "../../support/plans.ts";

const [OLD, NEW] = ["Zq8vN2xK7pL4mW9rT3yB6", "Hd5sJ1gF8kC3nV7bX2mQ9wE4"];
const diff = (before, after, secrets = [OLD, NEW]) =>
  new ValueDiffer(new Masker(createRedactor({}, secrets)))
    .diff({ path: ["p"], before, after })
    .map((change) => [change.path, change.before, change.after]);
const json = JSON.stringify;

test.each([
  [
    "an added map, by its keys",
    undefined,
    { "a.b": 1, c: { d: true } },
    [
      ['p["a.b"]', null, "1"],
      ["p.c.d", null, "true"],
    ],
  ],
  ["an insertion", ["a", "b", "c"], ["a", "x", "b", "c"], [["p[1]", null, "x"]]],
  [
    "an insertion beside a change",
    [{ name: "A", value: "x" }],
    [
      { name: "B", value: "y" },
      { name: "A", value: "z" },
    ],
    [
      ["p[0]", null, '{"name":"B","value":"y"}'],
      ["p[1].value", "x", "z"],
    ],
  ],
  ["JSON in a string", json({ a: ["x"], b: 1 }), json({ b: 1, a: ["x", "y"] }, null, 2), [["p.a[1]", null, "y"]]],
  ["JSON that only changes its layout", '{"a":1}', '{"a": 1}', [["p", '{"a":1}', '{"a": 1}']]],
  ["YAML in a string", "a:\n  b: 1\nc: 2\n", "a:\n  b: 3\nc: 2\n", [["p.a.b", "1", "3"]]],
  ["a YAML comment", "a: 1\n# one\n", "a: 1\n# two\n", [["p", "# one", "# two"]]],
  [
    "lines",
    "one\ntwo\nthree\n",
    "one\n2\nthree\nfour\n",
    [
      ["p", "two", "2"],
      ["p", null, "four"],
    ],
  ],
  ["a number that becomes a string", 80, "80", [["p", "80", '"80"']]],
  ["an unknown value", "a\nb", UNKNOWN, [["p", "a\nb", "[computed by up]"]]],
])("%s", (_, before, after, expected) => expect(diff(before, after)).toEqual(expected));

test("a long value keeps the place where it differs", () => {
  const [[, before, after]] = diff(`${"x ".repeat(5000)}old`, `${"x ".repeat(5000)}new`);
  expect([before.slice(-5), after.slice(-5), after.length < 100]).toEqual(["x old", "x new", true]);
});

test.each([
  ["marked by Pulumi", "[secret]", "[secret]", [["p", "[secret]", "[secret]"]]],
  ["that was not marked before", "plain-word", "[secret]", [["p", "***", "[secret]"]]],
  ["that is no longer marked", "[secret]", { a: "plain-word" }, [["p", "[secret]", "***"]]],
  ["that the redactor knows", OLD, NEW, [["p", "***", "***"]]],
  ["whose old value nothing knows any more", "url?k=forgotten", `url?k=${NEW}`, [["p", "***", "url?k=***"]]],
  ["by its key", { dbPass: "plum" }, { dbPass: "pear" }, [["p.dbPass", "***", "***"]]],
  [
    "by its variable's name",
    [],
    [{ name: "API_TOKEN", value: "plum" }],
    [["p[0]", null, '{"name":"API_TOKEN","value":"***"}']],
  ],
  ["as a key", {}, { [NEW]: 1 }, [['p["***"]', null, "1"]]],
  [
    "in a document",
    json({ a: OLD, b: 1 }),
    json({ a: NEW, b: 2 }),
    [
      ["p.b", "1", "2"],
      ["p", "***", "***"],
    ],
  ],
  ["that stays, in a document", json({ a: OLD, b: 1 }), json({ a: OLD, b: 2 }), [["p.b", "1", "2"]]],
])("a secret %s", (_, before, after, expected) => expect(diff(before, after)).toEqual(expected));

test("a secret is masked before it is split into lines or cut", () => {
  const secret = `${OLD}\nab12\n${NEW}`;
  expect(json(diff("start\n", `start\n${secret}\n`, [secret]))).not.toContain("ab12");
  for (let width = 1970; width < 2000; width++)
    expect(json(diff(undefined, "-".repeat(width) + NEW))).not.toContain(NEW.slice(0, 3));
});
