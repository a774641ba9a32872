import { posix } from "node:path";
import { upFrom } from "../ecosystems/workspace.ts";
import { isUnder } from "../text/files.ts";
import { memoized } from "./collections.ts";
import { dataFiles } from "./data-files.ts";
import { goImports } from "./imports/go.ts";
import { jvmImports } from "./imports/jvm.ts";
import { nodeImports } from "./imports/node.ts";
import { pythonImports } from "./imports/python.ts";
import type { ImportResolver } from "./imports/resolver.ts";
import { isProgram, pathsNamedIn } from "./paths.ts";
import type { FileTree, Source } from "./tree.ts";

/** What one file refers to. */
interface FileReferences {
  sources: Source[];
  /** Paths that may start at the directory of whichever program runs the file. */
  fromProgram: string[];
}

/** No preview runs these. */
const TEST = /\.(?:test|spec)\.[cm]?[jt]sx?$|_test\.go$|(?:^|\/)conftest\.py$/;
const PYTHON_TEST = /(?:^|\/)(?:test_\w*|\w*_test)\.py$/;
/** Here `..` looks for the project or the repository, or installs a package whose imports are followed. */
const LOOKS_FOR_ROOT =
  /(?:^|\/)(?:tests?|__tests__|e2e)\/|\.(?:sh|txt|in|toml)$|(?:^|\/)(?:\.?(?:jest|vitest|eslint|prettier|mocha)[\w.-]*|project\.json|(?:docker-)?compose[\w.-]*)$/;
/** A reference to one of these is a reference to all that is beside it. */
const MANIFEST = /(?:\.(?:cs|fs|vb)proj|(?:^|\/)(?:Chart|kustomization)\.ya?ml)$/;
const BUILD_OUTPUT = /^(?:dist|build|out|target|bin|\.next|\.output)(?:\/|$)/;

/** Reads each file once, for its imports and the paths that it names. */
export class References {
  readonly #tree: FileTree;
  readonly #projects: ReadonlySet<string>;
  readonly #links: ReadonlyMap<string, string>;
  readonly #dataIn: (directory: string) => Source;
  readonly #resolvers: ImportResolver[];

  constructor(tree: FileTree, projects: ReadonlySet<string>, links: ReadonlyMap<string, string>) {
    this.#tree = tree;
    this.#projects = projects;
    this.#links = links;
    this.#dataIn = dataFiles(tree, projects);
    this.#resolvers = [nodeImports, pythonImports, goImports, jvmImports].map((create) => create(tree, projects));
  }

  readonly of = memoized((path): FileReferences => {
    if (this.#isTest(path)) return { sources: [], fromProgram: [] };
    const directory = posix.dirname(path);
    const { fromFile, fromEither } = pathsNamedIn(path, () => this.#tree.read(path));
    const looksForRoot = this.#looksForRoot(path);
    const counts = (relative: string): boolean => !looksForRoot || !isUnder(posix.join(directory, relative, "."), path);
    const link = this.#links.get(path);
    return {
      sources: [
        ...(link === undefined ? [] : this.#tree.find(link)),
        ...this.#resolvers.flatMap((resolve) => resolve(path)),
        ...fromFile.filter(counts).flatMap((relative) => this.#fromFile(path, relative)),
        ...fromEither.filter(counts).flatMap((relative) => this.resolve(directory, relative)),
      ],
      fromProgram: fromEither.filter(counts),
    };
  });

  /** What a relative path leads to from a directory. */
  resolve(directory: string, relative: string): string[] {
    const target = posix.join(directory, relative, ".");
    const found = this.#tree.find(MANIFEST.test(target) ? posix.dirname(target) : target);
    if (found.length > 0) return found;
    // What git ignores is built from the files beside it.
    const above = this.#tree.nearestExisting(target);
    return above && above !== directory && isBuildOutput(posix.relative(`/${above}`, `/${target}`)) ? [above] : [];
  }

  /** A program that adds a computed name to its own directory can read any data there. */
  #fromFile(path: string, relative: string): Source[] {
    const directory = posix.dirname(path);
    const found = this.resolve(directory, relative);
    const isComputed = found[0] === directory || (found.length === 0 && !relative.startsWith(".."));
    return isComputed && isProgram(path) ? [this.#dataIn(directory)] : found;
  }

  #isTest(path: string): boolean {
    return TEST.test(path) || (PYTHON_TEST.test(path) && /\bdef test_/.test(this.#tree.read(path)));
  }

  /** `test` can also be the name of an environment, with a project or a Kustomize overlay of its own. */
  #looksForRoot(path: string): boolean {
    const project = upFrom(posix.dirname(path)).find((above) => this.#projects.has(above)) ?? ".";
    return LOOKS_FOR_ROOT.test(posix.relative(`/${project}`, `/${path}`)) && !MANIFEST.test(path);
  }
}

export function isBuildOutput(relative: string): boolean {
  return BUILD_OUTPUT.test(relative);
}
