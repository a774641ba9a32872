import { execFileSync } from "node:child_process";
import { mkdtempSync, symlinkSync } from "node:fs";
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

const EVENTS = {
  pull_request_target: (github) => ({ ...pullRequestEvent(github, "pull_request_target"), sha: github.base }),
  issue_comment: () => commentEvent("/preview"),
  workflow_run: workflowRunEvent,
};

/** With no Pulumi on PATH, a preview that is let through says so. */
const preview = async (github, event, inputs = {}) =>
  (await runAction(github, { event, inputs, env: { PATH: "" } })).errors.join();

/** A PATH with git and no Pulumi. */
function gitAlone(github) {
  const folder = mkdtempSync(join(github.scratch, "bin-"));
  symlinkSync(execFileSync("which", ["git"], { encoding: "utf8" }).trim(), join(folder, "git"));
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
          env: { PATH: gitAlone(github) },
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
});

test("a pull request that cannot be read, or whose fork is deleted, counts as a fork's", async () => {
  const github = await openPullRequest({ permissions: {} });
  expect(await preview(github, commentEvent("/preview"))).toContain("may come from a fork");
  const payload = { pull_request: { ...github.pull, head: { ...github.pull.head, repo: null } } };
  expect(await preview(github, { name: "pull_request_target", payload })).toContain("comes from a fork");
});
