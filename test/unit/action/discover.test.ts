import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runAction, type Step } from "../../support/action.ts";
import type { Changes } from "../../support/github/origin.ts";
import type { StandIn } from "../../support/github/server.ts";
import { openPullRequest } from "../../support/pull-request.ts";

const project = (name: string) => ({
  [`${name}/Pulumi.yaml`]: `name: ${name}\nruntime: yaml\n`,
  [`${name}/Pulumi.prod.yaml`]: "config: {}\n",
  [`${name}/data.txt`]: `The data of ${name}\n`,
});
const open = (head: Changes, base: Changes = {}) =>
  openPullRequest({ base: { ...project("api"), ...project("web"), ...base }, head });

async function discover(github: StandIn, step: Step = {}) {
  const result = await runAction(github, { ...step, inputs: { command: "discover" } });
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

test("fails past the size of a matrix", async () => {
  const stacks = Object.fromEntries(Array.from({ length: 256 }, (_, index) => [`web/Pulumi.s${index}.yaml`, "{}\n"]));
  const step = await discover(await open({ "web/data.txt": "Changed\n" }, stacks));
  expect([step.exitCode, step.errors]).toEqual([1, [expect.stringContaining("257 stacks")]]);
});
