import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, isAbsolute, join, relative, sep } from "node:path";

/** Larger than any real manifest, lockfile or program. */
const MAX_FILE_BYTES = 64 * 1024 * 1024;

/** A file's exact text, BOM included. Undefined when there is no such file, or it is past the limit. */
export function readText(path: string): string | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(path, "utf8") : undefined;
  } catch {
    return undefined;
  }
}

/** The names in a directory; none when it cannot be read. */
export function namesIn(directory: string): string[] {
  try {
    return readdirSync(directory);
  } catch {
    return [];
  }
}

/** A directory and each one above it, up to `top` or else to the file system's root. */
export function ancestors(directory: string, top?: string): string[] {
  const parent = dirname(directory);
  return directory === top || parent === directory ? [directory] : [directory, ...ancestors(parent, top)];
}

/** The nearest file with one of these names, looking upward. */
export function findUp(names: string[], directory: string, top?: string): string | undefined {
  return ancestors(directory, top)
    .flatMap((candidate) => names.map((name) => join(candidate, name)))
    .find((path) => existsSync(path));
}

/** A path as reports spell it: from the root, with `/`, and `.` for the root itself. */
export function relativePath(root: string, path: string): string {
  return relative(root, path).split(sep).join("/") || ".";
}

export function isInside(root: string, path: string): boolean {
  const route = relative(root, path);
  return route !== ".." && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** Lends a folder that only this user can read, and removes it afterwards. */
export async function withPrivateFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "preview-doctor-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
