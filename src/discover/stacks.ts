import { posix } from "node:path";
import { upFrom } from "../ecosystems/workspace.ts";
import { CONFIG_PATH, type Config, type StackEntry } from "../model/config.ts";
import type { Prose } from "../model/diagnosis.ts";
import { InputError } from "../model/errors.ts";
import { groupBy } from "../model/groups.ts";
import { bareStackName } from "../model/run.ts";
import type { JsonObject } from "../model/source.ts";
import { PROJECT_FILES, stackFilePath } from "../pulumi/project.ts";
import { closest } from "../text/closest.ts";
import { code, list } from "../text/prose.ts";
import { captures } from "./collections.ts";
import { isGlob, isWanted, matches, matchesAnyPath, matchesStack } from "./globs.ts";
import { type Entry, SourceGraph } from "./graph.ts";
import {
  findPrograms,
  isTemplate,
  lostProjectFiles,
  type Problem,
  type Program,
  unreadStackFiles,
} from "./projects.ts";
import { References } from "./references.ts";
import type { Repository } from "./repository.ts";
import { FileTree } from "./tree.ts";

interface Stack {
  program: Program;
  /** Undefined stands for the stacks of a project that names none. */
  name: string | undefined;
  entries: StackEntry[];
}

interface Selection {
  include: JsonObject[];
  /** The directories of the templates that the change edits. */
  skippedTemplates: string[];
}

