import { posix } from "node:path";
import { BRANCH, PULL, type State } from "./state.ts";

export interface Call {
  state: State;
  params: Record<string, string>;
  query: URLSearchParams;
  // biome-ignore lint/suspicious/noExplicitAny: the OpenAPI schema has checked it
  body: any;
}

export interface Answer {
  status?: number;
  json?: unknown;
  /** Served a page at a time, inside an object when there is a `key`. */
  list?: unknown[];
  key?: string;
  raw?: string | Uint8Array;
  redirect?: string;
  cut?: boolean;
  headers?: Record<string, string>;
}

export class Refusal extends Error {
  readonly answer: Answer;

  constructor(status: number, message: string, detail?: string, headers?: Record<string, string>) {
    super(message);
    this.answer = { status, json: { message, ...(detail && { errors: [{ message: detail }] }) }, headers };
  }
}

function found<T>(thing: T | undefined | false, message = "Not Found"): T {
  if (thing === undefined || thing === false) throw new Refusal(404, message);
  return thing;
}

function demand(condition: unknown, detail: string) {
  if (!condition) throw new Refusal(422, "Validation Failed", detail);
}

function limited(body: string) {
  demand(Buffer.byteLength(body) <= 65_536, "Body is too long (maximum is 65536 characters)");
  return body;
}

function removed(comments: { id: number }[], id: string | undefined) {
  comments.splice(comments.indexOf(found(comments.find((comment) => comment.id === Number(id)))), 1);
  return { status: 204 };
}

function pullOf({ state, params }: Call) {
  return found(Number(params.pull_number) === PULL && state.pull);
}

function hasCommit(state: State, sha: string) {
  return state.origin.ask("cat-file", "-e", `${sha}^{commit}`) !== undefined;
}

function blobOf(state: State, sha: string) {
  const bytes = Buffer.from(found(state.origin.ask("cat-file", "blob", sha)));
  return { sha, size: bytes.length, encoding: "base64", content: bytes.toString("base64").replace(/.{60}/g, "$&\n") };
}

/** A comment goes on lines of one hunk, or on a changed file. */
function reviewComment(state: State, commit: string, comment: Call["body"]) {
  const { path, line, start_line, side, start_side, subject_type = "line" } = comment;
  const file = state.origin.changes(state.base, commit).find(({ filename }) => filename === path);
  demand(file, "Path could not be resolved");
  if (subject_type === "line") {
    demand(side === "RIGHT" && (start_line === undefined || start_side === "RIGHT"), "Side is wrong");
    demand(start_line === undefined || start_line < line, "Start line must precede the end line");
    const hunks = [...(file?.patch ?? "").matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm)];
    const inside = hunks.some(
      ([, first, count = 1]) => (start_line ?? line) >= Number(first) && line < Number(first) + Number(count),
    );
    demand(inside, "Line could not be resolved");
  }
  const body = limited(comment.body);
  return {
    id: state.nextId(),
    user: { login: state.login },
    body,
    path,
    commit_id: commit,
    subject_type,
    line: line ?? 1,
    start_line,
  };
}

function checkOutput({ state, body }: Call, run: Call["body"]) {
  if (!state.login.endsWith("[bot]")) throw new Refusal(403, "You must authenticate via a GitHub App.");
  const { annotations = [], summary = "" } = body.output ?? {};
  demand(body.status !== "completed" || body.conclusion, "conclusion is required when status is completed");
  demand(Buffer.byteLength(summary) <= 65_535, "Only 65535 characters are allowed");
  demand(annotations.length <= 50, "No more than 50 annotations are allowed");
  for (const { title = "", message } of annotations)
    demand(title.length <= 255 && Buffer.byteLength(message) <= 65_536, "Annotation is too long");
  const output = { ...body.output, annotations: [...(run.output?.annotations ?? []), ...annotations] };
  return Object.assign(run, body, { output });
}

