import { literalPattern } from "../text/pattern.ts";
import type { Range } from "./secret-data.ts";

/** Any run of this many characters of a secret is found, so a secret that was cut, wrapped or quoted in part is too. */
const WINDOW = 16;
export const SHORTEST = 4;
const FILTER_BITS = 22;
/** The letter that ends an escape, such as `\n`, `%3D` or a colour code, is not part of the next word. */
const WORD_START = String.raw`(?<![A-Za-z0-9](?<!\\[nrt]|%[\dA-F]{2}|\[[\d;]{1,20}m))`;

/** Finds the given texts, and long enough pieces of them, in linear time however many there are. */
export class KnownSecrets {
  readonly #windows = new Set<string>();
  /** A bit for each window's hash, which spares most places in a text the look-up. */
  readonly #filter = new Uint8Array(2 ** FILTER_BITS / 8);
  /** Those shorter than a window, and their pattern once it is needed. */
  readonly #short = new Set<string>();
  #shortPattern: RegExp | undefined;
  /** What is left of one that was clipped before its first window ended. */
  readonly #openings = new Set<string>();

  add(secret: string): void {
    for (let length = SHORTEST; length < Math.min(WINDOW, secret.length); length++)
      this.#openings.add(secret.slice(0, length));
    if (secret.length < WINDOW) {
      this.#short.add(secret);
      this.#shortPattern = undefined;
    }
    eachWindow(secret, (hash, start) => {
      this.#filter[hash >>> 3] = (this.#filter[hash >>> 3] ?? 0) | (1 << (hash & 7));
      this.#windows.add(secret.slice(start, start + WINDOW));
    });
  }

  rangesIn(text: string): Range[] {
    return [...this.#longRanges(text), ...this.#shortRanges(text), ...this.#clippedRanges(text)];
  }

  #longRanges(text: string): Range[] {
    if (this.#windows.size === 0) return [];
    const [filter, windows] = [this.#filter, this.#windows];
    const ranges: Range[] = [];
    eachWindow(text, (hash, start) => {
      if (!((filter[hash >>> 3] ?? 0) & (1 << (hash & 7))) || !windows.has(text.slice(start, start + WINDOW))) return;
      const last = ranges.at(-1);
      if (last && start <= last[1]) last[1] = start + WINDOW;
      else ranges.push([start, start + WINDOW]);
    });
    // In a longer base64 text, the characters at a secret's two edges hold a part of it too.
    return ranges.map(([start, end]) => [
      start - (/[A-Za-z0-9+/]{0,4}$/.exec(text.slice(Math.max(0, start - 4), start))?.[0].length ?? 0),
      end + (/^[A-Za-z0-9+/]{0,4}={0,2}/.exec(text.slice(end, end + 6))?.[0].length ?? 0),
    ]);
  }

  #shortRanges(text: string): Range[] {
    if (this.#short.size === 0) return [];
    this.#shortPattern ??= patternOf([...this.#short]);
    return Array.from(text.matchAll(this.#shortPattern), (match) => [match.index, match.index + match[0].length]);
  }

  #clippedRanges(text: string): Range[] {
    const ranges: Range[] = [];
    for (let cut = text.indexOf("…"); cut !== -1; cut = text.indexOf("…", cut + 1)) {
      for (let length = SHORTEST; length < WINDOW && length <= cut; length++) {
        if (this.#openings.has(text.slice(cut - length, cut))) ranges.push([cut - length, cut]);
      }
    }
    return ranges;
  }
}

/** A very short secret is found only as a word of its own, or ordinary text would be unreadable. */
function patternOf(secrets: string[]): RegExp {
  const choices = secrets
    .toSorted((a, b) => b.length - a.length)
    .map((secret) =>
      secret.length < 8 ? `${WORD_START}${literalPattern(secret)}(?![A-Za-z0-9])` : literalPattern(secret),
    );
  return new RegExp(choices.join("|"), "g");
}

function eachWindow(text: string, visit: (hash: number, start: number) => void): void {
  let hash = 0;
  for (let index = 0; index < text.length; index++) {
    // Shifting by two bits drops a character from the 32-bit hash after exactly WINDOW steps.
    hash = ((hash << 2) + Math.imul(text.charCodeAt(index), 0x9e3779b1)) | 0;
    if (index >= WINDOW - 1) visit(hash >>> (32 - FILTER_BITS), index - WINDOW + 1);
  }
}
