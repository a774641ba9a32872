export interface FileDiff {
  /** Empty when the part does not name its file as `unifiedDiff` does. */
  path: string;
  diff: string;
}

/** Each file's part of a diff that `unifiedDiff` wrote. */
export function splitDiff(diff: string): FileDiff[] {
  return diff
    .split(/(?<=\n)(?=diff --git )/)
    .filter(Boolean)
    .map((part) => ({ path: pathOf(part), diff: part }));
}

function pathOf(part: string): string {
  const name = /\n\+\+\+ ([^\n]*)/.exec(part)?.[1] ?? "";
  try {
    const path: string = name.startsWith('"') ? JSON.parse(name) : name;
    return path.startsWith("b/") ? path.slice(2) : "";
  } catch {
    return "";
  }
}
