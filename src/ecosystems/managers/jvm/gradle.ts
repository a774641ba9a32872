import { posix } from "node:path";
import { lineBelow } from "../../../edits/append.ts";
import { applyEdits, indentAt } from "../../../edits/edit.ts";
import { type Attempt, declined, done } from "../../../model/fact.ts";
import type { Files, SourceFile } from "../../../model/source.ts";
import { code } from "../../../text/prose.ts";
import { type TomlValue, tomlValues } from "../../formats/toml.ts";
import { nearest, upFrom } from "../../workspace.ts";
import type { Declaration, LockEntry, NameFilter } from "../manager.ts";
import { scanLockfile } from "../shared/lock.ts";
import { resolveValue, type Value } from "../shared/properties.ts";

export const BUILD_SCRIPTS = ["build.gradle", "build.gradle.kts"];

const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|\/\/[^\n]*|\/\*[\s\S]*?(?:\*\/|$)/g;
/** `'group:name:1.0'` */
const COORDINATES = /["']([\w.-]{1,200}):([\w.-]{1,200}):([^"':@\n]{1,100})(?=["':@])/dg;
/** `group: 'a', name: 'b', version: '1.0'`, whose version may be a variable. */
const NAMED_ARGUMENTS =
  /group\s{0,40}[:=]\s{0,40}["']([\w.-]{1,200})["'],\s{0,99}name\s{0,40}[:=]\s{0,40}["']([\w.-]{1,200})["'],\s{0,99}version\s{0,40}[:=]\s{0,40}(?:["']([^"'\n]{1,100})["']|([\w.]{1,100}))/dg;
/** `a = '1.0'`, `val a by extra("1.0")`, `set('a', '1.0')` or `extra["a"] = "1.0"`. */
const ASSIGNMENT =
  /(?:^|[\s.{;])(\w{1,100})(?:: ?String)?(?:[ \t]{0,40}=[ \t]{0,40}| by extra\()["']([^"'\n]{1,100})["']|(?:set\(|extra\[)["'](\w{1,100})["'](?:,[ \t]{0,40}|\][ \t]{0,40}=[ \t]{0,40})["']([^"'\n]{1,100})["']/dg;
/** A line of gradle.properties. */
const PROPERTY = /^[ \t\uFEFF]{0,99}([\w.]{1,100})[ \t]{0,40}[=:][ \t]{0,40}(\S{1,100})/dgm;

/** A script with its comments blanked, and each character where it was. */
function scriptAt(files: Files, path: string): string {
  return (files.read(path) ?? "").replace(STRING_OR_COMMENT, (found) =>
    found.startsWith("/") ? " ".repeat(found.length) : found,
  );
}

/** The last group that matched, which is the version in each of these patterns. */
function lastGroup(match: RegExpExecArray, path: string): Value {
  const group = match.findLastIndex((text) => text !== undefined);
  const [start = 0, end = 0] = match.indices?.[group] ?? [];
  return { range: match[group] ?? "", path, start, end };
}

/** What a Groovy or Kotlin script declares in plain text, in variables, or through the version catalog. */
export function gradleDeclarations(files: Files, path: string): Declaration[] {
  const script = scriptAt(files, path);
  const variable = (name: string): Value[] =>
    variableIn(files, posix.dirname(path), name.replace(/^(?:(?:rootProject|project|ext)\.)+/, ""));
  const written = [...script.matchAll(COORDINATES), ...script.matchAll(NAMED_ARGUMENTS)].map((match) => {
    const value = lastGroup(match, path);
    return {
      name: `${match[1]}:${match[2]}`,
      ...resolveValue(match[4] ? { ...value, range: `$${match[4]}` } : value, variable),
    };
  });
  const catalog = nearest(files, posix.dirname(path), "gradle/libs.versions.toml");
  const used = new Set(script.match(/libs\.[\w.]+/g));
  const isUsed = (alias: string): boolean =>
    script.includes("libs.bundles.") || used.has(`libs.${alias.replace(/[-_]/g, ".")}`);
  return [...written, ...(catalog ? catalogDeclarations(files, catalog, isUsed) : [])];
}

function variableIn(files: Files, directory: string, name: string): Value[] {
  const paths = upFrom(directory).flatMap((above) =>
    [...BUILD_SCRIPTS, "gradle.properties"].map((file) => posix.join(above, file)),
  );
  for (const path of paths) {
    const matches = path.endsWith(".properties")
      ? (files.read(path) ?? "").matchAll(PROPERTY)
      : scriptAt(files, path).matchAll(ASSIGNMENT);
    const values = [...matches]
      .filter((match) => (match[1] ?? match[3]) === name)
      .map((match) => lastGroup(match, path));
    if (values.length > 0) return values;
  }
  return [];
}

export function catalogDeclarations(
  files: Files,
  path: string,
  isUsed: (alias: string) => boolean = () => true,
): Declaration[] {
  const strings = tomlValues(files.read(path) ?? "").filter(({ kind }) => kind === "string");
  const byPath = new Map(strings.map((value) => [value.path.join("/"), value]));
  const versionAt = (at: string): TomlValue | undefined =>
    ["", "/strictly", "/require", "/prefer"].map((rich) => byPath.get(at + rich)).find(Boolean);
  const aliases = new Set(
    strings.flatMap(({ path: [table, alias = ""] }) => (table === "libraries" && isUsed(alias) ? [alias] : [])),
  );
  return [...aliases].flatMap((alias): Declaration[] => {
    const field = (name: string): string | undefined => byPath.get(`libraries/${alias}/${name}`)?.text;
    const short = byPath.get(`libraries/${alias}`);
    const [group, artifact, range] = short?.text.split(":") ?? [];
    if (short)
      return range
        ? [{ name: `${group}:${artifact}`, range, path, start: short.end - range.length, end: short.end }]
        : [];
    const version = versionAt(`libraries/${alias}/version`) ?? versionAt(`versions/${field("version/ref")}`);
    const name = field("module") ?? `${field("group")}:${field("name")}`;
    return version ? [{ name, range: version.text, path, start: version.start, end: version.end }] : [];
  });
}

export function addToGradle(files: Files, path: string, name: string, range: string): Attempt<SourceFile[]> {
  const text = files.read(path) ?? "";
  const script = scriptAt(files, path);
  // One that is indented belongs to `buildscript` or to other projects.
  const block = /^\uFEFF?dependencies ?\{(?=[ \t]*\r?\n)/m.exec(script);
  if (!block) return declined(`${code(path)} has no plain \`dependencies\` block`);
  const first = script.indexOf("\n", block.index) + 1;
  const quote = /implementation ?\(?(["'])/.exec(script)?.[1] ?? '"';
  const coordinates = `${quote}${name}:${range}${quote}`;
  const call = path.endsWith(".kts") || script.includes("implementation(") ? `(${coordinates})` : ` ${coordinates}`;
  const line = `${indentAt(text, first) || "    "}implementation${call}`;
  return done([{ path, text: applyEdits(text, [lineBelow(text, block.index, line)]) }]);
}

export function gradleLockEntries(text: string, filter: NameFilter): LockEntry[] {
  return scanLockfile(text, /^([\w.-]{1,200}:[\w.-]{1,200}):([\w.+-]{1,100})=/gm, filter);
}
