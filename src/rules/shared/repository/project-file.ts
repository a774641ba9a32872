import type { Evidence } from "../../../model/evidence.ts";
import { knownValue } from "../../../model/fact.ts";
import type { YamlIntent, YamlPath } from "../../../model/intent.ts";
import type { Location } from "../../../model/source.ts";
import { readSettings, type SettingsFile } from "./settings.ts";

export function projectFileOf(evidence: Evidence): SettingsFile | undefined {
  return readSettings(evidence, knownValue(evidence.project)?.file);
}

/** Sets one of the runtime's options in Pulumi.yaml, where `runtime` may be a bare name. */
export function setRuntimeOption({ project }: Evidence, name: string, value: string): YamlIntent | undefined {
  if (!project.known) return undefined;
  const { file, runtime, options } = project.value;
  return Object.keys(options).length > 0
    ? { kind: "set-yaml", file, path: ["runtime", "options", name], value }
    : { kind: "set-yaml", file, path: ["runtime"], value: { name: runtime, options: { [name]: value } } };
}

/** The line of a key in Pulumi.yaml. */
export function projectLine(evidence: Evidence, ...path: YamlPath): Location | undefined {
  return projectFileOf(evidence)?.locate(...path);
}

export const SELF_MANAGED_URL = /\b((?:s3|gs|azblob|file):\/\/[\w.~/-]{1,200})/;

/** The backend that the environment names, or else Pulumi.yaml. */
export function backendUrlOf({ variables, project }: Evidence): string | undefined {
  return knownValue(variables)?.PULUMI_BACKEND_URL || knownValue(project)?.backendUrl;
}
