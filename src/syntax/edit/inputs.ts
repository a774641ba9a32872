import { code } from "../../text/prose.ts";
import { inputArguments, inputsOf } from "../locate/declarations.ts";
import { type Entry, entryOf, type Fields, isNothing, unwrap } from "../read/reader.ts";
import { literalOf } from "../read/strings.ts";
import { constantOf } from "../read/template.ts";
import type { Node } from "../read/tree.ts";
import { refuse } from "../refusal.ts";
import type { Draft } from "./draft.ts";
import { extendList, missingItems } from "./options.ts";
import type { Writer } from "./writer.ts";

/** Inputs whose keys are the user's own. */
const MAPS = ["annotations", "labels", "matchLabels", "data", "stringData", "values", "tags"];
/** These often repeat a chart's name, and must stay as they are when that is corrected. */
export const IDENTITY_INPUTS = ["name", "namespace", "values"];
const SCALAR = /^(?:true|false|number|integer|float|boolean_literal|(?:int|float|real|\w*integer)_literal)$/;
const STRINGIFIED = /stringify|dumps|JSONMarshal|Serialize|toJson/i;

function writtenInputs(draft: Draft): Fields {
  return (
    inputsOf(draft.codebase, draft.declaration, true) ??
    refuse("the resource's inputs are not written out in its declaration, or are shared with other code")
  );
}

function isUnderMap(path: string[]): boolean {
  return path.some((key) => MAPS.includes(key));
}

export function setInput(draft: Draft, writer: Writer, path: string[], value: string | number | boolean): void {
  const { reader } = draft.codebase;
  let fields = writtenInputs(draft);
  for (const [depth, key] of path.entries()) {
    const [here, isLast, isMap] = [
      path.slice(0, depth + 1),
      depth === path.length - 1,
      isUnderMap(path.slice(0, depth)),
    ];
    const entry: Entry | undefined = isMap
      ? fields.entries.findLast((other) => other.key === key)
      : entryOf(fields, key);
    const later = fields.entries.slice(entry ? fields.entries.indexOf(entry) : 0);
    // A new last entry wins over a spread in an object, but keywords may not repeat.
    const mayOverride = !entry && isLast && fields.node.type !== "argument_list";
    if (!mayOverride && later.some((other) => other.key === undefined))
      refuse(`${code(here.join("."))} may come from the values that are spread into the resource's inputs`);
    const fresh = (): string =>
      path
        .slice(depth + 1)
        .reduceRight(
          (inner, innerKey, index) => writer.container(draft, path.slice(0, depth + 1 + index), innerKey, inner),
          writer.input(draft, value),
        );
    if (!entry) {
      writer.addField(draft, fields, key, fresh(), isMap);
      return;
    }
    const node = draft.source.variables.follow(entry.value, true);
    if (isNothing(node)) draft.replace(node, fresh());
    else if (isLast) setScalar(draft, writer, entry.value, value, here);
    if (isNothing(node) || isLast) return;
    fields = reader.fieldsOf(node) ?? refuse(`${code(here.join("."))} is computed, or shared with other code`);
  }
}

function setScalar(
  draft: Draft,
  writer: Writer,
  written: Node,
  value: string | number | boolean,
  path: string[],
): void {
  const { variables } = draft.source;
  const old = constantOf(variables.evaluate(written)) ?? variables.follow(written).text.toLowerCase();
  const wasText = constantOf(variables.evaluate(written)) !== undefined;
  if (old === String(value) && wasText === (typeof value === "string")) return;
  const node = variables.follow(written, true);
  if (typeof value === "string" && literalOf(draft.codebase.reader.piecesOf(node)) !== undefined)
    draft.replace(node, writer.text(draft, [value]));
  else if ((wasText || SCALAR.test(node.type)) && written.contains(node) && !variables.valueOf(node))
    draft.replace(written, writer.input(draft, value));
  else refuse(`${code(path.join("."))} is computed, or shared with other code`);
}

export function replaceLiteral(draft: Draft, writer: Writer, from: string, to: string): void {
  const { codebase, declaration, source } = draft;
  const spelling = (text: string, alone: boolean): Node[] =>
    source.variables
      .reach(inputArguments(declaration), alone)
      .filter((node) => node.field !== "key" && literalOf(codebase.reader.piecesOf(node)) === text)
      .filter((node, index, all) => !all[index - 1]?.contains(node));
  const inputs = inputsOf(codebase, declaration, false);
  const identity = IDENTITY_INPUTS.flatMap((key) => (inputs && entryOf(inputs, key)?.value) ?? []);
  const all = spelling(from, true);
  const others = all.filter((node) => !identity.some((value) => value.contains(node)));
  if (others.length === 0 && spelling(to, false).length > 0) return;
  draft.replace(onlyLiteral(others.length > 0 ? others : all, from), writer.text(draft, [to]));
}

export function onlyLiteral<T>([place, ...more]: T[], text: string): T {
  if (more.length > 0) refuse(`${code(text)} stands more than once in the resource's arguments`);
  return place ?? refuse(`${code(text)} is not written out in the resource's arguments, or is shared with other code`);
}

export function stringifyInput(draft: Draft, writer: Writer, input: string): void {
  const { reader } = draft.codebase;
  const { value } = entryOf(writtenInputs(draft), input) ?? refuse(`the declaration does not set ${code(input)}`);
  const origin = draft.source.variables.follow(value);
  const isCall = origin.get("arguments") !== undefined;
  if (reader.piecesOf(unwrap(reader, origin)) || (isCall && STRINGIFIED.test(origin.text))) return;
  if (value.type.startsWith("shorthand")) draft.insert(value.start, `${value.text}: `);
  writer.stringify(draft, value);
}

/** Adds to the `transformations` input of a loader that runs in the program. */
export function transformManifests(draft: Draft, writer: Writer, item: string): void {
  const key = "transformations";
  const written = writtenInputs(draft);
  if (missingItems(draft, [written.node], key, [item]).length === 0) return;
  const entries = written.entries.map((entry) => ({
    ...entry,
    value: draft.source.variables.follow(entry.value, true),
  }));
  const addKey = (): void =>
    writer.addField(draft, written, key, writer.list(draft, "manifestTransformations", [item]), false);
  if (!extendList(draft, { ...written, entries }, key, [item], addKey))
    refuse(`its ${code(key)} are computed, or shared with other code`);
}
