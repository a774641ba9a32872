import { callOf, declaredValue, type Entry, type Import, NAME_ARGS_OPTIONS, type Reader } from "../../read/reader.ts";
import { decode, interpolated, literalOf, type Piece } from "../../read/strings.ts";
import { dottedName, type Node } from "../../read/tree.ts";

function piecesOf(node: Node): Piece[] | undefined {
  return node.type === "string" || node.type === "template_string"
    ? interpolated(node, "template_substitution", decode)
    : undefined;
}

function modulePath(specifier: Node | undefined): string[] | undefined {
  return specifier && literalOf(piecesOf(specifier))?.split("/");
}

/** The path in `require("a").b` or `await import("a")`. */
function requiredPath(node: Node | undefined): string[] | undefined {
  if (node?.type === "await_expression") return requiredPath(node.children[0]);
  if (node?.type === "member_expression")
    return requiredPath(node.get("object"))?.concat(node.get("property")?.text ?? "");
  const isRequire = node?.type === "call_expression" && /^(?:require|import)$/.test(node.get("function")?.text ?? "");
  return isRequire ? modulePath(node.get("arguments")?.children[0]) : undefined;
}

function importsIn(statement: Node): Import[] {
  const clause = statement.children[0];
  const path = modulePath(statement.get("source") ?? clause?.get("source"));
  if (!path || !clause) return [];
  return clause.descendants().flatMap((node): Import[] => {
    const typeOnly = [statement, node].some(({ tokens }) => tokens.some(({ type }) => type === "type"));
    const bind = (local: string, ...members: string[]): Import[] => [
      { local, path: typeOnly ? [] : [...path, ...members], node: statement },
    ];
    if (node.type === "import_specifier") return bind(node.children.at(-1)?.text ?? "", node.get("name")?.text ?? "");
    return node.type === "identifier" && node.parent?.type !== "import_specifier" ? bind(node.text) : [];
  });
}

function boundBy(pattern: Node | undefined, path: string[], node: Node): Import[] {
  if (pattern?.type === "identifier") return [{ local: pattern.text, path, node }];
  return (pattern?.children ?? []).flatMap((child) =>
    child.type === "pair_pattern"
      ? boundBy(child.get("value"), [...path, child.get("key")?.text ?? ""], node)
      : [{ local: child.text, path: [...path, child.text], node }],
  );
}

function importsOf(root: Node): Import[] {
  const imports: Import[] = [];
  const byName = new Map<string | undefined, string[]>();
  for (const node of root.descendants()) {
    let found = node.type === "import_statement" ? importsIn(node) : [];
    if (node.type === "variable_declarator") {
      // `const { Deployment } = k8s.apps.v1` renames an import too.
      const [head, ...members] = dottedName(node.get("value")) ?? [];
      const path = requiredPath(node.get("value")) ?? byName.get(head)?.concat(members);
      if (path) found = boundBy(node.get("name"), path, node.parent ?? node);
    }
    for (const { local, path } of found) byName.set(local, path);
    imports.push(...found);
  }
  return imports;
}

function entryIn(node: Node): Entry {
  if (node.type === "shorthand_property_identifier") return { key: node.text, value: node };
  const key = node.get("key") ?? node.get("name");
  const name = key?.type === "computed_property_name" ? undefined : key && (literalOf(piecesOf(key)) ?? key.text);
  return { key: name, value: node.get("value") ?? node };
}

export const reader: Reader = {
  grammar: "typescript",
  files: /\.[cm]?[jt]s$/,
  functions: [
    "function_declaration",
    "function_expression",
    "arrow_function",
    "method_definition",
    "generator_function_declaration",
  ],
  loops: ["for_statement", "for_in_statement", "while_statement", "do_statement"],
  scopes: ["statement_block", "for_statement", "for_in_statement"],
  importsOf,
  constructorOf: (node) =>
    node.type === "new_expression"
      ? callOf(node, dottedName(node.get("constructor")), node.get("arguments"))
      : undefined,
  registrationOf: (node) =>
    node.type === "call_expression" && node.get("function")?.type === "super"
      ? callOf(node, [], node.get("arguments"))
      : undefined,
  definitionOf: declaredValue,
  inner(node) {
    if (node.type === "type_assertion") return node.children.at(-1);
    return /^(?:as|satisfies|non_null)_expression$/.test(node.type) ? node.children[0] : undefined;
  },
  piecesOf,
  fieldsOf: (node) => (node.type === "object" ? { node, entries: node.children.map(entryIn) } : undefined),
  listOf: (node) => (node.type === "array" ? node : undefined),
  signatureOf: () => NAME_ARGS_OPTIONS,
};
