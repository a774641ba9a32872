import { isDeepStrictEqual } from "node:util";
import { parseDocument } from "yaml";
import { isObject, type Json } from "../../model/source.ts";

/** How a file indents: a nested mapping's keys, and a nested list's dashes. */
export interface Indentation {
  mapping: number;
  list: number;
}

/** Whether a value stands among indented lines, or between brackets. */
export type Context = "block" | "flow";

export type Quote = '"' | "'" | undefined;

const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\uFEFF\uFFFE\uFFFF]/gu;

/** Pulumi, Kubernetes and GitHub do not agree on a YAML version, so `yes` and `0755` must be text in both. */
function staysText(text: string, context: Context): boolean {
  if (
    text === "<<" ||
    text.startsWith("---") ||
    text.startsWith("...") ||
    (context === "flow" && /[,[\]{}]/.test(text))
  )
    return false;
  // These start something other than text, but for the dashes of a command-line flag.
  if (/^[-?:,[\]{}#&*!|>'"%@`\s]/.test(text) && !/^-[\w-]/.test(text)) return false;
  return (["1.1", "1.2"] as const).every((version) => {
    const document = parseDocument(`- ${text}`, { version, logLevel: "silent" });
    return document.errors.length === 0 && isDeepStrictEqual(document.get(0), text);
  });
}

function spellText(text: string, context: Context, quote: Quote): string {
  const printable = text.search(UNPRINTABLE) === -1;
  if (printable && quote === "'") return `'${text.replaceAll("'", "''")}'`;
  if (printable && !quote && staysText(text, context)) return text;
  return JSON.stringify(text).replace(
    UNPRINTABLE,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A value on one line. */
export function inline(value: Json, context: Context, quote?: Quote): string {
  if (typeof value === "string") return spellText(value, context, quote);
  if (Array.isArray(value)) return `[${value.map((item) => inline(item, "flow", quote)).join(", ")}]`;
  if (!isObject(value)) return String(value);
  const pairs = Object.entries(value).map(
    ([key, item]) => `${inline(key, "flow", quote)}: ${inline(item, "flow", quote)}`,
  );
  return pairs.length === 0 ? "{}" : `{ ${pairs.join(", ")} }`;
}

export function needsBlock(value: Json): boolean {
  return typeof value === "object" && value !== null && Object.keys(value).length > 0;
}

/** A value's lines in block style, with no indentation of their own. */
export function block(value: Json, indentation: Indentation): string[] {
  if (!needsBlock(value)) return [inline(value, "block")];
  if (Array.isArray(value))
    return value.flatMap((item) => block(item, indentation).map((line, index) => (index === 0 ? "- " : "  ") + line));
  return Object.entries(value as object).flatMap(([key, item]: [string, Json]) =>
    needsBlock(item)
      ? [`${inline(key, "block")}:`, ...nested(item, indentation)]
      : [`${inline(key, "block")}: ${inline(item, "block")}`],
  );
}

/** The lines of a block that stands under a key. */
export function nested(value: Json, indentation: Indentation): string[] {
  const margin = " ".repeat(Array.isArray(value) ? indentation.list : indentation.mapping);
  return block(value, indentation).map((line) => margin + line);
}
