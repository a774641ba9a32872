import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { type ActionCall, runAction } from "./action.ts";
import { type StandIn, startGitHub } from "./github/server.ts";
import { type Options, PULL } from "./github/state.ts";

/** A stand-in that is closed when the test ends. */
export async function openPullRequest(options?: Options) {
  const github = await startGitHub(options);
  onTestFinished(() => github.close());
  return github;
}

export const PASSING_LOG = `Previewing update (prod):

 +  pulumi:pulumi:Stack shop-prod create

Resources:
    + 1 to create
`;

export const FAILING_LOG = `Previewing update (prod):

Diagnostics:
  pulumi:pulumi:Stack (shop-prod):
    error: the flux capacitor is misaligned
`;

/** Runs `command: explain` on a log, which takes the action through all of its reporting with no Pulumi. */
export function explainLog(github: StandIn, log: string, step: ActionCall = {}) {
  const file = join(github.scratch, `${github.nextId()}.log`);
  writeFileSync(file, log);
  return runAction(github, {
    ...step,
    inputs: { command: "explain", "stack-name": "prod", "log-file": file, ...step.inputs },
  });
}

export function commentEvent(body: string, login = "maintainer", action = "created") {
  return {
    name: "issue_comment",
    payload: { action, issue: { number: PULL, pull_request: {} }, comment: { id: 1, body, user: { login } } },
  };
}

export function workflowRunEvent(github: StandIn, more: object = {}) {
  const workflow_run = {
    id: github.nextId(),
    run_attempt: 1,
    event: "pull_request",
    conclusion: "success",
    head_sha: github.head,
    head_branch: github.pull.head.ref,
    head_repository: { full_name: github.headRepository },
    pull_requests: [],
    ...more,
  };
  return { name: "workflow_run", payload: { action: "completed", workflow_run } };
}