/** Each REST operation that the action may use: the permission that it needs, and GitHub's rules for it. */
export const ROUTES: Record<string, [permission: string, handle: (call: Call) => Answer]> = {
  "GET issues/{issue_number}/comments": [
    "pull_requests=read",
    ({ state, params }) => ({
      list: state.comments
        .filter(({ pull }) => pull === Number(params.issue_number))
        .map(({ revisions: _, ...comment }) => comment),
    }),
  ],
  "POST issues/{issue_number}/comments": [
    "issues=write; pull_requests=write",
    ({ state, params, body }) => ({
      status: 201,
      json: state.comment(state.login, limited(body.body), Number(params.issue_number)),
    }),
  ],
  "PATCH issues/comments/{comment_id}": [
    "issues=write; pull_requests=write",
    ({ state, params, body }) => {
      const comment = found(state.comments.find(({ id }) => id === Number(params.comment_id)));
      state.edit(comment, state.login, limited(body.body));
      return { json: comment };
    },
  ],
  "DELETE issues/comments/{comment_id}": [
    "issues=write; pull_requests=write",
    ({ state, params }) => removed(state.comments, params.comment_id),
  ],
  "GET issues/{issue_number}/events": [
    "issues=read; pull_requests=read",
    ({ state, params }) => ({ list: state.events.filter(({ pull }) => pull === Number(params.issue_number)) }),
  ],
  "GET pulls": [
    "pull_requests=read",
    ({ state, query }) => ({
      list: state.open && query.get("head") === `${state.headRepository.split("/")[0]}:${BRANCH}` ? [state.pull] : [],
    }),
  ],
  "GET pulls/{pull_number}": ["pull_requests=read; contents=read", (call) => ({ json: pullOf(call) })],
  "GET pulls/{pull_number}/files": [
    "pull_requests=read",
    (call) => ({ list: call.state.origin.changes(pullOf(call).base.sha, call.state.head).slice(0, 3000) }),
  ],
  "GET pulls/{pull_number}/comments": ["pull_requests=read", ({ state }) => ({ list: state.reviewComments })],
  "POST pulls/{pull_number}/comments": [
    "pull_requests=write",
    ({ state, body }) => {
      const comment = reviewComment(state, body.commit_id, body);
      state.reviewComments.push(comment);
      return { status: 201, json: comment };
    },
  ],
  "DELETE pulls/comments/{comment_id}": [
    "pull_requests=write",
    ({ state, params }) => removed(state.reviewComments, params.comment_id),
  ],
  "POST pulls/{pull_number}/reviews": [
    "pull_requests=write",
    ({ state, body }) => {
      // GitHub would take these two, and leave the review invisible, or put it on a commit that nobody previewed.
      demand(body.event === "COMMENT" && body.commit_id, "A review needs an event and a commit");
      demand(body.body, "A COMMENT review needs a body");
      demand(
        !body.comments.some((comment: object) => "subject_type" in comment),
        "subject_type is not defined on DraftPullRequestReviewComment",
      );
      // All or nothing.
      const comments = body.comments.map((comment: object) => reviewComment(state, body.commit_id, comment));
      const review = { id: state.nextId(), body: limited(body.body), commit_id: body.commit_id };
      state.reviews.push(review);
      state.reviewComments.push(...comments);
      return { json: review };
    },
  ],
  "GET contents/{path}": [
    "contents=read",
    ({ state, params, query }) => {
      const ref = query.get("ref") ?? "main";
      const listed = state.origin.ask("ls-tree", ref, "--", params.path as string);
      const [mode, type, sha = ""] = found(listed, `No commit found for the ref ${ref}`).split(/\s/);
      if (type === "tree") return { json: [] };
      if (found(type) === "commit") return { json: { type: "submodule", sha } };
      // A link to a file answers with that file.
      const target =
        mode === "120000" && posix.join(params.path as string, "..", state.origin.git("cat-file", "blob", sha));
      const blob = blobOf(state, target ? state.origin.git("rev-parse", `${ref}:${target}`).trim() : sha);
      return { json: { type: "file", ...blob, ...(blob.size > 1024 * 1024 && { encoding: "none", content: "" }) } };
    },
  ],
  "GET git/blobs/{file_sha}": [
    "contents=read",
    ({ state, params }) => ({ json: blobOf(state, params.file_sha as string) }),
  ],
  "GET compare/{basehead}": [
    "contents=read",
    ({ state, params }) => {
      const [base = "", head = ""] = (params.basehead as string).split("...");
      found(hasCommit(state, base) && hasCommit(state, head));
      return { json: { files: state.origin.changes(base, head).slice(0, 300) } };
    },
  ],
  "GET git/trees/{tree_sha}": [
    "contents=read",
    ({ state, params, query }) => {
      const listing = found(
        state.origin.ask("ls-tree", "-z", ...(query.has("recursive") ? ["-r", "-t"] : []), params.tree_sha as string),
      );
      const entries = [...listing.matchAll(/(\d+) (\w+) (\w+)\t([^\0]+)/g)];
      const tree = entries.slice(0, state.treeLimit).map(([, mode, type, sha, path]) => ({ mode, type, sha, path }));
      return { json: { truncated: tree.length < entries.length, tree } };
    },
  ],
  "GET git/commits/{commit_sha}": [
    "contents=read",
    ({ state, params }) => {
      const [parents = "", message] = found(
        state.origin.ask("show", "-s", "--format=%P%x00%B", params.commit_sha as string),
      ).split("\0");
      return { json: { sha: params.commit_sha, message, parents: parents.split(" ").map((sha) => ({ sha })) } };
    },
  ],
  "GET git/matching-refs/{ref}": [
    "contents=read",
    ({ state, params }) => {
      const refs = [...state.origin.git("show-ref").matchAll(/^(\w+) (.+)$/gm)].map(([, sha, ref = ""]) => ({
        ref,
        object: { sha },
      }));
      return { json: refs.filter(({ ref }) => ref.startsWith(`refs/${params.ref}`)) };
    },
  ],
  "GET collaborators/{username}/permission": [
    "metadata=read",
    ({ state, params }) => ({ json: { permission: found(state.rights[params.username as string]) } }),
  ],
  "POST check-runs": [
    "checks=write",
    (call) => {
      demand(hasCommit(call.state, call.body.head_sha), "No commit found for SHA");
      const run = checkOutput(call, { id: call.state.nextId(), status: "queued" });
      call.state.checkRuns.push(run);
      return { status: 201, json: run };
    },
  ],
  "PATCH check-runs/{check_run_id}": [
    "checks=write",
    (call) => ({
      json: checkOutput(call, found(call.state.checkRuns.find(({ id }) => id === Number(call.params.check_run_id)))),
    }),
  ],
  "GET commits/{ref}/check-runs": [
    "checks=read",
    ({ state, params, query }) => ({
      key: "check_runs",
      list: state.checkRuns.filter((run) => run.head_sha === params.ref && run.name === query.get("check_name")),
    }),
  ],
  "POST statuses/{sha}": [
    "statuses=write",
    ({ state, params, body }) => {
      demand(body.description.length <= 140, "description is too long (maximum is 140 characters)");
      demand(!/[\u{10000}-\u{10ffff}]/u.test(body.description), "description doesn't accept 4-byte Unicode");
      state.statuses.push({ sha: params.sha, ...body });
      return { status: 201, json: body };
    },
  ],
  "GET commits/{ref}/statuses": [
    "statuses=read",
    ({ state, params }) => ({ list: state.statuses.filter(({ sha }) => sha === params.ref).reverse() }),
  ],
  "GET actions/runs": [
    "actions=read",
    ({ state, query }) => ({
      key: "workflow_runs",
      list: state.runs.filter((run) => run.head_sha === query.get("head_sha")),
    }),
  ],
  "GET actions/runs/{run_id}/artifacts": [
    "actions=read",
    ({ state, params }) => ({
      key: "artifacts",
      list: state.artifacts
        .filter(({ run }) => run === Number(params.run_id))
        .map(({ id, name, expired, zip }) => ({ id, name, expired, size_in_bytes: zip.length })),
    }),
  ],
  "GET actions/artifacts/{artifact_id}/{archive_format}": [
    "actions=read",
    ({ state, params }) => {
      const artifact = found(state.artifacts.find(({ id }) => id === Number(params.artifact_id)));
      if (artifact.expired) throw new Refusal(410, "Artifact has expired");
      return { status: 302, redirect: `/storage/${artifact.id}` };
    },
  ],
};
