/** Collects a stream of any length, keeping at most `length` characters: its start and its end, in whole lines. */
export function bothEnds(length: number): { add(chunk: string): void; text(): string } {
  const half = length / 2;
  let head = "";
  let tail = "";
  let cut = false;
  return {
    add(chunk) {
      const room = half - head.length;
      head += chunk.slice(0, room);
      tail += chunk.slice(room);
      if (tail.length <= 2 * half) return;
      tail = tail.slice(-half);
      cut = true;
    },
    text() {
      if (!cut && tail.length <= half) return head + tail;
      const end = tail.slice(-half);
      return `${head.slice(0, head.lastIndexOf("\n") + 1)}…\n${end.slice(end.indexOf("\n") + 1 || end.length)}`;
    },
  };
}
