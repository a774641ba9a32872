import { code } from "../../text/prose.ts";
import { inputArguments, inputsOf } from "../locate/declarations.ts";
import { type Entry, entryOf, type Fields, isNothing, isSpreadOver, unwrap } from "../read/reader.ts";
import { literalOf } from "../read/strings.ts";
import { constantOf } from "../read/template.ts";
import type { Node } from "../read/tree.ts";
import type { FollowOptions } from "../read/variables.ts";
import { refuse } from "../refusal.ts";
import type { Editor } from "./editor.ts";
import { missingItems } from "./missing-items.ts";
import { extendList } from "./options.ts";
import type { Writer } from "./writer.ts";

/** Inputs whose keys are the user's own. */
const MAPS = ["annotations", "labels", "matchLabels", "data", "stringData", "values", "tags"];
/** These often repeat a chart's name, and must stay as they are when that is corrected. */
export const IDENTITY_INPUTS = ["name", "namespace", "values"];
const SCALAR = /^(?:true|false|number|integer|float|boolean_literal|(?:int|float|real|\w*integer)_literal)$/;
const STRINGIFIED = /stringify|dumps|JSONMarshal|Serialize|toJson/i;

function writtenInputs(editor: Editor): Fields {
  return (
    inputsOf(editor.codebase, editor.declaration, { unshared: true }) ??
    refuse("the resource's inputs are not written out in its declaration, or are shared with other code")
  );
}

type Scalar = string | number | boolean;

function refuseComputed(path: string[]): never {
  return refuse(`${code(path.join("."))} is computed, or shared with other code`);
}

export function setInput(editor: Editor, writer: Writer, path: string[], value: Scalar): void {
  /** The code for the input at a depth of the path, with all that lies below it. */
  const valueAt = (depth: number): string => {
    const inner = path[depth + 1];
    if (inner === undefined) return writer.input(editor, value);
    return writer.container(editor, path.slice(0, depth + 1), inner, valueAt(depth + 1));
  };
  let fields = writtenInputs(editor);
  for (const [depth, key] of path.entries()) {
    const here = path.slice(0, depth + 1);
    const isLast = depth === path.length - 1;
    const keys = path.slice(0, depth).some((outer) => MAPS.includes(outer)) ? "map" : "schema";
    const entry: Entry | undefined =
      keys === "map" ? fields.entries.findLast((other) => other.key === key) : entryOf(fields, key);
    // A new last entry wins over a spread in an object, but keywords may not repeat.
    const mayOverride = !entry && isLast && fields.node.type !== "argument_list";
    if (!mayOverride && isSpreadOver(fields, entry))
      refuse(`${code(here.join("."))} may come from the values that are spread into the resource's inputs`);
    if (!entry) {
      writer.addField(editor, fields, key, valueAt(depth), keys);
      return;
    }
    const node = editor.source.variables.follow(entry.value, { unshared: true });
    if (isNothing(node)) {
      editor.replace(node, valueAt(depth));
      return;
    }
    if (isLast) setScalar(editor, writer, entry.value, value, here);
    else fields = editor.codebase.reader.fieldsOf(node) ?? refuseComputed(here);
  }
}

function setScalar(editor: Editor, writer: Writer, written: Node, value: Scalar, path: string[]): void {
  const { variables } = editor.source;
  const oldText = constantOf(variables.evaluate(written));
  const wasText = oldText !== undefined;
  // Python spells a boolean with a capital.
  const old = oldText ?? variables.follow(written).text.toLowerCase();
  if (old === String(value) && wasText === (typeof value === "string")) return;
  const node = variables.follow(written, { unshared: true });
  if (typeof value === "string" && literalOf(editor.codebase.reader.piecesOf(node)) !== undefined)
    editor.replace(node, writer.text(editor, [value]));
  else if ((wasText || SCALAR.test(node.type)) && written.contains(node) && !variables.valueOf(node))
    editor.replace(written, writer.input(editor, value));
  else refuseComputed(path);
}

export function replaceLiteral(editor: Editor, writer: Writer, from: string, to: string): void {
  const { codebase, declaration, source } = editor;
  const literalsOf = (text: string, following?: FollowOptions): Node[] =>
    source.variables
      .reach(inputArguments(declaration), following)
      .filter((node) => node.field !== "key" && literalOf(codebase.reader.piecesOf(node)) === text)
      .filter((node, index, all) => !all[index - 1]?.contains(node));
  const inputs = inputsOf(codebase, declaration);
  const identity = IDENTITY_INPUTS.flatMap((key) => (inputs && entryOf(inputs, key)?.value) ?? []);
  const all = literalsOf(from, { unshared: true });
  const others = all.filter((node) => !identity.some((value) => value.contains(node)));
  if (others.length === 0 && literalsOf(to).length > 0) return;
  editor.replace(onlyLiteral(others.length > 0 ? others : all, from), writer.text(editor, [to]));
}

export function onlyLiteral<T>([place, ...more]: T[], text: string): T {
  if (more.length > 0) refuse(`${code(text)} stands more than once in the resource's arguments`);
  return place ?? refuse(`${code(text)} is not written out in the resource's arguments, or is shared with other code`);
}

export function stringifyInput(editor: Editor, writer: Writer, input: string): void {
  const { reader } = editor.codebase;
  const { value } = entryOf(writtenInputs(editor), input) ?? refuse(`the declaration does not set ${code(input)}`);
  const origin = editor.source.variables.follow(value);
  const isCall = origin.get("arguments") !== undefined;
  if (reader.piecesOf(unwrap(reader, origin)) || (isCall && STRINGIFIED.test(origin.text))) return;
  if (value.type.startsWith("shorthand")) editor.insert(value.start, `${value.text}: `);
  writer.stringify(editor, value);
}

/** Adds to the `transformations` input of a loader that runs in the program. */
export function transformManifests(editor: Editor, writer: Writer, item: string): void {
  const key = "transformations";
  const written = writtenInputs(editor);
  if (missingItems(editor, [written.node], key, [item]).length === 0) return;
  const entries = written.entries.map((entry) => ({
    ...entry,
    value: editor.source.variables.follow(entry.value, { unshared: true }),
  }));
  const addKey = (): void =>
    writer.addField(editor, written, key, writer.list(editor, "manifestTransformations", [item]), "schema");
  if (!extendList(editor, { ...written, entries }, key, [item], addKey))
    refuse(`its ${code(key)} are computed, or shared with other code`);
}
