import { posix } from "node:path";
import { directivesOf } from "../../ecosystems/managers/go/go-mod.ts";
import { beside, upFrom } from "../../ecosystems/workspace.ts";
import { addTo, captures, memoized } from "../collections.ts";
import { fixedPart } from "../paths.ts";
import type { FileTree, Source } from "../tree.ts";
import type { ImportResolver } from "./resolver.ts";

const IMPORTS = /^import\b[ \t]{0,10}(\(.{0,400}(?:\r?\n(?!import\b|\)).{0,400}){0,500}|.{1,400})/gm;
const QUOTED_PATH = /"([\w.~/-]{1,300})"/g;
const EMBED = /^[ \t]{0,40}\/\/go:embed (.{1,1000})/gm;
const BUILT = /(?<!_test)\.go$|\.(?:[chs]|cc|cpp)$/;

/** Follows imports package by package. A package is one directory, without those below it. */
export function goImports(tree: FileTree): ImportResolver {
  const modules = new Map<string, string[]>();
  for (const path of tree.files.paths().filter((each) => /(?:^|\/)go\.(?:mod|work)$/.test(each))) {
    for (const { name, directory } of modulesNamedIn(tree, path)) addTo(modules, name, directory);
  }
  const packageIn = memoized((directory): Source[] =>
    tree.isDirectory(directory) ? tree.childrenOf(directory).filter((path) => BUILT.test(path)) : tree.find(directory),
  );

  function packagesNamed(imported: string, above: string[]): Source[] {
    const parts = imported.split("/");
    const own = parts.flatMap((_, index) => {
      const directories = modules.get(parts.slice(0, index + 1).join("/")) ?? [];
      // Projects made from one template often share a module name.
      const enclosing = above.filter((directory) => directories.includes(directory));
      return (enclosing.length > 0 ? enclosing : directories).map((root) =>
        posix.join(root, ...parts.slice(index + 1)),
      );
    });
    const vendored = above.map((root) => posix.join(root, "vendor", imported)).filter((path) => tree.has(path));
    return [...new Set([...own, ...vendored])].map(packageIn);
  }

  return (path) => {
    if (posix.basename(path) === "go.mod") {
      // Without a go.mod of its own in view, as in a submodule, a replacement counts as a whole.
      return modulesNamedIn(tree, path).flatMap(({ directory }) => {
        const manifest = posix.join(directory, "go.mod");
        return tree.find(tree.has(manifest) ? manifest : directory);
      });
    }
    if (!path.endsWith(".go") || path.endsWith("_test.go")) return [];
    const text = tree.read(path);
    const above = upFrom(posix.dirname(path));
    const embedded = captures(text, EMBED).flatMap((patterns) => patterns.match(/[^\s"`]+/g) ?? []);
    return [
      ...captures(captures(text, IMPORTS).join("\n"), QUOTED_PATH).flatMap((name) => packagesNamed(name, above)),
      ...embedded.flatMap((pattern) => tree.find(posix.join(path, "..", fixedPart(pattern.replace(/^all:/, "")), "."))),
    ];
  };
}

/** The module that a go.mod declares, and those that it or a go.work replaces with a directory. */
function modulesNamedIn(tree: FileTree, path: string): { name: string; directory: string }[] {
  return directivesOf(tree.read(path).replace(/^\uFEFF/, "")).flatMap(({ verb, words }) => {
    const target = verb === "module" ? "." : verb === "replace" ? (words.at(-1) ?? "") : "";
    return target.startsWith(".") ? [{ name: words[0] ?? "", directory: beside(path, `${target}/.`) }] : [];
  });
}
