export type Groups = Record<string, string | undefined>;

/** The named groups of the first pattern that matches; empty for a pattern that has none. */
export function firstMatch(text: string, ...patterns: RegExp[]): Groups | undefined {
  for (const pattern of patterns) {
    const match = pattern.exec(text);
    if (match) return match.groups ?? {};
  }
  return undefined;
}
