import { posix, resolve } from "node:path";
import { stringAt } from "../../../model/source.ts";
import { cliVersionByFolder } from "../../../pulumi/cli-folder.ts";
import { isBefore } from "../../../text/version.ts";
import { tomlValues } from "../../formats/toml.ts";
import { beside, nearest, type Workspace } from "../../workspace.ts";
import { projectDependencies } from "./pyproject.ts";

type PythonTool = "pip" | "uv" | "poetry";

/** From this CLI on, with no `toolchain`, any uv.lock above the program selects uv, and otherwise a poetry.lock Poetry. */
const DETECTS_TOOLCHAIN = "3.227.0";

/** Where a Python project's files are. Paths start at the repository's root. */
export interface PythonLayout {
  tool: PythonTool;
  /** A requirements.txt or a pyproject.toml. */
  manifest: string | undefined;
  lockfile: string | undefined;
  /** The absolute path of the `virtualenv` in Pulumi.yaml, which nothing else can override. */
  virtualenv: string | undefined;
}

export function pythonLayout({ root, files, project, env }: Workspace): PythonLayout {
  const find = (...names: string[]): string | undefined => nearest(files, project.programDirectory, ...names);
  const toolchain = stringAt(project.options, "toolchain");
  const requirements = find("requirements.txt");
  const pyproject = find("pyproject.toml");
  // A pyproject.toml that does not name Pulumi is some application's, or only configures tools.
  const isForeign = !!requirements && !/pulumi/i.test(files.read(pyproject ?? "") ?? "");
  const nearestList = isForeign ? requirements : (find("uv.lock", "poetry.lock", "requirements.txt") ?? "");
  const byFiles = (): PythonTool => {
    if (!pyproject || (toolchain === "pip" && requirements) || nearestList === requirements) return "pip";
    if (nearestList.endsWith("uv.lock")) return "uv";
    return nearestList || files.read(pyproject)?.includes("[tool.poetry") ? "poetry" : "pip";
  };
  const cli = cliVersionByFolder(env, root);
  const detects = !toolchain && !(cli && isBefore(cli, DETECTS_TOOLCHAIN));
  // Poetry runs an activated environment, which another application's lockfile says nothing about.
  const detected = (isForeign ? ["uv"] : ["uv", "poetry"]).find((name) => find(`${name}.lock`));
  const chosen = detects ? detected : toolchain;
  const tool = pyproject && (chosen === "uv" || chosen === "poetry") ? chosen : byFiles();
  const option = chosen === "poetry" ? undefined : stringAt(project.options, "virtualenv");
  const virtualenv = option ? resolve(root, project.directory, option) : undefined;
  if (tool === "pip") {
    const nearer = find("requirements.txt", "pyproject.toml");
    const listsPackages = nearer && isPyproject(nearer) && projectDependencies(tomlValues(files.read(nearer) ?? ""));
    return { tool, manifest: listsPackages && !isForeign ? nearer : requirements, lockfile: undefined, virtualenv };
  }
  // Only uv has workspaces, whose lockfile is at their root.
  const own = beside(pyproject ?? "", `${tool}.lock`);
  return { tool, manifest: pyproject, lockfile: (tool === "uv" && find("uv.lock")) || own, virtualenv };
}

export function isPyproject(path: string | undefined): boolean {
  return posix.basename(path ?? "") === "pyproject.toml";
}
