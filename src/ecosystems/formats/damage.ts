import { parse, TomlError } from "smol-toml";
import { withoutBom } from "../../edits/edit.ts";
import type { Files } from "../../model/source.ts";
import { parseJson } from "../../parse/json.ts";

/** Why one of some manifests or lockfiles cannot be trusted to say what it seems to. */
export function damageAmong(files: Files, paths: Iterable<string>): string | undefined {
  for (const path of paths) {
    const text = files.read(path);
    const damage = text && damageIn(path, text);
    if (damage) return `${path} ${damage}`;
  }
  return undefined;
}

function damageIn(path: string, text: string): string | undefined {
  if (path.endsWith(".lockb")) return "is binary; `bun install --save-text-lockfile` writes one that can be read";
  if (text.includes("\0")) return "is saved as UTF-16; save it as UTF-8";
  if (/^\uFEFF?<{7} /m.test(text)) return "has a merge conflict";
  if (path.endsWith(".json")) return parseJson(text) === undefined ? "is not valid JSON" : undefined;
  return path.endsWith(".toml") ? tomlError(text) : undefined;
}

function tomlError(text: string): string | undefined {
  try {
    parse(withoutBom(text), { integersAsBigInt: true });
    return undefined;
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return `is not valid TOML at line ${error.line}`;
  }
}
