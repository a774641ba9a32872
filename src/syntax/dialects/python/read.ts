import { runsInProgram } from "../../locate/resource-types.ts";
import {
  type Call,
  callOf,
  type Fields,
  type Import,
  isNothing,
  positional,
  type Reader,
  type Signature,
} from "../../read/reader.ts";
import {
  braceFormat,
  decode,
  interpolated,
  literalOf,
  type Piece,
  percentFormat,
  singleBraces,
} from "../../read/strings.ts";
import { dottedName, type Node } from "../../read/tree.ts";

/** The constructors that are written by hand, and so differ from the generated ones. */
const LOADER_PARAMETERS: Record<string, string[]> = {
  Chart: ["release_name", "config", "opts"],
  ConfigFile: ["name", "file", "opts", "transformations", "resource_prefix"],
  ConfigGroup: ["name", "files", "yaml", "opts", "transformations", "resource_prefix"],
  Directory: ["name", "directory", "opts", "transformations", "resource_prefix"],
};
const CUSTOM_RESOURCE_PARAMETERS = ["resource_name", "api_version", "kind", "spec", "metadata", "opts"];

function callIn(node: Node): Call | undefined {
  return node.type === "call" ? callOf(node, dottedName(node.get("function")), node.get("arguments")) : undefined;
}

function piecesOf(node: Node): Piece[] | undefined {
  if (node.type === "concatenated_string") return node.children.flatMap((part) => piecesOf(part) ?? [undefined]);
  if (node.type === "string") {
    const prefix = node.tokens[0]?.text.toLowerCase() ?? "";
    return interpolated(node, "interpolation", (raw) => {
      const text = prefix.includes("f") ? singleBraces(raw) : raw;
      return prefix.includes("r") ? text : decode(text);
    });
  }
  const [left, right] = node.children;
  if (!left || !right) return undefined;
  if (node.type === "binary_operator" && node.get("operator")?.type === "%") {
    const format = literalOf(piecesOf(left));
    return format === undefined ? undefined : percentFormat(format, right.type === "tuple" ? right.children : [right]);
  }
  const receiver = node.type === "call" && left.get("attribute")?.text === "format" ? left.get("object") : undefined;
  const format = receiver && literalOf(piecesOf(receiver));
  if (format === undefined) return undefined;
  const values = right.children.filter(({ type }) => !/keyword|splat/.test(type));
  return braceFormat(format, values);
}

function importsOf(root: Node): Import[] {
  return root.descendants().flatMap((node): Import[] => {
    if (node.type !== "import_statement" && node.type !== "import_from_statement") return [];
    const module = node.get("module_name")?.text.split(".");
    if (node.child("wildcard_import")) return [{ path: module ?? [], node }];
    return node.children
      .filter(({ field }) => field === "name")
      .map((item) => {
        const [alias, names] = [item.get("alias")?.text, (item.get("name") ?? item).text.split(".")];
        return { local: alias ?? names[0], path: [...(module ?? []), ...(alias ? names : names.slice(0, 1))], node };
      });
  });
}

function fieldsOf(node: Node): Fields | undefined {
  if (node.type === "dictionary") {
    const entries = node.children.map((pair) => ({
      key: pair.type === "pair" ? literalOf(piecesOf(pair.get("key") ?? pair)) : undefined,
      value: pair.get("value") ?? pair,
    }));
    return { node, entries };
  }
  const call = callIn(node);
  if (!call || !/^(?:[A-Z]\w*(?:Args|Opts|Options)|dict)$/.test(call.callee.at(-1) ?? "")) return undefined;
  return {
    node: call.list,
    entries: call.args.map(({ keyword, spread, value }) => ({ key: spread ? undefined : (keyword ?? ""), value })),
  };
}

function parametersOf(call: Call, path: string[], follow: (node: Node) => Node): string[] {
  const className = path.at(-1) ?? "";
  if (className.startsWith("CustomResource") && path.includes("apiextensions") && !className.includes("Definition"))
    return CUSTOM_RESOURCE_PARAMETERS;
  const isOldLoader =
    path.includes("pulumi_kubernetes") && Object.hasOwn(LOADER_PARAMETERS, className) && runsInProgram(path);
  if (isOldLoader) return LOADER_PARAMETERS[className] ?? [];
  // A generated class takes either `(name, args, opts)` or `(name, opts, **inputs)`.
  const [, second, third] = positional(call);
  const has = (name: string): boolean => call.args.some(({ keyword }) => keyword === name);
  // Only its own name, or that of the class that makes it, tells what the second argument is.
  const names = second ? [second, follow(second)].map(({ text }) => text.split("(")[0]).join(" ") : "";
  const secondIsArgs = second && (has("opts") || /args\b/i.test(names));
  if (third || has("args") || secondIsArgs) return ["resource_name", "args", "opts"];
  const secondIsOptions = !second || isNothing(second) || /opt/i.test(names);
  return secondIsOptions ? ["resource_name", "opts"] : ["resource_name", "args"];
}

export const reader: Reader = {
  grammar: "python",
  files: /\.py$/,
  functions: ["function_definition", "lambda"],
  loops: [
    "for_statement",
    "while_statement",
    "list_comprehension",
    "dictionary_comprehension",
    "set_comprehension",
    "generator_expression",
  ],
  scopes: [
    "class_definition",
    "list_comprehension",
    "dictionary_comprehension",
    "set_comprehension",
    "generator_expression",
  ],
  importsOf,
  constructorOf: callIn,
  registrationOf(node) {
    const isSuper = node.type === "call" && /^super\([^()]{0,200}\)\.__init__$/.test(node.get("function")?.text ?? "");
    return isSuper ? callOf(node, [], node.get("arguments")) : undefined;
  },
  definitionOf: ({ parent, field }) =>
    parent?.type === "assignment" && field === "left" ? parent.get("right") : undefined,
  inner: () => undefined,
  piecesOf,
  fieldsOf,
  listOf: (node) => (node.type === "list" || (node.type === "tuple" && node.children.length > 0) ? node : undefined),
  signatureOf(call, path, follow): Signature {
    const parameters = parametersOf(call, path, follow);
    return { parameters, name: 0, options: parameters.indexOf("opts") };
  },
};
