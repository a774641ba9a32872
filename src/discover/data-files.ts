import { posix } from "node:path";
import { memoized } from "./collections.ts";
import { isProgram } from "./paths.ts";
import type { FileTree, Source } from "./tree.ts";

const MODULE_INDEXES = ["__init__.py", "index.ts", "index.js"];

/** Gives what a module can open in its own directory. Other modules are left out, since imports say which are used. */
export function dataFiles(tree: FileTree, projects: ReadonlySet<string>): (directory: string) => Source {
  const dataIn = memoized((directory): Source[] =>
    tree.childrenOf(directory).flatMap((path): Source[] => {
      if (projects.has(path) || isProgram(path) || posix.basename(path).startsWith("Pulumi.")) return [];
      return [MODULE_INDEXES.some((name) => tree.has(`${path}/${name}`)) ? dataIn(path) : path];
    }),
  );
  return dataIn;
}
