import type { Grammar } from "./grammars.ts";
import type { Piece } from "./strings.ts";
import type { Node } from "./tree.ts";

export interface Argument {
  value: Node;
  keyword?: string;
  spread?: boolean;
}

export interface Call {
  node: Node;
  callee: string[];
  /** The arguments with their brackets. */
  list: Node;
  args: Argument[];
}

export interface Import {
  /** The name that it binds; absent when it brings in all of a namespace. */
  local?: string;
  path: string[];
  node: Node;
}

export interface Entry {
  /** Absent where other values are spread in. */
  key?: string;
  value: Node;
}

/** Anything written as keys with values: an object, a dict, keyword arguments, a struct, a builder. */
export interface Fields {
  /** What a new entry is added to. */
  node: Node;
  entries: Entry[];
}

/** How the arguments of a resource's constructor are laid out. */
export interface Signature {
  /** The parameters' names. `args` or `config` holds all the inputs; without it, each input is a parameter. */
  parameters: string[];
  name: number;
  /** -1 when it takes no options. */
  options: number;
}

export const NAME_ARGS_OPTIONS: Signature = { parameters: ["name", "args", "options"], name: 0, options: 2 };

/** What one language's syntax tree means. */
export interface Reader {
  grammar: Grammar;
  files: RegExp;
  /** Node types. */
  functions: readonly string[];
  loops: readonly string[];
  /** The node types, other than functions, that have variables of their own. */
  scopes: readonly string[];
  importsOf(root: Node): Import[];
  /** A call that may make a resource. Its callee ends in the name of the resource's class. */
  constructorOf(node: Node): Call | undefined;
  /** The call by which a component gives Pulumi its type and name. */
  registrationOf(node: Node): Call | undefined;
  /** The value that an identifier is declared with, where it is declared. */
  definitionOf(identifier: Node): Node | undefined;
  /** What stands inside brackets, a cast or another wrapper that does not change a value. */
  inner(node: Node): Node | undefined;
  piecesOf(node: Node): Piece[] | undefined;
  fieldsOf(node: Node): Fields | undefined;
  /** The bracketed items of a list that is written out. */
  listOf(node: Node): Node | undefined;
  /** The layout of an SDK's constructor. */
  signatureOf(call: Call, path: string[], follow: (node: Node) => Node): Signature;
  /** For a language that passes each option as an argument of its own. */
  optionsIn?(call: Call, signature: Signature): Node[];
}

export function callOf(node: Node, callee: string[] | undefined, list: Node | undefined): Call | undefined {
  if (!callee || !list || !/^argument(?:s|_list)$/.test(list.type)) return undefined;
  const args = list.children.map((argument): Argument => {
    if (/splat|spread|variadic/.test(argument.type)) return { value: argument.children[0] ?? argument, spread: true };
    if (argument.type !== "argument" && argument.type !== "keyword_argument") return { value: argument };
    return { value: argument.children.at(-1) ?? argument, keyword: argument.get("name")?.text };
  });
  return { node, callee, list, args };
}

export function positional(call: Call): Node[] {
  return call.args.filter(({ keyword, spread }) => keyword === undefined && !spread).map(({ value }) => value);
}

/** The argument for a parameter, whether it is passed by place or by name. */
export function argumentAt(call: Call, signature: Signature, index: number): Node | undefined {
  const keyword = signature.parameters[index];
  return positional(call)[index] ?? call.args.find((argument) => keyword && argument.keyword === keyword)?.value;
}

export function unwrap(reader: Reader, node: Node): Node {
  const inner = node.type === "parenthesized_expression" ? node.children[0] : reader.inner(node);
  return inner ? unwrap(reader, inner) : node;
}

export function isNothing(node: Node): boolean {
  return /^(?:undefined|null|none|nil|null_literal)$/.test(node.type);
}

/** One spelling for a name, whatever the language's case and separators. */
export function normalizedName(name: string): string {
  return name.toLowerCase().replace(/[-_@]/g, "");
}

/** The entry that gives a schema's property its value. */
export function entryOf(fields: Fields, key: string): Entry | undefined {
  return fields.entries.findLast(
    (entry) => entry.key !== undefined && normalizedName(entry.key) === normalizedName(key),
  );
}

/** Whether values that are spread in may override an entry, or may hold one that is not written. */
export function isSpreadOver({ entries }: Fields, entry: Entry | undefined): boolean {
  return entries.slice(entry ? entries.indexOf(entry) : 0).some(({ key }) => key === undefined);
}

export function optionArguments(reader: Reader, call: Call, signature: Signature): Node[] {
  const options = argumentAt(call, signature, signature.options);
  return reader.optionsIn?.(call, signature) ?? (options ? [options] : []);
}

/** The value in `name = value`, given the name. */
export function declaredValue({ parent, field }: Node): Node | undefined {
  return parent?.type === "variable_declarator" && field === "name" && parent.tokens.some(({ type }) => type === "=")
    ? parent.children.at(-1)
    : undefined;
}
