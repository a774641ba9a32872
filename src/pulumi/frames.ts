import { posix } from "node:path";
import type { Project } from "../model/evidence.ts";
import type { Frame } from "../model/run.ts";
import type { Files, Location } from "../model/source.ts";
import { withoutColour } from "./record/colour.ts";

const MAX_FRAMES = 200;
const MAX_FRAME_LINE = 2000;

const PYTHON = /^File "(?<file>[^"]+)", line (?<line>\d+)(?:, in (?<name>\S+))?/;
const JAVA =
  /^at (?:[\w.@-]{0,100}\/){0,2}(?<name>[\w$.<>]+)\((?<file>[\w$-]+\.(?:java|kt|scala|groovy)):(?<line>\d+)\)/;
const GO = /^(?<file>[^:]+\.(?:go|s)|\w:[^:]+\.go):(?<line>\d+)(?: \+0x[\da-f]+.*)?$/;
const PATH = String.raw`(?<file>(?:\w:)?[^:()"]{1,400}?`;
const OTHERS = [
  // .NET, then Node with and without a function's name.
  /^at (?<name>.{1,1000}?) in (?<file>(?:\w:)?[^:]{1,400}):line (?<line>\d+)$/,
  /^at (?:async )?(?<name>[^(]{1,300}) \((?!eval at )(?<file>.{1,400}):(?<line>\d+):\d+\)(?: \{)?$/,
  /^at (?:async )?(?<file>(?!https?:|[\d:]{1,20}$)[^(].{0,400}):(?<line>\d+):\d+(?: \{)?$/,
  // Node's heading over a syntax error or an uncaught exception.
  /^(?<file>(?:file:\/\/)?(?:\/?\w:)?[/\\][^:]{1,400}\.[cm]?[jt]sx?):(?<line>\d+)$/,
  // tsc and the .NET compilers, tsc's other format, javac, Maven, Go, and Pulumi YAML.
  new RegExp(String.raw`^${PATH})\((?<line>\d+),[\d,]+\): ?error [A-Z]+\d`),
  new RegExp(String.raw`^${PATH}):(?<line>\d+):\d+ - error TS\d`),
  new RegExp(String.raw`^${PATH}\.java):(?<line>\d+): error`),
  /^\[ERROR\] (?<file>(?:\/?\w:)?[^:]{1,400}\.java):\[(?<line>\d+),\d+\]/,
  /^(?<file>(?:\w:)?[^:\s]{1,400}\.go):(?<line>\d+):\d+: /,
  /^on (?<file>\S{1,400}\.(?:ya?ml|json)) line (?<line>\d+)/,
  /^(?<file>[^:\s]{1,400}\.ya?ml):(?<line>\d+),\d+-[\d,]+: /,
];

const LIBRARY_FILE = new RegExp(
  [
    String.raw`(?:^|/)(?:node_modules|site-packages|dist-packages|vendor|\.pulumi|\.yarn|\.nuget|@pulumi)/`,
    String.raw`^(?:node:|internal/|webpack:|<|\[|src/python/|/_/)|/webpack:/|\.pxi$`,
    // Node's own modules had bare names before version 16.
    String.raw`^(?:fs|vm|net|events|module|timers|child_process|bootstrap_node|_\w+)\.js$`,
    String.raw`/[Ll]ib(?:64)?/python\d|/Python[\d.]*/(?:[\d.]+/x\d+/)?[Ll]ib/|pulumi-language-`,
    String.raw`/pkg/mod/|/(?:go|libexec|go[\d.-]+|go/[\d.]+/\w+)/src/(?![\w-]+\.\w+/)|^runtime/|@v\d+\.\d+\.\d+`,
    // A component that was packed into one executable.
    "^(?:C:)?/snapshot/",
    // Where Pulumi's own programs were built.
    String.raw`github\.com/pulumi/|/work/pulumi[\w-]*/pulumi[\w-]*/`,
  ].join("|"),
);
const LIBRARY_FUNCTION =
  /^(?:com\.pulumi|javax?|jdk|sun|kotlin|scala|io\.grpc|com\.google|org\.(?:apache|gradle|codehaus))\./;

/** The places that a stack trace or a compiler names, the innermost first. */
export function parseFrames(text: string): Frame[] {
  const frames: Frame[] = [];
  // Python prints the innermost frame last, and of chained tracebacks the last is what ended the program.
  const python: Frame[] = [];
  let previous = "";
  for (const raw of withoutColour(text).split("\n")) {
    const line = raw.length > MAX_FRAME_LINE ? raw.slice(0, MAX_FRAME_LINE) : raw;
    const content = line.trim().replace(/^(?:\|\s+|error: |\* )/, "");
    const match = PYTHON.exec(content)?.groups;
    const frame = match ? frameOf(match) : frames.length < MAX_FRAMES && frameIn(content, previous);
    if (frame) (match ? python : frames).push(frame);
    previous = content;
  }
  return [...python.reverse(), ...frames].slice(0, MAX_FRAMES);
}

function frameIn(line: string, previous: string): Frame | undefined {
  if (!/[:( ]\[?\d/.test(line)) return undefined;
  const java = JAVA.exec(line)?.groups;
  if (java) {
    const { name = "", file = "" } = java;
    const frame = frameOf({ ...java, file: [...name.split(".").slice(0, -2), file].join("/") });
    return { ...frame, library: LIBRARY_FUNCTION.test(name) };
  }
  const go = GO.exec(line)?.groups;
  if (go)
    return frameOf({ ...go, name: /^(?:created by )?(\S+?)(?:\([^()]*\)| in goroutine \d+)?$/.exec(previous)?.[1] });
  for (const pattern of OTHERS) {
    const groups = pattern.exec(line)?.groups;
    if (groups) return frameOf(groups);
  }
  return undefined;
}

function frameOf({ file = "", line, name }: Record<string, string | undefined>): Frame {
  const path = file.startsWith("file://") ? fromFileUrl(file) : file;
  const library = LIBRARY_FILE.test(path.replaceAll("\\", "/"));
  return { file: path, line: Number(line), ...(name && { function: name }), library };
}

function fromFileUrl(url: string): string {
  const path = url.slice("file://".length).replace(/^\/(?=\w:)/, "");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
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
  const parts = printed.split("/").reverse();
  let best: string[] = [];
  let longest = 1;
  for (const path of files.paths()) {
    if (!path.endsWith(parts[0] ?? "")) continue;
    const own = path.split("/").reverse();
    const differs = own.findIndex((part, index) => part !== parts[index]);
    // A path that matches whole beats one that shares as many parts and then differs.
    const shared = differs === -1 ? own.length + 0.5 : differs;
    if (shared > longest) [best, longest] = [[], shared];
    if (shared === longest) best.push(path);
  }
  if (best.length > 1 && project)
    best = best.filter((path) => printed.endsWith(`/${posix.relative(project.directory, path)}`));
  return best.length === 1 ? best[0] : undefined;
}

/** With no repository to look in: a GitHub runner's checkout has a known place, and otherwise the name must do. */
function guessed(printed: string, project: Project | undefined): string {
  if (!posix.isAbsolute(printed)) return posix.join(project?.programDirectory ?? ".", printed);
  const checkout = /^\/github\/workspace\/|\/(?:_?work|a)\/([^/]{1,100})\/\1\//.exec(printed);
  return checkout ? printed.slice(checkout.index + checkout[0].length) : posix.basename(printed);
}
