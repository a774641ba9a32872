import { posix } from "node:path";
import { upFrom } from "../ecosystems/workspace.ts";
import type { Prose } from "../model/diagnosis.ts";
import type { Project } from "../model/evidence.ts";
import { valueAt } from "../model/source.ts";
import { readYaml } from "../parse/yaml.ts";
import { findProject, PROJECT_FILES, projectDirectories, stackFiles } from "../pulumi/project.ts";
import { code } from "../text/prose.ts";
import type { FileTree } from "./tree.ts";

/** A directory with a project file, valid or not. */
export interface Program
  extends Pick<Project, "file" | "directory" | "programDirectory" | "stackDirectory" | "language"> {
  /** Those that the change deletes too. */
  stackFiles: { stack: string; path: string; exists: boolean }[];
  /** Why the project file cannot be read. */
  damage?: Prose;
}

/** A project that the change touches, and that cannot be previewed as it is. */
export interface Problem {
  directory: string;
  message: Prose;
}

const STACK_FILE = /^Pulumi\.([\w.-]+)(\.(?:ya?ml|json))$/;
/** As `pulumi new` and Cookiecutter write them. */
const PLACEHOLDER_NAME = /^\uFEFF?name:.{0,100}(?:\$\{|\{\{)/m;

/** Every project but those whose name is still a placeholder, which Pulumi cannot run. */
export function findPrograms(tree: FileTree): Program[] {
  const existing = new Set(tree.files.paths());
  return projectDirectories(tree.files).flatMap((directory) => {
    const file = PROJECT_FILES.map((name) => posix.join(directory, name)).find((path) => existing.has(path)) ?? "";
    if (PLACEHOLDER_NAME.test(tree.read(file))) return [];
    const project = tree.files.read(file) === undefined ? undefined : findProject(tree.files, directory);
    const damage = project?.known === false ? project.reason : `${file} is not in the checkout`;
    const program = project?.known
      ? project.value
      : { file, directory, programDirectory: directory, stackDirectory: directory, damage };
    const beside = { ...tree.files, paths: () => tree.childrenOf(program.stackDirectory) };
    const stacks = stackFiles(beside, program).map((each) => ({ ...each, exists: existing.has(each.path) }));
    return [{ ...program, stackFiles: stacks }];
  });
}

export function isTemplate(tree: FileTree, { file }: Program): boolean {
  return settingOf(tree, file, "template") !== undefined;
}

/** Pulumi reads only the stack files that have their project file's extension. */
export function unreadStackFiles(tree: FileTree, program: Program, changed: ReadonlySet<string>): Problem[] {
  const { file, directory, stackDirectory } = program;
  const expected = posix.extname(file);
  return tree.childrenOf(stackDirectory).flatMap((path) => {
    const [, stack, extension = expected] = STACK_FILE.exec(posix.basename(path)) ?? [];
    if (extension === expected || stack?.endsWith(".deploy") || tree.files.read(path) === undefined) return [];
    // A JSON file of this name is often a stack's exported state.
    const isCaused =
      changed.has(posix.join(directory, `Pulumi${extension}`)) || (changed.has(path) && extension !== ".json");
    if (!isCaused || program.stackFiles.some((each) => each.stack === stack && each.exists)) return [];
    const message = `Pulumi does not read ${code(path)}, because the project's file is ${code(posix.basename(file))}. Give both the same extension.`;
    return [{ directory, message }];
  });
}

/** A project file that the change gives a wrong name, or removes while the project's stack files stay. */
export function lostProjectFiles(tree: FileTree, programs: Program[], changed: ReadonlySet<string>): Problem[] {
  const projects = new Set(projectDirectories(tree.files));
  const candidates = [...changed].filter(
    (path) => /^pulumi\.(?:ya?ml|json)$/i.test(posix.basename(path)) && !projects.has(posix.dirname(path)),
  );
  if (candidates.length === 0) return [];
  const used = new Set(programs.map(({ stackDirectory }) => stackDirectory));
  const leftOver = tree.files
    .paths()
    .filter((path) => STACK_FILE.test(posix.basename(path)) && !used.has(posix.dirname(path)));
  return [...new Set(candidates.map((path) => posix.dirname(path)))].flatMap((directory) => {
    const misnamed = tree
      .childrenOf(directory)
      .find((path) => changed.has(path) && ["name", "runtime"].every((key) => settingOf(tree, path, key)));
    if (misnamed)
      return [
        {
          directory,
          message: `Pulumi does not find the project in ${code(misnamed)}. Name that file \`Pulumi.yaml\`.`,
        },
      ];
    const isRemoved = PROJECT_FILES.some((name) => changed.has(posix.join(directory, name)));
    const stackFile = leftOver.find(
      (path) => upFrom(path).find((above) => above === directory || projects.has(above)) === directory,
    );
    if (!isRemoved || !stackFile) return [];
    const message = `${code(directory)} no longer has a \`Pulumi.yaml\`, but ${code(stackFile)} is still there. Restore the project's file, or delete its stack files too.`;
    return [{ directory, message }];
  });
}

function settingOf(tree: FileTree, path: string, key: string): unknown {
  const documents = readYaml(tree.read(path));
  return documents.ok ? valueAt(documents.value[0]?.value, key) : undefined;
}
