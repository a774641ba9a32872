import { existsSync, lstatSync, readlinkSync } from "node:fs";
import { join, posix } from "node:path";
import { git, repositoryFiles } from "../host/repository.ts";
import type { Files } from "../model/source.ts";

/** A checkout, with what git knows of it beyond the files' text. */
export interface Repository {
  /** Those of the submodules that are checked out too. */
  files: Files;
  /** From each symbolic link to the path that it leads to. */
  links: ReadonlyMap<string, string>;
  submodules: { path: string; isCheckedOut: boolean }[];
  /** Some of the listed files are not on disk. */
  isSparse: boolean;
}

/** A line of `git ls-files -t --stage`. */
const INDEX_ENTRY = /^(\S) (\d+) \S+ \d\t(.*)$/s;
const SYMBOLIC_LINK = "120000";
const SUBMODULE = "160000";

export function readRepository(root: string): Repository {
  const files = repositoryFiles(root);
  const paths = new Set(files.paths());
  const links = new Map<string, string>();
  const submodules: Repository["submodules"] = [];
  let isSparse = false;
  const checkouts = ["."];
  for (const checkout of checkouts) {
    for (const line of git(join(root, checkout), "ls-files", "-z", "-t", "--stage")?.split("\0") ?? []) {
      const [, status, mode, name] = INDEX_ENTRY.exec(line) ?? [];
      if (!name) continue;
      const path = posix.join(checkout, name);
      if (checkout !== ".") paths.add(path);
      if (status === "S") isSparse = true;
      if (mode === SYMBOLIC_LINK) links.set(path, posix.join(path, "..", linkTarget(root, files, path), "."));
      if (mode !== SUBMODULE) continue;
      const isCheckedOut = existsSync(join(root, path, ".git"));
      submodules.push({ path, isCheckedOut });
      if (isCheckedOut) checkouts.push(path);
    }
  }
  const all = [...paths];
  return { files: { paths: () => all, read: (path) => files.read(path) }, links, submodules, isSparse };
}

/** On Windows git may write a link as a file that holds its target. */
function linkTarget(root: string, files: Files, path: string): string {
  const isLink = lstatSync(join(root, path), { throwIfNoEntry: false })?.isSymbolicLink();
  return (isLink ? readlinkSync(join(root, path)) : (files.read(path) ?? posix.basename(path))).replaceAll("\\", "/");
}
