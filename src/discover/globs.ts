import { posix } from "node:path";
import picomatch from "picomatch";
import { upFrom } from "../ecosystems/workspace.ts";
import type { Config } from "../model/config.ts";
import { bareStackName } from "../model/run.ts";

/** Whether `include` and `exclude` leave a stack in. With no stack: whether they could leave one of the directory's in. */
export function isWanted({ include, exclude }: Config["discover"], directory: string, stack?: string): boolean {
  const isIncluded = (glob: string): boolean => covers(stack ? glob : (glob.split(":")[0] ?? ""), directory, stack);
  return (include.length === 0 || include.some(isIncluded)) && !exclude.some((glob) => covers(glob, directory, stack));
}

/** A glob is `DIRECTORY` or `DIRECTORY:STACK`, and a directory covers the projects below it. */
function covers(glob: string, directory: string, stack: string | undefined): boolean {
  const [directoryGlob = "", stackGlob = "*"] = glob.split(":");
  const places = directoryGlob === "." ? [directory] : upFrom(directory);
  const coversStack = stack ? matchesStack(stackGlob, stack) : /^\*+$/.test(stackGlob);
  return coversStack && places.some((place) => matches(directoryGlob, place));
}

export function matchesStack(glob: string, name: string): boolean {
  return matches(glob, name) || matches(glob, bareStackName(name));
}

export function matches(glob: string, text: string): boolean {
  return glob === text || glob === "**" || (isGlob(glob) && picomatch.isMatch(text, glob, { dot: true }));
}

export function matchesAnyPath(globs: string[], paths: ReadonlySet<string>): boolean {
  if (globs.length === 0) return false;
  const isWatched = picomatch([...globs, ...globs.map((glob) => posix.join(glob, "**"))], { dot: true });
  return [...paths].some((path) => isWatched(path));
}

export function isGlob(text: string): boolean {
  return /[*?{[]/.test(text);
}
