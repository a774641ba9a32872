import { describe, expect, test } from "vitest";
import type { Patch } from "../../../src/model/report.ts";
import { runAction } from "../../support/action.ts";
import type { StandIn } from "../../support/github/server.ts";
import { FORK, type Options } from "../../support/github/state.ts";
import { commentEvent, openPullRequest } from "../../support/pull-request.ts";
import { failing, patch, publish } from "./reports.ts";

const [BEFORE, AFTER] = ["\uFEFFregoin: é\r\nsize: 1\r\n", "\uFEFFregion: é\r\nsize: 1\r\n"];
const PATH = "infra/my stack#1.yaml";
const GOOD = patch({ [PATH]: [BEFORE, AFTER], "infra/new.txt": [undefined, "new\n"] });
const PERMISSIONS = { actions: "read", contents: "write", pull_requests: "write" } as const;

const open = (options?: Options) => openPullRequest({ head: { [PATH]: BEFORE }, permissions: PERMISSIONS, ...options });
const store = (github: StandIn, stored: Patch, run = {}, name = "preview-doctor-infra-prod") =>
  github.upload(name, { "report.json": JSON.stringify(failing(github, {}, { patch: stored })) }, run);
const ask = (github: StandIn, body: string, login?: string, action?: string) =>
  runAction(github, {
    inputs: { command: "fix" },
    event: commentEvent(body, login, action),
    workspace: github.scratch,
  });

async function expectRefusal(github: StandIn, id: string, reason: string, login?: string) {
  const { head } = github;
  const step = await ask(github, `/doctor fix ${id}`, login);
  expect([step.exitCode, step.outputs.conclusion, github.head]).toEqual([1, "failure", head]);
  expect(github.comments.map(({ body }) => body)).toEqual([expect.stringContaining(reason)]);
}

