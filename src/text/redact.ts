import { literalPattern } from "./pattern.ts";
import { decodedBase64, isSecretName, type Range, secretRanges, secretsIn } from "./secret-patterns.ts";

export interface Redactor {
  text(text: string): string;
  add(...secrets: string[]): void;
}

const MASK = "***";
/** Any run of this many characters of a secret is masked, so a secret that was cut, wrapped or quoted in part is too. */
const WINDOW = 16;
const SHORTEST = 4;
const FILTER_BITS = 22;
const TRIVIAL = /^(?:true|false|null|none|read|write|\d{1,5}|\[secret\])$/i;

/** Masks the secrets in an environment, the ones given, and whatever has a credential's shape. */
export function createRedactor(env: Record<string, string | undefined>, secrets: readonly string[] = []): Redactor {
  const added = new Set<string>();
  const short = new Set<string>();
  const windows = new Set<string>();
  const openings = new Set<string>();
  const filter = new Uint8Array(2 ** (FILTER_BITS - 3));
  let shortPattern: RegExp | undefined;

  const learn = (form: string): void => {
    if (form.length < SHORTEST || TRIVIAL.test(form)) return;
    for (let length = SHORTEST; length < Math.min(WINDOW, form.length); length++) openings.add(form.slice(0, length));
    if (form.length < WINDOW) short.add(form);
    eachWindow(form, (hash, start) => {
      filter[hash >>> 3] = (filter[hash >>> 3] ?? 0) | (1 << (hash & 7));
      windows.add(form.slice(start, start + WINDOW));
    });
    shortPattern = undefined;
  };

  const knownRanges = (text: string): Range[] => {
    const ranges: Range[] = [];
    if (windows.size > 0) {
      eachWindow(text, (hash, start) => {
        if (!((filter[hash >>> 3] ?? 0) & (1 << (hash & 7))) || !windows.has(text.slice(start, start + WINDOW))) return;
        const last = ranges.at(-1);
        if (last && start <= last[1]) last[1] = start + WINDOW;
        else ranges.push([start, start + WINDOW]);
      });
    }
    // In a longer base64 text, the characters at a secret's two edges hold a part of it too.
    for (const range of ranges) {
      range[0] -= /[A-Za-z0-9+/]{0,4}$/.exec(text.slice(Math.max(0, range[0] - 4), range[0]))?.[0].length ?? 0;
      range[1] += /^[A-Za-z0-9+/]{0,4}={0,2}/.exec(text.slice(range[1], range[1] + 6))?.[0].length ?? 0;
    }
    if (short.size > 0) {
      shortPattern ??= new RegExp(
        [...short]
          .sort((a, b) => b.length - a.length)
          .map(shortSource)
          .join("|"),
        "g",
      );
      for (const match of text.matchAll(shortPattern)) ranges.push([match.index, match.index + match[0].length]);
    }
    for (let cut = text.indexOf("…"); cut !== -1; cut = text.indexOf("…", cut + 1)) {
      for (let length = SHORTEST; length < WINDOW && length <= cut; length++) {
        if (openings.has(text.slice(cut - length, cut))) ranges.push([cut - length, cut]);
      }
    }
    return ranges;
  };

  const add = (...values: string[]): void => {
    for (const secret of values.map((value) => value.trim())) {
      if (added.has(secret) || secret.length < SHORTEST || TRIVIAL.test(secret)) continue;
      added.add(secret);
      for (const form of formsOf(secret)) learn(form);
    }
  };

  for (const [name, value = ""] of Object.entries(env)) add(...(isSecretName(name) ? [value] : secretsIn(value)));
  add(...secrets);
  return { add, text: (text) => masked(text, [...knownRanges(text), ...secretRanges(text)]) };
}

/** A very short secret is masked only as a word of its own, or ordinary text would be unreadable. */
function shortSource(secret: string): string {
  const literal = literalPattern(secret);
  return secret.length < 8 ? `(?<![A-Za-z0-9])${literal}(?![A-Za-z0-9])` : literal;
}

/** The ways that a program or a tool may print a secret. */
function formsOf(secret: string): string[] {
  const parts = secretsIn(secret);
  // In a kubeconfig or a key file, the server's name and the field names are ordinary text.
  const isDocument = parts.length > 0 && /^\{|^apiVersion:|^[a-z+]{2,20}:\/\//m.test(secret);
  const decoded = secret.length >= 8 ? decodedBase64(secret) : undefined;
  const plain = [...(isDocument ? [] : [secret]), ...parts, ...(decoded ? plainParts(decoded) : [])];
  return [
    ...plain.flatMap((text) => [
      text,
      ...(text.includes("\n")
        ? text
            .split("\n")
            .map((line) => line.trim())
            .filter((line) => line.length >= 6)
        : []),
      JSON.stringify(text).slice(1, -1),
      goJson(text),
      encodeURIComponent(Buffer.from(text).toString()),
    ]),
    ...[secret, ...parts].flatMap(base64Forms),
  ];
}

function plainParts(decoded: string): string[] {
  const parts = secretsIn(decoded);
  return parts.length > 0 ? parts : [decoded.trim()];
}

/** Go escapes HTML's characters in JSON, and Python all that is not ASCII. */
function goJson(text: string): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text)
    .slice(1, -1)
    .replace(/[<>&\u0080-\uffff]/g, escaped);
}

/** On its own, and inside a longer encoded text, where it can start at any of three offsets. */
function base64Forms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const inner = [0, 1, 2].map((skipped) => {
    const whole = bytes.subarray(skipped, skipped + Math.floor((bytes.length - skipped) / 3) * 3);
    return whole.toString("base64");
  });
  const echoed = Buffer.from(`${secret}\n`).toString("base64");
  return [bytes.toString("base64"), bytes.toString("base64url"), echoed, ...inner.filter((form) => form.length >= 8)];
}

/** A rolling hash keeps the search linear, however many secrets there are. */
function eachWindow(text: string, visit: (hash: number, start: number) => void): void {
  let hash = 0;
  for (let index = 0; index < text.length; index++) {
    // Shifting by two bits drops a character from the 32-bit hash after exactly WINDOW steps.
    hash = ((hash << 2) + Math.imul(text.charCodeAt(index), 0x9e3779b1)) | 0;
    if (index >= WINDOW - 1) visit(hash >>> (32 - FILTER_BITS), index - WINDOW + 1);
  }
}

function masked(text: string, ranges: Range[]): string {
  let result = "";
  let position = 0;
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    if (start > position || result === "") result += text.slice(position, start) + MASK;
    position = Math.max(position, end);
  }
  return result + text.slice(position);
}
