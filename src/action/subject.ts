import type { PullTarget } from "../github/comment.ts";
import { explainFailure } from "../github/errors.ts";
import {
  comparedFiles,
  type FileChanges,
  findPull,
  getPull,
  isFork,
  type Pull,
  pullFiles,
} from "../github/repository.ts";
import { git } from "../host/repository.ts";
import { InputError } from "../model/errors.ts";
import { code } from "../text/prose.ts";
import { orWarn, type Step } from "./step.ts";

/** What this run is about. */
export interface Subject {
  commit: string;
  pull?: PullTarget;
  /** The commit that the change will be merged into. */
  base?: string;
  /** The test merge commit, where that is what a preview sees. */
  merge?: string;
  /** Undefined when GitHub would not say. */
  fork: boolean | undefined;
  /** Undefined for an event that has no diff. It asks GitHub once. */
  changes(): Promise<FileChanges> | undefined;
}

/** These run with the repository's secrets and a write token, whoever wrote the pull request. */
const PRIVILEGED_EVENTS = ["pull_request_target", "issue_comment", "workflow_run"];

/** `checkout` is where the code that is previewed lies; undefined when nothing is. */
export async function subjectOf(step: Step, checkout?: string): Promise<Subject> {
  const { github, payload } = step;
  const { workflow_run: run, merge_group: group } = payload;
  const pull = await orWarn(step, { what: "read the pull request", permission: "pull-requests: read" }, () =>
    pullOf(step),
  );
  const head = pull?.head.sha ?? run?.head_sha;
  const privileged = PRIVILEGED_EVENTS.includes(step.event);
  const commit = (privileged && checkout ? checkedOut(checkout, head) : head) ?? step.sha;
  const number = step.inputs.integer("comment-on-pr-number") || pull?.number;
  const since = group?.base_sha ?? (payload.before && /[^0]/.test(payload.before) ? payload.before : undefined);
  const listChanges = (): Promise<FileChanges> | undefined =>
    pull ? pullFiles(github, pull.number) : since ? comparedFiles(github, since, commit) : undefined;
  let changes: Promise<FileChanges> | undefined;
  return {
    commit,
    pull: number ? { number, atHead: number === pull?.number && commit === head } : undefined,
    base: pull?.base.sha ?? group?.base_sha,
    merge: pull && !privileged ? step.sha : (pull?.merge_commit_sha ?? undefined),
    fork: forkOf(step, pull),
    changes: () => (changes ??= listChanges()),
  };
}

async function pullOf({ github, payload }: Step): Promise<Pull | undefined> {
  const { pull_request: pull, issue, workflow_run: run } = payload;
  if (issue?.pull_request) return getPull(github, issue.number);
  if (!run?.head_repository || !run.event.startsWith("pull_request")) return pull;
  return findPull(github, { repository: run.head_repository.full_name, branch: run.head_branch, commit: run.head_sha });
}

function forkOf({ github, payload }: Step, pull: Pull | undefined): boolean | undefined {
  if (payload.workflow_run) return payload.workflow_run.head_repository?.full_name !== github.repository;
  if (pull) return isFork(pull, github.repository);
  return payload.issue?.pull_request ? undefined : false;
}

/** A privileged event checks out the default branch unless told otherwise, and that says nothing about the head. */
function checkedOut(checkout: string, head: string | undefined): string | undefined {
  const commit = git(checkout, "rev-parse", "HEAD")?.trim();
  const isTestMerge = git(checkout, "cat-file", "commit", "HEAD")?.split("\n", 3)[2] === `parent ${head}`;
  return isTestMerge ? head : commit;
}

export function refuseForkCode(step: Step, subject: Subject): void {
  if (step.inputs.flag("allow-fork-code") || !PRIVILEGED_EVENTS.includes(step.event) || subject.fork === false) return;
  const origin = subject.fork ? "comes from a fork" : "could not be read, and may come from a fork";
  throw new InputError(
    `This pull request ${origin}. A preview runs its code, and under ${code(step.event)} that code would get this repository's secrets. Preview under \`pull_request\` and comment with \`command: publish\`, or set \`allow-fork-code: true\` in a job that a maintainer must approve.`,
  );
}

/** The change's files, or why they are not known. */
export async function changesOrReason(subject: Subject): Promise<FileChanges | string> {
  try {
    return (await subject.changes()) ?? "This event has no diff.";
  } catch (error) {
    return `The changed files could not be listed. ${explainFailure(error, subject.pull ? "pull-requests: read" : "contents: read")}`;
  }
}
