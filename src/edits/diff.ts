import { createHash } from "node:crypto";
import {
  applyPatch,
  parsePatch,
  reversePatch,
  type StructuredPatch,
  type StructuredPatchHunk,
  structuredPatch,
} from "diff";

export interface Context {
  before: number;
  /** At least 1: `git apply` takes a hunk with no context after it to be at the file's end. */
  after: number;
}

/** One file's part of a diff for `git apply`. `before` is undefined for a new file. */
export function unifiedDiff(
  path: string,
  before: string | undefined,
  after: string,
  context: Context = { before: 3, after: 3 },
): string {
  const { hunks } = structuredPatch(path, path, before ?? "", after, "", "", { context: context.after });
  if (hunks.length === 0) return "";
  const [oldName, newName] = [quoted(`a/${path}`), quoted(`b/${path}`)];
  const header = before === undefined ? ["new file mode 100644", "--- /dev/null"] : [`--- ${oldName}`];
  const body = hunks.flatMap((hunk) => hunkLines(hunk, context.before));
  return `${[`diff --git ${oldName} ${newName}`, ...header, `+++ ${newName}`, ...body].join("\n")}\n`;
}

function hunkLines(hunk: StructuredPatchHunk, contextBefore: number): string[] {
  const dropped = Math.max(0, hunk.lines.findIndex((line) => !line.startsWith(" ")) - contextBefore);
  const range = (start: number, count: number): string =>
    `${start + dropped - (count === dropped ? 1 : 0)},${count - dropped}`;
  return [
    `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
    ...hunk.lines.slice(dropped),
  ];
}

/** Git reads C-style quotes, of which these are a subset. */
function quoted(name: string): string {
  return /[\s"\\]/.test(name) ? JSON.stringify(name) : name;
}

function apply(text: string, patch: StructuredPatch | undefined): string | undefined {
  const result = patch?.hunks.length ? applyPatch(text, patch, { autoConvertLineEndings: false }) : false;
  return result === false ? undefined : result;
}

function parseHunks(fileDiff: string): StructuredPatch | undefined {
  try {
    return parsePatch(fileDiff.slice(Math.max(0, fileDiff.search(/^@@ /m))))[0];
  } catch {
    return undefined;
  }
}

/** The text after one file's diff; undefined when it does not apply. */
export function applyDiff(text: string, fileDiff: string): string | undefined {
  return apply(text, parseHunks(fileDiff));
}

/** The text before one file's diff; undefined when it does not apply. */
export function revertDiff(text: string, fileDiff: string): string | undefined {
  const patch = parseHunks(fileDiff);
  return apply(text, patch && reversePatch(patch));
}

export function patchId(diff: string): string {
  return createHash("sha256").update(diff).digest("hex").slice(0, 12);
}

/** The name that git gives a file's contents. */
export function blobHash(text: string): string {
  const bytes = Buffer.from(text);
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}
