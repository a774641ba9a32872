import { distance } from "fastest-levenshtein";

/** The one candidate that a word is probably a misspelling of; undefined when none is close, or two are as close. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  const allowed = word.length < 5 ? 1 : Math.min(3, Math.floor(word.length / 4) + 1);
  const [best, second] = [...new Set(candidates)]
    .filter((candidate) => candidate !== word && Math.abs(candidate.length - word.length) <= allowed)
    .map((candidate) => ({ candidate, cost: distance(word.toLowerCase(), candidate.toLowerCase()) }))
    .sort((a, b) => a.cost - b.cost);
  return best && best.cost <= allowed && best.cost !== second?.cost ? best.candidate : undefined;
}
