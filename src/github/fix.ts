import { applyDiff, blobHash, patchId } from "../edits/diff.ts";
import { splitDiff } from "../edits/diff-parts.ts";
import { InputError, messageOf } from "../model/errors.ts";
import { type Attempt, declined, done } from "../model/fact.ts";
import type { Patch } from "../model/report.ts";
import type { SourceFile } from "../model/source.ts";
import { isUnderGitHub } from "../render/wording.ts";
import { parseReport } from "../report/stored.ts";
import { clip, code, plainText } from "../text/prose.ts";
import { storedJson } from "./artifacts.ts";
import { type Data, type GitHub, unlessFound } from "./client.ts";
import { explainFailure, hasStatus } from "./errors.ts";
import { canWrite, fileAt, getPull, isFork, type Pull } from "./repository.ts";

interface FixRequest {
  pull: number;
  id: string;
  commenter: string;
  redact(text: string): string;
}

export interface Committed {
  commit: string;
  patch: Patch;
}

type Tree = Data<"git", "getTree">;

interface CommitAnswer {
  createCommitOnBranch: { commit: { oid: string } };
}

const CREATE_COMMIT = `mutation($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { oid } } }`;
/** Empty, `.`, `..` or `.git`, or holding a backslash or a control character. */
const UNSAFE_SEGMENT = /^\.{0,2}$|^\.git$|[\\\p{Cc}]/iu;
const BY_HAND = "Apply the diff yourself, with `git apply`.";

/** Commits the verified patch of that id onto the commit that it was made for. None of the pull request's code runs. */
export async function commitFix(github: GitHub, request: FixRequest): Promise<Attempt<Committed>> {
  if (!(await canWrite(github, request.commenter)))
    return declined(`${code(request.commenter)} has no write permission on this repository.`);
  const pull = await getPull(github, request.pull);
  if (pull.state !== "open") return declined("This pull request is closed.");
  if (isFork(pull, github.repository))
    return declined(`This pull request comes from a fork, which the workflow's token cannot write to. ${BY_HAND}`);
  const patch = await findPatch(github, pull.head.sha, request.id);
  if (!patch.ok) return patch;
  const files = await patchedFiles(github, pull.head.sha, patch.value);
  if (!files.ok) return files;
  try {
    return done({ commit: await commit(github, pull, patch.value, files.value, request), patch: patch.value });
  } catch (error) {
    if (/rule violations|protected branch/i.test(messageOf(error)))
      return declined(`The branch's rules do not allow this commit. ${explainFailure(error, "")} ${BY_HAND}`);
    if (!hasStatus(error, 409)) throw error;
    return declined(`The branch has moved on from ${short(pull.head.sha)}. Use the id that its next preview gives.`);
  }
}

function short(commit: string): string {
  return code(commit.slice(0, 7));
}

/** Stacks can share a patch, and it may have been verified for only one of them. */
async function findPatch(github: GitHub, head: string, id: string): Promise<Attempt<Patch>> {
  let objection: string | undefined;
  for await (const json of storedJson(github, head)) {
    const patch = json.includes(id) ? patchIn(json, head) : undefined;
    if (patch?.id !== id) continue;
    objection = objectionTo(patch);
    if (!objection) return done(patch);
  }
  return declined(
    objection ??
      `No stored report for the head commit, ${short(head)}, has the patch ${code(id)}. If the branch has moved, use the id that its latest preview gives. Otherwise check that the preview's job uploads \`artifact-path\`, and that the artifact has not expired.`,
  );
}

