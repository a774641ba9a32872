import { posix, resolve } from "node:path";
import { stringAt } from "../../../model/source.ts";
import { tomlValues } from "../../formats/toml.ts";
import { beside, nearest, type Workspace } from "../../workspace.ts";
import { projectDependencies } from "./pyproject.ts";

type PythonTool = "pip" | "uv" | "poetry";

/** Where a Python project's files are. Paths start at the repository's root. */
export interface PythonLayout {
  tool: PythonTool;
  /** A requirements.txt or a pyproject.toml. */
  manifest: string | undefined;
  lockfile: string | undefined;
  /** The absolute path of the `virtualenv` in Pulumi.yaml, which nothing else can override. */
  virtualenv: string | undefined;
}

export function pythonLayout({ root, files, project }: Workspace): PythonLayout {
  const find = (...names: string[]): string | undefined => nearest(files, project.programDirectory, ...names);
  const toolchain = stringAt(project.options, "toolchain");
  const requirements = find("requirements.txt");
  const pyproject = find("pyproject.toml");
  // A pyproject.toml that does not name Pulumi is some application's, or only configures tools.
  const isForeign = !!requirements && !/pulumi/i.test(files.read(pyproject ?? "") ?? "");
  const nearestList = isForeign ? requirements : (find("uv.lock", "poetry.lock", "requirements.txt") ?? "");
  const implied = (): PythonTool => {
    if (!pyproject || (toolchain === "pip" && requirements) || nearestList === requirements) return "pip";
    if (nearestList.endsWith("uv.lock")) return "uv";
    return nearestList || files.read(pyproject)?.includes("[tool.poetry") ? "poetry" : "pip";
  };
  const tool = pyproject && (toolchain === "uv" || toolchain === "poetry") ? toolchain : implied();
  const option = toolchain === "poetry" ? undefined : stringAt(project.options, "virtualenv");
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
