import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Project } from "../../model/evidence.ts";
import type { Alias, ProgramIntent, Target, YamlIntent, YamlPath } from "../../model/intent.ts";
import { type Files, isObject, type Json, type JsonObject, stringAt, valueAt } from "../../model/source.ts";
import { stackFiles } from "../../pulumi/project.ts";
import { parseUrn } from "../../pulumi/urn.ts";
import { linesOf } from "../../text/edit.ts";
import { code } from "../../text/prose.ts";
import { readYaml } from "../../text/yaml.ts";
import { IDENTITY_INPUTS, onlyLiteral } from "../edit/inputs.ts";
import type { Round } from "../edit/rounds.ts";
import { type Candidate, choose, describe, type Found } from "../locate/choose.ts";
import { remember } from "../memo.ts";
import { matches, wildcard } from "../read/template.ts";
import { orRefuse, refuse } from "../refusal.ts";
import { editYaml } from "../yaml/edit.ts";
import { at } from "../yaml/expect.ts";

interface Resource extends Candidate {
  key: string;
  type: string;
  body: JsonObject;
}

/** Sets a value, by its path within a resource. */
type Change = [path: YamlPath, value: Json];

/** `$` starts an expression in every string of a program. */
function escaped<T extends Json>(value: T): T | string {
  return typeof value === "string" ? value.replace(/\$(?=[${])/g, "$$$$") : value;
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

function stringsIn(value: Json | undefined, path: YamlPath = []): [YamlPath, string][] {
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
  const starts = [0];
  for (const line of linesOf(text)) starts.push((starts.at(-1) ?? 0) + line.length);
  return Object.entries(isObject(resources) ? resources : {}).flatMap(([key, body]) => {
    if (!isObject(body) || body.get !== undefined) return [];
    const startOf = (): number => starts[(document?.lineOf(["resources", key]) ?? 1) - 1] ?? 0;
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

/**
 * Before its version 1.28, the language takes nothing but a literal URN as an alias. One for each stack works on every
 * version; where the stacks are not known, the newer form is the only one.
 */
function aliasItems(stacks: string[], project: string, { body }: Resource, target: Target, alias: Alias): Json[] {
  const former = "urn" in alias ? parseUrn(alias.urn) : undefined;
  if ("urn" in alias && !former) refuse(`${code(alias.urn)} is not a URN`);
  const spec = "urn" in alias ? {} : alias;
  const parents = spec.noParent ? [] : (target.parents ?? []).map(({ type }) => type).reverse();
  const types = former ? [...former.parentTypes, former.type] : [...parents, spec.type ?? target.type];
  const name = former?.name ?? spec.name ?? target.name;
  const knowsParents =
    former || spec.noParent || parents.length > 0 || valueAt(body, "options", "parent") === undefined;
  const urnIn = (stack: string): string => `urn:pulumi:${stack}::${escaped(`${project}::${types.join("$")}::${name}`)}`;
  if (stacks.length > 0 && name !== undefined && knowsParents && !types.join().includes("*")) return stacks.map(urnIn);
  if (former) return [urnIn("${pulumi.stack}")];
  return [
    Object.fromEntries(
      Object.entries(spec).flatMap(([key, value]) => (value === undefined ? [] : [[key, escaped(value)]])),
    ),
  ];
}

function addToList({ body }: Resource, option: string, items: Json[]): Change[] {
  const path = ["options", option];
  const old = at(body, path) ?? [];
  if (!Array.isArray(old)) return refuse(`its ${code(option)} option is not written out as a list`);
  const missing = items.filter((item) => !old.some((other) => isDeepStrictEqual(item, other)));
  if (missing.length === 0) return [];
  return old.length === 0 ? [[path, missing]] : missing.map((item, index) => [[...path, old.length + index], item]);
}

function isExpression(value: Json | undefined): boolean {
  return typeof value === "string"
    ? /(?<!\$)\$\{/.test(value)
    : isObject(value) && /^fn::/i.test(Object.keys(value)[0] ?? "");
}

function inputChanges({ body }: Resource, intent: ProgramIntent): Change[] {
  if (intent.kind === "set-input") {
    const path = ["properties", ...intent.path];
    if (path.some((_, index) => isExpression(at(body, path.slice(0, index + 1)))))
      refuse(`${code(intent.path.join("."))} is computed`);
    return [[path, escaped(intent.value)]];
  }
  if (intent.kind === "stringify-input") {
    const path = ["properties", intent.input];
    const old = at(body, path) ?? refuse(`the declaration does not set ${code(intent.input)}`);
    const isText = typeof old === "string" ? !/^\$\{[^}]+\}$/.test(old) : valueAt(old, "fn::toJSON") !== undefined;
    return isText ? [] : [[path, { "fn::toJSON": old }]];
  }
  if (intent.kind !== "replace-literal") return refuse("Pulumi YAML has no transforms");
  const pathsOf = (text: string): YamlPath[] =>
    stringsIn(body.properties, ["properties"]).flatMap(([path, string]) => (string === escaped(text) ? [path] : []));
  const all = pathsOf(intent.from);
  const others = all.filter(([, key]) => !IDENTITY_INPUTS.includes(String(key)));
  if (others.length === 0 && pathsOf(intent.to).length > 0) return [];
  return [[onlyLiteral(others.length > 0 ? others : all, intent.from), escaped(intent.to)]];
}

export function openYamlProgram(
  files: Files,
  project: Project,
): { find(target: Target): Found<Resource>; edit(intents: ProgramIntent[]): Round } {
  const resources = resourcesOf(files, project);
  const stacks = stackFiles(files, project).map(({ stack }) => stack);
  const byType = new Map<string, Resource[]>();
  const ofType = (type: string): Resource[] =>
    remember(byType, type, () => resources.filter((resource) => matches(wildcard(shortType(type)), resource.type)));
  const find = (target: Target): Found<Resource> => orRefuse(choose(ofType, target));

  function changesFor(resource: Resource, intent: ProgramIntent): Change[] {
    if (intent.kind === "ignore-changes") return addToList(resource, "ignoreChanges", intent.properties.map(escaped));
    if (intent.kind !== "add-alias") return inputChanges(resource, intent);
    return addToList(resource, "aliases", aliasItems(stacks, project.name, resource, intent.target, intent.alias));
  }

  function edit(intents: ProgramIntent[]): Round {
    const [busy, waiting] = [new Set<Resource>(), [] as ProgramIntent[]];
    const [first, ...rest] = intents.flatMap((intent): YamlIntent[] => {
      const { declaration: resource, ancestor } = find(intent.target);
      if (ancestor)
        refuse(`${describe(intent.target)} is made by ${describe(ancestor)}, and Pulumi YAML has no transforms`);
      if (busy.has(resource)) {
        waiting.push(intent);
        return [];
      }
      busy.add(resource);
      return changesFor(resource, intent).map(([path, value]) => ({
        kind: "set-yaml",
        file: resource.path,
        path: ["resources", resource.key, ...path],
        value,
      }));
    });
    const before = resources[0]?.text ?? "";
    const text = first ? orRefuse(editYaml(before, first, ...rest)) : before;
    return { changed: first && text !== before ? [{ path: first.file, text }] : [], waiting };
  }

  return { find, edit };
}
