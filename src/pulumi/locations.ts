import { posix } from "node:path";
import type { Evidence, Project } from "../model/evidence.ts";
import { knownValue } from "../model/fact.ts";
import type { Frame, Message } from "../model/run.ts";
import type { Files, Location } from "../model/source.ts";

/** A message's innermost frame in the user's code. */
export function userFrame({ frames }: Message, { files, project }: Evidence): Location | undefined {
  const root = files.known ? files.source : undefined;
  return userLocations(frames, project.known ? knownValue(files) : undefined, knownValue(project), root)[0];
}

/**
 * The frames that lie in the repository, as its own paths and in their order. `root` is where the repository was when
 * the trace was printed; a saved log comes from another machine, so there the path's end has to tell.
 */
export function userLocations(
  frames: readonly Frame[],
  files: Files | undefined,
  project: Project | undefined,
  root?: string,
): Location[] {
  const locations = new Map<string, Location>();
  const prefix = root === undefined ? undefined : `${slashed(root).replace(/\/$/, "")}/`;
  for (const frame of frames.filter(({ library }) => !library)) {
    const printed = slashed(frame.file);
    const underRoot = prefix && printed.startsWith(prefix) ? printed.slice(prefix.length) : undefined;
    const path = files ? inRepository(printed, underRoot, files, project) : (underRoot ?? guessed(printed, project));
    if (path) locations.set(`${path}:${frame.line}`, { path, line: frame.line });
  }
  return [...locations.values()];
}

/** With forward slashes, and a Windows drive spelt `/c:`. */
function slashed(path: string): string {
  return posix.normalize(path.replaceAll("\\", "/").replace(/^\/?(\w):/, (_, drive) => `/${drive.toLowerCase()}:`));
}

function inRepository(
  printed: string,
  underRoot: string | undefined,
  files: Files,
  project: Project | undefined,
): string | undefined {
  if (underRoot !== undefined) return files.read(underRoot) === undefined ? undefined : underRoot;
  if (!posix.isAbsolute(printed)) {
    const bases = project ? [project.programDirectory, project.directory] : [];
    const found = bases.map((base) => posix.join(base, printed)).find((path) => files.read(path) !== undefined);
    if (found) return found;
  }
  const best = sharingLongestEnd(printed, files.paths());
  if (best.length === 1) return best[0];
  const inProject = best.filter((path) => project && printed.endsWith(`/${posix.relative(project.directory, path)}`));
  return inProject.length === 1 ? inProject[0] : undefined;
}

/** The paths whose last parts agree with the printed one for longest. At least the file's name must. */
function sharingLongestEnd(printed: string, paths: readonly string[]): string[] {
  const parts = printed.split("/").reverse();
  let best: string[] = [];
  let longest = 1;
  for (const path of paths) {
    if (!path.endsWith(parts[0] ?? "")) continue;
    const own = path.split("/").reverse();
    const differs = own.findIndex((part, index) => part !== parts[index]);
    // A path that matches whole beats one that shares as many parts and then differs.
    const shared = differs === -1 ? own.length + 0.5 : differs;
    if (shared > longest) [best, longest] = [[], shared];
    if (shared === longest) best.push(path);
  }
  return best;
}

/** With no repository to look in: a GitHub runner's checkout has a known place, and otherwise the name must do. */
function guessed(printed: string, project: Project | undefined): string {
  if (!posix.isAbsolute(printed)) return posix.join(project?.programDirectory ?? ".", printed);
  const checkout = /^\/github\/workspace\/|\/(?:_?work|a)\/([^/]{1,100})\/\1\//.exec(printed);
  return checkout ? printed.slice(checkout.index + checkout[0].length) : posix.basename(printed);
}
