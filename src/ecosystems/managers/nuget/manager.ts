import { dirname, join, posix } from "node:path";
import { findExecutable } from "../../../host/executable.ts";
import { namesIn } from "../../../host/files.ts";
import { done, type Fact, known, unknown } from "../../../model/fact.ts";
import { isObject, stringAt, valueAt } from "../../../model/source.ts";
import type { Versions } from "../../../model/versions.ts";
import { parseJson } from "../../../text/json.ts";
import { shell } from "../../../text/shell.ts";
import { compareVersions } from "../../../text/version.ts";
import { beside, directoryOf, fromProject, nearest, realPath, shown, type Workspace } from "../../workspace.ts";
import type { Installation, LockEntry, Manager, NameFilter } from "../manager.ts";
import { lockedVersions } from "../shared/lock.ts";
import { runTool } from "../shared/tool.ts";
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
    inspect: async (filter) => ({ runtime: dotnetRuntime(workspace), ...restored(workspace, manifest, filter) }),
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

export function nugetLockEntries(text: string, filter: NameFilter): LockEntry[] {
  const frameworks = valueAt(parseJson(text), "dependencies");
  return Object.values(isObject(frameworks) ? frameworks : {})
    .filter(isObject)
    .flatMap((packages) =>
      Object.keys(packages)
        .filter(filter)
        .flatMap((name) => {
          const version = stringAt(packages, name, "resolved");
          return version ? [{ name, version, start: text.indexOf('"resolved"', text.indexOf(`"${name}": {`)) }] : [];
        }),
    );
}

function restored(
  workspace: Workspace,
  manifest: string | undefined,
  filter: NameFilter,
): Omit<Installation, "runtime"> {
  if (!manifest) {
    const lost = unknown(`${workspace.project.programDirectory} does not hold exactly one .NET project file`);
    return { environment: lost, installed: new Map(), unlisted: lost };
  }
  const assets = beside(manifest, "obj/project.assets.json");
  const libraries = valueAt(parseJson(workspace.files.read(assets)), "libraries");
  const installed = new Map<string, Fact<string>>();
  for (const [name = "", version = ""] of Object.keys(isObject(libraries) ? libraries : {}).map((key) =>
    key.split("/"),
  )) {
    if (filter(name)) installed.set(name, known(version, assets));
  }
  const reinstall = shell("dotnet", "restore", fromProject(workspace, join(workspace.root, manifest)));
  return {
    // Pulumi's build restores what is missing.
    environment: known({ manager: "nuget", name: "NuGet's package folder", exists: true, reinstall }, manifest),
    installed,
    unlisted: libraries ? undefined : unknown(`there is no ${assets} yet`),
  };
}

/** The newest SDK beside `dotnet`, within the release that global.json names. */
function dotnetRuntime(workspace: Workspace): Versions["runtime"] {
  const { root, files, project, env } = workspace;
  const dotnet = findExecutable("dotnet", env, root);
  if (!dotnet) return unknown("dotnet is not on PATH");
  const folder = join(dirname(realPath(dotnet)), "sdk");
  const sdks = namesIn(folder)
    .filter((name) => /^\d/.test(name))
    .sort(compareVersions);
  const settings = files.read(nearest(files, project.programDirectory, "global.json") ?? "") ?? "";
  const release = /latestMajor/i.test(settings)
    ? undefined
    : /"version"\s{0,9}:\s{0,9}"(\d+\.\d+\.)/.exec(settings)?.[1];
  const version = sdks.findLast((sdk) => sdk.startsWith(release ?? "")) ?? sdks.at(-1);
  return version
    ? known({ name: ".NET", version }, shown(workspace, folder))
    : unknown(`${shown(workspace, folder)} holds no SDK`);
}
