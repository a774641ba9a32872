import { mkdirSync, mkdtempSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { type ActionCall, runAction } from "../../support/action.ts";
import { ROOT } from "../../support/cases.ts";
import { git } from "../../support/folders.ts";
import type { Changes } from "../../support/github/origin.ts";
import type { StandIn } from "../../support/github/server.ts";
import { openPullRequest } from "../../support/pull-request.ts";
import { publish, report } from "./reports.ts";

const project = (name: string) => ({
  [`${name}/Pulumi.yaml`]: `name: ${name}\nruntime: yaml\n`,
  [`${name}/Pulumi.prod.yaml`]: "config: {}\n",
  [`${name}/data.txt`]: `The data of ${name}\n`,
});
const open = (head: Changes, base: Changes = {}) =>
  openPullRequest({ base: { ...project("api"), ...project("web"), ...base }, head });

async function discover(github: StandIn, step: ActionCall = {}) {
  const result = await runAction(github, { ...step, inputs: { command: "discover", ...step.inputs } });
  const include = result.outputs.matrix ? JSON.parse(result.outputs.matrix).include : [];
  return { ...result, directories: include.map((entry) => entry["work-dir"]) };
}

test("outputs the stacks that a pull request touches, on whichever page", async () => {
  const docs = Object.fromEntries(Array.from({ length: 120 }, (_, index) => [`docs/${index}.md`, `${index}\n`]));
  const { outputs } = await discover(await open({ ...docs, "web/data.txt": "Changed\n" }));
  expect([outputs["has-stacks"], outputs.matrix]).toEqual([
    "true",
    '{"include":[{"work-dir":"web","stack-name":"prod"}]}',
  ]);
});

test("outputs an empty matrix when it touches none", async () => {
  const { outputs, exitCode } = await discover(await open({ "docs/a.md": "a\n" }));
  expect([exitCode, outputs["has-stacks"], outputs.matrix]).toEqual([0, "false", '{"include":[]}']);
});

test("counts the place that a file was moved from", async () => {
  const { directories } = await discover(await open({ "api/data.txt": null, "docs/data.txt": "The data of api\n" }));
  expect(directories).toEqual(["api"]);
});

test("uses the diff of a merge group or a push, and every stack where there is no diff", async () => {
  const github = await open({ "web/data.txt": "Changed\n" });
  const merge_group = github.enqueue();
  const under = async (name: string, payload: object) =>
    (await discover(github, { event: { name, payload, sha: merge_group.head_sha } })).directories;
  expect(await under("merge_group", { merge_group })).toEqual(["web"]);
  expect(await under("push", { before: github.base })).toEqual(["web"]);
  expect(await under("push", { before: "0".repeat(40) })).toEqual(["api", "web"]);
  expect(await under("push", { before: github.base, forced: true })).toEqual(["api", "web"]);
  expect(await under("workflow_dispatch", {})).toEqual(["api", "web"]);
});

test("selects every stack, with a warning, when GitHub cuts the list or refuses it", async () => {
  const github = await open(
    Object.fromEntries(Array.from({ length: 301 }, (_, index) => [`docs/${index}.md`, `${index}\n`])),
  );
  const cut = await discover(github, { event: { name: "push", payload: { before: github.base }, sha: github.head } });
  expect([cut.directories, cut.warnings]).toEqual([["api", "web"], [expect.stringContaining("only some")]]);
  github.permissions = { contents: "read" };
  const refused = await discover(github);
  expect([refused.directories, refused.warnings]).toEqual([
    ["api", "web"],
    [expect.stringContaining("`pull-requests: read`")],
  ]);
});

test("takes its settings from the base branch", async () => {
  const settings = (excluded: string) => ({ ".github/preview-doctor.yml": `discover:\n  exclude: [${excluded}]\n` });
  const github = await open({ "api/data.txt": "1\n", "web/data.txt": "2\n", ...settings("web") }, settings("api"));
  expect((await discover(github)).directories).toEqual(["web"]);
});

test("selects every stack when the settings, and what they watch, cannot be read", async () => {
  const settings = { ".github/preview-doctor.yml": "discover:\n  watch: [policy]\n" };
  const github = await open({ "policy/rules.txt": "Stricter\n" }, settings);
  github.fail({ on: /^GET contents/, status: 403 });
  expect((await discover(github)).directories).toEqual(["api", "web"]);
});

test("fails, with no matrix, when nothing is checked out", async () => {
  const github = await open({ "web/data.txt": "Changed\n" });
  const step = await discover(github, { workspace: mkdtempSync(join(github.scratch, "empty-")) });
  expect([step.exitCode, step.outputs.matrix, step.errors]).toEqual([
    1,
    "",
    [expect.stringContaining("actions/checkout")],
  ]);
});

test("fails past the size of a matrix, unless the stacks go in batches, each of which the gate expects", async () => {
  const stacks = Object.fromEntries(Array.from({ length: 256 }, (_, index) => [`web/Pulumi.s${index}.yaml`, "{}\n"]));
  const github = await open({ "web/data.txt": "Changed\n" }, stacks);
  const step = await discover(github);
  expect([step.exitCode, step.errors]).toEqual([1, [expect.stringMatching(/257 stacks.*`batch-size`/)]]);

  const { outputs } = await discover(github, { inputs: { "batch-size": 256 } });
  const batches = JSON.parse(outputs.batches).map(({ include }) =>
    include.map((job) => report(github, { directory: job["work-dir"], stack: job["stack-name"] })),
  );
  expect(batches.map((reports) => reports.length)).toEqual([256, 1]);
  const gate = async (reports) => (await publish(github, reports, { inputs: { expected: outputs.matrix } })).exitCode;
  expect([await gate(batches.flat()), await gate(batches[0])]).toEqual([0, 1]);
});

test("a project with no stack file fails the example's gate by name, until it has default stacks", async () => {
  const github = await open({ "dns/main.go": "package main\n" }, { "dns/Pulumi.yaml": "name: dns\nruntime: go\n" });
  const { outputs } = await discover(github);
  const { jobs } = parse(readFileSync(join(ROOT, "examples/workflows/many-stacks.yml"), "utf8"));
  const evaluate = (text) => {
    const [, name] = /needs\.discover\.outputs\.([\w-]+)/.exec(text);
    return outputs[/steps\.discover\.outputs\.([\w-]+)/.exec(jobs.discover.outputs[name])[1]];
  };
  const given = jobs.gate.steps.at(-1).with;
  const inputs = { expected: evaluate(given.expected), "discover-error": evaluate(given["discover-error"]) };
  expect((await publish(github, [], { inputs })).exitCode).toBe(1);
  expect(github.comments[0].body).toMatch(/dns.*default-stacks.*discover\.exclude/);

  expect((await discover(github, { inputs: { "default-stacks": "dev,\nacme/prod" } })).directories).toEqual([
    "dns",
    "dns",
  ]);
  const { errors } = await discover(github, { inputs: { "default-stacks": "[dev, prod]" } });
  expect(errors).toEqual([expect.stringContaining("not `[dev`")]);
});

/** A pull request that moves the submodule `vendor` to another commit. */
async function bumpSubmodule(base: Changes = {}) {
  const at = (digit: string) => ({ vendor: { text: digit.repeat(40), mode: "160000" } });
  return open(at("2"), { ...at("1"), ...base });
}

test("a submodule selects the stacks that read it", async () => {
  const github = await bumpSubmodule({ "web/Main.yaml": "chart: ../vendor/charts/web\n" });
  expect((await discover(github)).directories).toEqual(["web"]);
});

test("a submodule selects its own stacks, and fails when they cannot be seen", async () => {
  const github = await bumpSubmodule();
  const { errors, workspace } = await discover(github);
  expect(errors).toEqual([expect.stringMatching(/submodule `vendor`.*`submodules: true`/)]);
  mkdirSync(join(workspace, "vendor/dns"));
  for (const [path, text] of Object.entries(project("vendor/dns")))
    writeFileSync(join(workspace, path), text.replace("vendor/", ""));
  for (const args of [["init"], ["add", "."]]) git(join(workspace, "vendor"), args);
  expect((await discover(github, { workspace })).directories).toEqual(["vendor/dns"]);
});

test("follows a symbolic link", async () => {
  const github = await open({ "shared/a.txt": "a\n" }, { "web/files": { text: "../shared", mode: "120000" } });
  expect((await discover(github)).directories).toEqual(["web"]);
});

test("selects every stack in a sparse checkout", async () => {
  const github = await open({ "charts/a.txt": "a\n" });
  const workspace = github.checkout();
  git(workspace, ["sparse-checkout", "set", "api"]);
  const step = await discover(github, { workspace });
  expect([step.directories, step.warnings]).toEqual([["api", "web"], [expect.stringContaining("sparse")]]);
});

test("reads a checkout of another owner, as a container job has", async () => {
  const github = await open({ "shared/a.txt": "a\n" }, { "web/files": { text: "../shared", mode: "120000" } });
  expect((await discover(github, { env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" } })).directories).toEqual(["web"]);
});

test("fails for a checkout in a folder, until `work-dir` names it", async () => {
  const github = await open({ "web/data.txt": "Changed\n" });
  const workspace = mkdtempSync(join(github.scratch, "above-"));
  renameSync(github.checkout(), join(workspace, "repo"));
  expect((await discover(github, { workspace })).errors).toEqual([expect.stringContaining("checkout is in `repo`")]);
  expect((await discover(github, { workspace, inputs: { "work-dir": "repo" } })).directories).toEqual(["web"]);
});

test("fails when a new stack is not in the checkout, which is the base branch's", async () => {
  const github = await open(project("dns"));
  const event = { name: "pull_request_target", payload: { pull_request: github.pull } };
  const step = await discover(github, { event, workspace: github.checkout(github.base) });
  expect(step.errors).toEqual([expect.stringContaining("set the `ref`")]);
});

test("says that a changed template is not previewed", async () => {
  const step = await discover(await open({ "new/Pulumi.yaml": "name: a\nruntime: go\ntemplate: {}\n" }));
  expect([step.exitCode, step.warnings]).toEqual([0, [expect.stringMatching(/`new`.*template/)]]);
});
