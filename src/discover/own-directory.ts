import { posix } from "node:path";

/** Stands for the file's own path in a text that `markOwnPath` has rewritten. Each `^` after it is one level up. */
const MARK = "\u0001";
const MARKED = `${MARK}\\^{0,20}`;

const SCRIPT_DIRECTORY =
  /\b__dirname\b|\bimport\.meta\.dir(?:name)?\b|\b(?:path\.)?dirname\((?:__filename|fileURLToPath\(import\.meta\.url\))\)/g;
const PYTHON_FILE = /\b(?:(?:pathlib\.)?Path\(__file__\)|__file__\b)/g;
/** These change nothing about a path. */
const SAME_PATH = new RegExp(
  `\\b(?:(?:os\\.)?path\\.|pathlib\\.)?(?:abspath|realpath|Path|str)\\(\\s{0,80}(${MARKED})\\s{0,80}\\)|(${MARKED})\\s{0,80}\\.(?:resolve|absolute)\\(\\)`,
  "g",
);
const PARENT = new RegExp(
  `\\b(?:(?:os\\.)?path\\.)?dirname\\(\\s{0,80}(${MARKED})\\s{0,80}\\)|(${MARKED})\\s{0,80}\\.(?:parent\\b|parents\\[(\\d)\\])`,
  "g",
);
const DEFINITION = new RegExp(
  `^([ \\t]{0,80})(export )?(?:const |let )?(\\w{1,100})(?:: \\w{1,20})? = (${MARKED});?\\r?$`,
  "gm",
);
const LITERAL = `\\s{0,80}f?["'\`][^"'\`\\n]{0,300}["'\`]`;
/** A path is built with `join(here, "a", "b")`, `here / "a"`, `here.joinpath("a")`, `here + "/a"` or `${here}/a`. */
const BUILT_PATH = new RegExp(
  `\\b(?:join|resolve|Path)\\(\\s{0,80}(${MARKED})((?:\\s{0,80},${LITERAL}){1,20})|(${MARKED})(\\}/[^"'\`\\s]{0,300}|(?:\\s{0,80}(?:[/+]${LITERAL}|\\.(?:joinpath|with_name)\\(${LITERAL}(?:,${LITERAL}){0,20}\\)?)){0,20})`,
  "g",
);
const MOST_VARIABLES = 20;
const MOST_NESTED_CALLS = 10;

/**
 * Finds the paths that a program builds from `__dirname` or `__file__`, such as `../charts/web`. A use with no literal
 * after it gives the directory alone. `rest` is the text without them.
 */
export function pathsFromOwnDirectory(source: string, isImportable: boolean): { paths: string[]; rest: string } {
  if (!/__(?:dirname|file__|filename)|import\.meta/.test(source)) return { paths: [], rest: source };
  const paths: string[] = [];
  const text = inlineVariables(markOwnPath(source), isImportable)
    // The directories above a module are searched for imports already.
    .replace(new RegExp(`sys\\.path\\.\\w{1,10}\\((?:\\d, )?${MARKED}\\)`, "g"), "");
  const rest = text.replace(BUILT_PATH, (_, ...groups: (string | undefined)[]) => {
    const [mark = "", tail = ""] = groups[0] ? groups : groups.slice(2);
    const literals = tail.startsWith("}")
      ? [tail.slice(1)]
      : tail.split(/["'`]/).filter((__, index) => index % 2 === 1);
    const levels = mark.length - MARK.length + (tail.includes(".with_name(") ? 1 : 0);
    const path = posix.join("file", "../".repeat(levels), ...literals);
    // The file's own path, as in a log line, reads nothing.
    if (path !== "file") paths.push(path);
    return "";
  });
  return { paths, rest };
}

function markOwnPath(source: string): string {
  return resolveParents(
    source
      .replace(/^const __(?:dirname|filename) = .*/gm, "")
      .replace(SCRIPT_DIRECTORY, `${MARK}^`)
      .replace(PYTHON_FILE, MARK),
  );
}

function resolveParents(source: string): string {
  let text = source;
  for (let round = 0, before = ""; text !== before && round < MOST_NESTED_CALLS; round++) {
    before = text;
    text = text
      .replace(SAME_PATH, "$1$2")
      .replace(
        PARENT,
        (_, called?: string, owner?: string, index = "0") => `${called ?? owner}${"^".repeat(Number(index) + 1)}`,
      );
  }
  return text;
}

/** After `ROOT = Path(__file__).parent.parent`, `ROOT / "charts"` names one folder, and not all that is in `ROOT`. */
function inlineVariables(source: string, isImportable: boolean): string {
  let text = source;
  const done = new Set<string>();
  while (done.size < MOST_VARIABLES) {
    const definition = [...text.matchAll(DEFINITION)].find(([, , , name = ""]) => !done.has(name));
    if (!definition) break;
    const [line, indent, exported, name = "", mark = ""] = definition;
    done.add(name);
    const uses = new RegExp(`(?<![\\w.])${name}\\b(?! ?=)`, "g");
    const after = text.slice(definition.index + line.length);
    const isSearchPath = new RegExp(`sys\\.path\\..{0,30}\\b${name}\\b`).test(after);
    // Another module that imports the variable can add any path to it.
    const isShared = exported || (isImportable && !indent && !name.startsWith("_") && !isSearchPath);
    text = resolveParents(text.slice(0, definition.index) + (isShared ? line : "") + after.replace(uses, mark));
  }
  return text;
}
