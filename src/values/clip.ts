import { clip } from "../text/prose.ts";

/** How much of the text before a difference stays. */
const CONTEXT = 30;

/** Shortens two values so that the place where they begin to differ is kept. */
export function clipBoth(before: string | null, after: string | null, length: number): [string | null, string | null] {
  let same = 0;
  if (before && after && Math.max(before.length, after.length) > length)
    while (same < before.length && before[same] === after[same]) same++;
  const start = same > length - 2 * CONTEXT && same > CONTEXT ? same - CONTEXT : 0;
  const cut = (text: string | null): string | null =>
    text && clip(start > 0 ? `…${text.slice(start).replace(/^[\udc00-\udfff]/, "")}` : text, length);
  return [cut(before), cut(after)];
}
