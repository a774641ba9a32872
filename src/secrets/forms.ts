import { decodedBase64, secretPartsOf } from "./credentials.ts";

const SHORTEST_ENCODED = 8;
const SHORTEST_LINE = 6;

/** The ways that a program or a tool may print a secret. */
export function formsOf(secret: string): string[] {
  const parts = secretPartsOf(secret);
  const decoded = secret.length >= SHORTEST_ENCODED ? decodedBase64(secret) : undefined;
  const plain = [...parts, ...parts.map(percentDecoded), ...(decoded ? secretPartsOf(decoded.trim()) : [])];
  const forms = [
    ...[...new Set(plain)].flatMap((text) => [text, ...linesOf(text), ...jsonForms(text), ...urlForms(text)]),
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

/** Go escapes HTML's characters too, and Python all that is not ASCII. An error that quotes JSON escapes it again. */
function jsonForms(text: string): string[] {
  const quote = (raw: string): string => JSON.stringify(raw).slice(1, -1);
  const unicode = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const json = quote(text);
  const escapes = [/[<>&]/g, /[\u0080-\uffff]/g, /[<>&\u0080-\uffff]/g];
  const once = [json, ...escapes.map((characters) => json.replace(characters, unicode))];
  return [...once, ...once.map(quote)];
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
