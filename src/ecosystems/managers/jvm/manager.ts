import { dirname, join, posix } from "node:path";
import { findExecutable } from "../../../host/executable.ts";
import { namesIn, readText } from "../../../host/files.ts";
import { done, type Fact, known, unknown } from "../../../model/fact.ts";
import { type Files, stringAt } from "../../../model/source.ts";
import type { Versions } from "../../../model/versions.ts";
import { withFiles } from "../../../text/files.ts";
import { shell } from "../../../text/shell.ts";
import { compareVersions } from "../../../text/version.ts";
import { isTracked } from "../../packages.ts";
import { boundsOf, holds } from "../../ranges/read.ts";
import { beside, commandIn, directoryOf, homeOf, nearest, realPath, shown, type Workspace } from "../../workspace.ts";
import type { Declaration, Manager, NameFilter } from "../manager.ts";
import { lockedVersions } from "../shared/lock.ts";
import { runTool } from "../shared/tool.ts";
import { addToGradle, BUILD_SCRIPTS, gradleDeclarations, gradleLockEntries } from "./gradle.ts";
import { addToPom, pomDeclarations } from "./pom.ts";

/** Maven and Gradle. Both fetch what they lack as Pulumi builds, so an install is mostly for Gradle's lockfile. */
export function jvmManager(workspace: Workspace): Manager {
  const { files, env } = workspace;
  const manifest = buildFile(workspace);
  const path = manifest ?? "pom.xml";
  const isMaven = path.endsWith(".xml");
  const lockfile = beside(path, "gradle.lockfile");
  const cwd = directoryOf(workspace, path);
  const declarations: Manager["declarations"] = (current) => declarationsIn(current, path);
  const locked: Manager["locked"] = (filter) =>
    lockedVersions(lockfile, gradleLockEntries(files.read(lockfile) ?? "", filter));
  const wrapper = nearest(files, posix.dirname(path), isMaven ? "mvnw" : "gradlew");
  const tool = wrapper
    ? `./${posix.relative(`/${posix.dirname(path)}`, `/${wrapper}`)}`.replace("./../", "../")
    : isMaven
      ? "mvn"
      : "gradle";
  const resolve = isMaven ? "dependency:resolve" : "dependencies";
  return {
    ecosystem: "maven",
    manifest,
    lockfiles: isMaven ? [] : [lockfile],
    declarations,
    locked,
    async inspect(filter) {
      const cache = isMaven
        ? mavenRepository(workspace)
        : join(env.GRADLE_USER_HOME ?? join(homeOf(env), ".gradle"), "caches/modules-2/files-2.1");
      const reinstall = commandIn(workspace, cwd, shell(tool, resolve));
      const name = shown(workspace, cache);
      const pins = [...locked(filter)].flatMap(([module, fact]) =>
        fact.known ? [{ name: module, range: fact.value }] : [],
      );
      return {
        runtime: javaRuntime(workspace),
        environment: manifest
          ? known({ manager: isMaven ? "maven" : "gradle", name, exists: true, reinstall }, path)
          : unknown("there is no pom.xml or Gradle build"),
        installed: cached(
          workspace,
          cache,
          isMaven,
          [...pins, ...declarations(files).filter(({ limitOnly }) => !limitOnly)],
          filter,
        ),
        unlisted: unknown(`it has not been fetched into ${name}`),
      };
    },
    newStyle: "pin",
    add: (current, name, range) => (isMaven ? addToPom : addToGradle)(current, path, name, range),
    async install({ changed, signal }) {
      const relock = changed.length > 0 && files.read(lockfile) !== undefined ? ["--update-locks", changed.join()] : [];
      const flags = isMaven ? ["--batch-mode", "--quiet"] : ["--no-daemon", "--console=plain", ...relock];
      const result = await runTool(tool, [resolve, ...flags], { cwd, env, signal });
      return result.ok ? done(env) : result;
    },
  };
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
  return found.find((path) => declarationsIn(files, path).some(({ name }) => isTracked("maven", name))) ?? found[0];
}

function declarationsIn(files: Files, path: string): Declaration[] {
  return path.endsWith(".xml") ? pomDeclarations(files, path) : gradleDeclarations(files, path);
}

function mavenRepository({ env }: Workspace): string {
  const home = homeOf(env);
  const set = /<localRepository>([^<]{1,999})</.exec(
    readText(join(home, ".m2/settings.xml"))?.split("<!--", 1)[0] ?? "",
  )?.[1];
  return set?.trim().replace("${user.home}", home) ?? join(home, ".m2/repository");
}

/** The newest fetched version that each range allows. The nearest declaration wins, as it does in Maven. */
function cached(
  workspace: Workspace,
  cache: string,
  isMaven: boolean,
  wanted: Pick<Declaration, "name" | "range">[],
  filter: NameFilter,
): Map<string, Fact<string>> {
  const installed = new Map<string, Fact<string>>();
  const pending = wanted.filter(({ name }) => filter(name));
  const seen = new Set<string>();
  // The list grows as it is walked.
  for (const { name, range } of pending) {
    const bounds = !seen.has(name) && range !== "" && boundsOf("maven", range);
    seen.add(name);
    if (!bounds) continue;
    const [group = "", artifact = ""] = name.split(":");
    const folder = join(cache, isMaven ? group.replaceAll(".", "/") : group, artifact);
    const isFetched = (version: string): boolean =>
      !isMaven || namesIn(join(folder, version)).some((file) => file.endsWith(".jar"));
    const version = namesIn(folder)
      .filter((entry) => /^\d/.test(entry) && holds(bounds, entry) && isFetched(entry))
      .sort(compareVersions)
      .at(-1);
    if (!version) continue;
    installed.set(name, known(version, shown(workspace, cache)));
    const pom = withFiles([
      { path: "pom.xml", text: readText(join(folder, version, `${artifact}-${version}.pom`)) ?? "" },
    ]);
    pending.push(...pomDeclarations(pom, "pom.xml").filter((needed) => filter(needed.name) && !needed.limitOnly));
  }
  return installed;
}

function javaRuntime(workspace: Workspace): Versions["runtime"] {
  const { env, root } = workspace;
  const java = findExecutable("java", env, root);
  const home = env.JAVA_HOME || (java && dirname(dirname(realPath(java))));
  if (!home) return unknown("java is not on PATH");
  const version = /^JAVA_VERSION="(?:1\.)?([^"\n]{1,64})"/m.exec(readText(join(home, "release")) ?? "")?.[1];
  return version
    ? known({ name: "Java", version }, shown(workspace, home))
    : unknown(`${shown(workspace, home)} has no release file`);
}
