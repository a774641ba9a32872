import { posix } from "node:path";
import { linesOf } from "../../../edits/edit.ts";
import type { Project } from "../../../model/evidence.ts";
import type { Target, YamlPath } from "../../../model/intent.ts";
import { type Files, isObject, type Json, type JsonObject, stringAt, valueAt } from "../../../model/source.ts";
import { readYaml } from "../../../parse/yaml.ts";
import { code } from "../../../text/prose.ts";
import { type Candidate, choose, type Found } from "../../locate/choose.ts";
import { memoize } from "../../memo.ts";
import { matches, wildcard } from "../../read/template.ts";
import { orRefuse, refuse } from "../../refusal.ts";

export interface Resource extends Candidate {
  key: string;
  type: string;
  body: JsonObject;
}

/** Pulumi YAML lets a token leave out `index` and the part of its module that repeats the kind. */
function shortType(type: string): string {
  const parts = type.split(":");
  const [name, module = "", kind = ""] = parts;
  if (parts.length !== 3) return type;
  const [head = "", tail] = module.split("/");
  const short = tail?.toLowerCase() === kind.toLowerCase() ? head : module;
  return short === "index" ? `${name}:${kind}` : `${name}:${short}:${kind}`;
}

export function stringsIn(value: Json | undefined, path: YamlPath = []): [YamlPath, string][] {
  if (typeof value === "string") return [[path, value]];
  if (Array.isArray(value)) return value.flatMap((item, index) => stringsIn(item, [...path, index]));
  return isObject(value) ? Object.entries(value).flatMap(([key, item]) => stringsIn(item, [...path, key])) : [];
}

function resourcesOf(files: Files, project: Project): Resource[] {
  const beside = ["Main.yaml", "Main.json", "Pulumi.yaml"].map((name) => posix.join(project.programDirectory, name));
  const path = beside.find((file) => files.read(file) !== undefined) ?? project.file;
  const text = files.read(path) ?? "";
  const reading = readYaml(text);
  const [document] = reading.ok ? reading.value : refuse(`${code(path)} cannot be read: ${reading.reason}`);
  const resources = valueAt(document?.value, "resources");
  const lineStarts = [0];
  for (const line of linesOf(text)) lineStarts.push((lineStarts.at(-1) ?? 0) + line.length);
  return Object.entries(isObject(resources) ? resources : {}).flatMap(([key, body]) => {
    if (!isObject(body) || body.get !== undefined) return [];
    // Finding a key's line scans the mapping, so it waits until it is asked for.
    const startOf = (): number => lineStarts[(document?.lineOf(["resources", key]) ?? 1) - 1] ?? 0;
    return {
      path,
      text,
      get start() {
        return startOf();
      },
      get end() {
        return startOf();
      },
      name: [stringAt(body, "name") ?? key],
      key,
      type: shortType(stringAt(body, "type") ?? ""),
      body,
      hasParent: () => (valueAt(body, "options", "parent") === undefined ? "no" : "yes"),
      owner: () => undefined,
      strings: () => stringsIn(body.properties).map(([, string]) => string),
    };
  });
}

/** Finds the resources of a YAML program. The function refuses where there is no one declaration. */
export function resourceFinder(files: Files, project: Project): (target: Target) => Found<Resource> {
  const resources = resourcesOf(files, project);
  const byType = new Map<string, Resource[]>();
  const ofType = (type: string): Resource[] =>
    memoize(byType, type, () => resources.filter((resource) => matches(wildcard(shortType(type)), resource.type)));
  return (target) => orRefuse(choose(ofType, target));
}
