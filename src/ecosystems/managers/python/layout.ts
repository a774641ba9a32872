import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { findExecutable } from "../../../host/executable.ts";
import { namesIn } from "../../../host/files.ts";
import type { Env } from "../../../host/process.ts";
import { stringAt } from "../../../model/source.ts";
import { beside, directoryOf, homeOf, nearest, realPath, type Workspace } from "../../workspace.ts";

export type PythonTool = "pip" | "uv" | "poetry";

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
    const listsPackages = nearer && !isForeign && /^dependencies *=/m.test(files.read(nearer) ?? "");
    return { tool, manifest: listsPackages ? nearer : requirements, lockfile: undefined, virtualenv };
  }
  // Only uv has workspaces, whose lockfile is at their root.
  const own = beside(pyproject ?? "", `${tool}.lock`);
  return { tool, manifest: pyproject, lockfile: (tool === "uv" && find("uv.lock")) || own, virtualenv };
}

export function isPyproject(path: string | undefined): boolean {
  return posix.basename(path ?? "") === "pyproject.toml";
}

/** The Python that Pulumi runs when the project names no environment. */
export function pythonOnPath({ root, project, env }: Workspace): string | undefined {
  const usual = process.platform === "win32" ? ["python", "python3"] : ["python3", "python"];
  return (env.PULUMI_PYTHON_CMD ? [env.PULUMI_PYTHON_CMD] : usual)
    .map((name) => findExecutable(name, env, join(root, project.programDirectory)))
    .find(Boolean);
}

/** The folder of the environment that the project selects, as far as files tell. It need not exist. */
export function environmentFolder(workspace: Workspace, layout: PythonLayout): string | undefined {
  const { env, project } = workspace;
  if (layout.virtualenv) return layout.virtualenv;
  const top = directoryOf(workspace, layout.lockfile ?? layout.manifest ?? project.file);
  const toolchain = project.options.toolchain;
  if (toolchain === "pip") return undefined;
  const chosen =
    layout.tool === "poetry" ? poetryFolder(top, env) : resolve(top, env.UV_PROJECT_ENVIRONMENT || ".venv");
  if (toolchain === "uv" || toolchain === "poetry") return chosen;
  // Only a recent CLI infers the toolchain from a lockfile. An older one runs the Python on PATH.
  return layout.tool !== "pip" && chosen && existsSync(chosen) ? chosen : undefined;
}

function poetryFolder(directory: string, env: Env): string | undefined {
  const active = env.VIRTUAL_ENV || (env.CONDA_DEFAULT_ENV === "base" ? undefined : env.CONDA_PREFIX);
  if (active) return active;
  const inProject = join(directory, ".venv");
  if (existsSync(inProject) && env.POETRY_VIRTUALENVS_IN_PROJECT !== "false") return inProject;
  const real = process.platform === "win32" ? realPath(directory).toLowerCase() : realPath(directory);
  const hash = createHash("sha256").update(real).digest("base64url").slice(0, 8);
  const folder = env.POETRY_VIRTUALENVS_PATH ?? join(env.POETRY_CACHE_DIR ?? poetryCache(env), "virtualenvs");
  const [only, another] = namesIn(folder).filter((name) => name.includes(`-${hash}-py`));
  return only && !another ? join(folder, only) : undefined;
}

function poetryCache(env: Env): string {
  if (process.platform === "win32") return join(env.LOCALAPPDATA ?? homeOf(env), "pypoetry", "Cache");
  if (process.platform === "darwin") return join(homeOf(env), "Library", "Caches", "pypoetry");
  return join(env.XDG_CACHE_HOME ?? join(homeOf(env), ".cache"), "pypoetry");
}

export function pythonIn(folder: string): string {
  const windows =
    existsSync(join(folder, "Scripts")) || (process.platform === "win32" && !existsSync(join(folder, "bin")));
  return windows ? join(folder, "Scripts", "python.exe") : join(folder, "bin", "python");
}

/** A question to Python must not leave `__pycache__` folders in the user's environment. */
export function quietly(env: Env): Env {
  return { ...env, PYTHONDONTWRITEBYTECODE: "1", PIP_DISABLE_PIP_VERSION_CHECK: "1", PIP_NO_INPUT: "1" };
}
