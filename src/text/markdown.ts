import type { Prose } from "../model/diagnosis.ts";
import { code, longestBacktickRun, type Span, spansOf } from "./prose.ts";

/** Words that GitHub turns into a mention, a reference, a link or an emoji, even when they are escaped. */
const LIVE_WORD = /@\w|\w@|#\d|\bGH-\d|:\/\/|\bwww\.|(?<!\w):[\w+-]{1,40}:|\b(?:mailto|xmpp):/i;

/** Control characters, and those that reorder text. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const INVISIBLE = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

export function printable(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(INVISIBLE, "\ufffd");
}

/** Sets live words as code, which GitHub leaves alone, and joins code spans that touch. */
function inert(spans: Span[]): Span[] {
  const result: Span[] = [];
  const push = (text: string, isCode: boolean): void => {
    const last = result.at(-1);
    if (last?.code === isCode) last.text += text;
    else if (text !== "") result.push({ text, code: isCode });
  };
  for (const span of spans) {
    const text = printable(span.text).replace(/[\n\t]/g, " ");
    if (span.code) push(text, true);
    else {
      for (const word of text.split(/( )/)) {
        const stop = LIVE_WORD.test(word) && /[.,;]$/.test(word) ? word.length - 1 : word.length;
        push(word.slice(0, stop), LIVE_WORD.test(word));
        push(word.slice(stop), false);
      }
    }
  }
  return result;
}

function entities(text: string, pattern: RegExp): string {
  return text.replace(pattern, (character) => `&#${character.charCodeAt(0)};`);
}

/** Prose as one line of Markdown that reads the same, its code spans as code. It is safe in a heading, a list or a table. */
export function inline(prose: Prose): string {
  const parts = inert(spansOf(prose)).map((span) => {
    if (!span.code) return span.text.replace(/[\\`*_[\]<>&~|#$]/g, "\\$&");
    // No code span is safe with a pipe in a table's cell.
    return span.text.includes("|") ? `<code>${entities(span.text, /[!-/:-@[-`{-~]/g)}</code>` : code(span.text);
  });
  return parts
    .join("")
    .trim()
    .replace(/^[-+=:]/, "\\$&")
    .replace(/^(\d{1,9})([.)])(?= |$)/, "$1\\$2");
}

export function fenced(text: string, language = ""): string {
  const fence = "`".repeat(Math.max(3, longestBacktickRun(text) + 1));
  return `${fence}${language.replace(/[^\w-]/g, "")}\n${printable(text).replace(/\n$/, "")}\n${fence}`;
}

export function details(summary: Prose, body: string): string {
  const title = inert(spansOf(summary)).map((span) => {
    const text = entities(span.text, /[&<>]/g);
    return span.code ? `<code>${text}</code>` : text;
  });
  return `<details><summary>${title.join("")}</summary>\n\n${body}\n\n</details>`;
}

/** A link to an http(s) address; for any other, the label alone. */
export function link(label: Prose, url: string | undefined): string {
  if (!url || !/^https?:\/\//.test(url)) return inline(label);
  const address = url.replace(/[^\x21-\x7e]|[()<>\\|`"[\]]/gu, (character) =>
    [...Buffer.from(character)].map((byte) => `%${byte.toString(16).padStart(2, "0")}`).join(""),
  );
  return `[${inline(label)}](${address})`;
}

/** The cells are Markdown already. */
export function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
