import { BRANCH, REPOSITORY, type State } from "./state.ts";

const failure = (type: string, message: string) => ({ data: null, errors: [{ type, message }] });

/** Only `viewer` keeps the `[bot]` suffix. */
const actor = (login: string) => ({
  __typename: login.endsWith("[bot]") ? "Bot" : "User",
  login: login.replace("[bot]", ""),
});

function history(state: State, id: string) {
  const comment = state.comments.find(({ node_id }) => node_id === id);
  if (!comment) return null;
  const last = comment.revisions.length > 1 ? comment.revisions.at(-1) : undefined;
  const edits = comment.revisions.map(({ at, editor, text }) => ({ editedAt: at, editor: actor(editor), diff: text }));
  return {
    body: comment.body,
    createdAt: comment.revisions[0]?.at,
    lastEditedAt: last?.at ?? null,
    author: actor(comment.user.login),
    editor: last ? actor(last.editor) : null,
    // A comment has no history until its first edit. The newest revision is the first.
    userContentEdits: { nodes: last ? edits.reverse().slice(0, 100) : [] },
  };
}

interface CommitInput {
  branch: { repositoryNameWithOwner: string; branchName: string };
  expectedHeadOid: string;
  message: { headline: string; body?: string };
  fileChanges: { additions: { path: string; contents: string }[] };
}

function createCommit(state: State, { branch, expectedHeadOid, message, fileChanges }: CommitInput) {
  const touchesWorkflows = fileChanges.additions.some(({ path }) => path.startsWith(".github/workflows/"));
  if (state.permissions.contents !== "write" || touchesWorkflows || state.headRepository !== REPOSITORY)
    return failure("FORBIDDEN", "Resource not accessible by integration");
  if (branch.repositoryNameWithOwner !== REPOSITORY || branch.branchName !== BRANCH)
    return failure("NOT_FOUND", "No such branch");
  if (expectedHeadOid !== state.head)
    return failure("STALE_DATA", `Expected branch to point to "${expectedHeadOid}" but it did not.`);
  if (state.protection === "ruleset")
    return failure("FORBIDDEN", "Repository rule violations found\n\nChanges must be made through a pull request.\n\n");
  if (state.protection === "classic")
    return failure(
      "BRANCH_PROTECTION_RULE_VIOLATION",
      `protected branch '${BRANCH}' check failed:\n  At least 1 approving review is required.`,
    );
  const changes = fileChanges.additions.map(({ path, contents }) => [path, Buffer.from(contents, "base64").toString()]);
  const oid = state.push(Object.fromEntries(changes), `${message.headline}\n\n${message.body ?? ""}`);
  return { data: { createCommitOnBranch: { commit: { oid } } } };
}

/** The name under which a query is logged, and by which a fault picks it. */
export function operationOf(query: string) {
  return ["createCommitOnBranch", "userContentEdits", "viewer"].find((name) => query.includes(name));
}

/** GraphQL answers 200 even when it refuses. */
export function answerGraphql(state: State, query: string, variables: { ids: string[]; input: CommitInput }) {
  switch (operationOf(query)) {
    case "viewer":
      return { data: { viewer: { login: state.login } } };
    case "userContentEdits":
      if (!state.permissions.pull_requests) return failure("FORBIDDEN", "Resource not accessible by integration");
      return { data: { nodes: variables.ids.map((id) => history(state, id)) } };
    default:
      return createCommit(state, variables.input);
  }
}
