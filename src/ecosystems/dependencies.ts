import type { Env } from "../host/process.ts";
import { repositoryFiles } from "../host/repository.ts";
import type { Attempt } from "../model/fact.ts";
import type { DependencyIntent } from "../model/intent.ts";
import type { SourceFile } from "../model/source.ts";
import { editManifests } from "./edit.ts";
import { installIn } from "./install.ts";
import type { EditOptions, InstallJob } from "./manager.ts";
import { managerOf } from "./managers.ts";
import type { Workspace } from "./workspace.ts";

/** The changed manifests, with the pins that they force. With `online` it asks which versions exist. Writes nothing. */
export async function editDependencies(
  workspace: Workspace,
  intents: DependencyIntent[],
  options: EditOptions,
): Promise<Attempt<SourceFile[]>> {
  const manager = await managerOf(workspace);
  return manager.ok ? editManifests(manager.value, workspace.files, intents, options) : manager;
}

/**
 * Makes a scratch copy's environment match its manifests, and writes nothing outside the copy and `scratch` but the
 * managers' download caches. Gives the paths that the manager may have written, and the environment to preview with.
 */
export async function install(
  workspace: Workspace,
  job: InstallJob,
): Promise<Attempt<{ lockfiles: string[]; env: Env }>> {
  // An earlier install has changed the files on disk since the caller's view read them.
  const current = { ...workspace, files: repositoryFiles(workspace.root) };
  const manager = await managerOf(current);
  return manager.ok ? installIn(current, manager.value, job) : manager;
}
