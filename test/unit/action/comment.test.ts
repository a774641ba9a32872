import { readdirSync } from "node:fs";
import { basename, dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { pullRequestEvent } from "../../support/action.ts";
import { toHtml } from "../../support/gfm.ts";
import { BOT, PULL } from "../../support/github/state.ts";
import { explainLog, FAILING_LOG, openPullRequest, PASSING_LOG } from "../../support/pull-request.ts";

describe("the sticky comment", () => {
  test("is posted on failure, with the summary, an annotation and the outputs, and turns green in place", async () => {
    const github = await openPullRequest();
    const failed = await explainLog(github, FAILING_LOG);
    expect(failed.exitCode).toBe(1);
    expect(failed.outputs).toMatchObject({ conclusion: "failure", rules: "", "patch-path": "" });
    expect(failed.report).toMatchObject({ stack: "prod", commit: github.head, conclusion: "failure" });
    expect(failed.errors).toEqual([expect.stringContaining("flux capacitor")]);
    expect(failed.summary).toContain("flux capacitor");
    expect(github.comments.map(({ body }) => body)).toEqual([
      expect.stringMatching(/^<!-- [^\n]+ -->\n### ❌.*flux capacitor/s),
    ]);

    github.push({ "NOTES.md": "Fixed\n" });
    const fixed = await explainLog(github, PASSING_LOG, { inputs: { "check-name": "Pulumi" } });
    expect(fixed).toMatchObject({ exitCode: 0, annotations: [], outputs: { conclusion: "success" } });
    expect(github.comments.map(({ body }) => body)).toEqual([expect.stringMatching(/### ✅.*1 create/)]);
    expect(fixed.requests.length).toBeLessThanOrEqual(8);
  });

  test("is found on a later page, and never in a person's copy or a quote", async () => {
    const github = await openPullRequest();
    for (let index = 0; index < 230; index++) github.comment("contributor", `Remark ${index}`);
    await explainLog(github, FAILING_LOG);
    const own = github.comments.at(-1);
    const others = [github.comment("contributor", own.body), github.comment(BOT, `Quoted:\n${own.body}`)];
    await explainLog(github, PASSING_LOG);
    expect(github.comments).toHaveLength(233);
    expect(own.body).toContain("✅");
    expect(others.map(({ revisions }) => revisions.length)).toEqual([1, 1]);
  });

  test("is one for each directory, stack and key, as is the artifact's name", async () => {
    const github = await openPullRequest({ base: { "a/README.md": "", "b/README.md": "" } });
    const workspace = github.checkout();
    const steps = [{}, { "stack-name": "prod2" }, { "work-dir": "b" }, { "comment-key": "eu" }, { "work-dir": "./a/" }];
    const names = new Set();
    for (const inputs of steps) {
      const { outputs } = await explainLog(github, FAILING_LOG, { workspace, inputs: { "work-dir": "a", ...inputs } });
      expect(dirname(outputs["report-path"])).toBe(outputs["artifact-path"]);
      expect(readdirSync(outputs["artifact-path"])).toEqual([`${outputs["artifact-name"]}.json`]);
      names.add(basename(outputs["report-path"]));
    }
    expect([github.comments.length, names.size]).toEqual([4, 4]);
  });

  test("keeps its marker hidden and whole, whatever the names hold", async () => {
    const github = await openPullRequest();
    const inputs = { "stack-name": "x --> <h1>@team</h1>\n--!>", "comment-key": `&run=9 -->${"é".repeat(70_000 / 2)}` };
    await explainLog(github, FAILING_LOG, { inputs });
    const { outputs } = await explainLog(github, PASSING_LOG, { inputs });
    expect(github.comments).toHaveLength(1);
    expect(toHtml(github.comments[0].body)).toMatch(/^<!--(?:(?!--)[^<>\n])+-->\n<h3>✅/);
    expect(outputs["artifact-name"]).toMatch(/^[\w-]+$/);
  });

  test("stays one when the workflow names no stack, and only some logs do", async () => {
    const github = await openPullRequest();
    const inputs = { "stack-name": "" };
    await explainLog(github, PASSING_LOG, { inputs });
    await explainLog(github, "error: no start\n", { inputs });
    expect(github.comments.map(({ body }) => body)).toEqual([expect.stringContaining("no start")]);
    await explainLog(github, PASSING_LOG, { inputs });
    await explainLog(github, PASSING_LOG.replaceAll("prod", "dev"), { inputs });
    expect(github.comments.map(({ body }) => /✅ `.*?(\w+)`/.exec(body)?.[1])).toEqual(["prod", "dev"]);
  });

  test("is not overwritten by an older commit's run, even a later one", async () => {
    const github = await openPullRequest();
    const old = { event: pullRequestEvent(github), workspace: github.checkout() };
    github.push({ "NOTES.md": "Broken\n" });
    await explainLog(github, FAILING_LOG);
    const rerun = await explainLog(github, PASSING_LOG, { ...old, env: { GITHUB_RUN_ATTEMPT: "2" } });
    expect(rerun.exitCode).toBe(0);
    expect(github.comments.map(({ revisions }) => revisions.length)).toEqual([1]);
  });

  test("goes by the order of the runs when the head cannot be read", async () => {
    const github = await openPullRequest();
    const old = { event: pullRequestEvent(github), workspace: github.checkout(), env: { GITHUB_RUN_ID: "1" } };
    github.push({ "NOTES.md": "Broken\n" });
    await explainLog(github, FAILING_LOG);
    github.fail({ on: /^GET pulls\/7$/, status: 404, times: 9 });
    await explainLog(github, PASSING_LOG, old);
    expect(github.comments[0].body).toContain("❌");
  });

  test("is not overwritten by a slower run of the same commit, but is by a re-run", async () => {
    const github = await openPullRequest();
    await explainLog(github, FAILING_LOG);
    await explainLog(github, PASSING_LOG, { env: { GITHUB_RUN_ID: "1" } });
    expect(github.comments[0].body).toContain("❌");
    await explainLog(github, PASSING_LOG, { env: { GITHUB_RUN_ID: "1", GITHUB_RUN_ATTEMPT: "2" } });
    expect(github.comments[0].body).toContain("✅");
  });

  test("is posted again when someone deletes it in the middle of a run", async () => {
    const github = await openPullRequest();
    await explainLog(github, PASSING_LOG);
    github.fail({ on: /^PATCH/, before: () => github.comments.pop() });
    await explainLog(github, FAILING_LOG);
    expect(github.comments.map(({ body }) => body)).toEqual([expect.stringContaining("❌")]);
  });

  test("is one again after two first runs have each created it", async () => {
    const github = await openPullRequest();
    await explainLog(github, PASSING_LOG);
    github.comment(BOT, github.comments[0].body);
    await explainLog(github, FAILING_LOG);
    expect(github.comments.map(({ body }) => body)).toEqual([expect.stringContaining("❌")]);
  });

  test("belongs to whoever the token is", async () => {
    const github = await openPullRequest({ login: "deploy-user" });
    await explainLog(github, FAILING_LOG);
    await explainLog(github, PASSING_LOG);
    expect(github.comments.map(({ user, revisions }) => [user.login, revisions.length])).toEqual([["deploy-user", 2]]);
  });
});

describe("the inputs that steer it", () => {
  test("on-findings posts nothing when clean, and still corrects an old comment", async () => {
    const github = await openPullRequest();
    const step = { inputs: { "comment-on-pr": "on-findings" } };
    await explainLog(github, PASSING_LOG, step);
    expect(github.comments).toEqual([]);
    await explainLog(github, FAILING_LOG, step);
    await explainLog(github, PASSING_LOG, step);
    expect(github.comments.map(({ body }) => body)).toEqual([expect.stringContaining("✅")]);
  });

  test("false turns the comment and the summary off", async () => {
    const github = await openPullRequest();
    const step = await explainLog(github, FAILING_LOG, {
      inputs: { "comment-on-pr": "False", "comment-on-summary": false },
    });
    expect([step.exitCode, step.summary, github.comments]).toEqual([1, "", []]);
  });

  test("edit-pr-comment: false posts a comment for each run", async () => {
    const github = await openPullRequest();
    for (const log of [FAILING_LOG, PASSING_LOG])
      await explainLog(github, log, { inputs: { "edit-pr-comment": false } });
    expect(github.comments.map(({ revisions }) => revisions.length)).toEqual([1, 1]);
    await explainLog(github, PASSING_LOG);
    expect(github.comments).toHaveLength(2);
  });

  test("comment-on-pr-number comments from an event that has no pull request", async () => {
    const github = await openPullRequest();
    const event = { name: "workflow_dispatch", payload: {} };
    await explainLog(github, FAILING_LOG, { event, inputs: { "comment-on-pr-number": PULL, "comment-on-pr": false } });
    expect(github.comments.map(({ pull }) => pull)).toEqual([PULL]);
  });

  test("fail-on: never passes, and still tells", async () => {
    const github = await openPullRequest();
    const step = await explainLog(github, FAILING_LOG, { inputs: { "fail-on": "never" } });
    expect([step.exitCode, step.outputs.conclusion]).toEqual([0, "success"]);
    expect(github.comments[0].body).toContain("flux capacitor");
  });
});

describe("a wrong input", () => {
  test.each([
    [{ command: "up" }, "`command: explain`"],
    [{ command: "prevue" }, "not `prevue`"],
    [{ "fail-on": "errors" }, "`fail-on` must be `error`, `warning`, `preview` or `never`"],
    [{ "comment-on-pr": "yes", "fail-on": "never" }, "`comment-on-pr` must be `true`, `false` or `on-findings`"],
    [{ "exit-code": "failure" }, "`exit-code` must be a whole number"],
    [{ "log-file": "absent.log" }, "`absent.log`, and there is no such file"],
    [{ "log-file": "" }, "needs `log-file`"],
    [{ command: "preview", timeout: "soon" }, "`timeout` must be a time such as"],
    [{ command: "preview", "config-map": "region: hunter2-plain" }, "gives `region` no `value`"],
    [{ command: "preview", "config-map": "a: { value: hunter2-plain" }, "not valid YAML"],
    [{ command: "preview", "pulumi-version": "3", "pulumi-version-file": "v" }, "not both"],
    [{ command: "preview", "pulumi-version": "pr#1" }, "install it in an earlier step"],
  ])("%j fails closed, and replaces the green comment", async (inputs, message) => {
    const github = await openPullRequest();
    await explainLog(github, PASSING_LOG);
    const noLog = inputs.command === "preview" && { "log-file": "" };
    const step = await explainLog(github, PASSING_LOG, { inputs: { ...inputs, ...noLog } });
    expect([step.exitCode, step.outputs.conclusion, step.report.conclusion]).toEqual([1, "failure", "failure"]);
    expect(step.errors).toEqual([expect.stringContaining(message)]);
    expect(step.log).not.toMatch(/\n +at |hunter2/);
    expect(github.comments.map(({ body }) => body)).toEqual([expect.stringMatching(/❌.*could not be checked/)]);
  });
});
