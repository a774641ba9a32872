import {
  callOf,
  declaredValue,
  type Entry,
  type Fields,
  type Import,
  NAME_ARGS_OPTIONS,
  type Reader,
} from "../../read/reader.ts";
import { braceFormat, decode, interpolated, literalOf, type Piece, singleBraces } from "../../read/strings.ts";
import { dottedName, type Node } from "../../read/tree.ts";

function piecesOf(node: Node): Piece[] | undefined {
  if (node.type === "string_literal") return [decode(node.text.slice(1, -1))];
  if (node.type === "verbatim_string_literal") return [node.text.slice(2, -1).replaceAll('""', '"')];
  if (node.type === "interpolated_string_expression") {
    const read = (raw: string): string =>
      node.tokens[0]?.text.includes("@") ? singleBraces(raw).replaceAll('""', '"') : decode(singleBraces(raw));
    return interpolated(node, "interpolation", read, node.start + node.text.indexOf('"') + 1);
  }
  if (node.type !== "invocation_expression" || !/^[Ss]tring\.Format$/.test(node.get("function")?.text ?? ""))
    return undefined;
  const [first, ...values] = callOf(node, [], node.get("arguments"))?.args.map(({ value }) => value) ?? [];
  const format = first && literalOf(piecesOf(first));
  return format === undefined ? undefined : braceFormat(format, values);
}

function importsOf(root: Node): Import[] {
  const usings = root.descendants().filter(({ type }) => type === "using_directive");
  return usings.map((node) => ({ local: node.get("name")?.text, path: dottedName(node.children.at(-1)) ?? [], node }));
}

/** `Key = value`, `["key"] = value` or `{ "key", value }`. */
function entryIn(node: Node): Entry {
  const [left = node, value = node] = node.children;
  const key = left.type === "element_binding_expression" ? (left.children[0]?.children[0] ?? left) : left;
  return { key: node.type === "assignment_expression" && key === left ? key.text : literalOf(piecesOf(key)), value };
}

function initializerOf(node: Node): Node | undefined {
  if (node.type === "initializer_expression") return node;
  return node.type.endsWith("creation_expression") ? node.child("initializer_expression") : undefined;
}

function fieldsOf(node: Node): Fields | undefined {
  const initializer = initializerOf(node);
  return initializer && { node: initializer, entries: initializer.children.map(entryIn) };
}

export const reader: Reader = {
  grammar: "c-sharp",
  files: /\.cs$/,
  functions: ["method_declaration", "constructor_declaration", "local_function_statement", "lambda_expression"],
  loops: ["for_statement", "foreach_statement", "while_statement", "do_statement", "query_expression"],
  scopes: ["block", "declaration_list", "for_statement", "foreach_statement"],
  importsOf,
  constructorOf(node) {
    if (!node.type.endsWith("object_creation_expression")) return undefined;
    const declared = node.parent?.type === "variable_declarator" ? node.parent.parent?.get("type") : undefined;
    return callOf(node, dottedName(node.get("type") ?? declared), node.child("argument_list"));
  },
  registrationOf: (node) =>
    node.type === "constructor_initializer" ? callOf(node, [], node.child("argument_list")) : undefined,
  definitionOf: declaredValue,
  inner: (node) => (node.type === "cast_expression" ? node.get("value") : undefined),
  piecesOf,
  fieldsOf,
  listOf: (node) => (/^(?:collection|element_binding)_expression$/.test(node.type) ? node : initializerOf(node)),
  signatureOf: () => NAME_ARGS_OPTIONS,
};
