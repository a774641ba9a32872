import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { findExecutable } from "../../../host/executable.ts";
import { namesIn } from "../../../host/files.ts";
import type { Env } from "../../../host/process.ts";
import { directoryOf, homeOf, realPath, type Workspace } from "../../workspace.ts";
import { type PythonLayout, pythonLayout } from "./layout.ts";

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

/** The environment of a project that uses uv or Poetry. */
export function managedEnvironment(workspace: Workspace): { tool: "uv" | "poetry"; folder?: string } | undefined {
  const layout = workspace.project.language === "python" ? pythonLayout(workspace) : undefined;
  return layout && layout.tool !== "pip"
    ? { tool: layout.tool, folder: environmentFolder(workspace, layout) }
    : undefined;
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

/** An environment's package folders, as POSIX and Windows lay them out. */
export function sitePackages(folder: string, version?: string): string[] {
  const minor = version?.split(".", 2).join(".") ?? "";
  const libraries = namesIn(join(folder, "lib")).filter(
    (name) => /^(?:python|pypy)\d/.test(name) && name.includes(minor),
  );
  return [...libraries.map((name) => join(folder, "lib", name)), join(folder, "Lib")]
    .map((library) => join(library, "site-packages"))
    .filter((path) => existsSync(path));
}

export function hasPip(folder: string): boolean {
  return sitePackages(folder).some((site) => existsSync(join(site, "pip")));
}
