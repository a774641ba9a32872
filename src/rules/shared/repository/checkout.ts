import { posix } from "node:path";
import { lineAt } from "../../../edits/edit.ts";
import type { Evidence, Project } from "../../../model/evidence.ts";
import type { Files, Location } from "../../../model/source.ts";
import { isUnder } from "../../../text/files.ts";

const PROGRAM_FILE = /\.(?:[cm]?[jt]s|py|go|cs|fs|java|kt)$/;

/** The repository's files, with the project that ran. */
export interface Checkout {
  files: Files;
  project: Project;
}

export function checkoutOf({ files, project }: Evidence): Checkout | undefined {
  return files.known && project.known ? { files: files.value, project: project.value } : undefined;
}

/** The files in the program's directory that have one of the endings. */
export function programPaths({ files, project }: Checkout, endings: RegExp): string[] {
  return files.paths().filter((path) => endings.test(path) && isUnder(project.programDirectory, path));
}

/** A directory and those above it, up to the repository's root. */
export function directoriesUpFrom(directory: string): string[] {
  const parent = posix.dirname(directory);
  return parent === directory ? [directory] : [directory, ...directoriesUpFrom(parent)];
}

/** Where the program has a name as a string, at best as a call's argument: for errors that come with no frame of the user's. */
export function findMention(name: string, evidence: Evidence): Location | undefined {
  const checkout = checkoutOf(evidence);
  if (!checkout) return undefined;
  const sources = programPaths(checkout, PROGRAM_FILE);
  for (const spelling of [`("${name}"`, `('${name}'`, `"${name}"`, `'${name}'`]) {
    for (const path of sources) {
      const text = checkout.files.read(path) ?? "";
      const at = text.indexOf(spelling);
      if (at !== -1) return { path, line: lineAt(text, at) };
    }
  }
  return undefined;
}
