import { type Hole, isKnown, type Template } from "./template.ts";
import type { Node } from "./tree.ts";

/** A piece of a string expression: known text, an expression to evaluate, or a value whose format is not understood. */
export type Piece = string | Node | undefined;

const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", "\n": "", "\r\n": "" };
const ESCAPE = /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|(\r\n|[\s\S]))/gi;

/** The escapes that these languages share. */
export function decode(raw: string): string {
  return raw.replace(ESCAPE, (_, braced?: string, wide?: string, narrow?: string, single = "") => {
    const digits = braced ?? wide ?? narrow;
    return digits ? String.fromCodePoint(Number.parseInt(digits, 16)) : (ESCAPES[single] ?? single);
  });
}

/** The inside of a string literal, in any of these languages. */
export function encode(text: string, quote: string): string {
  return text.replace(/[\\"'`\p{Cc}\p{Bidi_Control}\u2028\u2029\uFEFF]/gu, (found) => {
    if (found === "\\" || found === quote) return `\\${found}`;
    if ("\"'`".includes(found)) return found;
    const letter = ["n", "r", "t"].find((key) => ESCAPES[key] === found);
    return `\\${letter ?? `u${found.charCodeAt(0).toString(16).padStart(4, "0")}`}`;
  });
}

export function quoted(text: string, quote = '"'): string {
  return quote + encode(text, quote) + quote;
}

export function doubleBraces(text: string): string {
  return text.replace(/[{}]/g, "$&$&");
}

export function singleBraces(text: string): string {
  return text.replace(/([{}])\1/g, "$1");
}

/** The pieces of a string between its first and last tokens, cut at the children of one type. */
export function interpolated(
  node: Node,
  slot: string,
  read: (raw: string) => string,
  start = node.tokens[0]?.end ?? 0,
): Piece[] {
  const { text } = node;
  const slice = (from: number, to: number): string => read(text.slice(from - node.start, to - node.start));
  const pieces: Piece[] = [];
  let position = start;
  for (const child of node.children.filter(({ type }) => type === slot)) {
    const inside = child.children.filter(({ type }) => !type.endsWith("_brace"));
    pieces.push(
      slice(position, child.start),
      inside.length === 1 && !child.text.endsWith("=}") ? inside[0] : undefined,
    );
    position = child.end;
  }
  return [...pieces, slice(position, node.tokens.at(-1)?.start ?? 0)];
}

/** The pieces of a `printf` format. */
export function percentFormat(format: string, values: Node[]): Piece[] {
  let next = 0;
  return format.split(/(%(?:\(\w{1,80}\))?[-+#\d.[\]$ ]{0,12}[a-zA-Z%])/).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part === "%%") return "%";
    const value = values[next++];
    return /^%[sdv]$/.test(part) ? value : undefined;
  });
}

/** The pieces of a format with `{}` or `{0}`. */
export function braceFormat(format: string, values: Node[]): Piece[] {
  let next = 0;
  return format.split(/(\{\{|\}\}|\{[^{}]{0,80}\})/).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part === "{{" || part === "}}") return part[0];
    const place = part.slice(1, -1);
    const value = values[place === "" || place.startsWith(":") ? next++ : Number(place)];
    return place.includes(":") ? undefined : value;
  });
}

/** The text of pieces that hold no expression. */
export function literalOf(pieces: Piece[] | undefined): string | undefined {
  return pieces?.every(isKnown) ? pieces.join("") : undefined;
}

/** A hole's expression, safe to stand beside an operator. */
export function operand({ code = "" }: Hole): string {
  return /^[\w$.]+$/.test(code.replaceAll("()", "")) ? code : `(${code})`;
}

export function holesOf(template: Template): Hole[] {
  return template.filter((part): part is Hole => !isKnown(part));
}
