import { describe, expect, test } from "vitest";
import { commentEvent, explainLog, FAILING_LOG, openPullRequest, PASSING_LOG } from "../../support/pull-request.ts";

const PATH = ".github/preview-doctor.yml";
const settings = (name: string) => ({
  [PATH]: `rules:\n  - id: custom/${name}\n    pattern: flux capacitor\n    cause: It drifts.\n`,
});
const TYPO = { [PATH]: "severity: {}\nignroe: []\n" };
const askedApi = (step) => step.requests.some(({ name }) => name.startsWith("GET contents/.github"));

test("a pull request gets the base branch's settings, from the API when the checkout is shallow", async () => {
  const github = await openPullRequest({ base: settings("base"), head: settings("head") });
  const step = await explainLog(github, FAILING_LOG);
  expect([step.outputs.rules, askedApi(step)]).toEqual(["custom/base", true]);
  expect(github.comments[0].body).toContain("take effect once they are merged");
});

test("or from git, when it has the base", async () => {
  const github = await openPullRequest({ base: settings("base"), head: { [PATH]: null } });
  const step = await explainLog(github, FAILING_LOG, { workspace: github.checkout(github.merge, 2) });
  expect([step.outputs.rules, askedApi(step)]).toEqual(["custom/base", false]);
});

describe("the base is the commit that the test merge was made on, though the event names an older one", () => {
  test.each([
    ["in a checkout of depth 1", (github) => ({ workspace: github.checkout() })],
    ["in a checkout of depth 2", (github) => ({ workspace: github.checkout(github.merge, 2) })],
    ["in a checkout of the head", (github) => ({ workspace: github.checkout(github.head) })],
    ["with no git", () => ({ env: { PATH: "" } })],
    ["under issue_comment", () => ({ event: commentEvent("/preview") })],
  ])("%s", async (_, stepOf) => {
    const github = await openPullRequest({ base: settings("old") });
    github.pushBase(settings("new"));
    const step = await explainLog(github, FAILING_LOG, stepOf(github));
    expect([step.outputs.rules, step.warnings]).toEqual(["custom/new", []]);
  });

  test("and not the head's own first parent, when the head is a merge", async () => {
    const github = await openPullRequest({ base: settings("base"), head: settings("head") });
    github.head = github.origin.merge(github.head, github.origin.commit("other", github.base, { "OTHER.md": "" }));
    github.merge = github.origin.merge(github.base, github.head);
    const step = { event: commentEvent("/preview"), workspace: github.checkout(github.head) };
    expect((await explainLog(github, FAILING_LOG, step)).outputs.rules).toBe("custom/base");
  });
});

test("the base's file may be a link", async () => {
  const base = { [PATH]: { text: "../doctor.yml", mode: "120000" }, "doctor.yml": settings("base")[PATH] };
  const github = await openPullRequest({ base });
  const step = await explainLog(github, FAILING_LOG, { workspace: github.checkout(github.merge, 2) });
  expect([step.outputs.rules, step.report.notices]).toEqual(["custom/base", []]);
});

test("or else the defaults, with a warning in the log and the comment, and never its own", async () => {
  const github = await openPullRequest({ base: settings("base"), permissions: { pull_requests: "write" } });
  const step = await explainLog(github, FAILING_LOG);
  expect([step.outputs.rules, step.warnings]).toEqual(["", [expect.stringContaining("`contents: read`")]]);
  expect(github.comments[0].body).toContain("the default settings apply");
});

test("nor its own when the pull request, and so its base, cannot be read", async () => {
  const github = await openPullRequest({ head: settings("head") });
  github.fail({ on: /^GET pulls\/7$/, status: 404 });
  const step = await explainLog(github, FAILING_LOG, { event: commentEvent("/preview") });
  expect([step.outputs.rules, step.report.notices]).toEqual(["", [expect.stringContaining("default settings apply")]]);
});

