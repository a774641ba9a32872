import type { PullTarget } from "../../github/comment.ts";
import { explainFailure } from "../../github/errors.ts";
import {
  comparedFiles,
  type FileChanges,
  findPull,
  getPull,
  isFork,
  PRIVILEGED_EVENTS,
  type Pull,
  pullFiles,
} from "../../github/repository.ts";
import { git } from "../../host/repository.ts";
import { type Fact, known, unknown } from "../../model/fact.ts";
import { orWarn, type Step } from "./step.ts";

/** The commit and the pull request that the run is about, whichever event started it. */
export interface Trigger {
  commit: string;
  pull?: PullTarget;
  /** The commit that the change will be merged into. Undefined for an event that proposes no change. */
  base?: Fact<string>;
  /** The test merge commit, where that is what a preview sees. */
  merge?: string;
  /** Undefined when GitHub would not say. */
  fork: boolean | undefined;
  /** The job has the repository's secrets and a write token, whoever wrote the pull request. */
  privileged: boolean;
  /** The checkout is of another commit than the pull request's head or its test merge. */
  besideHead: boolean;
  /** Undefined for an event that has no diff. It asks GitHub once. */
  changes(): Promise<FileChanges> | undefined;
}

/** `checkout` is where the code that is previewed lies; undefined when nothing is. */
export async function readTrigger(step: Step, checkout?: string): Promise<Trigger> {
  const pull = await orWarn(step, { what: "read the pull request", permission: "pull-requests: read" }, () =>
    pullOf(step),
  );
  const head = pull?.head.sha ?? step.payload.workflow_run?.head_sha;
  const privileged = PRIVILEGED_EVENTS.includes(step.event);
  const commit = (privileged && checkout ? checkedOut(checkout, head) : head) ?? step.sha;
  const number = step.inputs.integer("comment-on-pr-number") || pull?.number;
  let changes: Promise<FileChanges> | undefined;
  return {
    commit,
    pull: number ? { number, atHead: number === pull?.number && commit === head } : undefined,
    base: baseOf(step, pull),
    merge: pull && !privileged ? step.sha : (pull?.merge_commit_sha ?? undefined),
    fork: forkOf(step, pull),
    privileged,
    besideHead: pull !== undefined && commit !== head,
    changes: () => (changes ??= listChanges(step, pull, commit)),
  };
}

async function pullOf({ github, payload }: Step): Promise<Pull | undefined> {
  const { pull_request: pull, issue, workflow_run: run } = payload;
  if (issue?.pull_request) return getPull(github, issue.number);
  if (!run?.head_repository || !run.event.startsWith("pull_request")) return pull;
  return findPull(github, {
    repository: run.head_repository.full_name,
    branch: run.head_branch ?? "",
    commit: run.head_sha,
  });
}

function baseOf({ payload }: Step, pull: Pull | undefined): Fact<string> | undefined {
  const base = pull?.base.sha ?? payload.merge_group?.base_sha;
  if (base) return known(base, "GitHub");
  const hasPull = payload.issue?.pull_request || payload.workflow_run?.event.startsWith("pull_request");
  return hasPull ? unknown("The pull request could not be read.") : undefined;
}

function forkOf({ github, payload }: Step, pull: Pull | undefined): boolean | undefined {
  if (payload.workflow_run) return payload.workflow_run.head_repository?.full_name !== github.repository;
  if (pull) return isFork(pull, github.repository);
  return payload.issue?.pull_request ? undefined : false;
}

/** A privileged event checks out the default branch unless told otherwise, and that says nothing about the head. */
function checkedOut(checkout: string, head: string | undefined): string | undefined {
  // A shallow clone hides a commit's parents from every command but this one.
  const [_tree, _firstParent, secondParent] = git(checkout, "cat-file", "commit", "HEAD")?.split("\n") ?? [];
  const isTestMerge = secondParent === `parent ${head}`;
  return isTestMerge ? head : git(checkout, "rev-parse", "HEAD")?.trim();
}

function listChanges(
  { github, payload }: Step,
  pull: Pull | undefined,
  commit: string,
): ReturnType<Trigger["changes"]> {
  if (pull) return pullFiles(github, pull.number);
  // GitHub compares from the merge base, which hides what a forced push takes away.
  if (payload.forced) return undefined;
  const since = payload.merge_group?.base_sha ?? payload.before;
  // The commit before a branch's first push is all zeros.
  return since && !/^0+$/.test(since) ? comparedFiles(github, since, commit) : undefined;
}

/** The change's files, or why they are not known. */
export async function changedFiles({ changes, pull }: Trigger): Promise<Fact<FileChanges>> {
  try {
    const listed = await changes();
    return listed ? known(listed, "GitHub") : unknown("This event has no diff.");
  } catch (error) {
    const why = explainFailure(error, pull ? "pull-requests: read" : "contents: read");
    return unknown(`The changed files could not be listed. ${why}`);
  }
}
