import type { Evidence, Project } from "../../../model/evidence.ts";
import { knownValue } from "../../../model/fact.ts";
import type { YamlIntent, YamlPath } from "../../../model/intent.ts";
import type { Location } from "../../../model/source.ts";
import { readYaml } from "../../../text/yaml.ts";

/** Sets one of the runtime's options in Pulumi.yaml, where `runtime` may be a bare name. */
export function setRuntimeOption({ file, runtime, options }: Project, name: string, value: string): YamlIntent {
  return Object.keys(options).length > 0
    ? { kind: "set-yaml", file, path: ["runtime", "options", name], value }
    : { kind: "set-yaml", file, path: ["runtime"], value: { name: runtime, options: { [name]: value } } };
}

/** The line of a key in Pulumi.yaml. */
export function projectLine(evidence: Evidence, ...path: YamlPath): Location | undefined {
  const file = knownValue(evidence.project)?.file;
  const documents = readYaml((file && knownValue(evidence.files)?.read(file)) ?? "");
  const line = documents.ok ? documents.value[0]?.lineOf(path) : undefined;
  return file && line ? { path: file, line } : undefined;
}