describe("when the base's settings cannot be read, the checkout's copy", () => {
  const HOOKS = "This resource contains Helm hooks that are not currently supported by Pulumi.";
  const DENIED = 'secrets is forbidden: User "ci" cannot create resource "secrets" in API group ""';
  const rule = (pattern, severity) =>
    `rules:\n  - { id: own, pattern: ${pattern}, cause: It matches., severity: ${severity} }\n`;

  test.each([
    ["raises a severity", "severity: { helm/hooks-ignored: warning }\n", HOOKS, "helm/hooks-ignored"],
    ["adds a rule that has a severity", rule("deprecated", "error"), "v1 is deprecated", "custom/own"],
    ["lowers no severity", "severity: { kubernetes/rbac-forbidden: note }\n", DENIED, "kubernetes/rbac-forbidden"],
    ["hides nothing behind a rule", rule("forbidden", "note"), DENIED, "kubernetes/rbac-forbidden"],
    [
      "ignores nothing",
      "ignore: [{ rule: kubernetes/rbac-forbidden, reason: Fine. }]\n",
      DENIED,
      "kubernetes/rbac-forbidden",
    ],
  ])("%s", async (_, text, warning, found) => {
    const github = await openPullRequest({ head: { [PATH]: text }, permissions: { pull_requests: "write" } });
    const log = PASSING_LOG.replace("Resources:", `warning: ${warning}\n\nResources:`);
    const step = await explainLog(github, log, { inputs: { "fail-on": "warning" } });
    expect([step.report.outcome, step.outputs.rules, step.exitCode]).toEqual(["passed", found, 1]);
    expect(github.comments[0].body).toContain("could not be read from the base branch");
  });

  const on = /^GET contents\/\.github/;
  const json = (body) => ({ on, status: 200, body, headers: { "content-type": "application/json" } });

  test.each([
    ["a proxy's page", { on, status: 200, body: "<html>Sign in</html>", headers: { "content-type": "text/html" } }],
    ["nothing", json("")],
    ["an object that is no file", json("{}")],
    ["a folder", json("[]")],
    ["half a file", { on, cut: true }],
    ["a 404 for the whole repository", { on: /^GET (?:contents|git)/, status: 404 }],
  ])("holds when GitHub answers with %s", async (_, fault) => {
    const github = await openPullRequest({ base: { [PATH]: rule("deprecated", "error") } });
    github.fail({ ...fault, times: 99 });
    const step = await explainLog(github, PASSING_LOG.replace("Resources:", "warning: v1 is deprecated\n\nResources:"));
    expect([step.outputs.rules, step.exitCode]).toEqual(["custom/own", 1]);
    expect(github.comments[0].body).toContain("could not be read from the base branch");
  });
});

test("a file that ends in .yaml is not passed over in silence", async () => {
  const github = await openPullRequest({ base: { ".github/preview-doctor.yaml": settings("base")[PATH] } });
  const step = await explainLog(github, FAILING_LOG);
  expect(step.warnings).toEqual([expect.stringContaining(`Rename it to \`${PATH}\``)]);
});

test("the merge queue gets the base's too, and a push its own", async () => {
  const github = await openPullRequest({ head: settings("head") });
  const merge_group = github.enqueue();
  const rulesUnder = async (name: string, payload: object) =>
    (await explainLog(github, FAILING_LOG, { event: { name, payload, sha: merge_group.head_sha } })).outputs.rules;
  expect([await rulesUnder("merge_group", { merge_group }), await rulesUnder("push", {})]).toEqual(["", "custom/head"]);
});

test.each([
  ["that the pull request makes", { head: TYPO }],
  ["on the base branch", { base: TYPO }],
])("a typo %s fails the step, with its line", async (_, options) => {
  const step = await explainLog(await openPullRequest(options), FAILING_LOG, { inputs: { "fail-on": "never" } });
  expect([step.exitCode, step.errors]).toEqual([1, [expect.stringContaining(`${PATH}:2`)]]);
});

test.each([
  ["mends", settings("mended")],
  ["deletes", { [PATH]: null }],
])("the pull request that %s an invalid file is not failed by it", async (_, head) => {
  const github = await openPullRequest({ base: TYPO, head });
  const step = await explainLog(github, FAILING_LOG, { inputs: { "fail-on": "never" } });
  expect([step.exitCode, step.outputs.rules]).toEqual([0, ""]);
  expect(github.comments[0].body).toContain("is invalid");
});
