import type { Alias, BooleanOption, ProgramIntent, Target } from "../../model/intent.ts";
import { parseUrn } from "../../pulumi/urn.ts";
import { capitalised, code } from "../../text/prose.ts";
import { describe } from "../locate/choose.ts";
import { isLoader, isPackagedComponent, runsInProgram } from "../locate/resource-types.ts";
import { optionArguments } from "../read/reader.ts";
import { constantOf, formerTemplate, type Template, templateOf } from "../read/template.ts";
import type { Node } from "../read/tree.ts";
import { refuse } from "../refusal.ts";
import type { Editor } from "./editor.ts";
import { replaceLiteral, setInput, stringifyInput, transformManifests } from "./inputs.ts";
import { missingItems, valuesUnder } from "./missing-items.ts";
import { isRepeated } from "./repetition.ts";
import type { AliasTemplate, ChildOption, Mechanism, Option, Writer } from "./writer.ts";

/** An intent, with the ancestor whose declaration stands in for its target's, if one does. */
export interface Task {
  intent: ProgramIntent;
  ancestor?: Target;
}

function mechanismOf({ declaration }: Editor, type: string): Mechanism {
  return isLoader(type) && runsInProgram(declaration.className) ? "transformations" : "transforms";
}

/** Whether the declaration makes other resources beside the target. */
function hasSiblings({ codebase, declaration }: Editor): boolean {
  return constantOf(declaration.name) === undefined && isRepeated(codebase, declaration.call.node);
}

function refuseForSiblings(target: Target, what: string): never {
  return refuse(`the code that declares ${describe(target)} makes other resources too, and ${what}`);
}

function formerName(editor: Editor, { intent: { target }, ancestor }: Task, former: string): Template {
  const { name } = editor.declaration;
  if (ancestor || constantOf(name) !== undefined) return templateOf(former);
  const derived = target.name === undefined ? undefined : formerTemplate(name, target.name, former);
  if (derived) return derived;
  return hasSiblings(editor)
    ? refuseForSiblings(target, `their former names do not follow from ${code(former)}`)
    : templateOf(former);
}

function aliasTemplate(editor: Editor, writer: Writer, task: Task, alias: Alias): AliasTemplate {
  const { target } = task.intent;
  const changesType = "urn" in alias ? parseUrn(alias.urn)?.type !== target.type : alias.type !== undefined;
  if (!task.ancestor && changesType && editor.declaration.typeUnsure && hasSiblings(editor))
    refuseForSiblings(target, "they may be of other types");
  if (!("urn" in alias)) {
    const keepsName = alias.name === undefined || (alias.name === target.name && (alias.type ?? alias.noParent));
    return { ...alias, name: keepsName ? undefined : formerName(editor, task, alias.name ?? "") };
  }
  const { parentTypes, type, name } = parseUrn(alias.urn) ?? refuse(`${code(alias.urn)} is not a URN`);
  const [stack, project] = writer.stackAndProject(editor);
  const types = [...parentTypes, type].join("$");
  return {
    urn: templateOf(
      "urn:pulumi:",
      { code: stack },
      "::",
      { code: project },
      `::${types}::`,
      ...formerName(editor, task, name),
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
export function optionOf(editor: Editor, { intent, ancestor }: Task): Option | undefined {
  if (!isOptionIntent(intent)) return undefined;
  return ancestor ? mechanismOf(editor, ancestor.type) : ownOption(intent);
}

/** What a task adds to its option, as code. For a child, that is a transform which adds to the child's own. */
function itemsOf(editor: Editor, writer: Writer, task: Task): string[] {
  const { intent, ancestor } = task;
  if (!isOptionIntent(intent)) return [];
  const items =
    intent.kind === "add-alias"
      ? [writer.alias(editor, aliasTemplate(editor, writer, task, intent.alias))]
      : intent.properties.map((path) => writer.text(editor, [path]));
  if (!ancestor) return items;
  const { type, name } = intent.target;
  if (editor.declaration.own || !isPackagedComponent(ancestor.type))
    refuse(`no declaration of ${describe(intent.target)} was found in the program`);
  if (name === undefined || type.includes("*"))
    refuse(`it is not known which child of ${describe(ancestor)} to change`);
  const change = { type, name, option: ownOption(intent), items };
  return [writer.childTransform(editor, mechanismOf(editor, ancestor.type), change)];
}

function addOption(editor: Editor, writer: Writer, option: Option, items: string[]): void {
  const { call, signature } = editor.declaration;
  const written = optionArguments(editor.codebase.reader, call, signature);
  const missing = missingItems(editor, written, writer.optionKey(option), items);
  if (missing.length > 0) writer.addOption(editor, option, missing);
}

function setOption(editor: Editor, writer: Writer, option: BooleanOption, value: boolean): void {
  const { call, signature } = editor.declaration;
  const key = writer.optionKey(option);
  const written = optionArguments(editor.codebase.reader, call, signature);
  // Go and Java pass the value as the argument of a call.
  const values = valuesUnder(editor, written, key).map((node) =>
    node.type === "argument_list" ? (node.children[0] ?? node) : node,
  );
  const own = values.findLast((node) => call.node.contains(node));
  const isSet = (node: Node): boolean => editor.source.variables.follow(node).text.toLowerCase() === String(value);
  if (own ? isSet(own) : values.length > 0 && values.every(isSet)) return;
  if (!own) writer.setOption(editor, option, value);
  else if (own.text.toLowerCase() === String(!value))
    editor.replace(own, /^[A-Z]/.test(own.text) ? capitalised(String(value)) : String(value));
  else refuse(`its ${code(key)} option is computed`);
}

function dropField(editor: Editor, writer: Writer, loader: Target, field: string): void {
  if (!isLoader(loader.type)) refuse(`${describe(loader)} does not load manifests`);
  const mechanism = mechanismOf(editor, loader.type);
  const item = writer.dropField(editor, mechanism, field);
  if (mechanism === "transforms") addOption(editor, writer, mechanism, [item]);
  else transformManifests(editor, writer, item);
}

/** Carries out one task, or several that add to the same option. */
export function carryOut(editor: Editor, writer: Writer, tasks: [Task, ...Task[]]): void {
  const [{ intent, ancestor }] = tasks;
  const option = optionOf(editor, tasks[0]);
  if (option) {
    const items = tasks.flatMap((task) => itemsOf(editor, writer, task));
    addOption(editor, writer, option, items);
  } else if (intent.kind === "drop-manifest-field") {
    dropField(editor, writer, ancestor ?? intent.target, intent.field);
  } else if (ancestor) {
    const what = intent.kind === "set-option" ? "options" : "inputs";
    refuse(`${describe(intent.target)} is made by ${describe(ancestor)}, so its ${what} are not in the program`);
  } else if (intent.kind === "set-option") {
    setOption(editor, writer, intent.option, intent.value);
    if (editor.edits.length > 0 && hasSiblings(editor))
      refuseForSiblings(intent.target, "they would get the same option");
  } else if (intent.kind === "set-input") {
    setInput(editor, writer, intent.path, intent.value);
    if (editor.edits.length > 0 && hasSiblings(editor))
      refuseForSiblings(intent.target, "they would get the same value");
  } else if (intent.kind === "replace-literal") {
    replaceLiteral(editor, writer, intent.from, intent.to);
  } else if (intent.kind === "stringify-input") {
    stringifyInput(editor, writer, intent.input);
  }
}
