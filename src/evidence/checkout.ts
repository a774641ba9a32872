import { existsSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { findUp, isInside, relativePath } from "../host/files.ts";
import type { Env } from "../host/process.ts";
import { checkoutRoot, repositoryFiles } from "../host/repository.ts";
import type { Project } from "../model/evidence.ts";
import type { Fact } from "../model/fact.ts";
import type { Files } from "../model/source.ts";
import { findProject, PROJECT_FILES } from "../pulumi/project.ts";

/** Where a preview runs: the user's checkout, or a scratch copy of it. */
export interface Checkout {
  /** Absolute, with links resolved, as stack traces print it. */
  root: string;
  cwd: string;
  /** `cwd` from the root. */
  directory: string;
  env: Env;
  files: Files;
  project: Fact<Project>;
}

export function openCheckout(directory: string, env: Env, root?: string): Checkout {
  const cwd = existsSync(directory) ? realpathSync(directory) : resolve(directory);
  const top = root ?? rootOf(cwd, env);
  const files = repositoryFiles(top);
  const relative = relativePath(top, cwd);
  return { root: top, cwd, directory: relative, env, files, project: findProject(files, relative) };
}

export function hasProjectFile({ cwd, root }: Checkout): boolean {
  return findUp(PROJECT_FILES, cwd, root) !== undefined;
}

/** The git checkout; without one, the job's workspace, the project's folder or the directory itself. */
export function rootOf(cwd: string, env: Env): string {
  const workspace = env.GITHUB_WORKSPACE && existsSync(env.GITHUB_WORKSPACE) && realpathSync(env.GITHUB_WORKSPACE);
  const project = findUp(PROJECT_FILES, cwd);
  return checkoutRoot(cwd) ?? (workspace && isInside(workspace, cwd) ? workspace : project ? dirname(project) : cwd);
}
