import type { Span } from "./list-edit.ts";

/** A value and its place. Its path holds the keys of tables, and no index for an array's item. */
export interface TomlValue extends Span {
  path: string[];
  kind: "string" | "array" | "table" | "other";
  /** A string's text between its quotes, as written. Its span leaves the quotes out. */
  text: string;
  quote: string;
  items: TomlValue[];
}

const TOKEN =
  /#[^\n]*|"""(?:[^\\]|\\[\s\S])*?(?:"{3,5}|$)|'''[\s\S]*?(?:'{3,5}|$)|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|[[\]{}=,\n]|[^\s\uFEFF[\]{}=,#"']+/g;
const MAX_DEPTH = 50;

/** Every value of a TOML file, each before those inside it. The parsers to be had give no places. */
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
  const kind = token === "[" ? "array" : token === "{" ? "table" : quote ? "string" : "other";
  const [start, end] = [index + quote.length, index + token.length - quote.length];
  return { path, kind, text: token.slice(quote.length, token.length - quote.length), quote, start, end, items: [] };
}
