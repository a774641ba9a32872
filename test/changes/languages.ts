// How each language spells the parts of a program.
import type { Language } from "./program.ts";

export type Fields = [name: string, code: string][];

export interface Spelling {
  file: string;
  header(alias: string, sdk: string): string[];
  variable(words: string): string;
  /** A string whose `${variables}` are filled in. */
  template(text: string): string;
  boolean(value: boolean): string;
  object(fields: Fields): string;
  json(code: string): string;
  alias(fields: Fields): string;
  rootStack: string;
  self: string;
  create(type: string, name: string, inputs: Fields, options: Fields): string;
  get(type: string, name: string, id: string, options: Fields): string;
  statement(code: string, variable?: string): string;
  loop(items: string, withIndex: boolean, body: string): string;
  function(name: string, body: string): string;
  component(type: string, members: string[], body: string[]): string;
  createComponent(name: string, options: Fields): string;
}

const indent = (text: string, by: string) => text.replace(/^(?=.)/gm, by);
const snakeCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

const keywords = (fields: Fields) =>
  fields.map(([name, code]) => `${name === "import" ? "import_" : snakeCase(name)}=${code}`);
const pythonOptions = (options: Fields) =>
  options.length > 0 ? [`opts=pulumi.ResourceOptions(${keywords(options).join(", ")})`] : [];

function pythonCall(callee: string, values: string[]): string {
  const line = `${callee}(${values.join(", ")})`;
  return line.length <= 100 ? line : `${callee}(\n${values.map((value) => `    ${value},\n`).join("")})`;
}

const python: Spelling = {
  file: "__main__.py",
  header: (alias, sdk) => [`import pulumi\nimport pulumi_${sdk} as ${alias}`, "stack = pulumi.get_stack()"],
  variable: (words) => words.replaceAll("-", "_"),
  template: (text) => `f"${text.replaceAll("${", "{")}"`,
  boolean: (value) => (value ? "True" : "False"),
  object: (fields) => `{${fields.map(([name, code]) => `"${name}": ${code}`).join(", ")}}`,
  json: (code) => `pulumi.Output.json_dumps(${code})`,
  alias: (fields) => `pulumi.Alias(${keywords(fields).join(", ")})`,
  rootStack: "pulumi.ROOT_STACK_RESOURCE",
  self: "self",
  create: (type, name, inputs, options) => pythonCall(type, [name, ...keywords(inputs), ...pythonOptions(options)]),
  get: (type, name, id, options) => pythonCall(`${type}.get`, [name, id, ...pythonOptions(options)]),
  statement: (code, variable) => (variable ? `${variable} = ${code}` : code),
  loop: (items, withIndex, body) =>
    `for ${withIndex ? `i, team in enumerate(${items})` : `team in ${items}`}:\n${indent(body, "    ")}`,
  function: (name, body) => `def ${name}(name, team):\n${indent(`return ${body}`, "    ")}`,
  component: (type, _members, body) =>
    [
      "class Service(pulumi.ComponentResource):",
      "    def __init__(self, name, opts=None):",
      indent([`super().__init__("${type}", name, None, opts)`, ...body].join("\n"), "        "),
    ].join("\n"),
  createComponent: (name, options) => pythonCall("Service", [name, ...pythonOptions(options)]),
};

const property = ([name, code]: Fields[number]) => `${/^\w+$/.test(name) ? name : `"${name}"`}: ${code}`;
const literal = (fields: Fields) => (fields.length > 0 ? `{ ${fields.map(property).join(", ")} }` : "{}");
const trailing = (options: Fields) => (options.length > 0 ? `, ${literal(options)}` : "");

const typescript: Spelling = {
  file: "index.ts",
  header: (alias, sdk) => [
    `import * as ${alias} from "@pulumi/${sdk}";\nimport * as pulumi from "@pulumi/pulumi";`,
    "const stack = pulumi.getStack();",
  ],
  variable: (words) => words.replace(/-(\w)/g, (_, letter) => letter.toUpperCase()),
  template: (text) => `\`${text}\``,
  boolean: String,
  object: literal,
  json: (code) => `pulumi.jsonStringify(${code})`,
  alias: literal,
  rootStack: "pulumi.rootStackResource",
  self: "this",
  create: (type, name, inputs, options) =>
    `new ${type}(${name}, {\n${inputs.map((input) => `  ${property(input)},\n`).join("")}}${trailing(options)})`,
  get(type, name, id, options) {
    const state = type.startsWith("aws.") && options.length > 0 ? ", undefined" : "";
    return `${type}.get(${name}, ${id}${state}${trailing(options)})`;
  },
  statement: (code, variable) =>
    variable ? `${variable.includes(".") ? "" : "const "}${variable} = ${code};` : `${code};`,
  loop: (items, withIndex, body) =>
    withIndex
      ? `${items}.forEach((team, i) => {\n${indent(body, "  ")}\n});`
      : `for (const team of ${items}) {\n${indent(body, "  ")}\n}`,
  function: (name, body) => `function ${name}(name: string, team: string) {\n${indent(`return ${body};`, "  ")}\n}`,
  component: (type, members, body) =>
    [
      "class Service extends pulumi.ComponentResource {",
      ...members.map((member) => `  readonly ${member};`),
      "  constructor(name: string, opts?: pulumi.ComponentResourceOptions) {",
      indent([`super("${type}", name, {}, opts);`, ...body].join("\n"), "    "),
      "  }",
      "}",
    ].join("\n"),
  createComponent: (name, options) => `new Service(${name}${trailing(options)})`,
};

export const SPELLINGS: Record<Language, Spelling> = { python, typescript };
