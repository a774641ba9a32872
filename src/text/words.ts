/** Where a value stands in a text as a whole word: `dev` does in `web-dev` and `dev2`, but not in `devices`. */
export function placesOfWord(text: string, value: string): number[] {
  const isInWord = (at: number): boolean => at > 0 && /^(?:\d\d|\p{L}\p{L})$/u.test(text.slice(at - 1, at + 1));
  const places: number[] = [];
  for (let at = value === "" ? -1 : text.indexOf(value); at !== -1; at = text.indexOf(value, at + 1))
    if (!isInWord(at) && !isInWord(at + value.length)) places.push(at);
  return places;
}

/** The text around each place of a whole word. */
export function splitAtWord(text: string, value: string): string[] {
  const parts: string[] = [];
  let position = 0;
  for (const at of placesOfWord(text, value)) {
    if (at < position) continue;
    parts.push(text.slice(position, at));
    position = at + value.length;
  }
  return [...parts, text.slice(position)];
}
