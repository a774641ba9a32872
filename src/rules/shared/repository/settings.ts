import type { Evidence } from "../../../model/evidence.ts";
import { knownValue } from "../../../model/fact.ts";
import type { YamlPath } from "../../../model/intent.ts";
import type { Files, Json, Location } from "../../../model/source.ts";
import { readYaml } from "../../../parse/yaml.ts";

/** A YAML file of the repository: a project, a stack file or a workflow. */
export interface SettingsFile {
  path: string;
  value: Json;
  /** Undefined when the file has no such key. */
  locate(...keys: YamlPath): Location | undefined;
}

/** A rule may ask once for each of a thousand messages. */
const parsed = new WeakMap<Files, Map<string, SettingsFile | undefined>>();

/** Undefined when the file is absent or does not parse. */
export function readSettings(evidence: Evidence, path: string | undefined): SettingsFile | undefined {
  const files = knownValue(evidence.files);
  if (!files || !path) return undefined;
  const byPath = parsed.get(files) ?? new Map<string, SettingsFile | undefined>();
  parsed.set(files, byPath);
  if (!byPath.has(path)) byPath.set(path, parse(path, files.read(path)));
  return byPath.get(path);
}

function parse(path: string, text: string | undefined): SettingsFile | undefined {
  const documents = text ? readYaml(text) : undefined;
  const document = documents?.ok ? documents.value[0] : undefined;
  if (!document) return undefined;
  const locate = (...keys: YamlPath): Location | undefined => {
    const line = document.lineOf(keys);
    return line === undefined ? undefined : { path, line };
  };
  return { path, value: document.value, locate };
}
