import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import type { Row } from "./measure.ts";

const MEGABYTE = 1024 * 1024;
const SCREENING_LENGTH = 16 * 1024;
const SCREENING_MS = 2;
const PATIENCE_MS = 5000;
/** Four times the text takes a linear pattern 4 times as long, and a quadratic one 16. */
const MOST_GROWTH = 9;
const FILLERS = [
  " ",
  "a",
  "A",
  "0",
  "/",
  ".",
  '"',
  "'",
  "\n",
  "-",
  ":",
  "\\",
  "\t",
  "a ",
  "a.",
  "a/",
  "a:",
  "a-",
  "0.",
  " \n",
  "(",
  "[",
  "<",
  "{",
  "$",
  "`",
];

type Attack = [start: string, repeated: string];

/** Text that gets part of the way through a pattern again and again, made of the pattern's own literal pieces. */
function attacksOn({ source }: RegExp): Attack[] {
  const pieces = source
    .replace(/\\([^\w\s])/g, (_, character: string) => String.fromCharCode(0xe000 + character.charCodeAt(0)))
    .split(/\[[^\]]*\]|\\\w|\{[\d,]+\}|\(\?(?:<\w+>|<?[:=!])|[()|?*+^$.]/)
    .filter(Boolean)
    .map((piece) =>
      piece.replace(/[\ue000-\ue0ff]/g, (character) => String.fromCharCode(character.charCodeAt(0) - 0xe000)),
    );
  const openings = pieces
    .slice(0, 6)
    .flatMap((_, index) => ["", "a", " "].map((glue) => pieces.slice(0, index + 1).join(glue)));
  return [
    ...FILLERS.map((filler): Attack => ["", filler]),
    ...[...new Set([...pieces, ...openings])].flatMap((piece) => [
      ...["", " ", "a", "\n"].map((glue): Attack => ["", piece + glue]),
      ...[" ", "a", "0", "\n"].map((filler): Attack => [piece, filler]),
    ]),
  ];
}

function lineOf([start, repeated]: Attack, length: number): string {
  return `${start}${repeated.repeat(Math.ceil(length / repeated.length))}\u0001`;
}

function scan(regex: RegExp, line: string): number {
  const started = performance.now();
  line.replace(regex, "");
  return performance.now() - started;
}

function patiently(regex: RegExp, attack: Attack, length: number): number {
  try {
    return runInNewContext(
      "scan(regex, line)",
      { scan, regex, line: lineOf(attack, length) },
      { timeout: PATIENCE_MS },
    );
  } catch {
    return Number.POSITIVE_INFINITY;
  }
}

async function survey(): Promise<Row> {
  const patterns = await (await import("./patterns.ts")).allPatterns();
  const superlinear: string[] = [];
  let slowest = 0;
  for (const { place, regex } of patterns) {
    const screened = attacksOn(regex).map((attack) => ({ attack, ms: scan(regex, lineOf(attack, SCREENING_LENGTH)) }));
    const ranked = screened.sort((a, b) => b.ms - a.ms).slice(0, 4);
    for (const { attack } of ranked.filter(({ ms }, index) => index === 0 || ms > SCREENING_MS)) {
      const whole = patiently(regex, attack, MEGABYTE);
      if (
        whole === Number.POSITIVE_INFINITY ||
        (whole > 500 && whole > MOST_GROWTH * patiently(regex, attack, MEGABYTE / 4))
      ) {
        superlinear.push(place);
        console.error(`${place}: ${String(regex).slice(0, 120)} is not linear on ${JSON.stringify(attack)}`);
        break;
      }
      if (whole > 1000) console.error(`${place} takes ${Math.round(whole)} ms on ${JSON.stringify(attack)}`);
      slowest = Math.max(slowest, whole);
    }
  }
  return {
    work: `Each of ${patterns.length} patterns on the worst 1 MB line found for it`,
    result: `${superlinear.length} not linear; the slowest takes ${Math.round(slowest)} ms`,
    baseline: "the same line at a quarter of the length",
  };
}

/** In a process of its own, so that it sees the patterns that modules build as they load. */
export async function hostileLines(): Promise<Row[]> {
  const args = [...process.execArgv, fileURLToPath(import.meta.url)];
  return [JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }))];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(JSON.stringify(await survey()));