function patchIn(json: string, head: string): Patch | undefined {
  try {
    const report = parseReport(json);
    return (report.commit === head && report.patch) || undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function objectionTo(patch: Patch): string | undefined {
  const paths = splitDiff(patch.diff).map(({ path }) => path);
  const listed = patch.files.map(({ path }) => path);
  const samePaths =
    new Set(paths).size === paths.length && paths.toSorted().join("\0") === listed.toSorted().join("\0");
  if (patchId(patch.diff) !== patch.id || paths.length === 0 || !samePaths)
    return "The stored report is damaged: its diff is not the one that its id and its list of files describe.";
  if (patch.verification !== "passes") return `The patch is not verified: no preview has passed with it. ${BY_HAND}`;
  if (patch.safety !== "safe")
    return `The patch is marked for review: it could do harm that a preview cannot show. ${BY_HAND}`;
  const outside = paths.find((path) => path.split("/").some((segment) => UNSAFE_SEGMENT.test(segment)));
  if (outside !== undefined) return `The patch changes ${code(outside)}, which is outside the repository.`;
  const guarded = paths.find(isUnderGitHub);
  return (
    guarded &&
    `The patch changes ${code(guarded)}, and nothing under \`.github/\` is ever committed for you. ${BY_HAND}`
  );
}

async function patchedFiles(github: GitHub, head: string, patch: Patch): Promise<Attempt<SourceFile[]>> {
  const trees = new Map<string, Tree>();
  const files: SourceFile[] = [];
  for (const { path, diff } of splitDiff(patch.diff)) {
    const objection = await objectionToPath(github, head, path, trees);
    if (objection) return declined(`${objection} ${BY_HAND}`);
    const verified = patch.files.find((file) => file.path === path);
    const before = await fileAt(github, head, path);
    if ((before === undefined ? null : blobHash(before)) !== verified?.before) {
      return declined(
        `${code(path)} at ${short(head)} is not the file that the patch was verified on. The base branch has probably changed it: update this branch, and use the id that its next preview gives.`,
      );
    }
    const text = applyDiff(before ?? "", diff);
    if (text === undefined || blobHash(text) !== verified.after)
      return declined(`The stored report is damaged: its diff does not give the ${code(path)} that was verified.`);
    files.push({ path, text });
  }
  return done(files);
}

/**
 * The API that commits takes no file mode, so the path must lead through folders to a plain file, or to none. It is read
 * a folder at a time, as GitHub cuts the listing of a large repository.
 */
async function objectionToPath(
  github: GitHub,
  head: string,
  path: string,
  trees: Map<string, Tree>,
): Promise<string | undefined> {
  const names = path.split("/");
  let tree_sha = head;
  for (const [depth, name] of names.entries()) {
    const folder = trees.get(tree_sha) ?? (await github.rest.git.getTree({ ...github.repo, tree_sha })).data;
    trees.set(tree_sha, folder);
    const entry = folder.tree.find((each) => each.path === name);
    if (!entry) return folder.truncated ? `A folder of ${code(path)} is too large for GitHub to list.` : undefined;
    if (depth < names.length - 1 && entry.type !== "tree") return `${code(path)} lies behind a link or in a submodule.`;
    if (depth === names.length - 1 && entry.mode !== "100644")
      return `${code(path)} is an executable or a link, which a commit by API would not preserve.`;
    tree_sha = entry.sha;
  }
  return undefined;
}

async function commit(
  github: GitHub,
  pull: Pull,
  patch: Patch,
  files: SourceFile[],
  request: FixRequest,
): Promise<string> {
  const body = `Preview Doctor's verified patch ${patch.id}, committed at the request of ${request.commenter}.`;
  const input = {
    branch: { repositoryNameWithOwner: github.repository, branchName: pull.head.ref },
    expectedHeadOid: pull.head.sha,
    message: { headline: headlineOf(request.redact(patch.titles[0] ?? "")), body },
    fileChanges: {
      additions: files.map(({ path, text }) => ({ path, contents: Buffer.from(text).toString("base64") })),
    },
  };
  const once = unlessFound(async () => {
    const oid = (await getPull(github, pull.number)).head.sha;
    const { data: made } = await github.rest.git.getCommit({ ...github.repo, commit_sha: oid });
    const ours = made.parents[0]?.sha === pull.head.sha && made.message.includes(body);
    return ours ? { data: { createCommitOnBranch: { commit: { oid } } } } : undefined;
  });
  return (await github.graphql<CommitAnswer>(CREATE_COMMIT, { input, ...once })).createCommitOnBranch.commit.oid;
}

/** In a commit's message, a name could close an issue, mention someone or skip CI. Such a title is not used. */
function headlineOf(title: string): string {
  const text = plainText(title);
  const harmless = /^[\w ./,'<>=^~()-]+$/.test(text) && !/GH-\d/i.test(text);
  return harmless ? clip(text.replace(/\.$/, ""), 72) : "Fix the Pulumi preview";
}
