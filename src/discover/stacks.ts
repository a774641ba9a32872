import { posix } from "node:path";
import picomatch from "picomatch";
import { upFrom } from "../ecosystems/workspace.ts";
import type { Config, StackEntry } from "../model/config.ts";
import { InputError } from "../model/errors.ts";
import { bareStackName } from "../model/run.ts";
import type { Files, JsonObject } from "../model/source.ts";
import { findProject, PROJECT_FILES, projectDirectories, stackFilePath, stackFiles } from "../pulumi/project.ts";
import { closest } from "../text/closest.ts";
import { code, list } from "../text/prose.ts";
import { type Program, SourceGraph } from "./graph.ts";

interface Stack {
  program: Program;
  name: string;
  entries: StackEntry[];
}

/**
 * The job matrix of the stacks that a change may affect; all of them when the changed paths are not known. A stack
 * that is left out is never checked, so every doubt selects.
 */
export function discoverStacks(
  files: Files,
  changedPaths: string[] | undefined,
  { discover }: Config,
): { include: JsonObject[] } {
  const programs = projectDirectories(files).map((directory) => programIn(files, directory));
  refuseUnknownDirectories(discover.stacks, programs, changedPaths ?? []);
  const all = programs.flatMap((program) => stacksOf(files, program, discover.stacks));
  refuseIdleIncludes(discover.include, all, changedPaths ?? []);
  const stacks = all
    .filter((stack) => discover.include.length === 0 || discover.include.some((glob) => covers(glob, stack)))
    .filter((stack) => !discover.exclude.some((glob) => covers(glob, stack)));
  const selected =
    changedPaths === undefined ||
    touches(discover.watch, changedPaths) ||
    changedPaths.some((path) => runsPulumi(files, path))
      ? stacks
      : affected(stacks, new SourceGraph(files, programs, changedPaths), changedPaths);
  return {
    include: selected.map(({ program, name, entries }) =>
      Object.assign({ "work-dir": program.directory, "stack-name": name }, ...entries.map(({ matrix }) => matrix)),
    ),
  };
}

function affected(stacks: Stack[], graph: SourceGraph, changedPaths: string[]): Stack[] {
  const programs = new Set(stacks.map(({ program }) => program));
  const changed = new Set([...programs].filter((program) => graph.reachesChange(program)));
  return stacks.filter(
    ({ program, name, entries }) =>
      changed.has(program) ||
      graph.reachesChange(program, stackFilePath(program, name)) ||
      entries.some(({ watch }) => touches(watch, changedPaths)),
  );
}

/** A project whose file is broken still counts: its preview is what says so. */
function programIn(files: Files, directory: string): Program {
  const project = findProject(files, directory);
  if (project.known && project.value.directory === directory) return project.value;
  const candidates = PROJECT_FILES.map((name) => posix.join(directory, name));
  const file = candidates.find((path) => files.read(path) !== undefined) ?? posix.join(directory, "Pulumi.yaml");
  return { file, directory, programDirectory: directory, stackDirectory: directory };
}

function stacksOf(files: Files, program: Program, all: StackEntry[]): Stack[] {
  const entries = all.filter(({ directory }) => matches(directory, program.directory));
  // A qualified name, such as `acme/prod`, takes the place of its stack file's short one.
  const named = entries.filter(({ directory, stack }) => !isGlob(directory + stack)).map(({ stack }) => stack);
  const qualified = new Set(named.filter((name) => name.includes("/")).map((name) => bareStackName(name)));
  const names = [...stackFiles(files, program).map(({ stack }) => stack), ...named].filter(
    (name) => !qualified.has(name),
  );
  return [...new Set(names)].sort().map((name) => ({
    program,
    name,
    entries: entries.filter(({ stack }) => isStack(stack, name)),
  }));
}

/** A misspelt directory would leave its stack unchecked. A pull request that removes the project is no mistake. */
function refuseUnknownDirectories(entries: StackEntry[], programs: Program[], changedPaths: string[]): void {
  const directories = programs.map(({ directory }) => directory);
  for (const { directory } of entries) {
    const removed = PROJECT_FILES.some((name) => changedPaths.includes(posix.join(directory, name)));
    if (isGlob(directory) || directories.includes(directory) || removed) continue;
    const meant = closest(directory, directories);
    throw new InputError(
      `\`discover.stacks\` names ${code(directory)}, which holds no Pulumi.yaml.${meant ? ` Did you mean ${code(meant)}?` : ""}`,
    );
  }
}

/** Globs that match nothing would pass every pull request. A pull request that removes the last stack is no mistake. */
function refuseIdleIncludes(globs: string[], stacks: Stack[], changedPaths: string[]): void {
  if (changedPaths.some((path) => posix.basename(path).startsWith("Pulumi."))) return;
  const isIdle = globs.length > 0 && !stacks.some((stack) => globs.some((glob) => covers(glob, stack)));
  if (isIdle) throw new InputError(`\`discover.include\` matches no stack: ${list(globs.map(code))}.`);
}

/** The workflow sets the CLI's version, the backend and the credentials of every stack. */
function runsPulumi(files: Files, path: string): boolean {
  return path.startsWith(".github/workflows/") && /pulumi|preview-doctor/i.test(files.read(path) ?? "");
}

/** A glob is `DIRECTORY` or `DIRECTORY:STACK`, and a directory covers the projects below it. */
function covers(glob: string, { program, name }: Stack): boolean {
  const [directory = "", stack] = glob.split(":");
  const places = directory === "." ? [program.directory] : upFrom(program.directory);
  return places.some((place) => matches(directory, place)) && (stack === undefined || isStack(stack, name));
}

function isStack(glob: string, name: string): boolean {
  return matches(glob, name) || matches(glob, bareStackName(name));
}

function touches(globs: string[], paths: string[]): boolean {
  if (globs.length === 0) return false;
  const isWatched = picomatch([...globs, ...globs.map((glob) => posix.join(glob, "**"))], { dot: true });
  return paths.some((path) => isWatched(path));
}

function isGlob(text: string): boolean {
  return /[*?{[]/.test(text);
}

function matches(glob: string, text: string): boolean {
  return glob === text || glob === "**" || (isGlob(glob) && picomatch.isMatch(text, glob, { dot: true }));
}
