import { dirname, join } from "node:path";
import { findExecutable } from "../../../host/executable.ts";
import { readText } from "../../../host/files.ts";
import { type Fact, known, unknown } from "../../../model/fact.ts";
import type { Versions } from "../../../model/versions.ts";
import { isBefore } from "../../../text/version.ts";
import { beside, nearest, realPath, shown, type Workspace } from "../../workspace.ts";
import type { NameFilter } from "../manager.ts";
import { scanLockfile } from "../shared/lock.ts";
import { ask } from "../shared/tool.ts";
import { directivesOf, goDeclarations } from "./go-mod.ts";

/** A module and its version, which may replace another. */
const VENDORED = /^# (\S{1,300}) (?:v\S{1,99} => \S{1,300} )?v(\S{1,99})\r?$/gm;

export function vendoredModules({ files }: Workspace, manifest: string, filter: NameFilter): Map<string, Fact<string>> {
  const path = beside(manifest, "vendor/modules.txt");
  const modules = scanLockfile(files.read(path) ?? "", VENDORED, filter);
  return new Map(modules.map(({ name, version }) => [name, known(version, path)]));
}

/** Go fetches what it lacks as it builds, so the version in use is the highest that a module of the workspace requires. */
export function selectedModules(
  { files, env }: Workspace,
  manifest: string,
  filter: NameFilter,
): Map<string, Fact<string>> {
  const work = env.GOWORK === "off" ? undefined : nearest(files, beside(manifest, "."), "go.work");
  const uses = directivesOf(files.read(work ?? "") ?? "").filter(({ verb }) => verb === "use");
  const members = uses.map(({ words }) => beside(work ?? "", `${words[0]}/go.mod`));
  // A module that the workspace does not list builds only by itself.
  const manifests = members.includes(manifest) ? [manifest, ...members] : [manifest];
  const selected = new Map<string, Fact<string>>();
  for (const path of manifests) {
    for (const { name, range, fixed } of goDeclarations(files, path).filter((module) => filter(module.name))) {
      const current = selected.get(name);
      // The other modules can only raise what the project's own requires.
      const wins = current ? current.known && isBefore(current.value, range) : path === manifest;
      if (fixed) selected.set(name, unknown(`${path} replaces it with other code`));
      else if (wins) selected.set(name, known(range.replace(/^v/, ""), path));
    }
  }
  return selected;
}

export async function goRuntime(workspace: Workspace, thorough: boolean): Promise<Versions["runtime"]> {
  const { env, root } = workspace;
  const go = findExecutable("go", env, root);
  if (!go) return unknown("go is not on PATH");
  const text =
    readText(join(dirname(realPath(go)), "../VERSION")) ??
    (thorough ? await ask(go, ["env", "GOVERSION"], { cwd: root, env: { ...env, GOTOOLCHAIN: "local" } }) : undefined);
  const version = /^go(\S+)/.exec(text ?? "")?.[1];
  return version
    ? known({ name: "Go", version }, shown(workspace, go))
    : unknown(`${shown(workspace, go)} was not run`);
}
