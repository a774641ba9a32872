import { existsSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { namesIn, readText, relativePath } from "../../../host/files.ts";
import { type Fact, known, type Unknown, unknown } from "../../../model/fact.ts";
import type { Environment, PackageVersions } from "../../../model/versions.ts";
import { list } from "../../../text/prose.ts";
import { shell } from "../../../text/shell.ts";
import { keyOf } from "../../packages.ts";
import { commandIn, directoryOf, fromProject, homeOf, realPath, shown, type Workspace } from "../../workspace.ts";
import type { Installation, NameFilter } from "../manager.ts";
import { groupByName } from "../shared/lock.ts";
import { ask } from "../shared/tool.ts";
import { environmentFolder, isPyproject, type PythonLayout, pythonIn, pythonOnPath, quietly } from "./layout.ts";

/** What one interpreter can import. */
interface Site {
  /** Its environment's folder, or its own path. */
  path: string;
  version: string | undefined;
  /** Folders of packages, in the order of the search. */
  folders: string[];
  /** Why there may be more. */
  incomplete?: Unknown;
}

// It imports nothing, since a file in the program's directory could stand in for any module.
const DESCRIBE = "import sys; print(sys.version.split()[0], *sys.path, sep='\\n')";

export async function inspectPython(
  workspace: Workspace,
  layout: PythonLayout,
  filter: NameFilter,
  thorough: boolean,
): Promise<Installation> {
  const { project, env } = workspace;
  const cwd = join(workspace.root, project.programDirectory);
  let folder = environmentFolder(workspace, layout);
  if (!folder && project.options.toolchain === "poetry") {
    folder = thorough
      ? (await ask("poetry", ["env", "info", "--path"], { cwd, env: quietly(env) }))?.trim()
      : undefined;
    const lost = unknown("Poetry's environment for this project was not found");
    if (!folder) return { runtime: lost, environment: lost, installed: new Map(), unlisted: lost };
  }
  const python = pythonOnPath(workspace);
  const onPath = python ? await siteOf(workspace, python, thorough) : undefined;
  const isOnPath = !folder || (onPath && realPath(onPath.path) === realPath(folder));
  const site = isOnPath ? onPath : await siteOf(workspace, pythonIn(folder ?? ""), thorough, folder);
  if (!site) {
    const missing = unknown(`${env.PULUMI_PYTHON_CMD || "python3"} is not on PATH`);
    return { runtime: missing, environment: missing, installed: new Map(), unlisted: missing };
  }

  const elsewhere = new Map<string, PackageVersions["elsewhere"]>();
  for (const [name, found] of onPath && !isOnPath ? packagesIn(workspace, onPath, filter) : []) {
    if (found.known) elsewhere.set(name, [{ version: found.value, source: found.source, kind: "shell" }]);
  }
  const where = shown(workspace, site.path);
  return {
    runtime: site.version
      ? known({ name: "Python", version: site.version }, where)
      : (site.incomplete ??
        unknown(`${where} ${existsSync(site.path) ? "does not give its version" : "does not exist"}`)),
    environment: known(describe(workspace, layout, folder, python), layout.virtualenv ? project.file : where),
    installed: packagesIn(workspace, site, filter),
    unlisted: site.incomplete,
    elsewhere,
  };
}

async function siteOf(workspace: Workspace, python: string, thorough: boolean, folder?: string): Promise<Site> {
  const { env } = workspace;
  const cwd = join(workspace.root, workspace.project.programDirectory);
  const home = folder ?? dirname(dirname(python));
  const settings = readText(join(home, "pyvenv.cfg"));
  const first = (env.PYTHONPATH ?? "")
    .split(delimiter)
    .filter(Boolean)
    .map((entry) => resolve(cwd, entry));
  const isolated = settings !== undefined && !/^include-system-site-packages *= *true/im.test(settings);
  const version = /^version(?:_info)? *= *(\d+(?:\.\d+){1,2})/m.exec(settings ?? "")?.[1];
  const path = folder || settings !== undefined ? home : python;
  if (isolated || (folder && !existsSync(folder)))
    return { path, version, folders: [...first, ...sitePackages(home, version)] };

  const answer = thorough ? await ask(python, ["-c", DESCRIBE], { cwd, env: quietly(env) }) : undefined;
  const [told, ...searched] = answer?.split(/\r?\n/).filter(Boolean) ?? [];
  if (told) return { path, version: told, folders: searched };
  const incomplete = unknown(`${shown(workspace, python)} ${thorough ? "did not answer" : "was not run"}`);
  if (path === home) return { path, version, folders: [...first, ...sitePackages(home, version)], incomplete };
  // A shim, such as pyenv's, does not say which Python it starts.
  const real = realPath(python);
  const minor = /^python(3\.\d+)$/.exec(basename(real))?.[1];
  const prefixes = minor ? [join(homeOf(env), ".local"), dirname(dirname(real))] : [];
  const folders = prefixes.map((prefix) => join(prefix, "lib", `python${minor}`, "site-packages"));
  const header = readText(join(dirname(real), `../include/python${minor}/patchlevel.h`)) ?? "";
  const release = /#define PY_VERSION +"([\d.]+)/.exec(header)?.[1];
  return {
    path,
    version: release ?? minor,
    folders: [...first, ...folders, join(dirname(real), "Lib", "site-packages")],
    incomplete,
  };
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

function packagesIn(workspace: Workspace, site: Site, filter: NameFilter): Map<string, Fact<string>> {
  const packages = new Map<string, Fact<string>>();
  for (const folder of site.folders.toReversed()) {
    const entries = namesIn(folder).flatMap((entry) => {
      const [, name = "", version = ""] =
        /^([\w.]+)-(\d[^-]*)(?:-py[\d.]+)?\.(?:dist-info|egg-info|egg)$/.exec(entry) ?? [];
      return name && filter(name) ? [{ name: keyOf("pypi", name), version }] : [];
    });
    const isOwn = folder.startsWith(site.path);
    const source = shown(workspace, isOwn ? site.path : folder);
    for (const [name, found] of groupByName(entries)) {
      const versions = [...new Set(found.map(({ version }) => version))];
      packages.set(
        name,
        versions.length > 1 ? unknown(`${source} has records of ${list(versions)}`) : known(versions.join(), source),
      );
    }
  }
  return packages;
}

function describe(
  workspace: Workspace,
  layout: PythonLayout,
  folder: string | undefined,
  python = "python3",
): Environment {
  const { tool, manifest = workspace.project.file } = layout;
  const exists = !folder || existsSync(folder);
  const route = folder && fromProject(workspace, folder);
  const fallback = workspace.env.PULUMI_PYTHON_CMD ? "the Python in PULUMI_PYTHON_CMD" : "the Python on PATH";
  const name = folder && route === folder ? shown(workspace, folder) : (route ?? fallback);
  const directory = directoryOf(workspace, manifest);
  const environment = { manager: tool, name, exists };
  if (tool === "poetry") {
    // It refuses to install a manifest that is ahead of its lockfile, and before 2.0 `lock` updates every package.
    const isOld = /^# This file is [^\n]{0,99}Poetry 1\./.test(workspace.files.read(layout.lockfile ?? "") ?? "");
    const command = `poetry lock${isOld ? " --no-update" : ""} && poetry install --no-root`;
    return { ...environment, reinstall: commandIn(workspace, directory, command) };
  }
  if (tool === "uv") {
    const top = directoryOf(workspace, layout.lockfile ?? manifest);
    const moved = folder && folder !== resolve(top, workspace.env.UV_PROJECT_ENVIRONMENT || ".venv");
    const variable = moved
      ? `UV_PROJECT_ENVIRONMENT=${shell(route === folder ? folder : relativePath(top, folder))} `
      : "";
    return { ...environment, reinstall: `${variable}uv sync` };
  }
  const interpreter = folder
    ? fromProject(workspace, pythonIn(folder))
    : workspace.env.PULUMI_PYTHON_CMD || basename(python, ".exe");
  const file = fromProject(
    workspace,
    join(workspace.root, layout.manifest ?? join(workspace.project.programDirectory, "requirements.txt")),
  );
  const what = isPyproject(manifest) ? [`./${dirname(file)}`.replace(/^\.\/\./, ".")] : ["-r", file];
  const madeByUv = folder && /^uv *=/m.test(readText(join(folder, "pyvenv.cfg")) ?? "");
  const installer = madeByUv
    ? ["uv", "pip", "install", "--python", interpreter]
    : [interpreter, "-m", "pip", "install"];
  const create = exists ? "" : `${shell("python3", "-m", "venv", route ?? "")} && `;
  return { ...environment, reinstall: create + shell(...installer, ...what) };
}