describe("/doctor fix", () => {
  test("as the comment shows it, commits the patch byte for byte, and says that the checks wait", async () => {
    const github = await open();
    await publish(github, [failing(github, {}, { patch: GOOD })]);
    const [command] = /\/doctor fix \w+/.exec(github.comments[0].body);
    store(github, GOOD);
    github.upload("preview-doctor-other", { "a.json": "{", "b.json": `"${GOOD.id}"` }).zip = Buffer.from("not a zip");
    const parent = github.head;
    const step = await ask(github, `${command}\r\nThanks!`);
    expect(step).toMatchObject({
      exitCode: 0,
      annotations: [],
      outputs: { conclusion: "success", commit: github.head },
    });
    expect(github.origin.git("show", "-s", "--format=%P %s", github.head).trim()).toBe(`${parent} Set region`);
    expect([PATH, "infra/new.txt"].map((path) => github.origin.read(github.head, path))).toEqual([AFTER, "new\n"]);
    expect(github.comments[1].body).toMatch(/✅ Committed.*approves them/s);
  });

  test("commits to a file of more than 1 MB", async () => {
    const lines = `${"x".repeat(1100)}\n`.repeat(1000);
    const github = await open({ head: { "package-lock.json": `${lines}old\n` } });
    const stored = patch({ "package-lock.json": [`${lines}old\n`, `${lines}new\n`] });
    store(github, stored);
    expect((await ask(github, `/doctor fix ${stored.id}`)).errors).toEqual([]);
    expect(github.origin.read(github.head, "package-lock.json") === `${lines}new\n`).toBe(true);
  });

  test("finds an artifact of any name, and says nothing of approval for an App's token", async () => {
    const github = await open({ login: "deploy-app[bot]" });
    store(github, { ...GOOD, titles: ["Fixes #1 [skip ci]"] }, {}, "reports");
    expect((await ask(github, `/doctor fix ${GOOD.id}`)).exitCode).toBe(0);
    expect(github.comments[0].body).not.toContain("approves");
    expect(github.origin.git("show", "-s", "--format=%B", github.head)).not.toMatch(/#1|skip/);
  });

  test("commits and replies once when both fail after taking effect", async () => {
    const github = await open();
    store(github, GOOD);
    const parent = github.head;
    github.fail({ on: /createCommitOnBranch/, status: 502, afterEffect: true });
    github.fail({ on: /^POST issues/, status: 502, afterEffect: true });
    const step = await ask(github, `/doctor fix ${GOOD.id}`);
    expect([step.exitCode, github.origin.git("rev-parse", `${github.head}^`).trim(), github.comments.length]).toEqual([
      0,
      parent,
      1,
    ]);
  });

  test.each([
    ["other talk", "Please run /doctor fix abcdef1", "created"],
    ["a longer word", "/doctor fixture", "created"],
    ["an edited comment", `/doctor fix ${GOOD.id}`, "edited"],
  ])("ignores %s", async (_, body, action) => {
    const github = await open();
    expect(await ask(github, body, "maintainer", action)).toMatchObject({ exitCode: 0, requests: [] });
  });

  test("runs under no other event", async () => {
    const step = await runAction(await open(), { inputs: { command: "fix" } });
    expect([step.exitCode, step.errors]).toEqual([1, [expect.stringContaining("only under `issue_comment`")]]);
  });
});

describe("/doctor fix refuses", () => {
  test.each([
    ["an unverified patch", { ...GOOD, verification: "progresses" }, "not verified"],
    ["a patch marked for review", { ...GOOD, safety: "review" }, "marked for review"],
    ["a diff that is not its id's", { ...GOOD, diff: GOOD.diff.replace("+new", "+bad") }, "damaged"],
    ["a diff of files that it does not list", { ...GOOD, files: GOOD.files.slice(1) }, "damaged"],
    [
      "a result that was not verified",
      { ...GOOD, files: GOOD.files.map((file) => ({ ...file, after: "f".repeat(40) })) },
      "damaged",
    ],
    [
      "a file that differs at the head",
      patch({ [PATH]: [`${BEFORE}more\r\n`, `${AFTER}more\r\n`] }),
      "not the file that",
    ],
    ["a new file that exists", patch({ [PATH]: [undefined, AFTER] }), "not the file that"],
    ["a path above the root", patch({ "infra/../../x": [undefined, "x\n"] }), "outside the repository"],
    ["an absolute path", patch({ "/x": [undefined, "x\n"] }), "outside the repository"],
    ["a path in .git", patch({ ".git/config": [undefined, "x\n"] }), "outside the repository"],
    ["a path under .github", patch({ ".GitHub/CODEOWNERS": [undefined, "x\n"] }), "`.github/`"],
  ])("%s", async (_, stored, reason) => {
    const github = await open();
    store(github, stored as Patch);
    await expectRefusal(github, stored.id, reason);
  });

  test.each(["contributor", "stranger"])("the commenter %s", async (login) => {
    const github = await open();
    store(github, GOOD);
    await expectRefusal(github, GOOD.id, "no write permission", login);
  });

  test("a fork", async () => {
    const github = await open({ fork: true });
    store(github, GOOD);
    await expectRefusal(github, GOOD.id, "from a fork");
  });

  test("a closed pull request", async () => {
    const github = await open();
    github.open = false;
    await expectRefusal(github, GOOD.id, "closed");
  });

  test("a missing id", async () => {
    await expectRefusal(await open(), "", "Write `/doctor fix ID`");
  });

  test("a file whose mode it would lose", async () => {
    const github = await open({ head: { [PATH]: { text: BEFORE, mode: "100755" } } });
    store(github, GOOD);
    await expectRefusal(github, GOOD.id, "an executable or a link");
  });

  test.each([
    ["an executable that is past the end of a whole listing", 4, "an executable or a link"],
    ["a file that even its folder's listing may have left out", 2, "too large for GitHub to list"],
  ])("%s", async (_, treeLimit, reason) => {
    const others = Object.fromEntries(["a/1", "a/2", "a/3", "a/4"].map((path) => [path, ""]));
    const github = await open({ head: { ...others, [PATH]: { text: BEFORE, mode: "100755" } } });
    github.treeLimit = treeLimit;
    store(github, GOOD);
    await expectRefusal(github, GOOD.id, reason);
  });

  test("a new file behind a link", async () => {
    const github = await open({ head: { infra: { text: "elsewhere", mode: "120000" } } });
    const stored = patch({ "infra/new.txt": [undefined, "new\n"] });
    store(github, stored);
    await expectRefusal(github, stored.id, "behind a link");
  });

  test.each(["ruleset", "classic"] as const)("a branch under %s protection, and blames no permission", async (kind) => {
    const github = await open();
    github.protection = kind;
    store(github, GOOD);
    await expectRefusal(github, GOOD.id, "rules do not allow this commit");
    expect(github.comments[0].body).not.toContain("permissions");
  });

  test("a report that has expired, or that a fork's run of the same commit stored", async () => {
    const github = await open();
    store(github, GOOD).expired = true;
    store(github, GOOD, { head_repository: { full_name: FORK } });
    store(github, GOOD, { event: "pull_request_target" });
    await expectRefusal(github, GOOD.id, "No stored report");
  });

  test("a head that has moved", async () => {
    const github = await open();
    store(github, GOOD);
    github.push({ "NOTES.md": "More\n" });
    await expectRefusal(github, GOOD.id, "If the branch has moved");
  });

  test("a head that moves at the last moment", async () => {
    const github = await open();
    store(github, GOOD);
    github.fail({ on: /createCommitOnBranch/, before: () => github.push({ "NOTES.md": "More\n" }) });
    const step = await ask(github, `/doctor fix ${GOOD.id}`);
    expect([step.exitCode, github.origin.read(github.head, PATH)]).toEqual([1, BEFORE]);
    expect(github.comments[0].body).toContain("has moved on");
  });

  test.each([
    [{ ...PERMISSIONS, actions: undefined }, "`actions: read`"],
    [{ ...PERMISSIONS, contents: "read" }, "`contents: write`"],
  ])("without a permission, and names it (%#)", async (permissions, name) => {
    const github = await open({ permissions: permissions as Options["permissions"] });
    store(github, GOOD);
    await expectRefusal(github, GOOD.id, name);
  });
});
