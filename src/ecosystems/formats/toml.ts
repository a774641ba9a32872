import { appendItems } from "../../edits/append.ts";
import { insertion, type TextEdit, type TextRange } from "../../edits/edit.ts";

/** A value and its place. Its path holds the keys of tables, and no index for an array's item. */
export interface TomlValue extends TextRange {
  path: string[];
  kind: "string" | "array" | "table" | "other";
  /** A string's text between its quotes, as written. Its span leaves the quotes out. */
  text: string;
  quote: string;
  items: TomlValue[];
}

/** A comment, the four kinds of string, punctuation, and a bare word. A string that is never closed still ends. */
const TOKEN =
  /#[^\n]*|"""(?:[^\\]|\\[\s\S])*?(?:"{3,5}|$)|'''[\s\S]*?(?:'{3,5}|$)|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|[[\]{}=,\n]|[^\s\uFEFF[\]{}=,#"']+/g;
const OPENERS = new Map<string, TomlValue["kind"]>([
  ["[", "array"],
  ["{", "table"],
]);
const MAX_DEPTH = 50;

/** Every value of a TOML file, each before those inside it. `smol-toml` checks a file, but gives no places. */
export function tomlValues(text: string): TomlValue[] {
  const values: TomlValue[] = [];
  const open: TomlValue[] = [];
  let table: string[] = [];
  let key: string[] = [];
  let state: "key" | "header" | "value" = "key";
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const parent = open.at(-1);
    if (token.startsWith("#")) continue;
    if (token === "\n" || token === ",") {
      if (parent?.kind === "array") continue;
      if (state === "header") table = key;
      [state, key] = ["key", []];
    } else if (token === "]" || token === "}") {
      if (parent) parent.end = index + 1;
      if (open.pop()) [state, key] = ["value", []];
    } else if (state === "value") {
      const value = valueFrom(token, index, [...(parent?.path ?? table), ...key]);
      values.push(value);
      parent?.items.push(value);
      if (value.kind !== "array" && value.kind !== "table") continue;
      if (open.push(value) > MAX_DEPTH) return [];
      [state, key] = [value.kind === "array" ? "value" : "key", []];
    } else if (token === "[" || token === "=") {
      state = token === "[" ? "header" : "value";
    } else if (key.length < MAX_DEPTH) {
      key.push(...(/^["']/.test(token) ? [token.slice(1, -1)] : token.split(".", MAX_DEPTH).filter(Boolean)));
    }
  }
  return values;
}

function valueFrom(token: string, index: number, path: string[]): TomlValue {
  const quote = /^(?:"""|'''|["'])/.exec(token)?.[0] ?? "";
  const kind = OPENERS.get(token) ?? (quote ? "string" : "other");
  const [start, end] = [index + quote.length, index + token.length - quote.length];
  return { path, kind, text: token.slice(quote.length, token.length - quote.length), quote, start, end, items: [] };
}

export function appendToArray(text: string, array: TomlValue, item: string): TextEdit[] {
  const value = array.items.at(-1);
  if (!value) return [insertion(array.start + 1, item)];
  const last = { start: value.start - value.quote.length, end: value.end + value.quote.length };
  const closer = array.end - 1;
  const trailing = Array.from(text.slice(last.end, closer).matchAll(/#.*|,/g), ({ 0: token, index }) => ({
    start: last.end + index,
    end: last.end + index + token.length,
  }));
  return appendItems(text, { last, trailing, closer }, [item]);
}
