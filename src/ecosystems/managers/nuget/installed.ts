import { dirname, join } from "node:path";
import { findExecutable } from "../../../host/executable.ts";
import { namesIn } from "../../../host/files.ts";
import { type Fact, known, unknown } from "../../../model/fact.ts";
import { isObject, valueAt } from "../../../model/source.ts";
import type { Versions } from "../../../model/versions.ts";
import { parseJson } from "../../../parse/json.ts";
import { shell } from "../../../text/shell.ts";
import { compareVersions } from "../../../text/version.ts";
import { beside, fromProject, nearest, realPath, shown, type Workspace } from "../../workspace.ts";
import type { Installation, NameFilter } from "../manager.ts";

/** What the last `dotnet restore` chose. */
export function restoredPackages(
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
  for (const library of Object.keys(isObject(libraries) ? libraries : {})) {
    const [name = "", version = ""] = library.split("/");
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
export function dotnetRuntime(workspace: Workspace): Versions["runtime"] {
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
