const MILLISECONDS: Record<string, number> = { "": 1000, s: 1000, m: 60_000, h: 3_600_000 };
// A longer timer would fire at once.
const LONGEST_MS = 2 ** 31 - 1;

/** `90s`, `10m` or `1.5h` in milliseconds; a bare number is seconds. Undefined for anything else, zero included. */
export function parseDuration(text: string): number | undefined {
  const [, amount, unit = ""] = /^(\d{1,9}(?:\.\d{1,9})?) ?([smh]?)$/.exec(text.trim()) ?? [];
  const milliseconds = Number(amount) * (MILLISECONDS[unit] ?? 0);
  return milliseconds > 0 ? Math.min(Math.ceil(milliseconds), LONGEST_MS) : undefined;
}
