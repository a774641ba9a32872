import { posix } from "node:path";
import type { Env } from "../../../host/process.ts";
import { type Attempt, done, known, unknown } from "../../../model/fact.ts";
import { type Files, type SourceFile, stringAt } from "../../../model/source.ts";
import { shell } from "../../../text/shell.ts";
import { isTracked } from "../../packages.ts";
import { beside, commandIn, directoryOf, nearest, shown, type Workspace } from "../../workspace.ts";
import type { Declaration, LockEntry, Manager, NameFilter } from "../manager.ts";
import { lockedVersions } from "../shared/lock.ts";
import { runTool } from "../shared/tool.ts";
import { addToGradle, BUILD_SCRIPTS, gradleDeclarations, gradleLockEntries } from "./gradle.ts";
import { type Cache, fetchedVersions, gradleCache, javaRuntime, mavenCache } from "./installed.ts";
import { addToPom, pomDeclarations } from "./pom.ts";

interface BuildTool {
  name: "maven" | "gradle";
  command: string;
  /** The script by which a repository brings its own release of the tool. */
  wrapper: string;
  /** The task that fetches the dependencies, and the flags for running it unattended. */
  task: string;
  flags: string[];
  cache(env: Env): Cache;
  declarations(files: Files, path: string): Declaration[];
  add(files: Files, path: string, name: string, range: string): Attempt<SourceFile[]>;
}

const MAVEN: BuildTool = {
  name: "maven",
  command: "mvn",
  wrapper: "mvnw",
  task: "dependency:resolve",
  flags: ["--batch-mode", "--quiet"],
  cache: mavenCache,
  declarations: pomDeclarations,
  add: addToPom,
};

const GRADLE: BuildTool = {
  name: "gradle",
  command: "gradle",
  wrapper: "gradlew",
  task: "dependencies",
  flags: ["--no-daemon", "--console=plain"],
  cache: gradleCache,
  declarations: gradleDeclarations,
  add: addToGradle,
};

/** Maven and Gradle. Both fetch what they lack as Pulumi builds, so an install is mostly for Gradle's lockfile. */
export function jvmManager(workspace: Workspace): Manager {
  const { files, env } = workspace;
  const manifest = buildFile(workspace);
  const path = manifest ?? "pom.xml";
  const tool = toolOf(path);
  const command = commandOf(files, tool, posix.dirname(path));
  const cwd = directoryOf(workspace, path);
  const lockfile = beside(path, "gradle.lockfile");
  const lock = tool === GRADLE ? files.read(lockfile) : undefined;
  const lockEntries = (filter: NameFilter): LockEntry[] => gradleLockEntries(lock ?? "", filter);
  return {
    ecosystem: "maven",
    manifest,
    lockfiles: tool === GRADLE ? [lockfile] : [],
    declarations: (current) => tool.declarations(current, path),
    locked: (filter) => lockedVersions(lockfile, lockEntries(filter)),
    async inspect(filter) {
      const cache = tool.cache(env);
      const name = shown(workspace, cache.folder);
      const reinstall = commandIn(workspace, cwd, shell(command, tool.task));
      const pins = [...lockedVersions(lockfile, lockEntries(filter))].flatMap(([module, version]) =>
        version.known ? { name: module, range: version.value } : [],
      );
      const asked = tool.declarations(files, path).filter(({ limitOnly }) => !limitOnly);
      return {
        runtime: javaRuntime(workspace),
        environment: manifest
          ? known({ manager: tool.name, name, exists: true, reinstall }, path)
          : unknown("there is no pom.xml or Gradle build"),
        installed: fetchedVersions(workspace, cache, [...pins, ...asked], filter),
        unlisted: unknown(`it has not been fetched into ${name}`),
      };
    },
    newStyle: "pin",
    add: (current, name, range) => tool.add(current, path, name, range),
    async install({ changed, signal }) {
      const relock = changed.length > 0 && lock !== undefined ? ["--update-locks", changed.join()] : [];
      const result = await runTool(command, [tool.task, ...tool.flags, ...relock], { cwd, env, signal });
      return result.ok ? done(env) : result;
    },
  };
}

function toolOf(buildFile: string): BuildTool {
  return buildFile.endsWith(".xml") ? MAVEN : GRADLE;
}

/** The repository's wrapper as it is run from a directory, or else the tool on PATH. */
function commandOf(files: Files, tool: BuildTool, directory: string): string {
  const wrapper = nearest(files, directory, tool.wrapper);
  if (!wrapper) return tool.command;
  const route = posix.relative(`/${directory}`, `/${wrapper}`);
  return route.startsWith("../") ? route : `./${route}`;
}

/** A Gradle build may keep the program in one of its subprojects, as Pulumi's template does. */
function buildFile({ files, project }: Workspace): string | undefined {
  const at = (name: string): string => posix.join(project.programDirectory, name);
  const settings = files.read(at("settings.gradle")) ?? files.read(at("settings.gradle.kts")) ?? "";
  const included = [...settings.matchAll(/["']:?([\w:-]{1,200})["']/g)].map(([, name = ""]) =>
    name.replaceAll(":", "/"),
  );
  const scripts = [".", ...included].flatMap((folder) => BUILD_SCRIPTS.map((name) => `${folder}/${name}`));
  const names = stringAt(project.options, "use-executor")?.includes("gradle") ? scripts : ["pom.xml", ...scripts];
  const found = names.map(at).filter((path) => files.read(path) !== undefined);
  const usesPulumi = (path: string): boolean =>
    toolOf(path)
      .declarations(files, path)
      .some(({ name }) => isTracked("maven", name));
  return found.find(usesPulumi) ?? found[0];
}
