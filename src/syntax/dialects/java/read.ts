import {
  callOf,
  declaredValue,
  type Entry,
  type Fields,
  type Import,
  NAME_ARGS_OPTIONS,
  type Reader,
} from "../../read/reader.ts";
import { decode, literalOf, type Piece, percentFormat } from "../../read/strings.ts";
import { dottedName, type Node } from "../../read/tree.ts";

const OUTPUT_FACTORY = /^(?:com\.pulumi\.core\.)?Output\./;

/** The arguments of a call such as `Map.of(...)`. */
function argumentsOf(node: Node, callee: RegExp): Node | undefined {
  const list = node.type === "method_invocation" ? node.get("arguments") : undefined;
  return list && list.start - node.start < 100 && callee.test(node.text.slice(0, list.start - node.start))
    ? list
    : undefined;
}

function piecesOf(node: Node): Piece[] | undefined {
  if (node.type === "string_literal") return [node.text.startsWith('"""') ? undefined : decode(node.text.slice(1, -1))];
  const [first, ...values] = argumentsOf(node, /^String\.format$/)?.children ?? [];
  const format = first && literalOf(piecesOf(first));
  return format === undefined ? undefined : percentFormat(format, values);
}

function importsOf(root: Node): Import[] {
  return root.children
    .filter(({ type }) => type === "import_declaration")
    .map((node) => {
      const path = dottedName(node.children[0]) ?? [];
      return { local: node.child("asterisk") ? undefined : path.at(-1), path, node };
    });
}

/** A builder's fields are the calls before its `build()`. */
function builderFields(node: Node): Fields | undefined {
  if (node.type !== "method_invocation" || node.get("name")?.text !== "build") return undefined;
  const entries: Entry[] = [];
  for (let call = node.get("object"); call?.type === "method_invocation"; call = call.get("object")) {
    const [key, list = call] = [call.get("name")?.text, call.get("arguments")];
    if (key === "builder") return list.children.length === 0 ? { node, entries: entries.reverse() } : undefined;
    entries.push({ key, value: list.children.length === 1 ? (list.children[0] ?? list) : list });
  }
  return undefined;
}

function fieldsOf(node: Node): Fields | undefined {
  const list = argumentsOf(node, /^(?:java\.util\.)?Map\.of$/);
  if (!list) return builderFields(node);
  const keys = list.children.filter((_, index) => index % 2 === 0);
  return {
    node: list,
    entries: keys.map((key, index) => ({ key: literalOf(piecesOf(key)), value: list.children[2 * index + 1] ?? key })),
  };
}

/** A builder takes a list as it comes or item by item. Aliases that are Outputs do not mix with plain ones. */
function listOf(node: Node): Node | undefined {
  const isItem = ({ type, text }: Node): boolean =>
    type === "string_literal" || /^(?:com\.pulumi\.core\.)?Alias\./.test(text);
  const list =
    node.type === "argument_list" ? node : (argumentsOf(node, /^(?:List\.of|Arrays\.asList)$/) ?? node.parent);
  if (list?.parent && argumentsOf(list.parent, OUTPUT_FACTORY)) return undefined;
  return list?.type === "argument_list" && list.children.some(isItem) ? list : undefined;
}

export const reader: Reader = {
  grammar: "java",
  files: /\.java$/,
  functions: ["method_declaration", "constructor_declaration", "lambda_expression"],
  loops: ["for_statement", "enhanced_for_statement", "while_statement", "do_statement"],
  scopes: ["block", "class_body", "for_statement", "enhanced_for_statement"],
  importsOf,
  constructorOf: (node) =>
    node.type === "object_creation_expression"
      ? callOf(node, dottedName(node.get("type")), node.get("arguments"))
      : undefined,
  registrationOf: (node) =>
    node.type === "explicit_constructor_invocation" ? callOf(node, [], node.get("arguments")) : undefined,
  definitionOf: declaredValue,
  inner: (node) => argumentsOf(node, /^Output\.of$/)?.children[0],
  piecesOf,
  fieldsOf,
  listOf,
  signatureOf: () => NAME_ARGS_OPTIONS,
};
