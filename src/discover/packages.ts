import { posix } from "node:path";
import { parse } from "jsonc-parser";
import { keyOf } from "../ecosystems/packages.ts";
import { upFrom } from "../ecosystems/workspace.ts";
import { type Files, isObject, stringAt, valueAt } from "../model/source.ts";
import { parseJson } from "../parse/json.ts";
import { fixedPart, groupsOf } from "./paths.ts";

const DEPENDENCY_FIELDS = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"];
const NODE_IMPORT = /\b(?:from |import ?\(?|require\()["']((?:@[\w.-]{1,100}\/)?\w[\w.-]{0,100})/g;
const PYTHON_IMPORT = /^[ \t]{0,40}(?:from|import) (\.{0,10}\w{0,100})/gm;
const QUOTED_NAME = /(?:["']|^)(\w[\w.-]{0,100})/gm;
const GO_IMPORT = /"([\w.-]{1,100}(?:\/[\w.-]{1,100}){0,20})"/g;
const ARTIFACT = /<artifactId>([\w.-]{1,200})</g;
const GRADLE_PROJECT = /\bproject\((?:path ?[:=] ?)?["']:([\w:.-]{1,200})["']/g;

/** The repository's own packages, which other packages use by name rather than by path. */
export class PackageIndex {
  readonly #files: Files;
  /** From `<ecosystem> <name>` to the directories that declare that name. */
  readonly #directories = new Map<string, string[]>();

  constructor(files: Files) {
    this.#files = files;
    for (const path of files.paths()) {
      const key = declaredKey(posix.basename(path), () => files.read(path) ?? "");
      if (key) this.#directories.set(key, [...(this.#directories.get(key) ?? []), posix.dirname(path)]);
    }
  }

  /** The paths that a file may use by name. Some need not exist. */
  usedBy(path: string, read: () => string): string[] {
    const name = posix.basename(path);
    const directory = posix.dirname(path);
    const named = (ecosystem: string, names: string[]): string[] =>
      names
        .flatMap((used) => this.#directories.get(`${ecosystem} ${used}`) ?? [])
        .filter((found) => found !== directory);
    if (name === "package.json") {
      const dependencies = DEPENDENCY_FIELDS.flatMap((field) => entriesAt(parseJson(read()), field));
      const linked = dependencies.flatMap(
        ([, range]) => /^(?:(?:file|link|portal):|(?:workspace:)?(?=\.))(.+)/.exec(String(range))?.[1] ?? [],
      );
      return [
        ...named(
          "npm",
          dependencies.map(([used]) => used),
        ),
        ...linked.map((link) => posix.join(directory, link, ".")),
      ];
    }
    if (/^tsconfig[\w.-]*\.json$/.test(name)) return tsconfigPaths(directory, read());
    if (/\.[cm]?[jt]sx?$/.test(name)) return named("npm", groupsOf(read(), NODE_IMPORT));
    if (name === "pyproject.toml")
      return named(
        "pypi",
        groupsOf(withoutMembers(read()), QUOTED_NAME).map((used) => keyOf("pypi", used)),
      );
    if (name.endsWith(".py"))
      return groupsOf(read(), PYTHON_IMPORT).flatMap((module) => pythonPlaces(directory, module));
    if (name.endsWith(".go")) return groupsOf(read(), GO_IMPORT).flatMap((imported) => this.#goPackages(imported));
    if (name === "pom.xml") return named("maven", artifactsIn(read()));
    if (!/^build\.gradle(?:\.kts)?$/.test(name)) return [];
    const top = upFrom(directory).find((place) =>
      ["", ".kts"].some((end) => this.#files.read(posix.join(place, `settings.gradle${end}`))),
    );
    return groupsOf(read(), GRADLE_PROJECT).map((project) => posix.join(top ?? directory, ...project.split(":")));
  }

  #goPackages(imported: string): string[] {
    const parts = imported.split("/");
    return parts.flatMap((_, index) => {
      const directories = this.#directories.get(`go ${parts.slice(0, index + 1).join("/")}`) ?? [];
      return directories.map((directory) => posix.join(directory, ...parts.slice(index + 1)));
    });
  }
}

function declaredKey(name: string, read: () => string): string | undefined {
  const key = (ecosystem: string, declared: string | undefined): string | undefined =>
    declared && `${ecosystem} ${declared}`;
  if (name === "package.json") return key("npm", stringAt(parseJson(read()), "name"));
  if (name === "go.mod") return key("go", /^\uFEFF?module "?([^\s"]{1,300})/m.exec(read())?.[1]);
  if (name === "pyproject.toml")
    return key("pypi", keyOf("pypi", /^name ?= ?["']([\w.-]{1,100})/m.exec(read())?.[1] ?? ""));
  return name === "pom.xml" ? key("maven", artifactsIn(read())[0]) : undefined;
}

/** Its own first. The parent is left out: that is one file, and not all the modules below it. */
function artifactsIn(pom: string): string[] {
  const [start, end] = [pom.indexOf("<parent>"), pom.indexOf("</parent>")];
  return groupsOf(start === -1 ? pom : pom.slice(0, start) + pom.slice(end), ARTIFACT);
}

function entriesAt(value: unknown, ...path: string[]): [string, unknown][] {
  const found = valueAt(value, ...path);
  return isObject(found) ? Object.entries(found) : [];
}

/** What it extends, and all that its aliases can stand for. */
function tsconfigPaths(directory: string, text: string): string[] {
  const settings: unknown = parse(text);
  const base = posix.join(directory, stringAt(settings, "compilerOptions", "baseUrl") ?? ".");
  const aliased = entriesAt(settings, "compilerOptions", "paths").flatMap(([, targets]) => targets);
  const extended = [valueAt(settings, "extends") ?? []].flat();
  return [
    ...aliased.map((target) => posix.join(base, fixedPart(String(target)), ".")),
    ...extended.map((target) => posix.join(directory, String(target))),
  ];
}

/** A workspace lists its members without depending on them. */
function withoutMembers(text: string): string {
  return text.replace(/^members ?= ?\[[^[\]]*\]/gm, "");
}

/** `PYTHONPATH` or an editable install can make any directory above a root for imports. */
function pythonPlaces(directory: string, module: string): string[] {
  const name = module.replace(/^\.+/, "");
  const dots = module.length - name.length;
  if (dots > 0) return [posix.join(directory, "../".repeat(dots - 1), name, ".")];
  return name ? upFrom(directory).flatMap((place) => [posix.join(place, name), posix.join(place, "src", name)]) : [];
}
