import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { pullRequestEvent, runAction } from "../../support/action.ts";
import {
  commentEvent,
  explainLog,
  openPullRequest,
  PASSING_LOG,
  workflowRunEvent,
} from "../../support/pull-request.ts";
import { publish, report } from "./reports.ts";

const EVENTS = {
  pull_request_target: (github) => ({ ...pullRequestEvent(github, "pull_request_target"), sha: github.base }),
  issue_comment: () => commentEvent("/preview"),
  workflow_run: workflowRunEvent,
};

/** With no Pulumi on PATH, a preview that is let through tries to install it. */
const preview = async (github, event, inputs = {}) =>
  (await runAction(github, { event, inputs, env: { PATH: "" } })).errors.join();

/** A PATH with git, and a Pulumi that does nothing. */
function minimalPath(github) {
  const folder = mkdtempSync(join(github.scratch, "bin-"));
  symlinkSync(execFileSync("which", ["git"], { encoding: "utf8" }).trim(), join(folder, "git"));
  writeFileSync(join(folder, "pulumi"), "#!/bin/sh\n", { mode: 0o755 });
  return folder;
}

describe.each(Object.entries(EVENTS))("under %s", (name, eventOf) => {
  test("a fork's code is not previewed unless that is allowed", async () => {
    const github = await openPullRequest({ fork: true });
    expect(await preview(github, eventOf(github))).toMatch(new RegExp(`comes from a fork.*${name}`));
    expect(await preview(github, eventOf(github), { "allow-fork-code": true })).toContain("install Pulumi");
  });

  test("a branch of this repository is", async () => {
    const github = await openPullRequest();
    expect(await preview(github, eventOf(github))).toContain("install Pulumi");
  });

  test("a preview of the default checkout says that it is not of the pull request", async () => {
    const github = await openPullRequest();
    const noticesAt = async (commit) =>
      (
        await runAction(github, {
          event: eventOf(github),
          workspace: github.checkout(commit),
          env: { PATH: minimalPath(github) },
        })
      ).report.notices;
    expect(await noticesAt(github.base)).toEqual([expect.stringContaining("not this pull request's head")]);
    expect(await noticesAt(github.merge)).toEqual([]);
  });

  test("the check goes on the commit that is checked out, which need not be the head", async () => {
    const github = await openPullRequest();
    for (const commit of [github.base, github.merge])
      await explainLog(github, PASSING_LOG, {
        event: eventOf(github),
        workspace: github.checkout(commit),
        inputs: { "check-name": "Pulumi" },
      });
    expect(github.checkRuns.map((run) => run.head_sha)).toEqual([github.base, github.head]);
  });

  test("the check goes on the head when the checkout belongs to another user, as in a container job", async () => {
    const github = await openPullRequest();
    const step = { event: eventOf(github), inputs: { "check-name": "Pulumi" } };
    await explainLog(github, PASSING_LOG, { ...step, env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" } });
    expect(github.checkRuns.map((run) => run.head_sha)).toEqual([github.head]);
  });

  test("no check is posted for files that came without git, and no commit is named", async () => {
    const github = await openPullRequest();
    const workspace = github.checkout();
    rmSync(join(workspace, ".git"), { recursive: true });
    const inputs = { "check-name": "Pulumi" };
    const step = await explainLog(github, PASSING_LOG, { event: eventOf(github), workspace, inputs });
    expect([step.exitCode, step.report.commit, github.checkRuns]).toEqual([0, null, []]);
    expect(step.warnings).toEqual([expect.stringContaining("not known which commit")]);
    expect(github.comments[0].body).not.toContain(github.base.slice(0, 7));
  });
});

test("no check is posted for a comment whose pull request cannot be read", async () => {
  const github = await openPullRequest();
  github.fail({ on: /^GET pulls\/7$/, status: 404, times: 99 });
  const step = { event: commentEvent("/preview"), inputs: { "check-name": "Pulumi" } };
  await explainLog(github, PASSING_LOG, step);
  await publish(github, [report(github)], step);
  expect(github.checkRuns).toEqual([]);
});

test("publish does not pass the head for a report of the default branch, or of no known commit", async () => {
  const github = await openPullRequest();
  const step = { event: commentEvent("/preview"), inputs: { "check-name": "Pulumi" } };
  for (const commit of [github.base, null, github.head]) await publish(github, [report(github, { commit })], step);
  expect(github.checkRuns.map(({ conclusion }) => conclusion)).toEqual(["failure", "failure", "success"]);
});

test("a pull request that cannot be read, or whose fork is deleted, counts as a fork's", async () => {
  const github = await openPullRequest({ permissions: {} });
  expect(await preview(github, commentEvent("/preview"))).toContain("may come from a fork");
  const payload = { pull_request: { ...github.pull, head: { ...github.pull.head, repo: null } } };
  expect(await preview(github, { name: "pull_request_target", payload })).toContain("comes from a fork");
});
