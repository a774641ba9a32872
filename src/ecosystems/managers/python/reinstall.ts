import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { isInside, readText, relativePath } from "../../../host/files.ts";
import { shell } from "../../../text/shell.ts";
import { commandIn, directoryOf, fromProject, type Workspace } from "../../workspace.ts";
import { pythonIn } from "./environment.ts";
import { isPyproject, type PythonLayout } from "./layout.ts";

/** The command that makes an environment match the manifest. With no `folder`, that of `python` on PATH. */
export function reinstallCommand(
  workspace: Workspace,
  layout: PythonLayout,
  folder: string | undefined,
  python: string | undefined,
): string {
  if (layout.tool === "poetry") return withPoetry(workspace, layout);
  return layout.tool === "uv" ? withUv(workspace, layout, folder) : withPip(workspace, layout, folder, python);
}

/** Poetry refuses to install a manifest that is ahead of its lockfile, and before 2.0 `lock` updates every package. */
function withPoetry(workspace: Workspace, { manifest = workspace.project.file, lockfile = "" }: PythonLayout): string {
  const isOld = /^# This file is [^\n]{0,99}Poetry 1\./.test(workspace.files.read(lockfile) ?? "");
  const command = `poetry lock${isOld ? " --no-update" : ""} && poetry install --no-root`;
  return commandIn(workspace, directoryOf(workspace, manifest), command);
}

function withUv(workspace: Workspace, { manifest, lockfile }: PythonLayout, folder: string | undefined): string {
  const top = directoryOf(workspace, lockfile ?? manifest ?? workspace.project.file);
  if (!folder || folder === resolve(top, workspace.env.UV_PROJECT_ENVIRONMENT || ".venv")) return "uv sync";
  const route = isInside(workspace.root, folder) ? relativePath(top, folder) : folder;
  return `UV_PROJECT_ENVIRONMENT=${shell(route)} uv sync`;
}

function withPip(
  workspace: Workspace,
  { manifest }: PythonLayout,
  folder: string | undefined,
  python = "python3",
): string {
  const { root, project, env } = workspace;
  const file = fromProject(workspace, join(root, manifest ?? join(project.programDirectory, "requirements.txt")));
  const what = isPyproject(manifest) ? [asLocalPath(dirname(file))] : ["-r", file];
  if (!folder) return shell(env.PULUMI_PYTHON_CMD || basename(python, ".exe"), "-m", "pip", "install", ...what);

  const interpreter = fromProject(workspace, pythonIn(folder));
  // uv puts no pip into an environment.
  const madeByUv = /^uv *=/m.test(readText(join(folder, "pyvenv.cfg")) ?? "");
  const installer = madeByUv
    ? ["uv", "pip", "install", "--python", interpreter]
    : [interpreter, "-m", "pip", "install"];
  const install = shell(...installer, ...what);
  return existsSync(folder)
    ? install
    : `${shell("python3", "-m", "venv", fromProject(workspace, folder))} && ${install}`;
}

/** pip takes a bare word for a package's name. */
function asLocalPath(directory: string): string {
  return directory.startsWith(".") ? directory : `./${directory}`;
}
