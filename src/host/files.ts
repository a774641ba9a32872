import {
  chmodSync,
  closeSync,
  existsSync,
  lstatSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  rmSync,
  statSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { StringDecoder } from "node:string_decoder";
import { InputError, messageOf } from "../model/errors.ts";

/** Larger than any real manifest, lockfile or program. */
const MAX_FILE_BYTES = 64 * 1024 * 1024;
const CHUNK_BYTES = 64 * 1024;

/** A file's exact text, BOM included. Undefined when there is no such file, or it is past the limit. */
export function readText(path: string): string | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(path, "utf8") : undefined;
  } catch {
    return undefined;
  }
}

/** A saved log of any size, piece by piece. Starting a stream would take longer than reading a usual log. */
export function* readChunks(path: string): Generator<string> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`${path} does not exist.`);
  if (stats.isDirectory()) throw new InputError(`${path} is a directory, not a log.`);
  const file = open(path);
  try {
    const decoder = new StringDecoder();
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let length = readSync(file, buffer); length > 0; length = readSync(file, buffer))
      yield decoder.write(buffer.subarray(0, length));
    yield decoder.end();
  } finally {
    closeSync(file);
  }
}

function open(path: string): number {
  try {
    return openSync(path, "r");
  } catch (error) {
    throw new InputError(`${path} cannot be read: ${messageOf(error)}`);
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
  const folder = makePrivateFolder();
  try {
    return await work(folder);
  } finally {
    removeTree(folder);
  }
}

/** Removes a file, a link or a whole folder. Go's module cache has read-only folders, which only root can empty as they are. */
export function removeTree(path: string): void {
  const remove = (): void => rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  try {
    remove();
  } catch {
    makeWritable(path);
    remove();
  }
}

function makeWritable(path: string): void {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) return;
  chmodSync(path, 0o700);
  for (const name of readdirSync(path)) makeWritable(join(path, name));
}

export function makePrivateFolder(): string {
  try {
    return mkdtempSync(join(tmpdir(), "preview-doctor-"));
  } catch (error) {
    throw new InputError(`No temporary folder can be made: ${messageOf(error)}`);
  }
}
