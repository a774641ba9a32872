import { zipSync } from "fflate";
import { type Changes, Origin } from "./origin.ts";

export const REPOSITORY = "example/platform";
export const FORK = "contributor/platform";
export const BOT = "github-actions[bot]";
export const PULL = 7;
export const BRANCH = "feature";

export type Permissions = Record<string, "read" | "write">;

export interface Comment {
  id: number;
  node_id: string;
  pull: number;
  body: string;
  user: { login: string };
  /** The oldest first. `text` is null once someone has deleted the revision. */
  revisions: { at: string; editor: string; text: string | null }[];
}

export interface ReviewComment {
  id: number;
  body: string;
  user: { login: string };
  path: string;
  commit_id: string;
  subject_type: "line" | "file";
  /** Null once the comment is outdated. */
  line: number | null;
  start_line?: number;
  in_reply_to_id?: number;
}

export interface Options {
  /** The base branch's files. */
  base?: Changes;
  /** What the pull request changes. */
  head?: Changes;
  fork?: boolean;
  /** The token's; by default it may do anything. */
  permissions?: Permissions;
  /** The token's user. One whose name does not end in `[bot]` has a personal token. */
  login?: string;
  /** Serves the API where GitHub Enterprise Server does. */
  enterprise?: boolean;
}

const EVERYTHING: Permissions = {
  actions: "read",
  checks: "write",
  contents: "write",
  pull_requests: "write",
  statuses: "write",
};

/** One repository with one open pull request, and what people can do to them in the browser. */
export class State {
  readonly origin: Origin;
  readonly token = `ghs_${"standIn.token-0_".repeat(8)}`;
  readonly login: string;
  readonly headRepository: string;
  permissions: Permissions;
  rights: Record<string, string> = { maintainer: "write", owner: "admin", contributor: "read" };
  base: string;
  head: string;
  merge: string;
  /** The pull request's `base.sha`, where that lags behind the base branch. */
  staleBase: string | undefined;
  /** The most entries that one listing of a tree holds. */
  treeLimit = 100_000;
  /** What protects the pull request's branch. */
  protection: "ruleset" | "classic" | undefined;
  open = true;
  comments: Comment[] = [];
  reviews: { id: number; body: string; commit_id: string }[] = [];
  reviewComments: ReviewComment[] = [];
  // biome-ignore lint/suspicious/noExplicitAny: tests read whatever was posted
  checkRuns: Record<string, any>[] = [];
  statuses: Record<string, string>[] = [];
  events: { pull: number; event: string; actor: { login: string }; created_at: string; label: { name: string } }[] = [];
  runs: { id: number; head_sha: string; event: string; head_repository: { full_name: string } }[] = [];
  artifacts: { id: number; run: number; name: string; zip: Uint8Array; expired: boolean }[] = [];
  #ids = 1000;
  #seconds = 0;

  constructor(scratch: string, options: Options) {
    this.origin = new Origin(scratch);
    this.login = options.login ?? BOT;
    this.headRepository = options.fork ? FORK : REPOSITORY;
    this.permissions = options.permissions ?? EVERYTHING;
    this.base = this.origin.commit("main", undefined, options.base ?? { "README.md": "Infrastructure\n" });
    this.head = this.origin.commit(BRANCH, this.base, options.head ?? { "NOTES.md": "A change\n" });
    this.merge = this.origin.merge(this.base, this.head);
  }

  nextId() {
    return ++this.#ids;
  }

