import { posix } from "node:path";
import { upFrom } from "../ecosystems/workspace.ts";
import type { Files } from "../model/source.ts";

/** What a program can read: a file, a directory with all that is in it, or a list of these. */
export type Source = string | readonly Source[];

/** The repository's directories and files. It holds those that the change deletes too. */
export class FileTree {
  readonly files: Files;
  readonly #children = new Map<string, Set<string>>([[".", new Set()]]);

  constructor(files: Files, changedPaths: Iterable<string>) {
    this.files = files;
    for (const path of [...files.paths(), ...changedPaths]) this.#add(path);
  }

  read(path: string): string {
    return this.files.read(path) ?? "";
  }

  has(path: string): boolean {
    return path === "." || this.#children.get(posix.dirname(path))?.has(path) === true;
  }

  isDirectory(path: string): boolean {
    return this.#children.has(path);
  }

  isFile(path: string): boolean {
    return this.has(path) && !this.isDirectory(path);
  }

  directories(): string[] {
    return [...this.#children.keys()];
  }

  childrenOf(directory: string): string[] {
    return [...(this.#children.get(directory) ?? [])];
  }

  /** The path if it exists, or the symbolic link or submodule that it leads through. */
  find(path: string): string[] {
    if (this.has(path)) return [path];
    const existing = this.nearestExisting(path);
    return existing && this.isFile(existing) ? [existing] : [];
  }

  /** Undefined for a path outside the repository. */
  nearestExisting(path: string): string | undefined {
    return /^(?:\.\.(?:\/|$)|\/)/.test(path) ? undefined : upFrom(path).find((above) => this.has(above));
  }

  #add(path: string): void {
    const directory = posix.dirname(path);
    if (directory === path) return;
    if (!this.#children.has(directory)) {
      this.#children.set(directory, new Set());
      this.#add(directory);
    }
    this.#children.get(directory)?.add(path);
  }
}
