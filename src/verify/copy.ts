import * as fs from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import picomatch from "picomatch";
import { isInside, relativePath } from "../host/files.ts";
import { type Attempt, declined, done } from "../model/fact.ts";
import { literalPattern } from "../text/pattern.ts";

const MAX_COPY_BYTES = 20 * 1024 ** 3;
const MAX_COPY_FILES = 2_000_000;
/** Room for what an install and the previews add. */
const HEADROOM_BYTES = 64 * 1024 ** 2;
const BLOCK_BYTES = 4096;
const MAX_SCRIPT_BYTES = 1024 ** 2;

/** Installed files that name the checkout by its absolute path: editable installs, and the launchers of scripts. */
const NAMES_THE_ROOT =
  /(?:\.pth|\.egg-link|__editable__[^/]{0,255}\.py|\/direct_url\.json|(?:^|\/)pyvenv\.cfg|node_modules\/\.bin\/[^/]+|node_modules\/\.modules\.yaml)$/;

export interface CopyPlan {
  from: string;
  to: string;
  exclude: string[];
  /** The private folder that holds the copy, which may itself lie in the repository. */
  folder: string;
  signal: AbortSignal;
}

/** Makes every mention of one directory, or of a path in it, name another. */
export function relocated(text: string, from: string, to: string): string {
  return text.replace(new RegExp(`(?<![\\w.-])${literalPattern(from)}(?![\\w.-])`, "g"), () => to);
}

/** A real copy, ignored files included: with links or a worktree, writes would reach the original. */
export async function copyRepository(plan: CopyPlan): Promise<Attempt<void>> {
  const entries = await survey(plan);
  if (!entries.ok) return entries;
  fs.mkdirSync(plan.to, { recursive: true });
  const launchers = new Set(
    entries.value.flatMap(({ path }) =>
      /(?:^|\/)pyvenv\.cfg$/.test(path) ? ["bin", "Scripts"].map((name) => join(dirname(path), name)) : [],
    ),
  );
  for (const [index, { path, stats }] of entries.value.entries()) {
    if (index % 500 === 0) await pause(plan.signal);
    const [source, target] = [join(plan.from, path), join(plan.to, path)];
    if (stats.isDirectory()) fs.mkdirSync(target);
    else if (stats.isSymbolicLink()) copyLink(source, target, plan);
    else {
      fs.copyFileSync(source, target, fs.constants.COPYFILE_FICLONE);
      if (stats.size < MAX_SCRIPT_BYTES && (NAMES_THE_ROOT.test(path) || launchers.has(join(dirname(path)))))
        relocateFile(target, plan);
      // Compilers and Python's bytecode cache go by these.
      fs.utimesSync(target, stats.atimeMs / 1000, stats.mtimeMs / 1000);
    }
  }
  return done(undefined);
}

async function pause(signal: AbortSignal): Promise<void> {
  await breathe();
  signal.throwIfAborted();
}

async function survey({
  from,
  exclude,
  folder,
  signal,
}: CopyPlan): Promise<Attempt<{ path: string; stats: fs.Stats }[]>> {
  const isExcluded = exclude.length > 0 ? picomatch(exclude, { dot: true }) : () => false;
  const entries: { path: string; stats: fs.Stats }[] = [];
  const directories = [from];
  let bytes = 0;
  for (const [index, directory] of directories.entries()) {
    if (index % 100 === 0) await pause(signal);
    for (const name of fs.readdirSync(directory)) {
      const absolute = join(directory, name);
      const path = relativePath(from, absolute);
      const stats = fs.lstatSync(absolute, { throwIfNoEntry: false });
      const copyable = stats?.isFile() || stats?.isDirectory() || stats?.isSymbolicLink();
      if (!stats || !copyable || absolute === folder || isExcluded(path)) continue;
      if (stats.isDirectory()) directories.push(absolute);
      entries.push({ path, stats });
      bytes += Math.ceil(stats.size / BLOCK_BYTES) * BLOCK_BYTES;
    }
    if (bytes > MAX_COPY_BYTES || entries.length > MAX_COPY_FILES) {
      return declined("the repository is too large to copy; list what Pulumi does not need under `verify.exclude`");
    }
  }
  const { bavail, bsize } = fs.statfsSync(folder);
  if (bavail * bsize >= bytes + HEADROOM_BYTES) return done(entries);
  const megabytes = (count: number): string => `${Math.ceil(count / 1024 ** 2)} MB`;
  return declined(
    `the disk is too full: a scratch copy needs ${megabytes(bytes + HEADROOM_BYTES)}, and ${megabytes(bavail * bsize)} is free`,
  );
}

/** A link into the repository leads into the copy, and one that leaves it still leads where it did. */
function copyLink(source: string, target: string, { from, to }: CopyPlan): void {
  const written = fs.readlinkSync(source);
  const destination = resolve(dirname(source), written);
  const inside = isInside(from, destination);
  const moved = inside ? join(to, relativePath(from, destination)) : destination;
  const isFolder = process.platform === "win32" && fs.statSync(source, { throwIfNoEntry: false })?.isDirectory();
  fs.symlinkSync(inside && !isAbsolute(written) ? written : moved, target, isFolder ? "junction" : undefined);
}

function relocateFile(path: string, { from, to }: CopyPlan): void {
  const text = fs.readFileSync(path, "utf8");
  const isBinary = text.includes("\0") || text.includes("\ufffd");
  if (!isBinary && text.includes(from)) fs.writeFileSync(path, relocated(text, from, to));
}
