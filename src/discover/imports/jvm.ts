import { posix } from "node:path";
import { upFrom } from "../../ecosystems/workspace.ts";
import { groupBy } from "../../model/groups.ts";
import { captures } from "../collections.ts";
import type { FileTree } from "../tree.ts";
import type { ImportResolver } from "./resolver.ts";

const ARTIFACT = /<artifactId>([\w.-]{1,200})</g;
const GRADLE_PROJECT = /\bproject\((?:path ?[:=] ?)?["']:([\w:.-]{1,200})["']/g;

/** Follows Maven modules and Gradle projects. */
export function jvmImports(tree: FileTree): ImportResolver {
  const isPom = (path: string): boolean => posix.basename(path) === "pom.xml";
  const poms = groupBy(tree.files.paths().filter(isPom), (path) => artifactsIn(tree.read(path))[0]);
  return (path) => {
    if (isPom(path)) {
      const used = artifactsIn(tree.read(path)).flatMap((artifact) => poms.get(artifact) ?? []);
      return used.filter((pom) => pom !== path).map((pom) => posix.dirname(pom));
    }
    if (!/(?:^|\/)build\.gradle(?:\.kts)?$/.test(path)) return [];
    const directory = posix.dirname(path);
    const root = upFrom(directory).find((above) =>
      ["settings.gradle", "settings.gradle.kts"].some((name) => tree.has(posix.join(above, name))),
    );
    return captures(tree.read(path), GRADLE_PROJECT).flatMap((project) =>
      tree.find(posix.join(root ?? directory, ...project.split(":"))),
    );
  };
}

/** Its own first. The parent is left out: that is one file, and not all the modules below it. */
function artifactsIn(pom: string): string[] {
  const [start, end] = [pom.indexOf("<parent>"), pom.indexOf("</parent>")];
  return captures(start === -1 ? pom : pom.slice(0, start) + pom.slice(end), ARTIFACT);
}
