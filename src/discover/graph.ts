import { posix } from "node:path";
import { upFrom } from "../ecosystems/workspace.ts";
import type { Language } from "../model/source.ts";
import { addTo, memoized } from "./collections.ts";
import { isBuildOutput, type References } from "./references.ts";
import type { FileTree, Source } from "./tree.ts";

/** Where the reading of one stack starts. */
export interface Entry {
  sources: Source[];
  /** The directory in which the program runs. */
  directory: string;
}

/** Files that govern every project in their directory or below it. */
const SETTINGS: Record<Language, RegExp> = {
  typescript:
    /^(?:package(?:-lock)?\.json|package\.yaml|npm-shrinkwrap\.json|pnpm-(?:lock|workspace)\.yaml|yarn\.lock|bun\.lockb?|tsconfig[\w.-]*\.json|\.(?:npmrc|yarnrc|yarnrc\.yml|nvmrc|node-version))$/,
  python:
    /^(?:[\w.-]{0,50}(?:requirements|constraints)[\w.-]*\.(?:txt|in)|pyproject\.toml|setup\.(?:py|cfg)|(?:uv|poetry)\.(?:lock|toml)|Pipfile(?:\.lock)?|\.python-version)$/,
  go: /^(?:go\.(?:mod|sum|work|work\.sum)|\.go-version)$/,
  csharp: /^(?:Directory\.\w+\.(?:props|targets)|global\.json|nuget\.config)$/i,
  java: /^(?:pom\.xml|(?:build|settings)\.gradle(?:\.kts)?|gradle\.properties|gradle|buildSrc|\.mvn|\.java-version)$/,
  yaml: /^$/,
};
const TOOL_VERSIONS = /^\.?(?:pulumi\.version|pulumi-version|tool-versions|mise\.toml)$/;

/**
 * Which source reads which, for the programs of one language. Each file is visited once however many programs share it,
 * and the change is then traced backwards.
 */
export class SourceGraph {
  readonly #tree: FileTree;
  readonly #references: References;
  /** Nested projects and stack files, which are no part of the directory that holds them. */
  readonly #separate: ReadonlySet<string>;
  readonly #settings: RegExp[];
  readonly #readers = new Map<Source, Source[]>();
  /** From each path that starts at a program's directory to the files that name it. */
  readonly #fromProgram = new Map<string, Source[]>();

  constructor(tree: FileTree, references: References, separate: ReadonlySet<string>, language: Language | undefined) {
    this.#tree = tree;
    this.#references = references;
    this.#separate = separate;
    this.#settings = [TOOL_VERSIONS, ...(language ? [SETTINGS[language]] : Object.values(SETTINGS))];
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

  readonly #settingsFor: (directory: string) => Source[] = memoized((directory) => [
    ...this.#tree
      .childrenOf(directory)
      .filter((path) => this.#settings.some((name) => name.test(posix.basename(path)))),
    ...(directory === "." ? [] : [this.#settingsFor(posix.dirname(directory))]),
  ]);

  /** `../app` in a shared file is another directory for each program that runs it. */
  #linkPathsFromPrograms(entries: Entry[]): void {
    const directories = new Map<Source, string>(entries.map(({ sources, directory }) => [sources, directory]));
    const above = new Set(entries.flatMap(({ directory }) => upFrom(directory)));
    const nearby = new Set(
      [...above].flatMap((each) => this.#tree.childrenOf(each)).map((path) => posix.basename(path)),
    );
    for (const [relative, files] of this.#fromProgram) {
      const name = relative.split("/").find((part) => /[^.]/.test(part));
      if (name && !nearby.has(name) && !isBuildOutput(name)) continue;
      for (const reader of this.readersOf(files)) {
        const directory = directories.get(reader);
        for (const target of directory === undefined ? [] : this.#references.resolve(directory, relative)) {
          this.#visit(target);
          addTo(this.#readers, target, reader);
        }
      }
    }
  }
}
