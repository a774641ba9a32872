import { type Call, callOf, type Fields, type Import, type Reader } from "../../read/reader.ts";
import { decode, interpolated, literalOf, type Piece, percentFormat } from "../../read/strings.ts";
import { dottedName, type Node } from "../../read/tree.ts";

export function callIn(node: Node): Call | undefined {
  return node.type === "call_expression"
    ? callOf(node, dottedName(node.get("function")), node.get("arguments"))
    : undefined;
}

function piecesOf(node: Node): Piece[] | undefined {
  if (node.type === "interpreted_string_literal") return interpolated(node, "", decode);
  if (node.type === "raw_string_literal") return [node.text.slice(1, -1)];
  const call = callIn(node);
  const [first, ...values] = call?.callee.at(-1) === "Sprintf" ? call.list.children : [];
  const format = first && literalOf(piecesOf(first));
  return format === undefined ? undefined : percentFormat(format, values);
}

export function importPath(spec: Node): string {
  return spec.get("path")?.text.slice(1, -1) ?? "";
}

function importsOf(root: Node): Import[] {
  const specs = root.children.filter(({ type }) => type === "import_declaration").flatMap((node) => node.descendants());
  return specs
    .filter(({ type }) => type === "import_spec")
    .flatMap((node) => {
      // A module's major version is no API version, and its host and owner say nothing of the package.
      const path = importPath(node)
        .replace(/\/sdk\/v\d+\//, "/sdk/")
        .replace(/^github\.com\/[^/]+\//, "")
        .split("/");
      const given = node.get("name")?.text;
      if (given) return [{ local: given === "." ? undefined : given, path, node }];
      // A package in a folder named for a version may be named for that folder or for the one above.
      return path.slice(/^v\d/.test(path.at(-1) ?? "") ? -2 : -1).map((local) => ({ local, path, node }));
    });
}

function fieldsOf(node: Node): Fields | undefined {
  const body = node.type === "composite_literal" ? node.get("body") : undefined;
  const entries = body?.children.map((element) => {
    const [key, value] = element.type === "keyed_element" ? element.children.map(({ children }) => children[0]) : [];
    return { key: key && (literalOf(piecesOf(key)) ?? key.text), value: value ?? element };
  });
  return body && entries && { node: body, entries };
}

function definitionOf(identifier: Node): Node | undefined {
  const names = identifier.parent;
  const isShort = names?.field === "left" && names.parent?.type === "short_var_declaration";
  if (!names || (!isShort && !/^(?:const|var)_spec$/.test(names.type))) return undefined;
  const targets = isShort ? names.children : names.children.filter(({ field }) => field === "name");
  const values = (isShort ? names.parent?.get("right") : names.get("value"))?.children;
  return values?.length === targets.length ? values[targets.indexOf(identifier)] : undefined;
}

export const reader: Reader = {
  grammar: "go",
  files: /\.go$/,
  functions: ["function_declaration", "method_declaration", "func_literal"],
  loops: ["for_statement"],
  scopes: ["block", "for_statement", "if_statement"],
  importsOf,
  constructorOf(node) {
    const call = callIn(node);
    const name = call?.callee.at(-1) ?? "";
    return call && { ...call, callee: call.callee.with(-1, /^[Nn]ew[A-Z]/.test(name) ? name.slice(3) : `${name}()`) };
  },
  registrationOf(node) {
    const call = callIn(node);
    return call?.callee.at(-1)?.startsWith("RegisterComponentResource") ? call : undefined;
  },
  definitionOf,
  inner(node) {
    if (node.type === "unary_expression" && node.text.startsWith("&")) return node.get("operand");
    const call = callIn(node);
    const converts = call?.callee.length === 2 && /^(?:String|Int|Float64|Bool)(?:Ptr)?$/.test(call.callee[1] ?? "");
    return converts && call.args.length === 1 ? call.args[0]?.value : undefined;
  },
  piecesOf,
  fieldsOf,
  listOf: (node) => (node.type === "composite_literal" ? node.get("body") : undefined),
  signatureOf: () => ({ parameters: ["ctx", "name", "args", "opts"], name: 1, options: 3 }),
  optionsIn: (call, { options }) => (options === -1 ? [] : call.args.slice(options).map(({ value }) => value)),
};
