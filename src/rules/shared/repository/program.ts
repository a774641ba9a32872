import type { Evidence } from "../../../model/evidence.ts";
import { knownValue } from "../../../model/fact.ts";
import type { Location } from "../../../model/source.ts";
import { lineAt } from "../../../text/edit.ts";
import { isUnder } from "../../../text/files.ts";

const PROGRAM_FILE = /\.(?:[cm]?[jt]s|py|go|cs|fs|java|kt)$/;

/** Where the program has a name as a string, at best as a call's argument: for errors that come with no frame of the user's. */
export function findMention(name: string, evidence: Evidence): Location | undefined {
  const [files, project] = [knownValue(evidence.files), knownValue(evidence.project)];
  if (!files || !project) return undefined;
  const sources = files.paths().filter((path) => isUnder(project.programDirectory, path) && PROGRAM_FILE.test(path));
  for (const spelling of [`("${name}"`, `('${name}'`, `"${name}"`, `'${name}'`]) {
    for (const path of sources) {
      const text = files.read(path) ?? "";
      const at = text.indexOf(spelling);
      if (at !== -1) return { path, line: lineAt(text, at) };
    }
  }
  return undefined;
}
