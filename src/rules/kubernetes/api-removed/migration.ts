import type { Remedy } from "../../../model/diagnosis.ts";
import type { Evidence, Project } from "../../../model/evidence.ts";
import { knownValue } from "../../../model/fact.ts";
import type { Intent } from "../../../model/intent.ts";
import type { Step } from "../../../model/run.ts";
import { type Files, stringAt } from "../../../model/source.ts";
import { parseUrn } from "../../../pulumi/urn.ts";
import { withoutBom } from "../../../text/edit.ts";
import { isUnder } from "../../../text/files.ts";
import { code } from "../../../text/prose.ts";
import { readYaml } from "../../../text/yaml.ts";
import { isLoader } from "../../shared/kubernetes/objects.ts";
import { parentOf, targetIn } from "../../shared/plan/steps.ts";
import type { RemovedApi } from "./removed-apis.ts";

function scalarOf(line: string, key: string): string | undefined {
  return line.startsWith(`${key}:`) ? /^[ \t]{0,80}["']?([\w./-]+)/.exec(line.slice(key.length + 1))?.[1] : undefined;
}

/** Goes line by line, because a chart's templates are not YAML. */
function manifestEdits(file: string, text: string, api: RemovedApi, kind: string, names: string[]): Intent[] {
  const documents: { first: number; lines: string[] }[] = [{ first: 1, lines: [] }];
  for (const [index, line] of withoutBom(text).split(/\r?\n/).entries()) {
    if (line.startsWith("---")) documents.push({ first: index + 2, lines: [] });
    else documents.at(-1)?.lines.push(line);
  }
  return documents.flatMap(({ first, lines }): Intent[] => {
    const at = lines.findIndex((line) => scalarOf(line, "apiVersion") === api.apiVersion);
    const body = lines.join("\n");
    const inUse = body.includes("{{") || names.some((name) => body.includes(name));
    if (at === -1 || !inUse || !lines.some((line) => scalarOf(line, "kind") === kind)) return [];
    const changed = lines[at]?.replace(api.apiVersion, api.successor ?? "") ?? "";
    return [{ kind: "replace-lines", file, line: first + at, count: 1, lines: [changed] }];
  });
}

function fileEdits(files: Files, project: Project, api: RemovedApi, kind: string, children: Step[]): Intent[] {
  if (children.length === 0) return [];
  const names = children.map((step) => step.name.split(/[:/]/).at(-1) ?? step.name);
  return files
    .paths()
    .filter((path) => /\.ya?ml$/.test(path) && isUnder(project.directory, path))
    .flatMap((path) => {
      const text = files.read(path);
      return text?.includes(api.apiVersion) ? manifestEdits(path, text, api, kind, names) : [];
    });
}

/** A ConfigGroup can also take its objects from the program. */
function literalEdits(evidence: Evidence, api: RemovedApi, children: Step[]): Intent[] {
  const group = children.map((step) => parentOf(evidence, step)).find((step) => step?.type.endsWith(":ConfigGroup"));
  if (!group || !api.successor) return [];
  return [{ kind: "replace-literal", target: targetIn(evidence, group), from: api.apiVersion, to: api.successor }];
}

function parentType(step: Step): string | undefined {
  return parseUrn(step.urn ?? "")?.parentTypes.at(-1) ?? step.parent?.type;
}

/** In Pulumi YAML the version is part of a resource's `type`; the other languages have a class for each. */
function typeEdits(files: Files, project: Project, steps: Step[], type: string): Intent[] {
  if (project.language !== "yaml" || steps.length === 0) return [];
  const program = readYaml(files.read(project.file) ?? "");
  return steps
    .filter((step) => program.ok && stringAt(program.value[0]?.value, "resources", step.name, "type") === step.type)
    .map((step) => ({ kind: "set-yaml", file: project.file, path: ["resources", step.name, "type"], value: type }));
}

/** Moves the planned objects of one kind to the next version, where nothing but the version has to change. */
export function migration(evidence: Evidence, api: RemovedApi, kind: string, steps: Step[]): Remedy[] {
  const [files, project] = [knownValue(evidence.files), knownValue(evidence.project)];
  if (!files || !project || !api.successor || api.migration) return [];
  const type = `kubernetes:${api.successor}:${kind}`;
  const children = steps.filter((step) => isLoader(parentType(step) ?? ""));
  const inFiles = fileEdits(files, project, api, kind, children);
  const edits = [
    ...(inFiles.length > 0 ? inFiles : literalEdits(evidence, api, children)),
    ...typeEdits(files, project, steps, type),
  ];
  if (edits.length === 0) return [];
  // The version is part of the URN: without an alias, `up` would create the deployed object again and then delete it.
  const aliases = steps
    .filter((step) => step.op !== "create")
    .map(
      (step): Intent => ({
        kind: "add-alias",
        target: { ...targetIn(evidence, step), type },
        alias: { type: step.type },
      }),
    );
  return [
    {
      title: `Move the ${kind} to ${code(api.successor)}.`,
      intents: [...edits, ...aliases],
      safety: api.caveat ? "review" : "safe",
    },
  ];
}
