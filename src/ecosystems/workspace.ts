import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { join, posix } from "node:path";
import { ancestors, isInside, relativePath } from "../host/files.ts";
import type { Env } from "../host/process.ts";
import type { Project } from "../model/evidence.ts";
import type { Files } from "../model/source.ts";
import { shell } from "../text/shell.ts";

/** A Pulumi project in a checkout, or in a scratch copy of one. */
export interface Workspace {
  /** The absolute path of the repository. */
  root: string;
  files: Files;
  project: Project;
  /** The environment that Pulumi runs in. */
  env: Env;
}

/** A directory of the repository and each one above it, ending in `.`. */
export function upFrom(directory: string): string[] {
  return ancestors(directory, ".");
}

/** The nearest file of the repository with one of these names, looking upward. */
export function nearest(files: Files, directory: string, ...names: string[]): string | undefined {
  return upFrom(directory)
    .flatMap((candidate) => names.map((name) => posix.join(candidate, name)))
    .find((path) => files.read(path) !== undefined);
}

/** The path that a file means by a relative one, which may have Windows' separators. */
export function beside(file: string, path: string): string {
  return posix.join(posix.dirname(file), path.replaceAll("\\", "/"));
}

export function directoryOf(workspace: Workspace, file: string): string {
  return join(workspace.root, posix.dirname(file));
}

export function homeOf(env: Env): string {
  return env.HOME ?? env.USERPROFILE ?? homedir();
}

/** An absolute path as a report shows it: from the repository's root, or from `~`. */
export function shown({ root, env }: Workspace, path: string): string {
  const base = [root, realPath(root)].find((candidate) => isInside(candidate, path));
  if (base) return relativePath(base, path);
  return isInside(homeOf(env), path) ? `~/${relativePath(homeOf(env), path)}` : path;
}

/** An absolute path as a command in the project's directory spells it. */
export function fromProject({ root, project }: Workspace, path: string): string {
  return isInside(root, path) ? relativePath(join(root, project.directory), path) : path;
}

/** A command that runs in another directory than the project's. */
export function commandIn(workspace: Workspace, directory: string, command: string): string {
  const route = fromProject(workspace, directory);
  return route === "." ? command : `(${shell("cd", route)} && ${command})`;
}

/** Where a path leads once links are followed, whether or not its last parts exist. */
export function realPath(path: string): string {
  const existing = ancestors(path).find((candidate) => existsSync(candidate));
  return existing ? join(realpathSync.native(existing), relativePath(existing, path)) : path;
}

/** Whether writing to a path would write outside a folder. */
export function escapes(folder: string, path: string): boolean {
  return !isInside(realPath(folder), realPath(path));
}
