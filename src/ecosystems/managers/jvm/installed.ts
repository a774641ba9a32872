import { dirname, join } from "node:path";
import { findExecutable } from "../../../host/executable.ts";
import { namesIn, readText } from "../../../host/files.ts";
import type { Env } from "../../../host/process.ts";
import { type Fact, known, unknown } from "../../../model/fact.ts";
import type { Versions } from "../../../model/versions.ts";
import { withFiles } from "../../../text/files.ts";
import { compareVersions } from "../../../text/version.ts";
import { childOf, xmlElements } from "../../formats/xml.ts";
import { boundsOf, holds } from "../../ranges/read.ts";
import { homeOf, realPath, shown, type Workspace } from "../../workspace.ts";
import type { Declaration, NameFilter } from "../manager.ts";
import { pomDeclarations } from "./pom.ts";

/** Where a build tool keeps what it has fetched. */
export interface Cache {
  folder: string;
  /** The folder that has one for each version of an artifact. */
  folderOf(group: string, artifact: string): string;
  isFetched(versionFolder: string): boolean;
}

export function mavenCache(env: Env): Cache {
  const home = homeOf(env);
  const [settings] = xmlElements(readText(join(home, ".m2/settings.xml")) ?? "");
  const chosen = childOf(settings, "localRepository")?.content?.text.replace("${user.home}", () => home);
  const folder = chosen ?? join(home, ".m2/repository");
  return {
    folder,
    folderOf: (group, artifact) => join(folder, ...group.split("."), artifact),
    // A download that failed leaves its folder too.
    isFetched: (versionFolder) => namesIn(versionFolder).some((file) => file.endsWith(".jar")),
  };
}

export function gradleCache(env: Env): Cache {
  const folder = join(env.GRADLE_USER_HOME ?? join(homeOf(env), ".gradle"), "caches/modules-2/files-2.1");
  return { folder, folderOf: (group, artifact) => join(folder, group, artifact), isFetched: () => true };
}

/** The newest fetched version that each range allows. The nearest declaration wins, as it does in Maven. */
export function fetchedVersions(
  workspace: Workspace,
  cache: Cache,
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
    const folder = cache.folderOf(group, artifact);
    const version = namesIn(folder)
      .filter((entry) => /^\d/.test(entry) && holds(bounds, entry) && cache.isFetched(join(folder, entry)))
      .sort(compareVersions)
      .at(-1);
    if (!version) continue;
    installed.set(name, known(version, shown(workspace, cache.folder)));
    const pom = { path: "pom.xml", text: readText(join(folder, version, `${artifact}-${version}.pom`)) ?? "" };
    const needs = pomDeclarations(withFiles([pom]), pom.path);
    pending.push(...needs.filter((needed) => filter(needed.name) && !needed.limitOnly));
  }
  return installed;
}

export function javaRuntime(workspace: Workspace): Versions["runtime"] {
  const { env, root } = workspace;
  const java = findExecutable("java", env, root);
  const home = env.JAVA_HOME || (java && dirname(dirname(realPath(java))));
  if (!home) return unknown("java is not on PATH");
  const version = /^JAVA_VERSION="(?:1\.)?([^"\n]{1,64})"/m.exec(readText(join(home, "release")) ?? "")?.[1];
  return version
    ? known({ name: "Java", version }, shown(workspace, home))
    : unknown(`${shown(workspace, home)} has no release file`);
}
