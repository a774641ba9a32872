import { posix } from "node:path";
import { captures } from "./collections.ts";
import { pathsFromOwnDirectory } from "./own-directory.ts";

/** The relative paths that a file names, apart from its imports. */
export interface NamedPaths {
  /** These start at the file's directory. */
  fromFile: string[];
  /** These start there, or at the directory in which the program runs. */
  fromEither: string[];
}

export const SCRIPT_IMPORT =
  /\b(?:from|import|require)\s{0,5}(?:\(\s{0,80})?["']([\w@#~$./-]{1,300})["'](?!\s{0,80}\+)/g;

const SCRIPT = /\.[cm]?[jt]sx?$/;
const PROGRAM = /\.(?:[cm]?[jt]sx?|py|go|cs|fs|java|kt)$/;
const DATA = /\.(?:ya?ml|json|toml|sh)$|(?:^|\/)Dockerfile$/;
/** The paths in these always start at the file. */
const BUILD_FILE =
  /\.(?:gradle|kts|xml|(?:cs|fs|vb)proj|props|targets)$|(?:^|\/)(?:(?:Chart|kustomization)\.ya?ml|pyproject\.toml)$/;
/** These list a whole workspace, or are read by their own rules. */
const LISTING =
  /(?:^|\/)(?:package(?:-lock)?\.json|package\.yaml|npm-shrinkwrap\.json|pnpm-(?:lock|workspace)\.yaml|tsconfig[\w.-]*\.json)$/;
const REQUIREMENTS = /(?:requirements|constraints)[\w./-]{0,200}\.(?:txt|in)$/;

const RELATIVE = /(?<![\w.])(?:\.\.[/\\]|\.[/\\](?=[\w.]))[^\s"'`<>(),;:#\]]{0,300}|(?<=["'])\.\.(?=["'])/g;
const REQUIREMENT =
  /^(?:-[rce] ?|--(?:requirement|constraint|editable)[ =]|[\w.-]{1,100} ?@ ?(?=file:)|(?=\.))(?:file:(?:\/\/)?)?([^\s#[]{1,300})/gm;
const PATH_SOURCE = /\bpath ?= ?["']([^"'\n]{1,300})["']/g;
const JOINED_PARTS = /["']\.\.(?:[\w./-]{0,200}["']\s{0,40}[,/]\s{0,40}["']){1,20}/g;
/** As in `".." in parts` or `name.startsWith("../")`, which test a path and open none. */
const PATH_TEST =
  /["']\.\.\/?["'] (?:not )?in\b|(?:[=!]= ?|\.(?:[cC]ontains|includes|indexOf|starts[wW]ith|StartsWith|HasPrefix|replace\w{0,3}|split)\((?:\w{1,50}, )?)["']\.\.\/?["']/g;
const COMMENT_LINE = /^[ \t]{0,80}(?:#|\/\/|\/\*\*|\* ).*/gm;
const DOCSTRING = /(?:^|(?:def |class |\) ?->)[^\n]{0,200}:\s{1,80})"""[\s\S]{0,20000}?"""/g;

export function isScript(path: string): boolean {
  return SCRIPT.test(path);
}

export function isProgram(path: string): boolean {
  return PROGRAM.test(path);
}

/** Finds charts, manifests, data files, included requirements and path dependencies. */
export function pathsNamedIn(path: string, read: () => string): NamedPaths {
  const named = (fromFile: string[], fromEither: string[] = []): NamedPaths => ({
    fromFile: [...new Set(fromFile.map(fixedPart))],
    fromEither: [...new Set(fromEither.map(fixedPart))],
  });
  const text = (): string => withoutComments(path, read().replace(/^\uFEFF/, ""));
  if (REQUIREMENTS.test(path)) return named([], captures(text(), REQUIREMENT));
  if (path.endsWith("pyproject.toml")) return named([...relativePaths(text()), ...captures(text(), PATH_SOURCE)]);
  if (BUILD_FILE.test(path)) return named(relativePaths(text()));
  if (!isProgram(path)) return named([], DATA.test(path) && !LISTING.test(path) ? relativePaths(text()) : []);
  const isImportable = path.endsWith(".py") && posix.basename(path) !== "__main__.py";
  const { paths, rest } = pathsFromOwnDirectory(
    isScript(path) ? text().replace(SCRIPT_IMPORT, "") : text(),
    isImportable,
  );
  return named(paths, relativePaths(rest));
}

function withoutComments(path: string, text: string): string {
  return (path.endsWith(".py") ? text.replace(DOCSTRING, "") : text).replace(COMMENT_LINE, "");
}

/** `"..", "charts"` and `".." / "charts"` count as `../charts`. */
function relativePaths(text: string): string[] {
  const joined = text
    .replace(PATH_TEST, "")
    .replace(JOINED_PARTS, (parts) => parts.replace(/(?<!^)["']\s*[,/]\s*["']/g, "/"));
  return joined.match(RELATIVE) ?? [];
}

/** Up to the directory in which a glob or an interpolation starts. */
export function fixedPart(reference: string): string {
  const path = reference.replaceAll("\\", "/");
  const variable = path.search(/[$*{%?]/);
  return variable === -1 ? path : path.slice(0, path.lastIndexOf("/", variable) + 1);
}
