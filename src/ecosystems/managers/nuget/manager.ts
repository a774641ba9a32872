import { join, posix } from "node:path";
import { namesIn } from "../../../host/files.ts";
import { done } from "../../../model/fact.ts";
import { beside, directoryOf, type Workspace } from "../../workspace.ts";
import type { Manager } from "../manager.ts";
import { lockedVersions } from "../shared/lock.ts";
import { runTool } from "../shared/tool.ts";
import { dotnetRuntime, restoredPackages } from "./installed.ts";
import { nugetLockEntries } from "./lockfile.ts";
import { addToProject, nugetDeclarations } from "./project-file.ts";

const PROJECT_FILE = /\.(?:cs|fs|vb)proj$/;

export function nugetManager(workspace: Workspace): Manager {
  const { root, files, env } = workspace;
  const manifest = projectFile(workspace);
  const path = manifest ?? workspace.project.file;
  const lockfile = beside(path, "packages.lock.json");
  return {
    ecosystem: "nuget",
    manifest,
    lockfiles: [lockfile],
    declarations: (current) => (manifest ? nugetDeclarations(current, manifest) : []),
    locked: (filter) => lockedVersions(lockfile, nugetLockEntries(files.read(lockfile) ?? "", filter)),
    inspect: async (filter) => ({
      runtime: dotnetRuntime(workspace),
      ...restoredPackages(workspace, manifest, filter),
    }),
    newStyle: "pin",
    add: (current, name, range) => addToProject(current, path, name, range),
    async install({ changed, signal }) {
      const flags = changed.length > 0 ? ["--force-evaluate", "-p:RestoreLockedMode=false"] : ["--force"];
      // A build server would outlive the run.
      const quiet = { ...env, MSBUILDDISABLENODEREUSE: "1", DOTNET_NOLOGO: "1" };
      const result = await runTool("dotnet", ["restore", join(root, path), ...flags], {
        cwd: directoryOf(workspace, path),
        env: quiet,
        signal,
      });
      return result.ok ? done(env) : result;
    },
  };
}

/** The one that `main` names, or else the only one in the program's directory. */
function projectFile({ root, project, files }: Workspace): string | undefined {
  if (project.main && PROJECT_FILE.test(project.main)) return beside(project.file, project.main);
  const [only, another] = namesIn(join(root, project.programDirectory))
    .filter((name) => PROJECT_FILE.test(name))
    .map((name) => posix.join(project.programDirectory, name))
    .filter((path) => files.read(path) !== undefined);
  return another ? undefined : only;
}
