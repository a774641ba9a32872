import type { Redactor } from "./redact.ts";

const MAX_HELD = 256 * 1024;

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
      const inKey = key !== -1 && !held.includes("-----END ", key) && held.length - key < MAX_HELD;
      release(held.lastIndexOf("\n", inKey ? key : held.length) + 1);
      if (held.length < MAX_HELD) return;
      // A line this long is broken at a space, or else inside a run that both parts are long enough to be known by.
      const space = held.lastIndexOf(" ", held.length - 1024);
      release(space > 0 ? space : held.length - 1024);
    },
    end: () => release(held.length),
  };
}
