import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { DEFAULT_CONFIG } from "../../../src/model/config.ts";
import { known, unknown } from "../../../src/model/fact.ts";
import { preview } from "../../../src/pipeline/preview.ts";
import { recordingPath, writeFiles } from "../../support/cases.ts";
import { git, withFolder } from "../../support/folders.ts";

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
function previewWith(script, { args = () => [], env = {}, setUp = () => {}, ...request } = {}) {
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
      ...request,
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

function commit(root) {
  for (const args of [["init"], ["add", "--all"], ["commit", "--message", "A project"]]) git(root, args);
}

test.each([
  ["ignored", { ".gitignore": "settings.yaml\n" }, () => {}],
  ["never added", {}, (root) => git(root, ["rm", "--cached", "settings.yaml"])],
])("a file that is %s is not edited, shown or previewed", async (_, files, after) => {
  const setUp = (root) => {
    writeFiles(root, { ...files, "settings.yaml": "size: 1\nlicence: blue-river\n" });
    commit(root);
    after(root);
  };
  const { report, runs } = await previewWith("need a", { setUp });
  expect([report.patch, runs.length]).toEqual([null, 1]);
  expect(report.findings[0].steps[0].text).toContain("git does not track `settings.yaml`");
  expect(JSON.stringify(report)).not.toContain("blue-river");
});

test("in a job, a line that an earlier step wrote stays out of the diff, and at a desk it need not", async () => {
  const setUp = (root) => {
    writeFiles(root, { "settings.yaml": "size: 1\nzone: eu\n" });
    commit(root);
    writeFiles(root, { "settings.yaml": "size: 1\nlicence: blue-river\nzone: eu\n" });
  };
  const job = known({ event: "pull_request", fork: false, dependabot: false }, "the job");
  const inJob = (await previewWith("need a", { setUp, job })).report;
  expect(inJob.patch.diff).toContain("+a: 1");
  expect(JSON.stringify(inJob)).not.toContain("blue-river");
  expect((await previewWith("need a", { setUp })).report.patch.diff).toContain("blue-river");
});

test("where the syntax cannot tell two declarations apart, Pulumi is asked, once", async () => {
  const program = `import os
import pulumi_kubernetes as k8s

k8s.core.v1.ConfigMap(os.environ["FIRST"])
k8s.core.v1.ConfigMap(os.environ["SECOND"])
`;
  const setUp = (root) => writeFiles(root, { "Pulumi.yaml": "name: shop\nruntime: python\n", "my app.py": program });
  const type = "kubernetes:core/v1:ConfigMap";
  const target = { type, name: "web" };
  const rule = {
    ...NEEDS,
    explain: () => ({
      headline: "It was renamed",
      cause: "",
      steps: [],
      subjects: [],
      at: target,
      remedies: [
        { title: "Alias it.", safety: "safe", intents: [{ kind: "add-alias", target, alias: { name: "old" } }] },
      ],
    }),
  };
  const frames = (line) => [".venv/lib/site-packages/pulumi/resource.py#9", `my%20app.py#${line}`];
  const steps = Object.entries({ api: 4, web: 5 }).map(([name, line]) => ({
    newState: {
      urn: `urn:pulumi:dev::shop::${type}::${name}`,
      stackTrace: frames(line).map((frame) => ({ sourcePosition: `project:///${frame}` })),
    },
  }));
  const script = `case "$*" in *--json*) echo '${JSON.stringify({ steps })}'; exit 1;; esac
grep -q old "my app.py" || need a`;
  const { report, runs } = await previewWith(script, { setUp, rules: [rule] });
  expect(report.patch).toMatchObject({ verification: "passes", diff: expect.stringMatching(/^\+.*SECOND/m) });
  expect(report.patch.diff).not.toMatch(/^[+-].*FIRST/m);
  expect(report.findings[0].location).toEqual({ path: "my app.py", line: 5 });
  expect(runs.map(({ words }) => words.includes("--json"))).toEqual([false, true, false, false]);
});
