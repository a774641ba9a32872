import type { Prose } from "../../../model/diagnosis.ts";
import type { Evidence } from "../../../model/evidence.ts";
import { knownValue } from "../../../model/fact.ts";
import type { Bump } from "../../../model/versions.ts";
import { code } from "../../../text/prose.ts";

/** The file in which the pull request changes a line by putting one text in place of another, and nothing else. */
export function fileThatReplaces(evidence: Evidence, from: string, to: string): string | undefined {
  const files = knownValue(evidence.files);
  return knownValue(evidence.change)?.files.find(({ path, before }) => {
    if (!before?.includes(from)) return false;
    const [old, now] = [trimmedLines(before), trimmedLines(files?.read(path) ?? "")];
    return [...old].some((line) => {
      const replaced = line.includes(from) && !now.has(line) ? line.replace(from, () => to) : undefined;
      return replaced !== undefined && now.has(replaced) && !old.has(replaced);
    });
  })?.path;
}

function trimmedLines(text: string): Set<string> {
  return new Set(text.split("\n").map((line) => line.trim()));
}

/** The pull request's change to the version of an SDK: a provider's, or `pulumi`. */
export function bumpOf(evidence: Evidence, sdk: string | undefined): Bump | undefined {
  return sdk ? knownValue(evidence.change)?.bumps.find((entry) => entry.sdk === sdk) : undefined;
}

/** That change in a sentence, if there is one. */
export function bumpFacts(evidence: Evidence, sdk: string | undefined): Prose[] {
  const bump = bumpOf(evidence, sdk);
  return bump ? [`This pull request changes ${code(bump.name)} from ${code(bump.from)} to ${code(bump.to)}.`] : [];
}
