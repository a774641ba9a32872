const CUT = " … ";
const KEPT_TAIL = 16 * 1024;

export interface LineSplitter {
  write(chunk: string): void;
  end(): void;
}

/**
 * Turns chunks into lines. Of a line longer than `limitFor(its start)`, only the start and the end are held, and they
 * are passed as `line` and `tail`.
 */
export function splitLines(
  limitFor: (start: string) => number,
  onLine: (line: string, tail?: string) => void,
): LineSplitter {
  let pending = "";
  let start = "";
  let tail: string | undefined;

  function append(piece: string): void {
    if (tail !== undefined) {
      tail = (tail + piece).slice(-KEPT_TAIL);
      return;
    }
    if (start.length < 200) start += piece.slice(0, 200 - start.length);
    pending += piece;
    if (pending.length <= KEPT_TAIL || pending.length <= limitFor(start)) return;
    tail = pending.slice(-KEPT_TAIL);
    pending = detached(pending.slice(0, KEPT_TAIL));
  }

  function flush(): void {
    const [line, end] = [pending, tail];
    [pending, start, tail] = ["", "", undefined];
    onLine(line, end);
  }

  return {
    write(chunk) {
      let from = 0;
      for (let end = chunk.indexOf("\n"); end !== -1; end = chunk.indexOf("\n", from)) {
        append(chunk.slice(from, end));
        flush();
        from = end + 1;
      }
      append(chunk.slice(from));
    },
    end() {
      if (pending !== "") flush();
    },
  };
}

/** Joins the two ends of a cut line at whole words: half of a secret would get past the redactor. */
export function joinCut(head: string, tail: string): string {
  const boundary = tail.indexOf(" ");
  return head.slice(0, Math.max(0, head.lastIndexOf(" "))) + CUT + (boundary === -1 ? "" : tail.slice(boundary + 1));
}

/** A copy. V8 keeps a whole chunk alive for as long as any slice of it is. */
export function detached(text: string): string {
  return Buffer.from(text).toString();
}

export function indentOf(line: string): number {
  let indent = 0;
  while (line.charCodeAt(indent) === 32) indent++;
  return indent;
}
