import { posix } from "node:path";
import { isObject, stringAt, valueAt } from "../../../model/source.ts";
import { parseJson } from "../../../parse/json.ts";
import type { LockEntry, NameFilter } from "../manager.ts";
import { scanLockfile } from "../shared/lock.ts";

export interface NodeLockEntry extends LockEntry {
  /** The directory, from the lockfile's, whose code gets this copy. */
  owner?: string;
  /** Yarn: the ranges that resolve to it. */
  ranges?: string[];
}

/** Scans for the wanted names, since parsing a large YAML lockfile takes seconds. */
export function nodeLockEntries(text: string, filter: NameFilter, path: string): NodeLockEntry[] {
  const name = posix.basename(path);
  if (name === "yarn.lock") return yarnEntries(text, filter);
  if (name === "pnpm-lock.yaml") return [...pnpmImporters(text, filter), ...pnpmPackages(text, filter)];
  if (name === "bun.lockb") return [];
  return name === "bun.lock" ? bunEntries(text, filter) : npmEntries(text, filter);
}

function npmEntries(text: string, filter: NameFilter): NodeLockEntry[] {
  const lock = parseJson(text);
  const packages = valueAt(lock, "packages");
  // Version 1 of the format has only `dependencies`, by name.
  const table = packages ?? valueAt(lock, "dependencies");
  if (!isObject(table)) return [];
  return Object.keys(table).flatMap((key) => {
    const at = key.lastIndexOf("node_modules/");
    const name = packages ? key.slice(at + "node_modules/".length) : key;
    const version = (at !== -1 || !packages) && filter(name) ? stringAt(table, key, "version") : undefined;
    if (!version) return [];
    const start = text.indexOf('"version"', text.indexOf(`"${key}": {`));
    return [{ name, version, start, owner: at > 0 ? key.slice(0, at - 1) : "." }];
  });
}

function yarnEntries(text: string, filter: NameFilter): NodeLockEntry[] {
  return [...text.matchAll(/^\uFEFF?"?(@?[\w./-]{1,214})@([^\n]{1,4000}):\r?\n {2}version:? "?(\d[\w.+-]{0,63})/gm)]
    .filter(([, name = "", , version]) => filter(name) && version !== "0.0.0-use.local")
    .map(({ 0: whole, 1: name = "", 2: key = "", 3: version = "", index }) => ({
      name,
      version,
      start: index + whole.length,
      ranges: key.split(", ").map((part) => part.replaceAll('"', "").replace(`${name}@`, "").replace(/^npm:/, "")),
    }));
}

/** Each project's direct dependencies, in versions 5 to 9 of the format. */
function pnpmImporters(text: string, filter: NameFilter): NodeLockEntry[] {
  const end = text.lastIndexOf("\npackages:");
  const entries: NodeLockEntry[] = [];
  const keys: string[] = [];
  const lines = text
    .slice(0, end === -1 ? undefined : end)
    .matchAll(/^( {0,8})['"]?([^\s'":]{1,500})['"]?:(?: (\d[\d.]{0,30}[\w.+-]{0,63}))?/gm);
  for (const { 1: indent = "", 2: key = "", 3: value, index } of lines) {
    keys.splice(Math.floor(indent.length / 2), keys.length, key);
    const [owner, section, name, field = "version"] = keys[0] === "importers" ? keys.slice(1) : [".", ...keys];
    if (value && name && field === "version" && /dependencies$/i.test(section ?? "") && filter(name)) {
      entries.push({ name, version: value.split("_")[0] ?? value, start: index, owner });
    }
  }
  return entries;
}

function pnpmPackages(text: string, filter: NameFilter): NodeLockEntry[] {
  const keys = /^ {2}['"]?\/?((?:@[\w.-]{1,100}\/)?[\w.-]{1,200})[@/](\d+\.\d+\.\d+[a-zA-Z\d.+-]{0,63})/gm;
  return scanLockfile(text, keys, filter);
}

function bunEntries(text: string, filter: NameFilter): NodeLockEntry[] {
  return scanLockfile(text, /^ {4}"([@\w./-]{1,214})": \["\1@(\d[\w.+-]{0,63})"/gm, filter);
}
