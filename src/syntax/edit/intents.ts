import type { Alias, ProgramIntent, Target } from "../../model/intent.ts";
import { parseUrn } from "../../pulumi/urn.ts";
import { code } from "../../text/prose.ts";
import { describe } from "../locate/choose.ts";
import { isRepeated } from "../locate/components.ts";
import { isLoader, isPackagedComponent, runsInProgram } from "../locate/resource-types.ts";
import { optionArguments } from "../read/reader.ts";
import { constantOf, formerTemplate, type Template, templateOf } from "../read/template.ts";
import { refuse } from "../refusal.ts";
import type { Draft } from "./draft.ts";
import { replaceLiteral, setInput, stringifyInput, transformManifests } from "./inputs.ts";
import { missingItems } from "./options.ts";
import type { AliasTemplate, ChildOption, Mechanism, Option, Writer } from "./writer.ts";

/** An intent, with the ancestor whose declaration stands in for its target's, if one does. */
export interface Task {
  intent: ProgramIntent;
  ancestor?: Target;
}

function mechanismOf({ declaration }: Draft, type: string): Mechanism {
  return isLoader(type) && runsInProgram(declaration.className) ? "transformations" : "transforms";
}

/** Whether the declaration makes other resources beside the target. */
function hasSiblings({ codebase, declaration }: Draft): boolean {
  return constantOf(declaration.name) === undefined && isRepeated(codebase, declaration.call.node);
}

function refuseForSiblings(target: Target, what: string): never {
  return refuse(`the code that declares ${describe(target)} makes other resources too, and ${what}`);
}

function formerName(draft: Draft, { intent: { target }, ancestor }: Task, former: string): Template {
  const { name } = draft.declaration;
  if (ancestor || constantOf(name) !== undefined) return templateOf(former);
  const derived = target.name === undefined ? undefined : formerTemplate(name, target.name, former);
  if (derived) return derived;
  return hasSiblings(draft)
    ? refuseForSiblings(target, `their former names do not follow from ${code(former)}`)
    : templateOf(former);
}

function aliasTemplate(draft: Draft, writer: Writer, task: Task, alias: Alias): AliasTemplate {
  const { target } = task.intent;
  const changesType = "urn" in alias ? parseUrn(alias.urn)?.type !== target.type : alias.type !== undefined;
  if (!task.ancestor && changesType && draft.declaration.typeUnsure && hasSiblings(draft))
    refuseForSiblings(target, "they may be of other types");
  if (!("urn" in alias)) {
    const keepsName = alias.name === undefined || (alias.name === target.name && (alias.type ?? alias.noParent));
    return { ...alias, name: keepsName ? undefined : formerName(draft, task, alias.name ?? "") };
  }
  const { parentTypes, type, name } = parseUrn(alias.urn) ?? refuse(`${code(alias.urn)} is not a URN`);
  const [stack, project] = writer.stackAndProject(draft);
  const types = [...parentTypes, type].join("$");
  return {
    urn: templateOf(
      "urn:pulumi:",
      { code: stack },
      "::",
      { code: project },
      `::${types}::`,
      ...formerName(draft, task, name),
    ),
  };
}

/** The option that a task adds items to, if that is all it does. Such tasks on one declaration are done together. */
export function optionOf(draft: Draft, { intent, ancestor }: Task): Option | undefined {
  if (intent.kind !== "add-alias" && intent.kind !== "ignore-changes") return undefined;
  if (ancestor) return mechanismOf(draft, ancestor.type);
  return intent.kind === "add-alias" ? "aliases" : "ignoreChanges";
}

function itemsOf(draft: Draft, writer: Writer, task: Task): string[] {
  const { intent, ancestor } = task;
  const [option, items]: [ChildOption, string[]] =
    intent.kind === "add-alias"
      ? ["aliases", [writer.alias(draft, aliasTemplate(draft, writer, task, intent.alias))]]
      : ["ignoreChanges", ("properties" in intent ? intent.properties : []).map((path) => writer.text(draft, [path]))];
  if (!ancestor) return items;
  const { type, name } = intent.target;
  if (draft.declaration.own || !isPackagedComponent(ancestor.type))
    refuse(`no declaration of ${describe(intent.target)} was found in the program`);
  if (name === undefined || type.includes("*"))
    refuse(`it is not known which child of ${describe(ancestor)} to change`);
  return [writer.childTransform(draft, mechanismOf(draft, ancestor.type), { type, name, option, items })];
}

function addOption(draft: Draft, writer: Writer, option: Option, items: string[]): void {
  const { call, signature } = draft.declaration;
  const missing = missingItems(
    draft,
    optionArguments(draft.codebase.reader, call, signature),
    writer.optionKey(option),
    items,
  );
  if (missing.length > 0) writer.addOption(draft, option, missing);
}

/** Carries out one task, or several that add to the same option. */
export function carryOut(draft: Draft, writer: Writer, tasks: [Task, ...Task[]]): void {
  const [{ intent, ancestor }] = tasks;
  const option = optionOf(draft, tasks[0]);
  if (option) {
    addOption(
      draft,
      writer,
      option,
      tasks.flatMap((task) => itemsOf(draft, writer, task)),
    );
  } else if (intent.kind === "drop-manifest-field") {
    const loader = ancestor ?? intent.target;
    if (!isLoader(loader.type)) refuse(`${describe(loader)} does not load manifests`);
    const mechanism = mechanismOf(draft, loader.type);
    const item = writer.dropField(draft, mechanism, intent.field);
    if (mechanism === "transforms") addOption(draft, writer, mechanism, [item]);
    else transformManifests(draft, writer, item);
  } else if (ancestor) {
    refuse(`${describe(intent.target)} is made by ${describe(ancestor)}, so its inputs are not in the program`);
  } else if (intent.kind === "set-input") {
    setInput(draft, writer, intent.path, intent.value);
    if (draft.edits.length > 0 && hasSiblings(draft)) refuseForSiblings(intent.target, "they would get the same value");
  } else if (intent.kind === "replace-literal") {
    replaceLiteral(draft, writer, intent.from, intent.to);
  } else if (intent.kind === "stringify-input") {
    stringifyInput(draft, writer, intent.input);
  }
}
