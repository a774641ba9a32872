import { withoutColour } from "../colour.ts";
import type { OnLine } from "../lines.ts";

/** The cursor goes up (`A`, `F`) or down (`B`, `E`), or the rest of the screen is erased (`J`). */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's commands start with one
const MOVE = /\x1b\[(\d{0,4})([ABEFJ])/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: the same
const ERASE_LINE = /\x1b\[[02]?K/;
/** No terminal is taller or wider. */
const HEIGHT = 500;
const WIDTH = 5000;

/** Replays a terminal's capture, in which Pulumi redraws its table. Only the last text of each row is passed on. */
export class Screen {
  readonly #onLine: OnLine;
  readonly #rows: string[] = [];
  #cursor = 0;

  constructor(onLine: OnLine) {
    this.#onLine = onLine;
  }

  line(line: string, tail?: string): void {
    const parts = line.includes("\x1b[") && tail === undefined ? line.split(MOVE) : [line];
    if (parts.length === 1 && line.length > WIDTH) {
      this.end();
      this.#onLine(line, tail);
      return;
    }
    // After the first text, each move gives three parts: its count, its letter and the text that follows.
    this.#write(parts[0] ?? "");
    for (let index = 1; index < parts.length; index += 3) {
      this.#move(Number(parts[index]) || 1, parts[index + 1] ?? "");
      this.#write(parts[index + 2] ?? "");
    }
    if (++this.#cursor > 2 * HEIGHT) this.#scroll(HEIGHT);
  }

  end(): void {
    this.#scroll(this.#rows.length);
  }

  #write(text: string): void {
    if (this.#cursor === this.#rows.length) this.#rows.push(text);
    else if (ERASE_LINE.test(text) || withoutColour(text).trim() !== "")
      this.#rows[this.#cursor] = withoutCutWord(text);
  }

  #move(count: number, letter: string): void {
    if (letter === "J") this.#rows.length = this.#cursor + 1;
    else if (letter === "A" || letter === "F") this.#cursor = Math.max(0, this.#cursor - count);
    else this.#cursor = Math.min(this.#rows.length, this.#cursor + count);
  }

  #scroll(count: number): void {
    for (const row of this.#rows.splice(0, count)) this.#onLine(row);
    this.#cursor = Math.max(0, this.#cursor - count);
  }
}

/** Until the run ends, a row shows its latest message up to the window's edge. Half of a name would give a wrong cause. */
function withoutCutWord(row: string): string {
  const showsMessage = row.trimEnd().endsWith("\x1b[K") && /\S {2,100}(?:error|warning): /.test(withoutColour(row));
  return showsMessage ? row.slice(0, row.lastIndexOf(" ")) : row;
}
