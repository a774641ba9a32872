import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import type { YamlIntent, YamlPath } from "../../../src/model/intent.ts";
import type { Json } from "../../../src/model/source.ts";
import { editYaml } from "../../../src/syntax/yaml/edit.ts";

const file = "a.yaml";
const set = (path: YamlPath, value: Json, document?: number): YamlIntent => ({
  kind: "set-yaml",
  file,
  path,
  value,
  document,
});
const remove = (path: YamlPath, document?: number): YamlIntent => ({ kind: "remove-yaml", file, path, document });
const rename = (path: YamlPath, to: string): YamlIntent => ({ kind: "rename-yaml-key", file, path, to });
const insert = (path: YamlPath, value: Json): YamlIntent => ({ kind: "insert-yaml-item", file, path, value });

function edited(text: string, intent: YamlIntent) {
  const result = editYaml(text, intent);
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

describe.each<[string, string, YamlIntent, string]>([
  ["a scalar with a comment", "a: 1 # why\nb: 2\n", set(["a"], "x"), "a: x # why\nb: 2\n"],
  ["single quotes", "a: 'x'\n", set(["a"], "it's"), "a: 'it''s'\n"],
  ["double quotes", 'a: "x"\n', set(["a"], "y"), 'a: "y"\n'],
  ["text that looks like a number", "a: x\n", set(["a"], "3.10"), 'a: "3.10"\n'],
  ["text that YAML 1.1 takes for a boolean", "a: x\n", set(["a"], "yes"), 'a: "yes"\n'],
  ["a command-line flag", "a: x\n", set(["a"], "--max=1"), "a: --max=1\n"],
  ["an expression", "env:\n  A: 1\n", set(["env", "T"], "${{ secrets.X }}"), "env:\n  A: 1\n  T: ${{ secrets.X }}\n"],
  ["an expression in flow style", "env: { A: 1 }\n", set(["env", "T"], "${{ x }}"), 'env: { A: 1, T: "${{ x }}" }\n'],
  [
    "missing parents",
    "a:\n    b: 1\n# end\n",
    set(["c", "d", "e"], 1),
    "a:\n    b: 1\nc:\n    d:\n        e: 1\n# end\n",
  ],
  ["a blank parent", "env: # none\nb: 1\n", set(["env", "A"], 1), "env: # none\n  A: 1\nb: 1\n"],
  ["an empty flow parent", "env: {}\n", set(["env", "A"], 1), "env:\n  A: 1\n"],
  ["a blank value", "a:\nb: 1\n", set(["a"], 2), "a: 2\nb: 1\n"],
  ["a key after a blank value", "a:\n", set(["b"], 2), "a:\nb: 2\n"],
  ["a key after a block scalar", "- run: |\n    x\n\n- b\n", set([0, "c"], 1), "- run: |\n    x\n  c: 1\n\n- b\n"],
  ["a block scalar", "a: |\n  x\n  y\nb: 1\n", set(["a"], "z"), "a: z\nb: 1\n"],
  [
    "a scalar that becomes a mapping",
    "runtime: nodejs # c\n",
    set(["runtime"], { name: "nodejs" }),
    "runtime: # c\n  name: nodejs\n",
  ],
  ["a mapping that becomes a scalar", "a: # c\n  b: 1\nd: 1\n", set(["a"], 1), "a: 1 # c\nd: 1\n"],
  ["a list's item", "- a\n- b\n", set([0], { x: 1, z: 2 }), "- x: 1\n  z: 2\n- b\n"],
  ["no final line end", "a: 1", set(["b"], 2), "a: 1\nb: 2"],
  ["an empty file", "", set(["a", "b"], 2), "a:\n  b: 2\n"],
  ["only a comment", "# c\n", set(["a"], 2), "# c\na: 2\n"],
  ["JSON", '{\n  "name": "a"\n}\n', set(["main"], "src"), '{\n  "name": "a",\n  "main": "src"\n}\n'],
  ["a later document", "a: 1\n---\na: 1\n", set(["a"], 2, 1), "a: 1\n---\na: 2\n"],
  [
    "a key over a merged one",
    "x: &x\n  a: 1\nz:\n  <<: *x\n",
    set(["z", "a"], 2),
    "x: &x\n  a: 1\nz:\n  <<: *x\n  a: 2\n",
  ],
  ["removing a block", "a: 1\nstatus:\n  b: []\n# c\n---\nd: 1\n", remove(["status"]), "a: 1\n# c\n---\nd: 1\n"],
  ["removing the last line", "a: 1\nb: 2", remove(["b"]), "a: 1"],
  ["removing a key after a dash", "- a: 1\n  b: 2\n", remove([0, "a"]), "- b: 2\n"],
  ["removing the only key", "a:\n  b: 1\nc: 1\n", remove(["a", "b"]), "a: {}\nc: 1\n"],
  ["removing the last item", "- a\n- b: 1\n  c: 2\n", remove([1]), "- a\n"],
  ["removing first in flow style", "{ a: 1, b: 2 }\n", remove(["a"]), "{ b: 2 }\n"],
  ["removing last in flow style", "{ a: 1, b: 2 }\n", remove(["b"]), "{ a: 1 }\n"],
  [
    "renaming",
    "config:\n  a:regoin: eu # c\n",
    rename(["config", "a:regoin"], "a:region"),
    "config:\n  a:region: eu # c\n",
  ],
  [
    "a step among spaced steps",
    "steps:\n- uses: a\n\n# preview\n- uses: b\n",
    insert(["steps", 1], { run: "npm ci", with: { a: [1] } }),
    "steps:\n- uses: a\n\n- run: npm ci\n  with:\n    a:\n    - 1\n\n# preview\n- uses: b\n",
  ],
  ["a first item", "a:\n  - x\n", insert(["a", 0], "w"), "a:\n  - w\n  - x\n"],
  ["a last item in flow style", "a: ['x']\n", insert(["a", 1], "z"), "a: ['x', 'z']\n"],
  ["an item of a missing list", "a: 1\n", insert(["b", 0], "x"), "a: 1\nb:\n  - x\n"],
])("%s", (_, before, intent, after) => {
  test("is edited in place, once", () => {
    expect(edited(before, intent)).toBe(after);
    expect(edited(after, intent)).toBe(after);
  });

  if (!before.includes("\n")) return;
  test("keeps a BOM and CRLF", () => {
    const windows = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    expect(edited(windows(before), intent)).toBe(windows(after));
  });
});

test.each<[string, YamlIntent, string]>([
  ["a: &x\n  b: 1\nc: *x\n", set(["a", "b"], 2), "anchor"],
  ["a: &x\n  b: 1\nc: *x\n", set(["c", "b"], 2), "alias"],
  ["a: &x\n  b: 1\nc:\n  <<: *x\n", remove(["c", "b"]), "anchor"],
  ["a: [\n", set(["a"], 1), "cannot be read: line"],
  ["a: text\n", set(["a", "b"], 1), "not a mapping"],
  ["a: 1\nb: 2\n", rename(["a"], "b"), "there already"],
  ["a: 1\n", rename(["c"], "b"), "no key"],
  ["a: [1]\n", insert(["a", 3], 2), "not a list with a place"],
  ["a: 1\n", set(["a"], 2, 1), "no document 2"],
])("declines on %j", (text, intent, reason) => {
  expect(editYaml(text, intent)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
});

test("any key and value round-trip, in block and flow style", () => {
  const pieces = fc.constantFrom(..."ab1 :#-'\"\\\n\t{}[],&*!|>%@`?~.\u0085\u2028é", "null", "on", "${{", "---", "<<");
  const text = fc.string({ unit: pieces, maxLength: 6 });
  const leaf = fc.oneof(text, fc.integer(), fc.boolean(), fc.constant(null));
  const value = fc.oneof(
    leaf,
    fc.array(leaf, { maxLength: 2 }),
    fc.tuple(text, leaf).map(([key, item]) => ({ [key]: item })),
  );
  fc.assert(
    fc.property(value, text, value, fc.boolean(), (old, key, wanted, flow) => {
      const before = stringify(
        { top: { old, last: 1 } },
        { collectionStyle: flow ? "flow" : "any", blockQuote: false },
      );
      for (const name of [key, "old"]) {
        const after = edited(before, set(["top", name], wanted));
        expect(parse(after)).toEqual({ top: { old, last: 1, [name]: wanted } });
        expect(edited(after, set(["top", name], wanted))).toBe(after);
      }
      expect(parse(edited(before, remove(["top", "old"])))).toEqual({ top: { last: 1 } });
    }),
    { seed: 4, numRuns: 400 },
  );
});
