import type { Prose } from "../../../model/diagnosis.ts";
import type { Evidence, Project } from "../../../model/evidence.ts";
import { knownValue } from "../../../model/fact.ts";
import type { NameOrigin } from "../../../model/intent.ts";
import { bareStackName } from "../../../model/run.ts";
import { type Files, isObject, type Json, valueAt } from "../../../model/source.ts";
import { readYaml } from "../../../parse/yaml.ts";
import { stackFiles } from "../../../pulumi/project.ts";
import { isLockfile, isUnder } from "../../../text/files.ts";
import { code } from "../../../text/prose.ts";
import { placesOfWord } from "../../../text/words.ts";

const SOURCE_FILE = /\.(?:[cm]?[jt]s|py|go|cs|java)$/;
const DATA_FILE = /\.(?:json|ya?ml|toml|csv|txt)$/;
/** Past these, the rest of a program is not searched for a name. */
const MAX_FILES = 500;
const MAX_CHANGED_FILES = 50;

const READS_STACK = /get_stack|getStack|\.Stack\(\)|StackName/;
const STRING = /"([^"\\\n]{1,250})"|'([^'\\\n]{1,250})'|`([^`\\\n]{1,250})`/g;
/** The setting's name in `config.get("prefix") or "shop"`, whose other string is its default. */
const OPTIONAL_SETTING = /(?:conf|cfg)\w{0,20}(?:\([^()]{0,80}\))?\.get\w{0,10}\((?:ctx, )?["']([\w:.-]{1,100})["']/i;

/** What the program's text says on one side of the pull request. */
interface ProgramText {
  /** Its sources, the data files beside them and the settings that all stacks share, in lower case. */
  all: string;
  /** Its strings, without those that are only compared or are keys. */
  strings: Set<string>;
  readsStack: boolean;
  /** The values of the settings that it reads and that may differ between stacks, each with the setting's name. */
  settings: Map<string, string>;
}

interface Sides {
  base: ProgramText;
  head: ProgramText;
  /** Whether the text of the base is known for a changed part of the program. */
  hasBase: boolean;
  /** The other sources of the repository, which the program may import, in lower case. */
  sharedCode(): string;
}

/** A name's origin, and for each part that may differ between stacks, where that part may come from. */
export interface JudgedName extends Omit<NameOrigin, "perStack"> {
  doubts: Map<string, Prose>;
}

const sidesByEvidence = new WeakMap<Evidence, Sides>();

/** A stack file's plain values, by their paths. */
function settingsIn(text: string | undefined): Map<string, string> {
  const leaves = (value: Json | undefined, path: string): [string, string][] => {
    if (Array.isArray(value) || isObject(value))
      return Object.entries(value).flatMap(([key, inner]) => (key === "secure" ? [] : leaves(inner, `${path} ${key}`)));
    return typeof value === "string" || typeof value === "number" ? [[path.trim(), String(value)]] : [];
  };
  const reading = readYaml(text ?? "");
  return new Map(reading.ok ? leaves(valueAt(reading.value[0]?.value, "config"), "") : []);
}

interface Setting {
  path: string;
  value: string;
  /** False where the other stack files show it to be the same, or to be each stack's name. */
  varies: boolean;
}

function settingsOf({ run }: Evidence, files: Files, project: Project, read: Files["read"]): Setting[] {
  const current = bareStackName(run.stack ?? "");
  const all = stackFiles(files, project).map(({ stack, path }) => ({ stack, settings: settingsIn(read(path)) }));
  const others = all.filter(({ stack }) => stack !== current);
  const own = all.find(({ stack }) => stack === current)?.settings ?? [];
  // The run also has the settings that the project file, the workflow or the backend gives.
  return [...Object.entries(run.config).sort(), ...own].map(([path, value]) => {
    const isSame = others.length > 0 && others.every(({ settings }) => settings.get(path) === value);
    const isStack = value === current && others.every(({ stack, settings }) => settings.get(path) === stack);
    return { path, value, varies: !isSame && !isStack };
  });
}

function programText(paths: string[], read: Files["read"], given: Setting[]): ProgramText {
  const textOf = (pattern: RegExp): string =>
    paths.flatMap((path) => (pattern.test(path) && read(path)) || []).join("\n");
  const source = textOf(SOURCE_FILE);
  const all = [source, textOf(DATA_FILE), ...given.flatMap(({ value, varies }) => (varies ? [] : value))]
    .join("\n")
    .toLowerCase();
  const settings = new Map<string, string>();
  for (const { path, value } of given.filter(({ varies }) => varies)) {
    const key = path.split(" ")[0]?.split(":").at(-1) ?? "";
    if (new RegExp(`["'._:]${key.replace(/\W/g, "\\$&")}`, "i").test(source)) settings.set(value, key);
  }
  const strings = new Set<string>();
  for (const line of source.split("\n")) {
    const key = OPTIONAL_SETTING.exec(line)?.[1];
    for (const { 0: quoted, index } of line.matchAll(STRING)) {
      const [value, before] = [quoted.slice(1, -1), line.slice(Math.max(index - 12, 0), index)];
      const isKey = line[index + quoted.length] === ":" && /(?:^|[{,])\s*$/.test(before);
      if (key && value !== key && /(?:\bor|\|\||\?\?|,|\.orElse\() ?$/.test(before)) settings.set(value, key);
      else if (!isKey && !/(?:[=!]=|\bcase|\.equals\() ?$/.test(before)) strings.add(value);
    }
  }
  return { all, strings, settings, readsStack: READS_STACK.test(source) };
}

function readSides(evidence: Evidence, files: Files, project: Project): Sides {
  const isProgram = (path: string): boolean =>
    SOURCE_FILE.test(path) || (DATA_FILE.test(path) && !isLockfile(path) && !/(?:^|\/)Pulumi\.[^/]+$/.test(path));
  const isNear = (path: string): boolean => isUnder(project.directory, path) || isUnder(project.programDirectory, path);
  const changed = (knownValue(evidence.change)?.files ?? [])
    .filter(({ path }) => SOURCE_FILE.test(path) || (isNear(path) && DATA_FILE.test(path) && !isLockfile(path)))
    .toSorted((a, b) => Number(isNear(b.path)) - Number(isNear(a.path)));
  const before = new Map(changed.slice(0, MAX_CHANGED_FILES).map((file) => [file.path, file.before]));
  const paths = [...new Set([...before.keys(), ...files.paths().filter(isNear)])].filter(isProgram).slice(0, MAX_FILES);
  const side = (read: Files["read"]): ProgramText =>
    programText(paths, read, settingsOf(evidence, files, project, read));
  const elsewhere = (): string[] =>
    files.paths().filter((path) => SOURCE_FILE.test(path) && !isNear(path) && !before.has(path));
  let shared: string | undefined;
  return {
    sharedCode: () =>
      (shared ??= elsewhere()
        .slice(0, MAX_FILES)
        .map((path) => files.read(path))
        .join("\n")
        .toLowerCase()),
    base: side((path) => before.get(path) ?? files.read(path)),
    head: side((path) => files.read(path)),
    hasBase: before.size > 0 && changed.length <= MAX_CHANGED_FILES && ![...before.values()].includes(undefined),
  };
}

/** Whether a longer string of the program spells a value out at one of its places in a name. */
function isSpeltOut({ strings }: ProgramText, name: string, value: string, at: number): boolean {
  for (let start = at; start >= 0; start--)
    for (let end = at + value.length; end <= name.length; end++)
      if (end - start > value.length && strings.has(name.slice(start, end))) return true;
  return false;
}

function originIn(text: ProgramText, name: string, stack: string): JudgedName {
  const doubts = new Map<string, Prose>();
  if (text.strings.has(name) && name !== stack && !text.settings.has(name)) return { literal: true, doubts };
  const computedPlaces = (value: string): number[] =>
    placesOfWord(name, value).filter((at) => !isSpeltOut(text, name, value, at));
  for (const [value, key] of text.settings)
    if (computedPlaces(value).length > 0) doubts.set(value, `the setting ${code(key)}`);
  const places = computedPlaces(stack);
  const isWritten = text.strings.has(stack);
  if (places.length === 0 || (!text.readsStack && (isWritten || doubts.has(stack)))) return { doubts };
  if (isWritten || places.length < placesOfWord(name, stack).length)
    doubts.set(stack, "a string and not from the stack's name");
  return { stack, doubts };
}

/** Doubts the words of a name that no text of the repository holds. They may be an environment variable's or a lookup's. */
function doubtUnknownWords(judged: JudgedName, words: string, isKnown: (word: string) => boolean): void {
  // Short numbers are counted out by loops; a long one may be an account's.
  for (const word of words.match(/\p{L}+|\d{6,}/gu) ?? [])
    if (![...judged.doubts.keys()].some((value) => value.includes(word)) && !isKnown(word))
      judged.doubts.set(word, "outside the program");
}

/** A name, and the start of it that the program chose. A chart or a manifest adds the rest. */
export interface ResourceNaming {
  name: string;
  chosen: string;
}

/** How the program came to a resource's former and present names, judged by its text before and after the pull request. */
export function nameOrigins(
  evidence: Evidence,
  stack: string,
  former: ResourceNaming,
  present: ResourceNaming,
): { name: JudgedName; formerName: JudgedName } | undefined {
  const [files, project] = [knownValue(evidence.files), knownValue(evidence.project)];
  // A name in Pulumi YAML is always written out.
  if (!files || !project || project.language === "yaml") return undefined;
  const sides = sidesByEvidence.get(evidence) ?? readSides(evidence, files, project);
  sidesByEvidence.set(evidence, sides);
  const isIn = (text: ProgramText, word: string): boolean =>
    `${stack} ${project.name}`.includes(word) ||
    text.all.includes(word.toLowerCase()) ||
    sides.sharedCode().includes(word.toLowerCase());
  const [formerName, name] = [originIn(sides.base, former.name, stack), originIn(sides.head, present.name, stack)];
  doubtUnknownWords(name, present.chosen, (word) => isIn(sides.head, word));
  // Without the base's text, a word that the pull request removed is missing too.
  doubtUnknownWords(formerName, former.chosen, (word) =>
    sides.hasBase ? isIn(sides.base, word) : !name.doubts.has(word),
  );
  return { name, formerName };
}
