import { posix } from "node:path";
import type { Parser } from "web-tree-sitter";
import type { Project } from "../../model/evidence.ts";
import type { Files } from "../../model/source.ts";
import { projectDirectories } from "../../pulumi/project.ts";
import { isUnder } from "../../text/files.ts";
import { remember } from "../memo.ts";
import type { Reader } from "./reader.ts";
import { parseSource, type Source } from "./source.ts";

/** Tests, type declarations and vendored code. */
const NOT_A_PROGRAM =
  /(?:\.(?:test|spec|d)\.[cm]?[jt]s|_test\.(?:go|py))$|(?:^|\/)(?:test_[^/]{1,200}\.py$|(?:vendor|src\/test)\/)/;

/** The program's own directory, or all that it may import from. */
export type Reach = "near" | "all";

export interface ParsedFile {
  path: string;
  source: Source;
}

/** The source files of one project, parsed as they are needed. */
export class Codebase {
  readonly files: Files;
  readonly reader: Reader;
  /** The files that were passed over for their size or depth. */
  readonly skipped = new Set<string>();
  readonly #parser: Parser;
  readonly #paths: Record<Reach, string[]>;
  readonly #sources = new Map<string, Source | undefined>();

  constructor(files: Files, project: Project, reader: Reader, parser: Parser) {
    this.files = files;
    this.reader = reader;
    this.#parser = parser;
    const present = new Set(files.paths());
    const own = project.programDirectory;
    // Another project may well declare a resource of the same type and name.
    const otherProjects = new Set(
      projectDirectories(files).filter((other) => !isUnder(other, project.directory) && !isUnder(other, own)),
    );
    const isInOtherProject = (path: string): boolean =>
      otherProjects.has(path) || (path.lastIndexOf("/") > 0 && isInOtherProject(posix.dirname(path)));
    const isCompiled = (path: string): boolean => /\.[cm]?js$/.test(path) && present.has(`${path.slice(0, -2)}ts`);
    const all = [...present].filter(
      (path) =>
        reader.files.test(path) &&
        !NOT_A_PROGRAM.test(path.startsWith(`${own}/`) ? path.slice(own.length) : path) &&
        !isCompiled(path) &&
        !isInOtherProject(path),
    );
    this.#paths = { all, near: all.filter((path) => isUnder(project.programDirectory, path)) };
  }

  parse(text: string): Source | undefined {
    return parseSource(this.#parser, this.reader, text);
  }

  /** The files whose text holds one of some words. No other is parsed. */
  mentioning(words: string[], reach: Reach): ParsedFile[] {
    return this.#paths[reach].flatMap((path) => {
      const text = this.files.read(path);
      if (text === undefined || !words.some((word) => text.includes(word))) return [];
      const source = remember(this.#sources, path, () => this.parse(text));
      if (!source) this.skipped.add(path);
      return source ? [{ path, source }] : [];
    });
  }
}
