export type Groups = Record<string, string | undefined>;

/** The named groups of the first pattern that matches; empty for a pattern that has none. */
export function firstMatch(text: string, ...patterns: RegExp[]): Groups | undefined {
  for (const candidate of patterns) {
    const match = candidate.exec(text);
    if (match) return match.groups ?? {};
  }
  return undefined;
}

/** A pattern that is written as a literal is, with shared parts in `${}`. Each part is a group of its own. */
export function regex(written: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(String.raw(written, ...parts.map((part) => `(?:${part})`)));
}

/** One pattern from several wordings, so that each stays short enough to read. Their own flags are dropped. */
export function anyOf(...wordings: RegExp[]): RegExp {
  return new RegExp(wordings.map(({ source }) => source).join("|"), "m");
}

/** The first thing that one of the patterns captures. */
export function firstCapture(text: string, ...patterns: RegExp[]): string | undefined {
  for (const candidate of patterns) {
    const captured = candidate.exec(text)?.[1];
    if (captured) return captured;
  }
  return undefined;
}
