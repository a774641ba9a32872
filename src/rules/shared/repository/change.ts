import type { Prose } from "../../../model/diagnosis.ts";
import type { Evidence } from "../../../model/evidence.ts";
import { knownValue } from "../../../model/fact.ts";
import { code } from "../../../text/prose.ts";

/** The file in which the pull request changes a line by putting one text in place of another, and nothing else. */
export function fileThatReplaces(evidence: Evidence, from: string, to: string): string | undefined {
  const files = knownValue(evidence.files);
  return knownValue(evidence.change)?.files.find(({ path, before }) => {
    if (!before?.includes(from)) return false;
    const linesOf = (text: string): Set<string> => new Set(text.split("\n").map((line) => line.trim()));
    const [old, now] = [linesOf(before), linesOf(files?.read(path) ?? "")];
    return [...old].some((line) => {
      const replaced = line.includes(from) && !now.has(line) ? line.replace(from, () => to) : undefined;
      return replaced !== undefined && now.has(replaced) && !old.has(replaced);
    });
  })?.path;
}

/** The pull request's change to the version of a provider's SDK, as a fact. */
export function bumpFacts(evidence: Evidence, sdk: string): Prose[] {
  const bump = knownValue(evidence.change)?.bumps.find((entry) => entry.sdk === sdk);
  return bump ? [`This pull request changes ${code(bump.name)} from ${code(bump.from)} to ${code(bump.to)}.`] : [];
}
