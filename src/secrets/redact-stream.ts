import type { Redactor } from "./redact.ts";

const MAX_HELD = 256 * 1024;
/** How far each side of a break is looked at for a secret: more than the longest token. */
const MARGIN = 24 * 1024;

/** Redacts a stream by whole lines, and by whole private keys, so that no chunk boundary can split a secret. */
export function redactingStream(
  redactor: Redactor,
  write: (text: string) => void,
): { write(chunk: string): void; end(): void } {
  let held = "";
  const release = (length: number): void => {
    if (length > 0) write(redactor.text(held.slice(0, length)));
    held = held.slice(length);
  };
  return {
    write(chunk) {
      held += chunk;
      const key = held.lastIndexOf("-----BEGIN ");
      const inKey = key !== -1 && !/-----END [^\n]{0,100}\n/.test(held.slice(key)) && held.length - key < MAX_HELD;
      release(held.lastIndexOf("\n", inKey ? key : held.length) + 1);
      if (held.length >= MAX_HELD) release(safeBreak(held, redactor));
    },
    end: () => release(held.length),
  };
}

/** A line too long to hold is broken outside any secret, since neither half of one might be known for what it is. */
function safeBreak(line: string, redactor: Redactor): number {
  for (let at = line.length - MARGIN; at > line.length / 2; at -= MARGIN + 1) {
    const [before, after] = [line.slice(at - MARGIN, at), line.slice(at, at + MARGIN)];
    if (redactor.text(before) + redactor.text(after) === redactor.text(before + after)) return at;
  }
  return line.length - MARGIN;
}
