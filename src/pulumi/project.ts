import { posix } from "node:path";
import type { Project } from "../model/evidence.ts";
import { type Fact, known, unknown } from "../model/fact.ts";
import { type Files, isObject, type Language, stringAt, valueAt } from "../model/source.ts";
import { readYaml } from "../parse/yaml.ts";

/** In the order that Pulumi tries them. */
export const PROJECT_FILES = ["Pulumi.json", "Pulumi.yaml", "Pulumi.yml"];

const LANGUAGES = new Map<string, Language>([
  ["nodejs", "typescript"],
  ["bun", "typescript"],
  ["python", "python"],
  ["go", "go"],
  ["yaml", "yaml"],
  ["dotnet", "csharp"],
  ["java", "java"],
]);

const PROGRAM_FILE = /\.(?:[cm]?[jt]sx?|py|go|[cfv][sb]proj|sln|dll|jar|ya?ml)$/;

/** The project that Pulumi would use in a directory: the nearest one, looking upward. */
export function findProject(files: Files, directory: string): Fact<Project> {
  for (let place = posix.join(directory, "."); ; place = posix.dirname(place)) {
    const project = projectIn(files, place);
    if (project) return project;
    if (place === posix.dirname(place)) return unknown(`there is no Pulumi.yaml in ${directory} or above it`);
  }
}

/** The directories that hold a project file, valid or not. */
export function projectDirectories(files: Files): string[] {
  const projectFiles = files.paths().filter((path) => PROJECT_FILES.includes(posix.basename(path)));
  return [...new Set(projectFiles.map((path) => posix.dirname(path)))].sort();
}

/** Every project whose file is valid. */
export function listProjects(files: Files): Project[] {
  return projectDirectories(files).flatMap((directory) => {
    const project = projectIn(files, directory);
    return project?.known ? [project.value] : [];
  });
}

/** A stack's file has the same extension as its project's. */
export function stackFiles(
  files: Files,
  project: Pick<Project, "file" | "stackDirectory">,
): { stack: string; path: string }[] {
  const extension = posix.extname(project.file);
  return files.paths().flatMap((path) => {
    if (!path.endsWith(extension) || posix.dirname(path) !== project.stackDirectory) return [];
    const stack = /^Pulumi\.([\w.-]+)$/.exec(posix.basename(path, extension))?.[1];
    // Pulumi.<stack>.deploy.yaml holds the settings of Pulumi Deployments.
    return stack && !stack.endsWith(".deploy") ? [{ stack, path }] : [];
  });
}

/** `stack` may be qualified: `acme/shop/prod`. */
export function stackFilePath(project: Pick<Project, "file" | "stackDirectory">, stack: string): string {
  return posix.join(project.stackDirectory, `Pulumi.${stack.split("/").at(-1)}${posix.extname(project.file)}`);
}

function projectIn(files: Files, directory: string): Fact<Project> | undefined {
  for (const name of PROJECT_FILES) {
    const file = posix.join(directory, name);
    const text = files.read(file);
    if (text !== undefined) return readProject(file, text);
  }
  return undefined;
}

function readProject(file: string, text: string): Fact<Project> {
  const documents = readYaml(text);
  if (!documents.ok) return unknown(`${file}:${documents.line}: ${documents.problem}`);
  const settings = documents.value[0]?.value;
  const name = valueAt(settings, "name");
  const runtime = stringAt(settings, "runtime") ?? stringAt(settings, "runtime", "name");
  if (typeof name !== "string" && typeof name !== "number") return unknown(`${file} has no \`name\``);
  if (!runtime) return unknown(`${file} has no \`runtime\``);

  const directory = posix.dirname(file);
  const within = (path = "."): string => posix.join(directory, path.replaceAll("\\", "/"), ".");
  const main = stringAt(settings, "main");
  const options = valueAt(settings, "runtime", "options");
  const project: Project = {
    name: String(name),
    file,
    directory,
    programDirectory: main && PROGRAM_FILE.test(main) ? posix.dirname(within(main)) : within(main),
    main,
    runtime,
    language: LANGUAGES.get(runtime),
    options: isObject(options) ? options : {},
    backendUrl: stringAt(settings, "backend", "url"),
    // A string under `config` is the old spelling of `stackConfigDir`.
    stackDirectory: within(stringAt(settings, "stackConfigDir") ?? stringAt(settings, "config")),
  };
  return known(project, file);
}
