import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { DEFAULT_CONFIG } from "../../../src/model/config.ts";
import { unknown } from "../../../src/model/fact.ts";
import { preview } from "../../../src/pipeline/preview.ts";
import { recordingPath, writeFiles } from "../../support/cases.ts";
import { withFolder } from "../../support/folders.ts";

/** `error: needs KEY` is fixed by setting KEY in settings.yaml. A wrong remedy comes first for the key `hard`. */
const NEEDS = {
  id: "test/needs",
  summary: "",
  doc: "",
  links: [],
  explain({ text }) {
    const key = /^needs (\w+)/.exec(text)?.[1];
    const set = (name) => ({
      title: `Set ${name}.`,
      safety: "safe",
      intents: [{ kind: "set-yaml", file: "settings.yaml", path: [name], value: 1 }],
    });
    const remedies = [...(key === "hard" ? [set("wrong")] : []), set(key), set(`${key}_otherwise`)];
    return key && { headline: `It needs ${key}`, cause: "", steps: [], subjects: [key], remedies };
  },
};

/** Previews with a scripted Pulumi, in which `$run` counts previews, and `need KEY` fails unless KEY is set. */
function previewWith(script, { args = () => [], env = {}, setUp = () => {} } = {}) {
  return withFolder(async (folder) => {
    const [root, bin] = [join(folder, "shop"), join(folder, "bin")];
    writeFiles(root, { "Pulumi.yaml": "name: shop\nruntime: yaml\n", "settings.yaml": "size: 1\n" });
    setUp(root);
    mkdirSync(bin);
    const pulumi = `#!/bin/sh
[ "$1" = preview ] || exit 0
echo "$PWD|$*|$(tr '\\n' ' ' < settings.yaml)" >> ${folder}/runs; run=$(wc -l < ${folder}/runs)
need() { grep -q "^$1:" settings.yaml || { echo "error: needs $1" >&2; exit 1; }; }
${script}
cp ${recordingPath("healthy/objects/nothing-changes", "jsonl")} "$5"
`;
    writeFileSync(join(bin, "pulumi"), pulumi, { mode: 0o755 });
    const progress = [];
    const report = await preview({
      cwd: root,
      stack: "dev",
      env: { PATH: `${bin}:${process.env.PATH}`, HOME: folder, ...env },
      args: args(root),
      rules: [NEEDS],
      failOn: "error",
      config: DEFAULT_CONFIG,
      job: unknown("none"),
      verify: true,
      output: new PassThrough().resume(),
      progress: (text) => progress.push(text),
    });
    const runs = readFileSync(join(folder, "runs"), "utf8")
      .trimEnd()
      .split("\n")
      .map((line) => {
        const [cwd, words, settings] = line.split("|");
        return {
          cwd,
          words,
          keys: settings
            .match(/\w+(?=: )/g)
            .slice(1)
            .join(" "),
        };
      });
    return { report, runs, previewed: runs.map((run) => run.keys), progress };
  });
}

test("the usual patch takes two previews, and the control comes last", async () => {
  const { report, previewed, runs } = await previewWith("need a");
  expect(report.patch).toMatchObject({ verification: "passes", fixes: [0] });
  expect(report.findings[0].otherFixes).toEqual([{ text: "Set a_otherwise." }]);
  expect(previewed).toEqual(["", "a", ""]);
  expect(() => readdirSync(runs[1].cwd)).toThrow("ENOENT");
});

test("a rejected remedy is taken out of the copy, which is made once, and is never shown", async () => {
  const { report, previewed, progress } = await previewWith("need hard");
  expect(report.patch).toMatchObject({ verification: "passes", titles: ["Set hard."] });
  expect(previewed).toEqual(["", "wrong", "hard", ""]);
  expect(progress.filter((text) => text.startsWith("Copying"))).toHaveLength(1);
  expect(JSON.stringify(report)).not.toContain("wrong");
});

test("a cause that shows behind the first is added to the report, and its fix has a control of its own", async () => {
  const { report, previewed } = await previewWith("need a; need b");
  expect(report.patch).toMatchObject({ verification: "passes", fixes: [0, 1] });
  expect(report.findings[1]).toMatchObject({
    subjects: ["b"],
    cause: expect.stringContaining("once the failure above"),
  });
  expect(previewed).toEqual(["", "a", "a b", "a", ""]);
});

test.each([1, 2])("a fault that clears by itself after %i previews verifies nothing", async (failures) => {
  const { report } = await previewWith(`[ $run -gt ${failures} ] || { echo "error: needs a" >&2; exit 1; }`);
  expect([report.conclusion, report.patch.verification]).toEqual(["failure", "inconclusive"]);
});

test("a second fault that clears by itself adds nothing to the patch", async () => {
  const { report } = await previewWith("need a; [ $run != 2 ] || need b");
  expect(report.patch).toMatchObject({ verification: "passes", titles: ["Set a."] });
  expect(report.findings).toHaveLength(1);
});

test("a copy that fails in another way rejects nothing", async () => {
  const { report } = await previewWith('[ $run = 1 ] || { echo "error: no such file" >&2; exit 1; }; need a');
  expect(report.patch).toMatchObject({ verification: "inconclusive", titles: ["Set a."] });
});

test("in the copy, arguments name the copy's files, and none writes a file", async () => {
  const args = (root) => ["--save-plan", "p.json", "--import-file=i", "--policy-pack", `${root}/policy`];
  const { runs } = await previewWith("need a", { args });
  expect(runs[1].words.split("events.jsonl ")[1]).toBe(`--policy-pack ${runs[1].cwd}/policy`);
});
