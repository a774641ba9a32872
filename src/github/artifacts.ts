import { unzipSync } from "fflate";
import type { Data, GitHub } from "./client.ts";
import { hasStatus } from "./errors.ts";
import { PRIVILEGED_EVENTS } from "./repository.ts";

type Artifact = Data<"actions", "getArtifact">;

const MOST_RUNS = 30;
const MOST_RENAMED_ARTIFACTS = 20;
const MAX_ZIP_BYTES = 16 * 1024 * 1024;
const MAX_UNZIPPED_BYTES = 64 * 1024 * 1024;

/**
 * The text of each JSON file that a commit's runs uploaded, the likeliest first. A fork can have the same commit, so only
 * runs for this repository's own branches count.
 */
export async function* storedJson(github: GitHub, commit: string): AsyncGenerator<string> {
  const { listWorkflowRunsForRepo, listWorkflowRunArtifacts } = github.rest.actions;
  const all = await github.paginate(listWorkflowRunsForRepo, { ...github.repo, head_sha: commit, per_page: 100 });
  const runs = all.filter(
    (run) => run.head_repository?.full_name === github.repository && !PRIVILEGED_EVENTS.includes(run.event),
  );
  // A workflow may upload the report under a name of its own.
  const renamed: Artifact[] = [];
  for (const run of runs.slice(0, MOST_RUNS)) {
    const ofRun = { ...github.repo, run_id: run.id, per_page: 100 };
    for (const artifact of await github.paginate(listWorkflowRunArtifacts, ofRun)) {
      if (artifact.expired || artifact.size_in_bytes > MAX_ZIP_BYTES) continue;
      if (artifact.name.startsWith("preview-doctor")) yield* await jsonIn(github, artifact);
      else renamed.push(artifact);
    }
  }
  renamed.sort((a, b) => a.size_in_bytes - b.size_in_bytes);
  for (const artifact of renamed.slice(0, MOST_RENAMED_ARTIFACTS)) yield* await jsonIn(github, artifact);
}

async function jsonIn(github: GitHub, artifact: Artifact): Promise<string[]> {
  try {
    const archive = { ...github.repo, artifact_id: artifact.id, archive_format: "zip" };
    return unzipJson(new Uint8Array((await github.rest.actions.downloadArtifact(archive)).data as ArrayBuffer));
  } catch (error) {
    if (hasStatus(error, 410)) return [];
    throw error;
  }
}

/** In memory, so that no name in the archive becomes a path. */
function unzipJson(zip: Uint8Array): string[] {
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
