import { posix } from "node:path";
import { parse } from "jsonc-parser";
import { MANIFESTS, readManifest } from "../../ecosystems/managers/node/manifest.ts";
import { upFrom } from "../../ecosystems/workspace.ts";
import { groupBy } from "../../model/groups.ts";
import { isObject, stringAt, valueAt } from "../../model/source.ts";
import { addTo, captures, memoized } from "../collections.ts";
import { isScript, SCRIPT_IMPORT } from "../paths.ts";
import type { FileTree } from "../tree.ts";
import type { ImportResolver } from "./resolver.ts";

const DEPENDENCY_FIELDS = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"];
const LINKED_RANGE = /^(?:(?:file|link|portal):|(?:workspace:)?(?=\.))(.+)/;
const ALIASED_RANGE = /^(?:workspace|npm):(@?[^@]+)@/;
const EXTENSIONS = [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs", ".json", ".d.ts"];
const TSCONFIG = /(?:^|\/)tsconfig[\w.-]*\.json$/;

/** Follows relative and aliased imports file by file, and the repository's own packages as a whole. */
export function nodeImports(tree: FileTree, projects: ReadonlySet<string>): ImportResolver {
  const isManifest = (path: string): boolean => MANIFESTS.includes(posix.basename(path));
  const manifests = groupBy(tree.files.paths().filter(isManifest), (path) =>
    stringAt(readManifest(tree.files, path), "name"),
  );
  const aliases = aliasResolver(tree, projects);

  function packagesNamed(name: string, directory: string): string[] {
    const found = manifests.get(name)?.map((manifest) => posix.dirname(manifest)) ?? [];
    return found.includes(directory) ? [] : found;
  }

  /** An import leaves out its file's extension, or says `.js` for `.ts`. */
  function filesOf(target: string): string[] {
    const stem = target.replace(/\.[cm]?jsx?$/, "");
    return [target, ...EXTENSIONS.map((extension) => stem + extension)].filter((path) => tree.isFile(path));
  }

  function moduleAt(target: string): string[] {
    const files = filesOf(target);
    if (files.length > 0) return files;
    const index = tree.has(posix.join(target, "package.json")) ? [] : filesOf(posix.join(target, "index"));
    return index.length > 0 ? index : tree.find(target);
  }

  function imported(directory: string, specifier: string): string[] {
    if (specifier.startsWith(".")) return moduleAt(posix.join(directory, specifier, "."));
    const name = specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
    return [...packagesNamed(name, directory), ...aliases(directory, specifier).flatMap(moduleAt)];
  }

  function dependencies(path: string): string[] {
    const directory = posix.dirname(path);
    const manifest = readManifest(tree.files, path);
    return DEPENDENCY_FIELDS.flatMap((field) => entriesAt(manifest, field)).flatMap(([name, range]) => {
      const link = LINKED_RANGE.exec(String(range))?.[1];
      if (link) return tree.find(posix.join(directory, link, "."));
      return packagesNamed(ALIASED_RANGE.exec(String(range))?.[1] ?? name, directory);
    });
  }

  return (path) => {
    if (isManifest(path)) return dependencies(path);
    if (TSCONFIG.test(path)) return extendedBy(tree, path);
    if (!isScript(path)) return [];
    return captures(tree.read(path), SCRIPT_IMPORT).flatMap((specifier) => imported(posix.dirname(path), specifier));
  };
}

/** From a pattern such as `@lib/*` to the paths that it stands for. */
type Aliases = Map<string, string[]>;

/** Gives the paths that `paths` and `baseUrl` in a tsconfig.json, and `imports` in a package.json, make of an import. */
function aliasResolver(
  tree: FileTree,
  projects: ReadonlySet<string>,
): (directory: string, specifier: string) => string[] {
  const declaredAbove = memoized((directory): Aliases[] => {
    const own = aliasesIn(tree, directory);
    return [...(own.size > 0 ? [own] : []), ...(directory === "." ? [] : declaredAbove(posix.dirname(directory)))];
  });
  // A shared file is compiled with the settings of the project that imports it.
  const ofProjects: Aliases = new Map();
  for (const project of projects) {
    for (const [pattern, targets] of aliasesIn(tree, project)) {
      const shared = targets.filter((target) => !target.startsWith(`${project}/`));
      for (const target of shared) if (!ofProjects.get(pattern)?.includes(target)) addTo(ofProjects, pattern, target);
    }
  }
  return (directory, specifier) => {
    const isShared = !upFrom(directory).some((above) => projects.has(above));
    const patterns = [...declaredAbove(directory), ...(isShared ? [ofProjects] : [])];
    return patterns.flatMap((aliases) => expand(aliases, specifier));
  };
}

function expand(aliases: Aliases, specifier: string): string[] {
  const wildcards = Array.from(specifier, (_, length) =>
    (aliases.get(`${specifier.slice(0, length)}*`) ?? []).map((target) =>
      posix.normalize(target.replace("*", () => specifier.slice(length))),
    ),
  );
  return [...(aliases.get(specifier) ?? []), ...wildcards.flat()];
}

function aliasesIn(tree: FileTree, directory: string): Aliases {
  const aliases: Aliases = new Map();
  const add = (entries: [string, unknown][], base: string): void => {
    for (const [pattern, value] of entries) {
      const targets = (isObject(value) ? Object.values(value) : [value]).flat();
      for (const target of targets) addTo(aliases, pattern.replace(/\*.*/, "*"), posix.join(base, String(target), "."));
    }
  };
  const configs = new Set(tree.childrenOf(directory).filter((path) => TSCONFIG.test(path)));
  for (const config of configs) for (const extended of extendedBy(tree, config)) configs.add(extended);
  const options = [...configs].map((path) => ({ path, values: valueAt(parse(tree.read(path)), "compilerOptions") }));
  const baseUrls = options.flatMap(({ path, values }) => {
    const baseUrl = stringAt(values, "baseUrl");
    return baseUrl === undefined ? [] : [posix.join(path, "..", baseUrl)];
  });
  for (const base of baseUrls) add([["*", "*"]], base);
  for (const { path, values } of options) {
    for (const base of new Set([posix.dirname(path), ...baseUrls])) add(entriesAt(values, "paths"), base);
  }
  add(entriesAt(readManifest(tree.files, posix.join(directory, "package.json")), "imports"), directory);
  return aliases;
}

function extendedBy(tree: FileTree, tsconfig: string): string[] {
  return [valueAt(parse(tree.read(tsconfig)), "extends") ?? []]
    .flat()
    .flatMap((name) => [String(name), `${name}.json`].map((file) => posix.join(tsconfig, "..", file)))
    .filter((path) => tree.isFile(path));
}

function entriesAt(value: unknown, key: string): [string, unknown][] {
  const found = valueAt(value, key);
  return isObject(found) ? Object.entries(found) : [];
}
