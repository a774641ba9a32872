import { code } from "../../text/prose.ts";
import { isPackagedComponent } from "../locate/resource-types.ts";
import {
  type Argument,
  argumentAt,
  entryOf,
  type Fields,
  isNothing,
  isSpreadOver,
  positional,
  unwrap,
} from "../read/reader.ts";
import type { Node } from "../read/tree.ts";
import { refuse } from "../refusal.ts";
import type { Editor } from "./editor.ts";

/** How a language with one options object spells it. */
interface OptionsSpelling {
  /** Adds to options that are written out, if that loses nothing. */
  extend(fields: Fields): boolean;
  /** New options that hold only the addition. */
  fresh(): string;
  /** The function that merges two sets of options, joining their lists. */
  merge(): string;
  /** The arguments that pass options where there were none, given how many places before them are empty. */
  pass(options: string, gap: number): string[];
}

export function requireOptions({ declaration }: Editor): void {
  if (declaration.signature.options !== -1) return;
  const constructorName = code(declaration.call.callee.join("."));
  refuse(
    declaration.isUserComponent
      ? `the component ${constructorName} has no parameter that it passes on as its resource options`
      : `it is not clear how this call of ${constructorName} would take resource options`,
  );
}

/** Adds to a resource's options, whether they are absent, written out, spread or held in a variable. */
export function addToOptions(editor: Editor, spelling: OptionsSpelling): void {
  requireOptions(editor);
  const { call, signature } = editor.declaration;
  const { reader } = editor.codebase;
  const options = argumentAt(call, signature, signature.options);
  // Options that are passed by keyword are certain, wherever a spread stands.
  const mayHoldOptions = ({ spread, value }: Argument): boolean =>
    !!spread && (!options || (value.start < options.start && options.field !== "value"));
  if (call.args.some(mayHoldOptions))
    refuse("the constructor's arguments are spread from a variable, which may hold its options");
  if (!options) {
    editor.append(call.list, spelling.pass(spelling.fresh(), signature.options - positional(call).length));
  } else if (isNothing(options)) {
    editor.replace(options, spelling.fresh());
  } else {
    const fields = reader.fieldsOf(unwrap(reader, lastMerged(unwrap(reader, options))));
    if (!fields || !spelling.extend(fields)) editor.wrap(options, `${spelling.merge()}(`, `, ${spelling.fresh()})`);
  }
}

/** The last argument of a call that merges options; any other node is itself. */
function lastMerged(node: Node): Node {
  const list = node.get("arguments");
  const last =
    list && /merge(?:Options)?$/i.test(node.text.slice(0, list.start - node.start)) ? list.children.at(-1) : undefined;
  return (last?.type === "argument" ? last.children.at(-1) : last) ?? node;
}

/** Adds items to the list under a key, or adds the key. False where a spread or a variable may hold other items. */
export function extendList(editor: Editor, fields: Fields, key: string, items: string[], addKey: () => void): boolean {
  const { reader } = editor.codebase;
  const entry = entryOf(fields, key);
  const list = entry && reader.listOf(unwrap(reader, entry.value));
  if (isSpreadOver(fields, entry) || (entry && !list)) return false;
  if (list) editor.append(list, items);
  else addKey();
  return true;
}

/** Adds a key. False where the fields have it already, or a spread may. */
export function extendFields(fields: Fields, key: string, addKey: () => void): boolean {
  if (entryOf(fields, key) || isSpreadOver(fields, undefined)) return false;
  addKey();
  return true;
}

/** The class of a declaration's options, in the languages that tell a component's from a custom resource's. */
export function optionsClass({ declaration, source }: Editor): string {
  const { call, signature, isUserComponent, type } = declaration;
  const options = argumentAt(call, signature, signature.options);
  const named =
    options &&
    /^(?:new )?[\w.]{0,80}?((?:Custom|Component)ResourceOptions)/.exec(source.variables.follow(options).text);
  return (
    named?.[1] ?? (isUserComponent || isPackagedComponent(type) ? "ComponentResourceOptions" : "CustomResourceOptions")
  );
}
