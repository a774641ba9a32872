import { lineBelow } from "../../../edits/append.ts";
import { applyEdits, indentAt } from "../../../edits/edit.ts";
import { type Attempt, declined, done } from "../../../model/fact.ts";
import type { Files, SourceFile } from "../../../model/source.ts";
import { code } from "../../../text/prose.ts";
import { appendToArray, type TomlValue, tomlValues } from "../../formats/toml.ts";
import { keyOf } from "../../packages.ts";
import type { Declaration, LockEntry, NameFilter } from "../manager.ts";
import { scanLockfile } from "../shared/lock.ts";
import { parseRequirement } from "./requirements.ts";

const REQUIREMENT_LIST =
  /^(?:project\/dependencies|project\/optional-dependencies\/[^/]+|dependency-groups\/[^/]+|tool\/uv\/(dev|constraint|override)-dependencies)$/;
const POETRY_ENTRY = /^tool\/poetry\/(?:(?:group\/[^/]+\/|dev-)?dependencies)\/([^/]+)(?:\/(version|git|path|url))?$/;
const UV_SOURCE = /^tool\/uv\/sources\/([^/]+)\/(?:git|path|url|workspace)$/;

/** PEP 621's lists, dependency groups, and uv's and Poetry's own tables. */
export function pyprojectDeclarations(files: Files, path: string): Declaration[] {
  const values = tomlValues(files.read(path) ?? "");
  const sourced = new Set(values.map((value) => keyOf("pypi", UV_SOURCE.exec(value.path.join("/"))?.[1] ?? "")));
  return values
    .filter(({ kind }) => kind === "string")
    .flatMap(({ path: keys, text, start, end }): Declaration[] => {
      const [, name, field = "version"] = POETRY_ENTRY.exec(keys.join("/")) ?? [];
      if (name)
        return name === "python" ? [] : [{ name, range: field === "version" ? text : `@ ${field}`, path, start, end }];
      const list = REQUIREMENT_LIST.exec(keys.join("/"));
      const requirement = list && parseRequirement(text, path, start);
      if (!requirement) return [];
      const limitOnly = list[1] === "constraint" || list[1] === "override";
      const isSourced = sourced.has(keyOf("pypi", requirement.name));
      const fixed = isSourced
        ? `${code(path)} takes ${code(requirement.name)} from a source, not a registry`
        : undefined;
      return [{ ...requirement, limitOnly, fixed }];
    })
    .sort((a, b) => Number(!!a.limitOnly) - Number(!!b.limitOnly));
}

export function projectDependencies(values: TomlValue[]): TomlValue | undefined {
  return values.find(({ path, kind }) => kind === "array" && path.join("/") === "project/dependencies");
}

export function addToPyproject(files: Files, path: string, name: string, range: string): Attempt<SourceFile[]> {
  const text = files.read(path) ?? "";
  const values = tomlValues(text);
  const list = projectDependencies(values);
  if (list) {
    const quote = list.items[0]?.quote === "'" ? "'" : '"';
    const edits = appendToArray(text, list, quote + name + range + quote);
    return done([{ path, text: applyEdits(text, edits) }]);
  }
  const last = values.findLast(({ path: keys }) => keys.slice(0, -1).join("/") === "tool/poetry/dependencies");
  if (!last) return declined(`${code(path)} has no list of dependencies`);
  // An array's items have its path, and come after it.
  const { start, end } = values.find((value) => value.path.join("/") === last.path.join("/")) ?? last;
  const line = `${indentAt(text, start)}${name.includes(".") ? `"${name}"` : name} = "${range}"`;
  return done([{ path, text: applyEdits(text, [lineBelow(text, end, line)]) }]);
}

/** uv.lock and poetry.lock both start each package with these two lines. */
export function pythonLockEntries(text: string, filter: NameFilter): LockEntry[] {
  return scanLockfile(text, /^name = "([\w.-]{1,200})"\r?\nversion = "([^"\n]{1,64})"/gm, filter);
}
