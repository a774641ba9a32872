import type { Prose } from "../model/diagnosis.ts";

export function longestBacktickRun(text: string): number {
  let longest = 0;
  for (const [run] of text.matchAll(/`+/g)) longest = Math.max(longest, run.length);
  return longest;
}

/** A code span that holds any text, on one line. */
export function code(text: string | number): Prose {
  const content = String(text).replace(/[\r\n]+/g, " ");
  if (content.trim() === "") return '`""`';
  const fence = "`".repeat(longestBacktickRun(content) + 1);
  const padding = /^[` ]/.test(content) || /[` ]$/.test(content) ? " " : "";
  return `${fence}${padding}${content}${padding}${fence}`;
}

export interface Span {
  text: string;
  code: boolean;
}

/** Splits prose at its code spans. Backticks with no partner are plain text. */
export function spansOf(prose: Prose): Span[] {
  const runs = [...prose.matchAll(/`+/g)];
  const partners = new Map<number, number>();
  const nextOfLength = new Map<number, number>();
  for (const [index, [run]] of [...runs.entries()].reverse()) {
    const partner = nextOfLength.get(run.length);
    if (partner !== undefined) partners.set(index, partner);
    nextOfLength.set(run.length, index);
  }
  const spans: Span[] = [];
  let position = 0;
  for (const [index, open] of runs.entries()) {
    const close = runs[partners.get(index) ?? -1];
    if (!close || open.index < position) continue;
    const content = prose.slice(open.index + open[0].length, close.index);
    const padded = content.startsWith(" ") && content.endsWith(" ") && content.trim() !== "";
    spans.push({ text: prose.slice(position, open.index), code: false });
    spans.push({ text: padded ? content.slice(1, -1) : content, code: true });
    position = close.index + close[0].length;
  }
  spans.push({ text: prose.slice(position), code: false });
  return spans.filter((span) => span.text !== "");
}

/** Prose without the backticks of its code spans, for a place that shows no Markdown. */
export function plainText(prose: Prose): string {
  return spansOf(prose)
    .map((span) => span.text)
    .join("");
}

/** "a", "a and b", "a, b and c"; past `most` items, "a, b and 3 more". */
export function list(items: readonly string[], most = 5, conjunction: "and" | "or" = "and"): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1)}`;
}

export function plural(count: number, singular: string, many = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : many}`;
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An order that is the same on every machine, whatever its locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
