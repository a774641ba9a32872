import { type AST, parseRegExpLiteral } from "@eslint-community/regexpp";

/** Words of which every match holds at least one; none when the pattern promises no word. */
export function requiredWords(pattern: RegExp): string[] {
  return inAny(parseRegExpLiteral(pattern).pattern.alternatives);
}

function inAny(alternatives: AST.Alternative[]): string[] {
  const choices = alternatives.map(inSequence);
  return choices.some((words) => words.length === 0) ? [] : [...new Set(choices.flat())];
}

/** Every part of a sequence must match, so its most telling part speaks for it. */
function inSequence({ elements }: AST.Alternative): string[] {
  const candidates: string[][] = [];
  let run = "";
  for (const element of elements) {
    run = element.type === "Character" ? run + String.fromCodePoint(element.value) : "";
    candidates.push(run ? [run] : inElement(element));
  }
  return candidates.toSorted((a, b) => shortest(b) - shortest(a))[0] ?? [];
}

function inElement(element: AST.Element): string[] {
  if (element.type === "Quantifier") return element.min > 0 ? inElement(element.element) : [];
  if (element.type === "CapturingGroup") return inAny(element.alternatives);
  // A modifier such as `(?i:` changes what its letters match.
  return element.type === "Group" && !element.modifiers ? inAny(element.alternatives) : [];
}

export function shortest(words: string[]): number {
  return words.length === 0 ? 0 : Math.min(...words.map((word) => word.length));
}
