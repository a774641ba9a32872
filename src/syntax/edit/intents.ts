import type { Alias, ProgramIntent, Target } from "../../model/intent.ts";
import { parseUrn } from "../../pulumi/urn.ts";
import { code } from "../../text/prose.ts";
import { describe } from "../locate/choose.ts";
import { isLoader, isPackagedComponent, runsInProgram } from "../locate/resource-types.ts";
import { optionArguments } from "../read/reader.ts";
import { constantOf, formerTemplate, type Template, templateOf } from "../read/template.ts";
import { refuse } from "../refusal.ts";
import type { Draft } from "./draft.ts";
import { replaceLiteral, setInput, stringifyInput, transformManifests } from "./inputs.ts";
import { missingItems } from "./missing-items.ts";
import { isRepeated } from "./repetition.ts";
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

/** An intent that adds items to a resource's option. */
type OptionIntent = Extract<ProgramIntent, { kind: "add-alias" | "ignore-changes" }>;

function isOptionIntent(intent: ProgramIntent): intent is OptionIntent {
  return intent.kind === "add-alias" || intent.kind === "ignore-changes";
}

function ownOption({ kind }: OptionIntent): ChildOption {
  return kind === "add-alias" ? "aliases" : "ignoreChanges";
}

/** The option that a task adds items to, if that is all it does. Such tasks on one declaration are done together. */
export function optionOf(draft: Draft, { intent, ancestor }: Task): Option | undefined {
  if (!isOptionIntent(intent)) return undefined;
  return ancestor ? mechanismOf(draft, ancestor.type) : ownOption(intent);
}

/** What a task adds to its option, as code. For a child, that is a transform which adds to the child's own. */
function itemsOf(draft: Draft, writer: Writer, task: Task): string[] {
  const { intent, ancestor } = task;
  if (!isOptionIntent(intent)) return [];
  const items =
    intent.kind === "add-alias"
      ? [writer.alias(draft, aliasTemplate(draft, writer, task, intent.alias))]
      : intent.properties.map((path) => writer.text(draft, [path]));
  if (!ancestor) return items;
  const { type, name } = intent.target;
  if (draft.declaration.own || !isPackagedComponent(ancestor.type))
    refuse(`no declaration of ${describe(intent.target)} was found in the program`);
  if (name === undefined || type.includes("*"))
    refuse(`it is not known which child of ${describe(ancestor)} to change`);
  const change = { type, name, option: ownOption(intent), items };
  return [writer.childTransform(draft, mechanismOf(draft, ancestor.type), change)];
}

function addOption(draft: Draft, writer: Writer, option: Option, items: string[]): void {
  const { call, signature } = draft.declaration;
  const written = optionArguments(draft.codebase.reader, call, signature);
  const missing = missingItems(draft, written, writer.optionKey(option), items);
  if (missing.length > 0) writer.addOption(draft, option, missing);
}

function dropField(draft: Draft, writer: Writer, loader: Target, field: string): void {
  if (!isLoader(loader.type)) refuse(`${describe(loader)} does not load manifests`);
  const mechanism = mechanismOf(draft, loader.type);
  const item = writer.dropField(draft, mechanism, field);
  if (mechanism === "transforms") addOption(draft, writer, mechanism, [item]);
  else transformManifests(draft, writer, item);
}

/** Carries out one task, or several that add to the same option. */
export function carryOut(draft: Draft, writer: Writer, tasks: [Task, ...Task[]]): void {
  const [{ intent, ancestor }] = tasks;
  const option = optionOf(draft, tasks[0]);
  if (option) {
    const items = tasks.flatMap((task) => itemsOf(draft, writer, task));
    addOption(draft, writer, option, items);
  } else if (intent.kind === "drop-manifest-field") {
    dropField(draft, writer, ancestor ?? intent.target, intent.field);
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
