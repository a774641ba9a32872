import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { MAX_YAML_LENGTH, readYaml } from "../../../src/parse/yaml.ts";
import { hostileText, REPRODUCIBLE } from "../../support/hostile.ts";

const values = (text) => readYaml(text).value.map(({ value }) => value);

describe("readYaml", () => {
  it("reads each document, and finds lines in all of them", () => {
    const text = "# first\na: 1\n---\nlist:\n  - x\n  - name: y\n    deep:\n      z: 1\n";
    for (const saved of [text, `\uFEFF${text.replaceAll("\n", "\r\n")}`]) {
      const [first, second] = readYaml(saved).value;
      expect([first.value, second.value]).toEqual([{ a: 1 }, { list: ["x", { name: "y", deep: { z: 1 } }] }]);
      expect(first.lineOf(["a"])).toBe(2);
      expect(second.lineOf(["list", 1])).toBe(6);
      expect(second.lineOf(["list", 1, "deep"])).toBe(7);
      expect(second.lineOf(["list", 2])).toBeUndefined();
    }
  });

  it("resolves merge keys, with own keys first and then the earlier source", () => {
    const [document] = readYaml("a: &a { x: 1, y: 1 }\nb: &b { y: 2, z: 2 }\nc:\n  x: 3\n  <<: [*a, *b]\n").value;
    expect(document.value.c).toEqual({ x: 3, y: 1, z: 2 });
    expect(document.lineOf(["c", "z"])).toBe(2);
  });

  it("keeps `on`, dates and tagged values as text, and `__proto__` as a key", () => {
    const [value] = values("on: 2024-01-02\nref: !Ref x\n__proto__: { a: 1 }\n");
    expect(Object.entries(value)).toEqual([
      ["on", "2024-01-02"],
      ["ref", "x"],
      ["__proto__", { a: 1 }],
    ]);
  });

  it("reads JSON that is indented with tabs, and a file of comments", () => {
    expect(values('{\n\t"a": [\n\t\t1\n\t]\n}\n')).toEqual([{ a: [1] }]);
    expect(values("# nothing\n")).toEqual([]);
  });

  const bomb = ["a0: &a0 [x, x]", ...Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)];
  it.each([
    ["a: 1\na: 2\n", /^line 2: a key appears twice/],
    ["a:\n\tb: 1\n", /^line 2: Tabs/],
    ["a:\u00a01\nb: 2\n", /no-break space/],
    ["a: *.ts\n", /^line 1: an alias/],
    ["a: &a [*a]\n", /has no anchor before it/],
    [bomb.join("\n"), /aliases stand for more than/],
    [`${bomb.slice(0, 16).join("\n").replace("x", "x".repeat(100_000))}\n? *a15\n: 1`, /aliases stand for more than/],
    ["[".repeat(1_000_000), /nested more than/],
    ["- ".repeat(100_000), /nested more than/],
    ["a\0:\0", /not UTF-8/],
    ["#".repeat(MAX_YAML_LENGTH + 1), /larger than 16 MB/],
  ])("refuses bad input %#", (text, reason) => {
    expect(readYaml(text).reason).toMatch(reason);
  });

  it("reads back any value, and never throws", () => {
    fc.assert(
      fc.property(
        fc.array(fc.dictionary(fc.string(), fc.oneof(fc.string(), fc.integer()))),
        hostileText,
        (value, text) => {
          expect(values(stringify(value))).toEqual([value]);
          expect(readYaml(text).ok).toBeTypeOf("boolean");
        },
      ),
      { ...REPRODUCIBLE, numRuns: 100 },
    );
  });
});
