import { posix } from "node:path";
import { keyOf } from "../../ecosystems/packages.ts";
import { upFrom } from "../../ecosystems/workspace.ts";
import { groupBy } from "../../model/groups.ts";
import { addTo, captures, memoized } from "../collections.ts";
import { dataFiles } from "../data-files.ts";
import type { FileTree, Source } from "../tree.ts";
import type { ImportResolver } from "./resolver.ts";

const IMPORT = /(?:^|[;:])[ \t]{0,80}import[ \t]{1,10}([\w., \t]{1,1000})/gm;
const FROM_IMPORT =
  /(?:^|[;:])[ \t]{0,80}from[ \t]{1,10}([\w.]{1,300})[ \t]{1,10}import[ \t]{0,10}(\([^()]{0,20000}\)|[^\n;]{1,2000})/gm;
/** The fixed start of a name that may be computed. */
const DYNAMIC_IMPORT = /\b(?:import_module|__import__)\(\s{0,80}f?["']([\w.]{1,300})/g;
/** The package whose data is read. It is the module's own where no name is quoted. */
const PACKAGE_DATA =
  /\b(?:files|get_data|PackageLoader|resource_(?:filename|string)|(?:open|read)_(?:text|binary))\(\s{0,80}(?:["']([\w.]{1,300})["']|__(?:name|package)__)/g;
const QUOTED_NAME = /(?:["']|^)(\w[\w.-]{0,100})/gm;

/** Follows imports module by module, and the dependencies of a pyproject.toml package by package. */
export function pythonImports(tree: FileTree, projects: ReadonlySet<string>): ImportResolver {
  const distributions = groupBy(
    tree.files.paths().filter((path) => posix.basename(path) === "pyproject.toml"),
    (path) => keyOf("pypi", /^name ?= ?["']([\w.-]{1,100})/m.exec(tree.read(path))?.[1] ?? ""),
  );
  const libraries = libraryRoots(tree, projects);
  const dataIn = dataFiles(tree, projects);
  const rootsAbove = memoized((directory) => upFrom(directory).flatMap((above) => [above, posix.join(above, "src")]));
  const modulesIn = memoized((directory) => tree.childrenOf(directory).filter((path) => path.endsWith(".py")));

  /** The paths that a dotted name can stand for, without an extension. */
  function locate(directory: string, module: string): { root: string; path: string }[] {
    const name = module.replace(/^\.+/, "");
    const dots = module.length - name.length;
    const parts = name.split(".");
    const top = parts[0] ?? "";
    // `PYTHONPATH` or an editable install can make any directory above a root for imports.
    const roots =
      dots > 0
        ? [posix.join(directory, "../".repeat(dots - 1), ".")]
        : [...rootsAbove(directory), ...(libraries.get(top) ?? [])].filter(
            (root) => tree.has(posix.join(root, top)) || tree.has(posix.join(root, `${top}.py`)),
          );
    return [...new Set(roots)].map((root) => ({ root, path: posix.join(root, ...parts, ".") }));
  }

  /** Importing `a.b.c` runs `a` and `a.b` too. */
  function filesRunBy(root: string, path: string): string[] {
    const packages = upFrom(path);
    return packages
      .slice(0, Math.max(packages.indexOf(root), 1))
      .flatMap((each) => [each, `${each}.py`, posix.join(each, "__init__.py")])
      .filter((file) => tree.isFile(file));
  }

  function imported(directory: string, source: string): Source[] {
    const text = source.replace(/\\\r?\n/g, " ").replace(/#.*/g, "");
    const plain = captures(text, IMPORT).flatMap((modules) =>
      namesIn(modules).map((module) => ({ module, names: [] })),
    );
    const from = [...text.matchAll(FROM_IMPORT)].map(([, module = "", names = ""]) => ({
      module,
      names: namesIn(names),
    }));
    const written = [...plain, ...from].flatMap(({ module, names }) =>
      locate(directory, module).flatMap(({ root, path }): Source[] => [
        ...filesRunBy(root, path),
        ...names.flatMap((name): Source[] =>
          name === "*" ? [modulesIn(path)] : filesRunBy(path, posix.join(path, name)),
        ),
      ]),
    );
    const dynamic = captures(text, DYNAMIC_IMPORT)
      .flatMap((module) => locate(directory, module))
      .flatMap(({ root, path }) => [...filesRunBy(root, path), ...tree.find(path)]);
    const data = captures(text, PACKAGE_DATA).flatMap((module) => locate(directory, module || "."));
    return [...written, ...dynamic, ...data.map(({ path }) => dataIn(path))];
  }

  function dependencies(path: string): string[] {
    // A workspace lists its members without depending on them.
    const text = tree.read(path).replace(/^members ?= ?\[[^[\]]*\]/gm, "");
    const above = upFrom(posix.dirname(path));
    return captures(text, QUOTED_NAME)
      .flatMap((name) => distributions.get(keyOf("pypi", name)) ?? [])
      .map((manifest) => posix.dirname(manifest))
      .filter((directory) => !above.includes(directory));
  }

  return (path) => {
    if (path.endsWith(".py")) return imported(posix.dirname(path), tree.read(path).replace(/^\uFEFF/, ""));
    return posix.basename(path) === "pyproject.toml" ? dependencies(path) : [];
  };
}

/** `a as b, c` names `a` and `c`. */
function namesIn(list: string): string[] {
  return list.split(",").flatMap((item) => /[\w.]+|\*/.exec(item)?.[0] ?? []);
}

/** From the name of each top-level package outside the Pulumi projects to the directories that hold one. */
function libraryRoots(tree: FileTree, projects: ReadonlySet<string>): Map<string, string[]> {
  const isPackage = (directory: string): boolean => tree.has(posix.join(directory, "__init__.py"));
  const roots = new Map<string, string[]>();
  for (const directory of tree.directories().filter(isPackage)) {
    const parent = posix.dirname(directory);
    const isPrivate = upFrom(parent).some((above) => isPackage(above) || (above !== "." && projects.has(above)));
    if (!isPrivate && !/^tests?$/.test(posix.basename(directory))) addTo(roots, posix.basename(directory), parent);
  }
  return roots;
}
