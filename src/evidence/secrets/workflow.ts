import { resolve } from "node:path";
import { readText } from "../../host/files.ts";
import type { Env } from "../../host/process.ts";
import { git } from "../../host/repository.ts";
import { workflowAssignments } from "../../secrets/workflow/assignments.ts";
import { Origins } from "../../secrets/workflow/origins.ts";
import type { Checkout } from "../checkout.ts";

/** The running workflow's file. The runner names it as `acme/shop/.github/workflows/preview.yml@refs/heads/main`. */
export function workflowPath(env: Env): string | undefined {
  return /\/(\.github\/workflows\/[^@]{1,255})@/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[1];
}

/** What the running workflow sets, and from what. Outside a job, every origin is unknown. */
export function readOrigins({ env, root, files }: Checkout): Origins {
  const workflow = workflowPath(env);
  if (!workflow) return new Origins([]);
  // `uses: ./...` starts at the workspace, which need not be the checkout's root. A sparse checkout has files only in git.
  const read = (path: string): string | undefined =>
    files.read(path) ?? readText(resolve(env.GITHUB_WORKSPACE ?? root, path)) ?? git(root, "show", `HEAD:${path}`);
  return new Origins(workflowAssignments({ workflow, id: env.GITHUB_JOB, repository: env.GITHUB_REPOSITORY }, read));
}
