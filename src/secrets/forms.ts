import { decodedBase64, SHORTEST_PHRASE, secretPartsOf } from "./credentials.ts";

const SHORTEST_ENCODED = 8;
const SHORTEST_LINE = 6;
const LONGEST_KEY = 256;

/** The ways that a program or a tool may print a secret. */
export function formsOf(secret: string): string[] {
  const parts = secretPartsOf(secret);
  const decoded = secret.length >= SHORTEST_ENCODED ? decodedBase64(secret) : undefined;
  const plain = [...parts, ...parts.map(percentDecoded), ...(decoded ? secretPartsOf(decoded.trim()) : [])];
  const forms = [
    ...[...new Set(plain)].flatMap((text) => [
      text,
      ...linesOf(text),
      ...escapedForms(text),
      ...keyForms(text),
      ...urlForms(text),
    ]),
    ...[...new Set([secret, ...parts])].flatMap(base64Forms),
  ];
  return [...new Set(forms)];
}

function percentDecoded(text: string): string {
  return text.replace(/%([0-7][\dA-Fa-f])/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
}

/** A secret of several lines is often printed indented. */
function linesOf(text: string): string[] {
  const lines = text.split("\n").map((line) => line.trim());
  return lines.filter((line) => line.length >= SHORTEST_LINE);
}

/** A key in one case, as it stands in a host's or a resource's name, and in hexadecimal. */
function keyForms(text: string): string[] {
  if (text.length < SHORTEST_PHRASE || text.length > LONGEST_KEY || /\s|:\/\//.test(text)) return [];
  return [text.toLowerCase(), text.toUpperCase(), Buffer.from(text).toString("hex")];
}

/** As each language quotes a string. An error that quotes such a text escapes it again. */
function escapedForms(text: string): string[] {
  if (!/[^ -~]|["'\\<>&]/.test(text)) return [];
  const json = doubleQuoted(text);
  const unicode = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const byte = (character: string): string => `\\x${character.charCodeAt(0).toString(16)}`;
  const html = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const once = new Set([
    json,
    // In JSON, Go escapes HTML's characters too, and Python all that is not ASCII.
    ...[/[<>&]/g, /[\u0080-\uffff]/g, /[<>&\u0080-\uffff]/g].map((characters) => json.replace(characters, unicode)),
    singleQuoted(text),
    // Node quotes a text that has both kinds of quote with backticks, and escapes neither.
    json.replaceAll('\\"', '"'),
    // Python's `bytes`.
    singleQuoted(Buffer.from(text).toString("latin1")).replace(/[\x80-\xff]/g, byte),
    // YAML and SQL, then two ways of the shell.
    ...["''", String.raw`'\''`, `'"'"'`].map((quote) => text.replaceAll("'", quote)),
    // A server's error page.
    ...[
      ["&#x27;", "&quot;"],
      ["&#39;", "&#34;"],
    ].map(([single = "", double = ""]) => html.replaceAll("'", single).replaceAll('"', double)),
  ]);
  // A document is also masked line by line, which needs no second round.
  if (text.length > LONGEST_KEY) return [...once, doubleQuoted(json)];
  return [...once].flatMap((form) => [form, doubleQuoted(form), singleQuoted(form)]);
}

function doubleQuoted(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

/** As Python's `repr` writes a text that has both kinds of quote. */
function singleQuoted(text: string): string {
  return doubleQuoted(text).replaceAll('\\"', '"').replaceAll("'", "\\'");
}

/** As JavaScript writes it in a URL, and as Go and Python do in a path and in a query. */
function urlForms(text: string): string[] {
  // A lone surrogate cannot be encoded, and the round trip replaces it.
  const encoded = encodeURIComponent(Buffer.from(text).toString());
  const strict = encoded.replace(/[!'()*]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
  return [encoded, strict, strict.replaceAll("%20", "+")];
}

/** On its own, and inside a longer encoded text, where it can start at any of three offsets. */
function base64Forms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const inner = [0, 1, 2].map((skipped) => {
    const whole = bytes.subarray(skipped, skipped + Math.floor((bytes.length - skipped) / 3) * 3);
    return whole.toString("base64");
  });
  const echoed = Buffer.from(`${secret}\n`).toString("base64");
  const long = inner.filter((form) => form.length >= SHORTEST_ENCODED);
  return [bytes.toString("base64"), bytes.toString("base64url"), echoed, ...long];
}
