import { code } from "../../../text/prose.ts";
import type { Editor } from "../../edit/editor.ts";
import { addToOptions, extendFields, extendList } from "../../edit/options.ts";
import {
  type AliasTemplate,
  childHelper,
  isIdentifier,
  listed,
  type Mechanism,
  type Writer,
} from "../../edit/writer.ts";
import type { Fields } from "../../read/reader.ts";
import { encode, quoted } from "../../read/strings.ts";
import { constantOf, isKnown, type Template } from "../../read/template.ts";
import { refuse } from "../../refusal.ts";

const SDK = "@pulumi/pulumi";

function isTyped({ declaration }: Editor): boolean {
  return declaration.path.endsWith("ts");
}

/** A member of the Pulumi SDK, by the name that this file knows it by. */
function sdk(editor: Editor, member: string): string {
  const { imports, root, variables } = editor.source;
  const topLevel = imports.filter(({ node }) => node.parent === root);
  const localOf = (wanted: string): string | undefined => topLevel.find(({ path }) => path.join("/") === wanted)?.local;
  const [direct, namespace] = [localOf(`${SDK}/${member}`), localOf(SDK)];
  if (direct ?? namespace) return direct ?? `${namespace}.${member}`;
  const name = variables.declares("pulumi") || imports.some(({ local }) => local === "pulumi") ? "pulumiSdk" : "pulumi";
  const usesImport = isTyped(editor) || editor.declaration.path.endsWith(".mjs") || root.child("import_statement");
  const [model] = topLevel;
  const specifier = quoted(SDK, model?.node.text.includes("'") ? "'" : '"');
  const statement = usesImport ? `import * as ${name} from ${specifier}` : `const ${name} = require(${specifier})`;
  editor.addImport(
    statement + (model && !model.node.text.endsWith(";") ? "" : ";"),
    (other) => other.type === "import_statement" || topLevel.some(({ node }) => node === other),
  );
  return `${name}.${member}`;
}

function text(editor: Editor, template: Template): string {
  const constant = constantOf(template);
  if (constant !== undefined) return quoted(constant, editor.quote);
  const parts = template.map((part) =>
    isKnown(part) ? encode(part, "`").replaceAll("${", "\\${") : `\${${part.code}}`,
  );
  return `\`${parts.join("")}\``;
}

function property(editor: Editor, key: string, value: string): string {
  return `${isIdentifier(key) ? key : text(editor, [key])}: ${value}`;
}

function alias(editor: Editor, former: AliasTemplate): string {
  if ("urn" in former) return text(editor, former.urn);
  const { name, type, noParent } = former;
  const fields = [
    name && `name: ${text(editor, name)}`,
    type && `type: ${text(editor, [type])}`,
    noParent && `parent: ${sdk(editor, "rootStackResource")}`,
  ];
  return `{ ${fields.filter(Boolean).join(", ")} }`;
}

function declareHelper(editor: Editor, mechanism: Mechanism): string {
  const { name, purpose, sdkType } = childHelper(mechanism);
  if (editor.source.variables.declares(name)) {
    if (editor.source.text.includes(`function ${name}(type`)) return name;
    refuse(`the file has a ${code(name)} of its own`);
  }
  const signature = isTyped(editor)
    ? `(type: string, name: string, extra: ${sdk(editor, "ResourceOptions")}): ${sdk(editor, sdkType)}`
    : "(type, name, extra)";
  const lines = [
    `/** ${purpose} */`,
    `function ${name}${signature} {`,
    "\treturn (child) =>",
    "\t\tchild.type === type && child.name === name",
    `\t\t\t? { props: child.props, opts: ${sdk(editor, "mergeOptions")}(child.opts, extra) }`,
    "\t\t\t: undefined;",
    "}",
  ];
  editor.addAtEnd(name, lines.join("\n"));
  return name;
}

function addEntry(editor: Editor, entry: string, extend: (fields: Fields) => boolean): void {
  addToOptions(editor, {
    extend,
    fresh: () => `{ ${entry} }`,
    merge: () => sdk(editor, "mergeOptions"),
    pass: (options, gap) => [...Array<string>(gap).fill(editor.declaration.own ? "undefined" : "{}"), options],
  });
}

export const writer: Writer = {
  text,
  input: (editor, value) => (typeof value === "string" ? text(editor, [value]) : String(value)),
  stackAndProject: (editor) => [`${sdk(editor, "getStack")}()`, `${sdk(editor, "getProject")}()`],
  alias,
  optionKey: (option) => option,
  list: (_, key, items) => `[${listed(key, items)}]`,
  addOption(editor, option, items) {
    const entry = `${option}: ${writer.list(editor, option, items)}`;
    addEntry(editor, entry, (fields) =>
      extendList(editor, fields, option, items, () => editor.append(fields.node, [entry])),
    );
  },
  setOption(editor, option, value) {
    const entry = `${option}: ${value}`;
    addEntry(editor, entry, (fields) => extendFields(fields, () => editor.append(fields.node, [entry])));
  },
  addField: (editor, fields, key, value) => editor.append(fields.node, [property(editor, key, value)]),
  container: (editor, _, key, value) => `{ ${property(editor, key, value)} }`,
  // `jsonStringify` would read better, but the SDKs that need this fix predate it.
  stringify: (editor, value) => editor.wrap(value, `${sdk(editor, "output")}(`, ").apply(JSON.stringify)"),
  childTransform: (editor, mechanism, { type, name, option, items }) =>
    `${declareHelper(editor, mechanism)}(${text(editor, [type])}, ${text(editor, [name])}, { ${option}: [${items.join(", ")}] })`,
  dropField(editor, mechanism, field) {
    if (mechanism === "transforms")
      return `({ props, opts }) => ({ props: { ...props, ${property(editor, field, "undefined")} }, opts })`;
    const access = isIdentifier(field) ? `.${field}` : `[${text(editor, [field])}]`;
    return `(manifest${isTyped(editor) ? ": any" : ""}) => { delete manifest${access}; }`;
  },
};
