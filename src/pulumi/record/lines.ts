const CUT = " … ";
/** In characters: what is kept of each end of a line that is too long. */
const KEPT_END = 16 * 1024;
/** How many characters at a line's start show what kind of line it is. */
export const KIND_LENGTH = 200;

/** Of a line past its limit, `line` is the start and `tail` the end. */
export type OnLine = (line: string, tail?: string) => void;

/** Turns chunks into lines, in bounded memory. */
export class LineSplitter {
  readonly #limitFor: (start: string) => number;
  readonly #onLine: OnLine;
  #pending = "";
  #limit: number | undefined;
  #tail: string | undefined;

  constructor(limitFor: (start: string) => number, onLine: OnLine) {
    this.#limitFor = limitFor;
    this.#onLine = onLine;
  }

  write(chunk: string): void {
    let from = 0;
    for (let end = chunk.indexOf("\n"); end !== -1; end = chunk.indexOf("\n", from)) {
      this.#append(chunk.slice(from, end));
      this.#flush();
      from = end + 1;
    }
    this.#append(chunk.slice(from));
  }

  end(): void {
    if (this.#pending !== "") this.#flush();
  }

  #append(piece: string): void {
    if (this.#tail !== undefined) {
      this.#tail = (this.#tail + piece).slice(-KEPT_END);
      return;
    }
    this.#pending += piece;
    if (this.#pending.length <= KEPT_END) return;
    this.#limit ??= this.#limitFor(this.#pending.slice(0, KIND_LENGTH));
    if (this.#pending.length <= this.#limit) return;
    this.#tail = this.#pending.slice(-KEPT_END);
    this.#pending = detached(this.#pending.slice(0, KEPT_END));
  }

  #flush(): void {
    this.#onLine(this.#pending, this.#tail);
    this.#pending = "";
    this.#limit = this.#tail = undefined;
  }
}

/** Joins the two ends of a cut line at whole words or JSON strings: half of a secret would get past the redactor. */
export function joinCut(head: string, tail: string, boundaries = [" ", '"']): string {
  const headEnd = Math.max(0, ...boundaries.map((boundary) => head.lastIndexOf(boundary)));
  const tailStart = Math.min(...boundaries.map((boundary) => `${tail}${boundary}`.indexOf(boundary)));
  return head.slice(0, headEnd) + CUT + tail.slice(tailStart + 1);
}

/** A copy. V8 keeps a whole chunk alive for as long as any slice of it is. */
export function detached(text: string): string {
  return Buffer.from(text).toString();
}

export function indentOf(line: string): number {
  let indent = 0;
  while (indent < line.length && line[indent] === " ") indent++;
  return indent;
}
