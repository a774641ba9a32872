import type { Range } from "./secret-data.ts";

/** Any run of this many characters of a secret is found, so a secret that was cut, wrapped or quoted in part is too. */
const WINDOW = 16;
export const SHORTEST = 4;
const FILTER_BITS = 22;
/** A secret shorter than this is found only as a word of its own, or ordinary text would be unreadable. */
const SHORTEST_IN_A_WORD = 8;
/** The letter that ends an escape, such as `\n`, `%3D` or a colour code, is not part of the next word. */
const WORD_START = /(?<![A-Za-z0-9](?<!\\[nrt]|%[\dA-F]{2}|\[[\d;]{1,20}m))/y;

/** Finds the given texts, and long enough pieces of them, in linear time however many there are. */
export class KnownSecrets {
  readonly #windows = new Set<string>();
  /** A bit for each window's hash, which spares most places in a text the look-up. */
  readonly #filter = new Uint8Array(2 ** FILTER_BITS / 8);
  /** Those shorter than a window, and a bit for the hash of each one's start. */
  readonly #short = new Set<string>();
  readonly #shortFilter = new Uint8Array(2 ** FILTER_BITS / 8);
  /** What is left of one that was clipped before its first window ended. */
  readonly #openings = new Set<string>();

  add(secret: string): void {
    for (let length = SHORTEST; length < Math.min(WINDOW, secret.length); length++)
      this.#openings.add(secret.slice(0, length));
    if (secret.length < WINDOW) {
      this.#short.add(secret);
      eachWindow(secret.slice(0, SHORTEST), SHORTEST, (hash) => setBit(this.#shortFilter, hash));
    }
    eachWindow(secret, WINDOW, (hash, start) => {
      setBit(this.#filter, hash);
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
    eachWindow(text, WINDOW, (hash, start) => {
      if (!hasBit(filter, hash) || !windows.has(text.slice(start, start + WINDOW))) return;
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
    const ranges: Range[] = [];
    eachWindow(text, SHORTEST, (hash, start) => {
      if (!hasBit(this.#shortFilter, hash)) return;
      for (let end = start + SHORTEST; end < start + WINDOW && end <= text.length; end++) {
        if (!this.#short.has(text.slice(start, end))) continue;
        if (end - start >= SHORTEST_IN_A_WORD || isWord(text, start, end)) ranges.push([start, end]);
      }
    });
    return ranges;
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

function isWord(text: string, start: number, end: number): boolean {
  WORD_START.lastIndex = start;
  return WORD_START.test(text) && !/[A-Za-z0-9]/.test(text.charAt(end));
}

function setBit(filter: Uint8Array, hash: number): void {
  filter[hash >>> 3] = (filter[hash >>> 3] ?? 0) | (1 << (hash & 7));
}

function hasBit(filter: Uint8Array, hash: number): boolean {
  return ((filter[hash >>> 3] ?? 0) & (1 << (hash & 7))) !== 0;
}

/** Visits the hash of each run of `length` characters, where `length` divides 32. */
function eachWindow(text: string, length: number, visit: (hash: number, start: number) => void): void {
  // This shift drops a character from the 32-bit hash after exactly `length` steps.
  const shift = 32 / length;
  let hash = 0;
  for (let index = 0; index < text.length; index++) {
    hash = ((hash << shift) + Math.imul(text.charCodeAt(index), 0x9e3779b1)) | 0;
    if (index >= length - 1) visit(hash >>> (32 - FILTER_BITS), index - length + 1);
  }
}