const MOST_PROBLEMS_SHOWN = 5;
const WORKFLOW = /^\.github\/(?:workflows|actions)\/.*\.ya?ml$/;
const VERSION_FILE = /\bpulumi-version-file: {1,10}["']?([\w./-]{1,300})/g;

/**
 * The job matrix of the stacks that a change may affect; all of them when the changed paths are not known. A stack
 * that is left out is never checked, so every doubt selects, and a project with no stack to select is an error.
 */
export function discoverStacks(
  repository: Repository,
  changedPaths: string[] | undefined,
  { discover }: Config,
  defaultStacks: string[] = [],
): Selection {
  const changed = withSubmoduleFiles(repository, changedPaths ?? []);
  const tree = new FileTree(repository.files, changed);
  const programs = findPrograms(tree);
  refuseUnknownDirectories(discover.stacks, programs, changed);
  const all = programs.flatMap((program) => stacksOf(tree, program, discover.stacks, defaultStacks));
  refuseUnmatchedIncludes(discover, all, changed);
  const stacks = all.filter(({ program, name }) => isWanted(discover, program.directory, name));

  const selectsAll =
    changedPaths === undefined ||
    repository.isSparse ||
    matchesAnyPath(discover.watch, changed) ||
    workflowFiles(tree).some((path) => changed.has(path));
  const reading = traceReading(repository, tree, programs, stacks);
  const affected = selectsAll ? new Set(stacks) : reading(changed);
  const selected = stacks.filter(
    (stack) => affected.has(stack) || stack.entries.some(({ watch }) => matchesAnyPath(watch, changed)),
  );

  const hiddenSubmodules = repository.submodules.filter(
    ({ path, isCheckedOut }) => !isCheckedOut && changed.has(path) && reading([path]).size === 0,
  );
  const problems = [
    ...lostProjectFiles(tree, programs, changed),
    ...programs.flatMap((program) => unreadStackFiles(tree, program, changed)),
    ...hiddenSubmodules.map(({ path }) => ({
      directory: path,
      message: `The submodule ${code(path)} changes and is not checked out, so the projects and packages in it are not known. Set \`submodules: true\` on \`actions/checkout\`.`,
    })),
  ].filter(({ directory }) => isWanted(discover, directory));
  refuseUnchecked(
    problems,
    selected.flatMap(({ program, name }) => (name ? [] : [program])),
  );
  const withStacks = new Set(all.map(({ program }) => program));
  const edited = new Set([...changed].flatMap(upFrom));
  return {
    skippedTemplates: programs
      .filter((program) => !withStacks.has(program))
      .map(({ directory }) => directory)
      .filter((directory) => edited.has(directory) && isWanted(discover, directory)),
    include: selected.map(({ program, name, entries }) =>
      Object.assign({ "work-dir": program.directory, "stack-name": name }, ...entries.map(({ matrix }) => matrix)),
    ),
  };
}

/** GitHub lists a submodule's new commit as one changed path. */
function withSubmoduleFiles({ files, submodules }: Repository, changedPaths: string[]): Set<string> {
  const changed = new Set(changedPaths);
  if (!submodules.some(({ path }) => changed.has(path))) return changed;
  return new Set([...changed, ...files.paths().filter((path) => upFrom(path).some((above) => changed.has(above)))]);
}

/** Gives a function that finds the stacks that read any of some paths. */
function traceReading(
  { links }: Repository,
  tree: FileTree,
  programs: Program[],
  stacks: Stack[],
): (paths: Iterable<string>) => Set<Stack> {
  const projects = new Set(programs.map(({ directory }) => directory));
  const separate = new Set([...projects, ...programs.flatMap(({ stackFiles }) => stackFiles.map(({ path }) => path))]);
  const references = new References(tree, projects, links);
  const graphs = [...groupBy(stacks, ({ program }) => program.language ?? "unknown").values()].map((group) => {
    const graph = new SourceGraph(tree, references, separate, group[0].program.language);
    const entries = group.map((stack) => ({ stack, ...entryOf(stack) }));
    graph.add(entries);
    return { graph, entries };
  });
  return (paths) =>
    new Set(
      graphs.flatMap(({ graph, entries }) => {
        const readers = graph.readersOf(paths);
        return entries.filter(({ sources }) => readers.has(sources)).map(({ stack }) => stack);
      }),
    );
}

function entryOf({ program, name }: Stack): Entry {
  const stackFiles = name ? [stackFilePath(program, name)] : program.stackFiles.map(({ path }) => path);
  return { sources: [program.directory, program.programDirectory, ...stackFiles], directory: program.programDirectory };
}

function stacksOf(tree: FileTree, program: Program, all: StackEntry[], defaultStacks: string[]): Stack[] {
  const entries = all.filter(({ directory }) => matches(directory, program.directory));
  // A qualified name, such as `acme/prod`, takes the place of its stack file's short one.
  const named = entries.filter(({ directory, stack }) => !isGlob(directory + stack)).map(({ stack }) => stack);
  const qualified = new Set(named.filter((name) => name.includes("/")).map((name) => bareStackName(name)));
  const withFile = program.stackFiles.filter(({ exists }) => exists).map(({ stack }) => stack);
  const own = [...withFile, ...named].filter((name) => !qualified.has(name));
  if (own.length === 0 && isTemplate(tree, program)) return [];
  // A project file that cannot be read may keep its stack files in another directory.
  const names = own.length > 0 || program.damage ? own : defaultStacks;
  if (names.length === 0) return [{ program, name: undefined, entries }];
  return [...new Set(names)].sort().map((name) => ({
    program,
    name,
    entries: entries.filter(({ stack }) => matchesStack(stack, name)),
  }));
}

function refuseUnchecked(problems: Problem[], withoutStacks: Program[]): void {
  const explained = new Set(problems.map(({ directory }) => directory));
  const rest = withoutStacks.filter(({ directory }) => !explained.has(directory));
  const damaged = rest.flatMap(({ directory, damage }) =>
    damage
      ? [`The stacks of ${code(directory)} are not known, since its project file cannot be read: ${code(damage)}.`]
      : [],
  );
  const messages = [...problems.map(({ message }) => message), ...damaged].slice(0, MOST_PROBLEMS_SHOWN);
  const unnamed = rest.filter(({ damage }) => !damage).map(({ directory }) => directory);
  if (unnamed.length > 0) messages.push(noStackFile(unnamed));
  if (messages.length === 0) return;
  const example = code(`discover: { exclude: [${JSON.stringify([...explained][0] ?? rest[0]?.directory)}] }`);
  throw new InputError(
    `${messages.join(" ")} To leave a directory unchecked, add it to \`discover.exclude\` in the base branch's ${code(CONFIG_PATH)}: ${example}.`,
  );
}

function noStackFile(directories: string[]): Prose {
  const projects = `${directories.length === 1 ? "project" : "projects"} in ${list(directories.map(code), 20)}`;
  return `This change can affect the ${projects}, and there is no \`Pulumi.STACK.yaml\` to say which stacks to preview. Name them in the \`discover\` step, as in \`default-stacks: dev, prod\`.`;
}

/** A misspelt directory would leave its stack unchecked. A pull request that removes the project is no mistake. */
function refuseUnknownDirectories(entries: StackEntry[], programs: Program[], changed: Set<string>): void {
  const directories = programs.map(({ directory }) => directory);
  for (const { directory } of entries) {
    const removed = PROJECT_FILES.some((name) => changed.has(posix.join(directory, name)));
    if (isGlob(directory) || directories.includes(directory) || removed) continue;
    const meant = closest(directory, directories);
    throw new InputError(
      `\`discover.stacks\` names ${code(directory)}, which holds no Pulumi.yaml.${meant ? ` Did you mean ${code(meant)}?` : ""}`,
    );
  }
}

/** Globs that match nothing would pass every pull request. A pull request that removes the last stack is no mistake. */
function refuseUnmatchedIncludes(discover: Config["discover"], stacks: Stack[], changed: Set<string>): void {
  const { include } = discover;
  if (include.length === 0 || [...changed].some((path) => posix.basename(path).startsWith("Pulumi."))) return;
  if (!stacks.some(({ program, name }) => isWanted({ ...discover, exclude: [] }, program.directory, name)))
    throw new InputError(`\`discover.include\` matches no stack: ${list(include.map(code))}.`);
}

/** A workflow or a local action sets the CLI's version, the backend and the credentials of every stack. */
function workflowFiles(tree: FileTree): string[] {
  const workflows = tree.files
    .paths()
    .filter((path) => WORKFLOW.test(path) && /pulumi|preview-doctor/i.test(tree.read(path)));
  const versionFiles = workflows.flatMap((path) => captures(tree.read(path), VERSION_FILE));
  return [...workflows, ...versionFiles.map((path) => posix.normalize(path))];
}
