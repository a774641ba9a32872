import { posix } from "node:path";
import type { Language } from "../model/source.ts";
import { isUnder } from "../text/files.ts";
import { addTo, memoized } from "./collections.ts";
import { isBuildOutput, type References } from "./references.ts";
import { hasOwnDependencies, isSettingsFile, isWorkspaceRoot, listsDependencies } from "./settings-files.ts";
import type { FileTree, Source } from "./tree.ts";

/** Where the reading of one stack starts. */
export interface Entry {
  sources: Source[];
  /** The directory in which the program runs. */
  directory: string;
}

/**
 * Which source reads which, for the programs of one language. Each file is visited once however many programs share it,
 * and the change is then traced backwards.
 */
export class SourceGraph {
  readonly #tree: FileTree;
  readonly #references: References;
  /** Nested projects and stack files, which are no part of the directory that holds them. */
  readonly #separate: ReadonlySet<string>;
  readonly #language: Language | undefined;
  readonly #readers = new Map<Source, Source[]>();
  /** From each path that starts at a program's directory to the files that name it. */
  readonly #fromProgram = new Map<string, string[]>();

  constructor(tree: FileTree, references: References, separate: ReadonlySet<string>, language: Language | undefined) {
    this.#tree = tree;
    this.#references = references;
    this.#separate = separate;
    this.#language = language;
  }

  add(entries: Entry[]): void {
    for (const { sources } of entries) this.#visit(sources);
    // What such a path leads to can name more of them.
    for (let known = 0; known < this.#readers.size; ) {
      known = this.#readers.size;
      this.#linkPathsFromPrograms(entries);
    }
  }

  /** These sources, and all that reads one of them, directly or not. */
  readersOf(sources: Iterable<Source>): Set<Source> {
    const found = new Set(sources);
    for (const source of found) for (const reader of this.#readers.get(source) ?? []) found.add(reader);
    return found;
  }

  #visit(start: Source): void {
    if (this.#readers.has(start)) return;
    this.#readers.set(start, []);
    const queue = [start];
    for (const source of queue) {
      for (const next of this.#readBy(source)) {
        if (!this.#readers.has(next)) queue.push(next);
        addTo(this.#readers, next, source);
      }
    }
  }

  #readBy(source: Source): readonly Source[] {
    if (typeof source !== "string") return source;
    if (this.#tree.isDirectory(source))
      return [this.#settingsFor(source), ...this.#tree.childrenOf(source).filter((path) => !this.#separate.has(path))];
    const { sources, fromProgram } = this.#references.of(source);
    for (const relative of fromProgram) addTo(this.#fromProgram, relative, source);
    return [this.#settingsFor(posix.dirname(source)), ...sources];
  }

  /** The settings in a directory and above it. */
  readonly #settingsFor: (directory: string) => Source[] = memoized((directory) => {
    const parent = posix.dirname(directory);
    const inherit = hasOwnDependencies(this.#tree, directory, this.#language)
      ? this.#settingsForIndependent
      : this.#settingsFor;
    return [...this.#settingsIn(directory), ...(directory === "." ? [] : [inherit(parent)])];
  });

  /** The same for a project with its own dependencies, which another package's do not affect outside a workspace. */
  readonly #settingsForIndependent: (directory: string) => Source[] = memoized((directory) => {
    if (isWorkspaceRoot(this.#tree, directory)) return this.#settingsFor(directory);
    const own = this.#settingsIn(directory).filter((path) => !listsDependencies(path));
    return [...own, ...(directory === "." ? [] : [this.#settingsForIndependent(posix.dirname(directory))])];
  });

  #settingsIn(directory: string): string[] {
    return this.#tree.childrenOf(directory).filter((path) => isSettingsFile(path, this.#language));
  }

  /** `../app` in a shared file is another directory for each program that runs it. */
  #linkPathsFromPrograms(entries: Entry[]): void {
    const directories = new Map<Source, string>(entries.map(({ sources, directory }) => [sources, directory]));
    const basesOf = this.#baseFinder([...new Set(directories.values())]);
    for (const [relative, files] of this.#fromProgram) {
      const [, ups = "", rest = ""] = /^((?:\.\.\/)*)(.*)$/s.exec(posix.join(relative, "./")) ?? [];
      const name = rest.split("/")[0] ?? "";
      const bases = /[^.]/.test(name) && !isBuildOutput(name) ? (basesOf(ups).get(name) ?? []) : undefined;
      const [base = ".", another] = bases ?? [];
      if (bases?.length === 0) continue;
      if (bases && !another && files.every((file) => isUnder(base, file))) {
        // It means the same to every program, so there is no need to find those that run the files.
        for (const file of files) this.#link(file, this.#references.resolve(base, rest));
        continue;
      }
      for (const reader of this.readersOf(files)) {
        const directory = directories.get(reader);
        if (directory !== undefined) this.#link(reader, this.#references.resolve(directory, relative));
      }
    }
  }

  /** For `../..` and the like: from each name to the directories that hold it and lie that far above a program. */
  #baseFinder(programs: string[]): (ups: string) => Map<string, string[]> {
    return memoized((ups) => {
      const bases = new Map<string, string[]>();
      for (const base of new Set(programs.map((directory) => posix.join(directory, ups, ".")))) {
        for (const path of this.#tree.childrenOf(base)) addTo(bases, posix.basename(path), base);
      }
      return bases;
    });
  }

  #link(reader: Source, targets: string[]): void {
    for (const target of targets) {
      this.#visit(target);
      addTo(this.#readers, target, reader);
    }
  }
}
