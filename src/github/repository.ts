import { code } from "../text/prose.ts";
import type { Data, GitHub } from "./client.ts";
import { hasStatus, ifMissing } from "./errors.ts";

export type Pull = Data<"pulls", "get"> | Data<"pulls", "list">[number];
export type FileChange = Data<"pulls", "listFiles">[number];

/** `complete` is false when GitHub's limit cut the list. */
export interface FileChanges {
  files: FileChange[];
  complete: boolean;
}

/** These run with the repository's secrets and a write token, on behalf of any pull request, a fork's too. */
export const PRIVILEGED_EVENTS = ["issue_comment", "pull_request_target", "workflow_run"];

const MOST_PULL_FILES = 3000;
const MOST_COMPARED_FILES = 300;

export async function getPull(github: GitHub, pull_number: number): Promise<Pull> {
  return (await github.rest.pulls.get({ ...github.repo, pull_number })).data;
}

/** A `workflow_run` event lists no pull request for a fork, and may list unrelated ones otherwise. */
export async function findPull(
  github: GitHub,
  head: { repository: string; branch: string; commit: string },
): Promise<Pull | undefined> {
  const [owner] = head.repository.split("/");
  const pulls = await github.paginate(github.rest.pulls.list, { ...github.repo, head: `${owner}:${head.branch}` });
  return pulls.find((pull) => pull.head.sha === head.commit && pull.head.repo?.full_name === head.repository);
}

/** `head.repo` is null once a fork is deleted. */
export function isFork(pull: Pull, repository: string): boolean {
  return pull.head.repo?.full_name.toLowerCase() !== repository.toLowerCase();
}

export async function pullFiles(github: GitHub, pull_number: number): Promise<FileChanges> {
  const files = await github.paginate(github.rest.pulls.listFiles, { ...github.repo, pull_number, per_page: 100 });
  return { files, complete: files.length < MOST_PULL_FILES };
}

export async function comparedFiles(github: GitHub, base: string, head: string): Promise<FileChanges> {
  const range = { ...github.repo, basehead: `${base}...${head}`, per_page: 1 };
  const { files = [] } = (await github.rest.repos.compareCommitsWithBasehead(range)).data;
  return { files, complete: files.length < MOST_COMPARED_FILES };
}

export async function parentsOf(github: GitHub, commit_sha: string): Promise<string[]> {
  return (await github.rest.git.getCommit({ ...github.repo, commit_sha })).data.parents.map(({ sha }) => sha);
}

/** A file's text at a commit; undefined when the commit has no such file. */
export async function fileAt(github: GitHub, commit: string, path: string): Promise<string | undefined> {
  // A stored report can name any path, and `..` would lead the request to another part of the API.
  if (path.split("/").some((part) => /^\.{0,2}$/.test(part))) return undefined;
  try {
    const { data } = await github.rest.repos.getContent({ ...github.repo, path, ref: commit });
    if (Array.isArray(data) || data.type !== "file") throw new Error(`GitHub's answer for ${code(path)} is not a file`);
    // A file of more than 1 MB comes without its content.
    const blob =
      data.encoding === "base64" ? data : (await github.rest.git.getBlob({ ...github.repo, file_sha: data.sha })).data;
    return Buffer.from(blob.content, "base64").toString();
  } catch (error) {
    if (hasStatus(error, 404) && !error.message.startsWith("No commit found")) return undefined;
    throw error;
  }
}

/** A comment's `author_association` describes a relationship, and says nothing of rights. */
export async function canWrite(github: GitHub, username: string): Promise<boolean> {
  const answer = await github.rest.repos.getCollaboratorPermissionLevel({ ...github.repo, username }).catch(ifMissing);
  return ["admin", "write"].includes(answer?.data.permission ?? "none");
}
