import { posix } from "node:path";
import { upFrom } from "../ecosystems/workspace.ts";
import type { Project } from "../model/evidence.ts";
import type { Files, Language } from "../model/source.ts";
import { stackFiles } from "../pulumi/project.ts";
import { withFiles } from "../text/files.ts";
import { PackageIndex } from "./packages.ts";
import { relativePathsIn } from "./paths.ts";

export type Program = Pick<Project, "file" | "directory" | "programDirectory" | "stackDirectory" | "language">;

/** Files that govern every project in their directory or below it. */
const SETTINGS: Record<Language, RegExp> = {
  typescript:
    /^(?:package(?:-lock)?\.json|npm-shrinkwrap\.json|pnpm-(?:lock|workspace)\.yaml|yarn\.lock|bun\.lockb?|tsconfig[\w.-]*\.json|\.(?:npmrc|yarnrc|yarnrc\.yml|nvmrc|node-version))$/,
  python:
    /^(?:[\w.-]{0,50}(?:requirements|constraints)[\w.-]*\.(?:txt|in)|pyproject\.toml|(?:uv|poetry)\.(?:lock|toml)|Pipfile(?:\.lock)?|\.python-version)$/,
  go: /^(?:go\.(?:mod|sum|work|work\.sum)|\.go-version)$/,
  csharp: /^(?:Directory\.\w+\.(?:props|targets)|global\.json|nuget\.config)$/i,
  java: /^(?:pom\.xml|(?:build|settings)\.gradle(?:\.kts)?|gradle\.properties|gradle|buildSrc|\.mvn|\.java-version)$/,
  yaml: /^$/,
};
const TOOL_VERSIONS = /^\.?(?:pulumi\.version|pulumi-version|tool-versions|mise\.toml)$/;
/** A reference to one of these is a reference to all that is beside it. */
const MANIFEST = /(?:\.(?:cs|fs|vb)proj|(?:^|\/)(?:Chart|kustomization)\.ya?ml)$/;

/** Follows what a program reads, from file to file, to see whether it reaches a changed one. */
export class SourceGraph {
  readonly #files: Files;
  readonly #changed: Set<string>;
  readonly #packages: PackageIndex;
  readonly #projects: Set<string>;
  readonly #stackFiles: Set<string>;
  /** What each directory holds, deleted files included. */
  readonly #children = new Map<string, Set<string>>();
  readonly #references = new Map<string, { relative: string[]; resolved: string[] }>();

  constructor(files: Files, programs: Program[], changedPaths: string[]) {
    this.#files = files;
    this.#changed = new Set(changedPaths);
    this.#packages = new PackageIndex(files);
    this.#projects = new Set(programs.map(({ directory }) => directory));
    const paths = withFiles(
      changedPaths.map((path) => ({ path, text: "" })),
      files,
    ).paths();
    const candidates = withFiles(paths.filter((path) => path.includes("Pulumi.")).map((path) => ({ path, text: "" })));
    this.#stackFiles = new Set(programs.flatMap((program) => stackFiles(candidates, program).map(({ path }) => path)));
    for (const path of paths) this.#register(path);
  }

  /** Starts at one stack's file, or else at all that the project's stacks share. */
  reachesChange(program: Program, stackFile?: string): boolean {
    const reached = new Set(stackFile ? [stackFile] : [program.directory, program.programDirectory]);
    const governed = new Set<string>();
    for (const path of reached) {
      if (this.#changed.has(path)) return true;
      const children = this.#children.get(path);
      const own = [...(children ?? [])].filter((child) => !this.#projects.has(child) && !this.#stackFiles.has(child));
      for (const next of children ? own : this.#targetsOf(path, program)) reached.add(next);
      for (const directory of stackFile ? [] : upFrom(children ? path : posix.dirname(path))) {
        if (governed.has(directory)) break;
        governed.add(directory);
        for (const settings of this.#settingsIn(directory, program.language)) reached.add(settings);
      }
    }
    return false;
  }

  #register(path: string): void {
    const directory = posix.dirname(path);
    if (directory === path) return;
    if (!this.#children.has(directory)) {
      this.#children.set(directory, new Set());
      this.#register(directory);
    }
    this.#children.get(directory)?.add(path);
  }

  #settingsIn(directory: string, language: Language | undefined): string[] {
    const patterns = [TOOL_VERSIONS, ...(language ? [SETTINGS[language]] : Object.values(SETTINGS))];
    return [...(this.#children.get(directory) ?? [])].filter((path) =>
      patterns.some((pattern) => pattern.test(posix.basename(path))),
    );
  }

  /** An import starts at its file, and a path that the program opens at the program's directory. Both are tried. */
  #targetsOf(path: string, program: Program): string[] {
    let references = this.#references.get(path);
    if (!references) {
      const read = (): string => this.#files.read(path) ?? "";
      references = { relative: relativePathsIn(path, read), resolved: this.#packages.usedBy(path, read) };
      this.#references.set(path, references);
    }
    const bases = [...new Set([posix.dirname(path), program.programDirectory])];
    const relative = references.relative.flatMap((reference) => bases.map((base) => posix.join(base, reference, ".")));
    return [...relative, ...references.resolved].flatMap((target) => this.#existing(target));
  }

  /** An import leaves out its file's extension, or says `.js` for `.ts`. */
  #existing(target: string): string[] {
    const siblings = this.#children.get(posix.dirname(target));
    if (target === ".") return [target];
    if (!siblings) return [];
    if (MANIFEST.test(target)) return [posix.dirname(target)];
    const stem = target.replace(/\.[cm]?js$/, "");
    const modules = [".ts", ".tsx", ".mts", ".cts", ".js", ".mjs", ".cjs", ".json", ".py"].map(
      (extension) => stem + extension,
    );
    return [target, ...modules].filter((candidate) => siblings.has(candidate));
  }
}
