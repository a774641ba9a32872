import { posix } from "node:path";

const SOURCE =
  /\.(?:[cm]?[jt]sx?|py|go|cs|fs|java|kts?|gradle|ya?ml|json|toml|xml|(?:cs|fs|vb)proj|props|targets|sh)$|(?:^|\/)(?:go\.mod|Dockerfile)$/;
/** These list a whole workspace, or are read by their own rules. */
const LISTING =
  /^(?:package(?:-lock)?\.json|npm-shrinkwrap\.json|pnpm-(?:lock|workspace)\.yaml|tsconfig[\w.-]*\.json)$/;
const RELATIVE = /(?<![\w.])(?:\.\.[/\\]|\.[/\\](?=[\w.]))[^\s"'`<>(),;:#\]]{0,300}|(?<=["'])\.\.(?=["'])/g;
const REQUIREMENT =
  /^(?:-[rce] ?|--(?:requirement|constraint|editable)[ =]|[\w.-]{1,100} ?@ ?(?=file:)|(?=\.))(?:file:(?:\/\/)?)?([^\s#[]{1,300})/gm;
const PATH_SOURCE = /\bpath ?= ?["']([^"'\n]{1,300})["']/g;

/** The relative paths that a file names: imports, charts, manifests, included requirements and path dependencies. */
export function relativePathsIn(path: string, read: () => string): string[] {
  const name = posix.basename(path);
  const isRequirements = /(?:requirements|constraints)[\w./-]{0,200}\.(?:txt|in)$/.test(path);
  if (isRequirements) return groupsOf(read().replace(/^\uFEFF/, ""), REQUIREMENT).map(fixedPart);
  if (!SOURCE.test(path) || LISTING.test(name)) return [];
  const text = withJoinsMade(read());
  const sources = name === "pyproject.toml" ? groupsOf(text, PATH_SOURCE) : [];
  return [...new Set([...(text.match(RELATIVE) ?? []), ...sources].map(fixedPart))];
}

export function groupsOf(text: string, pattern: RegExp): string[] {
  return [...new Set(Array.from(text.matchAll(pattern), (match) => match[1] ?? ""))];
}

/** Spells `join(__dirname, "..", "charts")` and `Path(__file__).parent.parent / "charts"` as plain paths. */
function withJoinsMade(text: string): string {
  return text
    .replace(
      /__file__\)(?:\.(?:resolve|absolute)\(\))?(?:((?:\.parent\b){2,10})|\.parents\[([1-9])\])/g,
      (_, chain?: string, index?: string) => {
        const levels = chain ? chain.length / ".parent".length - 1 : Number(index);
        return `"${Array(levels).fill("..").join("/")}"`;
      },
    )
    .replace(/["']\.\.(?:[\w./-]{0,200}["']\s{0,40}[,/]\s{0,40}["']){1,20}/g, (parts) =>
      parts.replace(/(?<!^)["']\s*[,/]\s*["']/g, "/"),
    );
}

/** Up to the directory in which a glob or an interpolation starts. */
export function fixedPart(reference: string): string {
  const path = reference.replaceAll("\\", "/");
  const variable = path.search(/[$*{%?]/);
  return variable === -1 ? path : path.slice(0, path.lastIndexOf("/", variable) + 1);
}
