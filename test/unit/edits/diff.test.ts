import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { applyDiff, blobHash, revertDiff, unifiedDiff } from "../../../src/edits/diff.ts";
import { splitDiff } from "../../../src/edits/diff-parts.ts";
import { diffOf } from "../../../src/fix/patch.ts";
import { createRedactor } from "../../../src/secrets/redact.ts";
import { bothEnds } from "../../../src/text/both-ends.ts";
import { withFiles } from "../../../src/text/files.ts";
import { writeFiles } from "../../support/cases.ts";
import { git, withFolder } from "../../support/folders.ts";
import { REPRODUCIBLE } from "../../support/hostile.ts";

const text = fc
  .tuple(
    fc.array(fc.constantFrom("a", "b", "c", "", "-- x", "++ y", "@@ z", "diff --git q", "é"), {
      minLength: 1,
      maxLength: 14,
    }),
    fc.constantFrom("\n", "\r\n"),
    fc.boolean(),
  )
  .map(([lines, end, closed]) => `start${end}${lines.join(end)}${closed ? end : "x"}`);

test("git applies each diff, whatever the line ends and the file's name", async () => {
  const paths = fc.constantFrom("a.txt", "with space.txt", 'quo"te.txt', "é/ü.txt");
  await fc.assert(
    fc.asyncProperty(text, text, paths, (before, after, path) =>
      withFolder((root) => {
        fc.pre(before !== after);
        const diff = unifiedDiff(path, before, after);
        writeFiles(root, { [path]: before });
        git(root, ["apply", "-"], diff);
        expect(readFileSync(join(root, path), "utf8")).toBe(after);
        expect(splitDiff(diff + diff)).toEqual([
          { path, diff },
          { path, diff },
        ]);
        expect([applyDiff(before, diff), revertDiff(after, diff)]).toEqual([after, before]);
      }),
    ),
    { ...REPRODUCIBLE, numRuns: 100 },
  );
});

test("a blob's hash is git's", () => {
  expect(blobHash("é\r\n")).toBe(git(".", ["hash-object", "--stdin", "--no-filters"], "é\r\n").trim());
});

test.each([
  ["two lines above", ["SECRET", "x", "old", "y", "z"], true],
  ["the line above", ["x", "SECRET", "old", "y", "z"], true],
  ["two lines below", ["x", "old", "y", "SECRET"], true],
  ["the line below", ["x", "old", "SECRET", "y"], false],
])("a secret on %s is kept out of the diff", (_, lines, offered) =>
  withFolder((root) => {
    const before = `${lines.join("\n").replace("SECRET", 'password = "hunter2hunter2"')}\n`;
    const after = before.replace("old", "new");
    writeFiles(root, { "a.py": before });
    const original = { root, files: withFiles([{ path: "a.py", text: before }]), redactor: createRedactor({}) };
    const diff = diffOf([{ path: "a.py", text: after }], original);
    expect(diff.ok).toBe(offered);
    expect(JSON.stringify(diff)).not.toContain("hunter2");
    if (!diff.ok) return;
    git(root, ["apply", "-"], diff.value);
    expect(readFileSync(join(root, "a.py"), "utf8")).toBe(after);
  }),
);

test("a long stream keeps its two ends, in whole lines", () => {
  const kept = bothEnds(40);
  for (let line = 100; line < 200; line++) kept.add(`line ${line}\n`);
  expect(kept.text()).toBe("line 100\nline 101\n…\nline 198\nline 199\n");
});
