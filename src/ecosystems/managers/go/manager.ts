import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { findExecutable } from "../../../host/executable.ts";
import { readText, withPrivateFolder } from "../../../host/files.ts";
import type { Env } from "../../../host/process.ts";
import { type Attempt, declined, done, type Fact, known, unknown } from "../../../model/fact.ts";
import type { Versions } from "../../../model/versions.ts";
import { isBefore } from "../../../text/version.ts";
import { beside, directoryOf, nearest, realPath, shown, type Workspace } from "../../workspace.ts";
import type { InstallJob, Manager, NameFilter } from "../manager.ts";
import { ask, runTool } from "../shared/tool.ts";
import { addToGoMod, checkMajors, directivesOf, goDeclarations } from "./go-mod.ts";

export function goManager(workspace: Workspace): Manager {
  const { files, project, env } = workspace;
  const manifest = nearest(files, project.programDirectory, "go.mod");
  const path = manifest ?? "go.mod";
  const sums = beside(path, "go.sum");
  return {
    ecosystem: "go",
    manifest,
    // `go get` also raises what the new version requires, in go.mod itself.
    lockfiles: [path, sums],
    declarations: (current) => goDeclarations(current, path),
    locked(filter) {
      const text = files.read(sums) ?? "";
      const summed = [...selectedModules(workspace, path, filter)].flatMap(([name, version]) =>
        version.known && text.includes(`${name} v${version.value} `)
          ? [[name, known(version.value, sums)] as const]
          : [],
      );
      return new Map(summed);
    },
    async inspect(filter, thorough) {
      const vendored = files.read(beside(path, "vendor/modules.txt")) !== undefined;
      const [name, reinstall] = vendored ? ["vendor", "go mod vendor"] : ["Go's module cache", "go mod tidy"];
      return {
        runtime: await goRuntime(workspace, thorough),
        environment: manifest
          ? known({ manager: "go", name, exists: true, reinstall }, path)
          : unknown("there is no go.mod"),
        installed: vendored ? vendoredModules(workspace, path, filter) : selectedModules(workspace, path, filter),
      };
    },
    newStyle: "pin",
    add: (current, name, version) => addToGoMod(current, path, name, version),
    complete: async (edited) => checkMajors(files, edited, path),
    registry: (signal) => ({
      async versions(name) {
        // Outside the module, it cannot touch go.mod or go.sum.
        const answer = await withPrivateFolder((cwd) =>
          ask("go", ["list", "-m", "-versions", name], { cwd, env: { ...env, GOFLAGS: "" }, signal }),
        );
        const versions = answer?.trim().split(" v").slice(1);
        return versions?.length ? versions : undefined;
      },
    }),
    install: (job) => installGo(workspace, path, job),
  };
}

function vendoredModules({ files }: Workspace, manifest: string, filter: NameFilter): Map<string, Fact<string>> {
  const path = beside(manifest, "vendor/modules.txt");
  const modules = [
    ...(files.read(path) ?? "").matchAll(/^# (\S{1,300}) (?:v\S{1,99} => \S{1,300} )?v(\S{1,99})\r?$/gm),
  ];
  return new Map(
    modules.filter(([, name = ""]) => filter(name)).map(([, name = "", version = ""]) => [name, known(version, path)]),
  );
}

/** Go fetches what it lacks as it builds, so the version in use is the highest that a module of the workspace requires. */
function selectedModules({ files, env }: Workspace, manifest: string, filter: NameFilter): Map<string, Fact<string>> {
  const work = env.GOWORK === "off" ? undefined : nearest(files, beside(manifest, "."), "go.work");
  const uses = directivesOf(files.read(work ?? "") ?? "").filter(({ verb }) => verb === "use");
  const manifests = [manifest, ...uses.map(({ words }) => beside(work ?? "", `${words[0]}/go.mod`))];
  const selected = new Map<string, Fact<string>>();
  for (const path of manifests) {
    for (const { name, range, fixed } of goDeclarations(files, path).filter((module) => filter(module.name))) {
      const current = selected.get(name);
      if (fixed) selected.set(name, unknown(`${path} replaces it with other code`));
      else if (current ? current.known && isBefore(current.value, range) : path === manifest)
        selected.set(name, known(range.slice(1), path));
    }
  }
  return selected;
}

async function goRuntime(workspace: Workspace, thorough: boolean): Promise<Versions["runtime"]> {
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

async function installGo(
  workspace: Workspace,
  manifest: string,
  { changed, signal }: InstallJob,
): Promise<Attempt<Env>> {
  const cwd = directoryOf(workspace, manifest);
  if (existsSync(join(cwd, "vendor/modules.txt"))) {
    return changed.length > 0
      ? declined("the modules are vendored, and a patch cannot carry `vendor`")
      : done(workspace.env);
  }
  const { env, files } = workspace;
  const options = {
    cwd,
    signal,
    env: { ...env, GOWORK: "off", GOFLAGS: env.GOFLAGS?.replace(/--?mod(?:file)?=\S*/g, "") },
  };
  // `tidy` alone would undo a downgrade that another module stands against.
  const modules = goDeclarations(files, manifest).filter(({ name }) => changed.includes(name));
  const steps =
    modules.length > 0
      ? [
          ["get", ...modules.map(({ name, range }) => `${name}@${range}`)],
          ["mod", "tidy"],
        ]
      : [["mod", "download"]];
  for (const args of steps) {
    const result = await runTool("go", args, options);
    if (!result.ok) return result;
  }
  return done(env);
}
