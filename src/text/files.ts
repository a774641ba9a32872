import type { Files, SourceFile } from "../model/source.ts";

const NO_FILES: Files = { paths: () => [], read: () => undefined };

/** The view of a repository in which some files have new text. */
export function withFiles(changed: readonly SourceFile[], base: Files = NO_FILES): Files {
  const texts = new Map(changed.map((file) => [file.path, file.text]));
  return {
    paths: () => [...new Set([...base.paths(), ...texts.keys()])],
    read: (path) => texts.get(path) ?? base.read(path),
  };
}

/** Whether a repository path lies in a directory; `.` is the root. */
export function isUnder(directory: string, path: string): boolean {
  return directory === "." || path === directory || path.startsWith(`${directory}/`);
}

/** Whether only a package manager writes this file. */
export function isLockfile(path: string): boolean {
  return /(?:^|\/)(?:(?:package-lock|npm-shrinkwrap|packages\.lock)\.json|pnpm-lock\.yaml|go\.sum|gradle\.lockfile|(?:yarn|bun|uv|poetry)\.lock)$/.test(
    path,
  );
}
