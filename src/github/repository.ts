import type { GitHub } from "./client.ts";
import { hasStatus } from "./errors.ts";

export interface User {
  login: string;
}

export interface Pull {
  number: number;
  state: "open" | "closed";
  merge_commit_sha?: string | null;
  /** `repo` is null once a fork is deleted. */
  head: { sha: string; ref: string; repo: { full_name: string } | null };
  base: { sha: string };
}

export interface FileChange {
  filename: string;
  previous_filename?: string;
  status: string;
  /** The hunks alone; absent for a binary or a very large file. */
  patch?: string;
}

/** `complete` is false when GitHub's limit cut the list. */
export interface FileChanges {
  files: FileChange[];
  complete: boolean;
}

/** These run with the repository's secrets and a write token, on behalf of any pull request, a fork's too. */
export const PRIVILEGED_EVENTS = ["issue_comment", "pull_request_target", "workflow_run"];

const MOST_PULL_FILES = 3000;
const MOST_COMPARED_FILES = 300;

export function encodePath(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}

export function getPull(github: GitHub, number: number): Promise<Pull> {
  return github.get(`pulls/${number}`);
}

/** A `workflow_run` event lists no pull request for a fork, and may list unrelated ones otherwise. */
export async function findPull(
  github: GitHub,
  head: { repository: string; branch: string; commit: string },
): Promise<Pull | undefined> {
  const [owner] = head.repository.split("/");
  const pulls = await github.list<Pull>("pulls", { state: "open", head: `${owner}:${head.branch}` });
  return pulls.find((pull) => pull.head.sha === head.commit && pull.head.repo?.full_name === head.repository);
}

export function isFork(pull: Pull, repository: string): boolean {
  return pull.head.repo?.full_name.toLowerCase() !== repository.toLowerCase();
}

export async function pullFiles(github: GitHub, number: number): Promise<FileChanges> {
  const files = await github.list<FileChange>(`pulls/${number}/files`);
  return { files, complete: files.length < MOST_PULL_FILES };
}

export async function comparedFiles(github: GitHub, base: string, head: string): Promise<FileChanges> {
  const { files = [] } = await github.get<{ files?: FileChange[] }>(`compare/${base}...${head}`, { per_page: "1" });
  return { files, complete: files.length < MOST_COMPARED_FILES };
}

/** A file's text at a commit; undefined when the commit has no such file. */
export async function fileAt(github: GitHub, commit: string, path: string): Promise<string | undefined> {
  // A stored report can name any path, and `..` would lead the request to another part of the API.
  if (path.split("/").some((part) => /^\.{0,2}$/.test(part))) return undefined;
  try {
    const raw = "application/vnd.github.raw+json";
    return (await github.download(`contents/${encodePath(path)}`, { ref: commit }, raw)).toString();
  } catch (error) {
    if (hasStatus(error, 404) && !error.message.startsWith("No commit found")) return undefined;
    throw error;
  }
}

/** A comment's `author_association` describes a relationship, and says nothing of rights. */
export async function canWrite(github: GitHub, login: string): Promise<boolean> {
  try {
    const path = `collaborators/${encodeURIComponent(login)}/permission`;
    return ["admin", "write"].includes((await github.get<{ permission: string }>(path)).permission);
  } catch (error) {
    if (hasStatus(error, 404)) return false;
    throw error;
  }
}
