import { code } from "../../../text/prose.ts";
import type { Draft } from "../../edit/draft.ts";
import { addToOptions, extendList } from "../../edit/options.ts";
import {
  type AliasTemplate,
  childHelper,
  isIdentifier,
  listed,
  type Mechanism,
  type Writer,
} from "../../edit/writer.ts";
import { encode, quoted } from "../../read/strings.ts";
import { constantOf, isKnown, type Template } from "../../read/template.ts";
import { refuse } from "../../refusal.ts";

const SDK = "@pulumi/pulumi";

function isTyped({ declaration }: Draft): boolean {
  return declaration.path.endsWith("ts");
}

/** A member of the Pulumi SDK, by the name that this file knows it by. */
function sdk(draft: Draft, member: string): string {
  const { imports, root, variables } = draft.source;
  const topLevel = imports.filter(({ node }) => node.parent === root);
  const localOf = (wanted: string): string | undefined => topLevel.find(({ path }) => path.join("/") === wanted)?.local;
  const [direct, namespace] = [localOf(`${SDK}/${member}`), localOf(SDK)];
  if (direct ?? namespace) return direct ?? `${namespace}.${member}`;
  const name = variables.declares("pulumi") || imports.some(({ local }) => local === "pulumi") ? "pulumiSdk" : "pulumi";
  const usesImport = isTyped(draft) || draft.declaration.path.endsWith(".mjs") || root.child("import_statement");
  const [model] = topLevel;
  const specifier = quoted(SDK, model?.node.text.includes("'") ? "'" : '"');
  const statement = usesImport ? `import * as ${name} from ${specifier}` : `const ${name} = require(${specifier})`;
  draft.addImport(
    statement + (model && !model.node.text.endsWith(";") ? "" : ";"),
    (other) => other.type === "import_statement" || topLevel.some(({ node }) => node === other),
  );
  return `${name}.${member}`;
}

function text(draft: Draft, template: Template): string {
  const constant = constantOf(template);
  if (constant !== undefined) return quoted(constant, draft.quote);
  const parts = template.map((part) =>
    isKnown(part) ? encode(part, "`").replaceAll("${", "\\${") : `\${${part.code}}`,
  );
  return `\`${parts.join("")}\``;
}

function property(draft: Draft, key: string, value: string): string {
  return `${isIdentifier(key) ? key : text(draft, [key])}: ${value}`;
}

function alias(draft: Draft, former: AliasTemplate): string {
  if ("urn" in former) return text(draft, former.urn);
  const { name, type, noParent } = former;
  const fields = [
    name && `name: ${text(draft, name)}`,
    type && `type: ${text(draft, [type])}`,
    noParent && `parent: ${sdk(draft, "rootStackResource")}`,
  ];
  return `{ ${fields.filter(Boolean).join(", ")} }`;
}

function declareHelper(draft: Draft, mechanism: Mechanism): string {
  const { name, purpose, sdkType } = childHelper(mechanism);
  if (draft.source.variables.declares(name)) {
    if (draft.source.text.includes(`function ${name}(type`)) return name;
    refuse(`the file has a ${code(name)} of its own`);
  }
  const signature = isTyped(draft)
    ? `(type: string, name: string, extra: ${sdk(draft, "ResourceOptions")}): ${sdk(draft, sdkType)}`
    : "(type, name, extra)";
  const lines = [
    `/** ${purpose} */`,
    `function ${name}${signature} {`,
    "\treturn (child) =>",
    "\t\tchild.type === type && child.name === name",
    `\t\t\t? { props: child.props, opts: ${sdk(draft, "mergeOptions")}(child.opts, extra) }`,
    "\t\t\t: undefined;",
    "}",
  ];
  draft.addAtEnd(name, lines.join("\n"));
  return name;
}

export const writer: Writer = {
  text,
  input: (draft, value) => (typeof value === "string" ? text(draft, [value]) : String(value)),
  stackAndProject: (draft) => [`${sdk(draft, "getStack")}()`, `${sdk(draft, "getProject")}()`],
  alias,
  optionKey: (option) => option,
  list: (_, key, items) => `[${listed(key, items)}]`,
  addOption(draft, option, items) {
    const entry = `${option}: ${writer.list(draft, option, items)}`;
    addToOptions(draft, {
      extend: (fields) => extendList(draft, fields, option, items, () => draft.append(fields.node, [entry])),
      fresh: () => `{ ${entry} }`,
      merge: () => sdk(draft, "mergeOptions"),
      pass: (options, gap) => [...Array<string>(gap).fill(draft.declaration.own ? "undefined" : "{}"), options],
    });
  },
  addField: (draft, fields, key, value) => draft.append(fields.node, [property(draft, key, value)]),
  container: (draft, _, key, value) => `{ ${property(draft, key, value)} }`,
  // `jsonStringify` would read better, but the SDKs that need this fix predate it.
  stringify: (draft, value) => draft.wrap(value, `${sdk(draft, "output")}(`, ").apply(JSON.stringify)"),
  childTransform: (draft, mechanism, { type, name, option, items }) =>
    `${declareHelper(draft, mechanism)}(${text(draft, [type])}, ${text(draft, [name])}, { ${option}: [${items.join(", ")}] })`,
  dropField(draft, mechanism, field) {
    if (mechanism === "transforms")
      return `({ props, opts }) => ({ props: { ...props, ${property(draft, field, "undefined")} }, opts })`;
    const access = isIdentifier(field) ? `.${field}` : `[${text(draft, [field])}]`;
    return `(manifest${isTyped(draft) ? ": any" : ""}) => { delete manifest${access}; }`;
  },
};
