import { unzipSync } from "fflate";
import type { GitHub } from "./client.ts";
import { hasStatus } from "./errors.ts";

interface WorkflowRun {
  id: number;
  event: string;
  head_repository: { full_name: string } | null;
}

interface Artifact {
  id: number;
  name: string;
  size_in_bytes: number;
  expired: boolean;
}

const MOST_RUNS = 30;
const MOST_FOREIGN_ARTIFACTS = 20;
const MAX_ZIP_BYTES = 16 * 1024 * 1024;
const MAX_UNZIPPED_BYTES = 64 * 1024 * 1024;

/** These run on the default branch's commit, but on behalf of any pull request, a fork's too. */
const DELEGATED_EVENTS = ["issue_comment", "pull_request_target", "workflow_run"];

/**
 * The text of each JSON file that a commit's runs uploaded, the likeliest first. A fork can have the same commit, so only
 * runs for this repository's own branches count.
 */
export async function* storedJson(github: GitHub, commit: string): AsyncGenerator<string> {
  const runs = (await github.list<WorkflowRun>("actions/runs", { head_sha: commit }, "workflow_runs")).filter(
    (run) => run.head_repository?.full_name === github.repository && !DELEGATED_EVENTS.includes(run.event),
  );
  const foreign: Artifact[] = [];
  for (const run of runs.slice(0, MOST_RUNS)) {
    for (const artifact of await github.list<Artifact>(`actions/runs/${run.id}/artifacts`, {}, "artifacts")) {
      if (artifact.expired || artifact.size_in_bytes > MAX_ZIP_BYTES) continue;
      if (artifact.name.startsWith("preview-doctor")) yield* await jsonIn(github, artifact);
      else foreign.push(artifact);
    }
  }
  foreign.sort((a, b) => a.size_in_bytes - b.size_in_bytes);
  for (const artifact of foreign.slice(0, MOST_FOREIGN_ARTIFACTS)) yield* await jsonIn(github, artifact);
}

async function jsonIn(github: GitHub, artifact: Artifact): Promise<string[]> {
  try {
    return unzipJson(await github.download(`actions/artifacts/${artifact.id}/zip`));
  } catch (error) {
    if (hasStatus(error, 410)) return [];
    throw error;
  }
}

/** In memory, so that no name in the archive becomes a path. */
function unzipJson(zip: Buffer): string[] {
  let room = MAX_UNZIPPED_BYTES;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (!name.endsWith(".json") || originalSize > room) return false;
    room -= originalSize;
    return true;
  };
  try {
    return Object.values(unzipSync(zip, { filter })).map((bytes) => Buffer.from(bytes).toString());
  } catch {
    return [];
  }
}