  /** Each event is a second after the one before. */
  now() {
    return new Date(Date.UTC(2026, 0, 1, 0, 0, ++this.#seconds)).toISOString().replace(".000", "");
  }

  get pull() {
    return {
      number: PULL,
      state: this.open ? "open" : "closed",
      user: { login: "contributor" },
      merge_commit_sha: this.merge,
      head: { sha: this.head, ref: BRANCH, repo: { full_name: this.headRepository } },
      base: { sha: this.staleBase ?? this.base, ref: "main", repo: { full_name: REPOSITORY } },
    };
  }

  /** A new commit on the pull request. Review comments on a file that it changes become outdated. */
  push(changes: Changes, message?: string) {
    this.head = this.origin.commit(BRANCH, this.head, changes, message);
    this.merge = this.origin.merge(this.base, this.head);
    this.staleBase = undefined;
    for (const comment of this.reviewComments)
      if (comment.path in changes && comment.subject_type === "line") comment.line = null;
    return this.head;
  }

  /** GitHub makes the test merge again, and need not update the pull request's `base.sha`. */
  pushBase(changes: Changes) {
    this.staleBase ??= this.base;
    this.base = this.origin.commit("main", this.base, changes);
    this.merge = this.origin.merge(this.base, this.head);
  }

  /** The test merge commit, which is what a `pull_request` job gets. */
  checkout(commit = this.merge, depth = 1) {
    return this.origin.checkout(commit, depth);
  }

  comment(login: string, body: string, pull = PULL) {
    const id = this.nextId();
    const revisions = [{ at: this.now(), editor: login, text: body }];
    const comment: Comment = { id, node_id: `IC_${id}`, pull, body, user: { login }, revisions };
    this.comments.push(comment);
    return comment;
  }

  edit(comment: Comment, login: string, body: string) {
    comment.body = body;
    comment.revisions.push({ at: this.now(), editor: login, text: body });
    // GitHub keeps the original and the last 99 edits.
    if (comment.revisions.length > 100) comment.revisions.splice(1, 1);
  }

  label(login: string, name: string, event: "labeled" | "unlabeled" = "labeled", pull = PULL) {
    this.events.push({ pull, event, actor: { login }, created_at: this.now(), label: { name } });
  }

  reply(to: ReviewComment, login: string, body: string) {
    this.reviewComments.push({ ...to, id: this.nextId(), user: { login }, body, in_reply_to_id: to.id });
  }

  /** Puts a pull request in the merge queue, and gives the `merge_group` of the event. */
  enqueue(pull = PULL, head = this.head, base = this.base) {
    const head_ref = `refs/heads/gh-readonly-queue/main/pr-${pull}-${base}`;
    const head_sha = this.origin.merge(base, head);
    this.origin.git("update-ref", head_ref, head_sha);
    return { head_ref, head_sha, base_ref: "refs/heads/main", base_sha: base };
  }

  /** A workflow run for the head that has uploaded one artifact. */
  upload(name: string, files: Record<string, string>, run: Partial<State["runs"][number]> = {}) {
    const id = this.nextId();
    this.runs.unshift({
      id,
      head_sha: this.head,
      event: "pull_request",
      head_repository: { full_name: this.headRepository },
      ...run,
    });
    const zip = zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));
    const artifact = { id: this.nextId(), run: id, name, zip, expired: false };
    this.artifacts.push(artifact);
    return artifact;
  }

  /** The head's files after "Commit suggestions" on every suggestion that is not outdated. */
  applySuggestions() {
    const files: Record<string, string[]> = {};
    const taken = new Set<string>();
    for (const { path, body, line, start_line } of this.reviewComments.toSorted(
      (a, b) => (b.line ?? 0) - (a.line ?? 0),
    )) {
      const block = /^(`{3,})suggestion\n(.*?)^\1`*$/ms.exec(body)?.[2];
      if (block === undefined || line === null) continue;
      const first = start_line ?? line;
      for (let at = first; at <= line; at++) {
        if (taken.has(`${path}:${at}`)) throw new Error("A batch takes one suggestion for each line");
        taken.add(`${path}:${at}`);
      }
      files[path] ??= (this.origin.read(this.head, path) as string).split("\n");
      files[path].splice(first - 1, line - first + 1, ...block.split("\n").slice(0, -1));
    }
    return Object.fromEntries(Object.entries(files).map(([path, lines]) => [path, lines.join("\n")]));
  }
}
