import { lineStop } from "../../../edits/edit.ts";
import { capitalised, code } from "../../../text/prose.ts";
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
import { doubleBraces, encode, holesOf, quoted } from "../../read/strings.ts";
import { constantOf, isKnown, type Template } from "../../read/template.ts";
import type { Node } from "../../read/tree.ts";
import { refuse } from "../../refusal.ts";

function snakeCase(name: string): string {
  return name.replace(/([a-z\d])([A-Z])/g, "$1_$2").toLowerCase();
}

function isImport({ type }: Node): boolean {
  return /import_(?:from_)?statement$/.test(type);
}

/** A member of a module, by the name that this file knows it by. */
function member(draft: Draft, module: string, name: string): string {
  const { imports, root, variables } = draft.source;
  const usable = imports.filter(({ node }) => node.parent === root && node.start < draft.declaration.start);
  const localOf = (wanted: string): string | undefined =>
    usable.find(({ path, local }) => local && path.join(".") === wanted)?.local;
  const [direct, namespace] = [localOf(`${module}.${name}`), localOf(module)];
  if (direct ?? namespace) return direct ?? `${namespace}.${name}`;
  if (variables.declares(module)) refuse(`the file has a ${code(module)} of its own`);
  draft.addImport(`import ${module}`, isImport);
  return `${module}.${name}`;
}

function sdk(draft: Draft, name: string): string {
  return member(draft, "pulumi", name);
}

function text(draft: Draft, template: Template): string {
  const { quote } = draft;
  const constant = constantOf(template);
  if (constant !== undefined) return quoted(constant, quote);
  const holes = holesOf(template).map((hole) => hole.code ?? "");
  // Before Python 3.12, little beyond names and operators may stand in an f-string.
  const fits = holes.every((hole) => !/["'\\{}:!#=]/.test(hole));
  const parts = template.map((part) =>
    isKnown(part) ? doubleBraces(encode(part, quote)) : `{${fits ? part.code : ""}}`,
  );
  const format = quote + parts.join("") + quote;
  return fits ? `f${format}` : `${format}.format(${holes.join(", ")})`;
}

function alias(draft: Draft, former: AliasTemplate): string {
  if ("urn" in former) return text(draft, former.urn);
  const { name, type, noParent } = former;
  const keywords = [
    name && `name=${text(draft, name)}`,
    type && `type_=${text(draft, [type])}`,
    noParent && `parent=${sdk(draft, "ROOT_STACK_RESOURCE")}`,
  ];
  return `${sdk(draft, "Alias")}(${keywords.filter(Boolean).join(", ")})`;
}

function declareHelper(draft: Draft, mechanism: Mechanism): string {
  const { name: camelCase, purpose, sdkType } = childHelper(mechanism);
  const name = snakeCase(camelCase);
  const { root, text: file } = draft.source;
  if (file.includes(`def ${name}(type_`)) return name;
  if (file.includes(`def ${name}(`) || draft.source.variables.declares(name))
    refuse(`the file has a ${code(name)} of its own`);
  const options = sdk(draft, "ResourceOptions");
  const lines = [
    `def ${name}(type_, name, **extra):`,
    `\t"""${purpose}"""`,
    "",
    "\tdef transform(child):",
    "\t\tif (child.type_, child.name) != (type_, name):",
    "\t\t\treturn None",
    `\t\topts = ${options}.merge(child.opts, ${options}(**extra))`,
    `\t\treturn ${sdk(draft, `${sdkType}Result`)}(child.props, opts)`,
    "",
    "\treturn transform",
  ];
  const before = root.children.filter((statement) => statement.end < draft.declaration.start);
  const anchor = before.find((statement, index) => isImport(statement) && !isImport(before[index + 1] ?? root));
  if (!anchor) refuse("the file has no imports for a helper function to follow");
  // The key sorts after any new import.
  draft.once(`~${name}`, lineStop(file, anchor.end), `\n\n\n${lines.join("\n")}\n`);
  return name;
}

export const writer: Writer = {
  text,
  input: (draft, value) => (typeof value === "string" ? text(draft, [value]) : capitalised(String(value))),
  stackAndProject: (draft) => [`${sdk(draft, "get_stack")}()`, `${sdk(draft, "get_project")}()`],
  alias,
  optionKey: snakeCase,
  list: (_, key, items) => `[${listed(key, items)}]`,
  addOption(draft, option, items) {
    const { parameters, options } = draft.declaration.signature;
    const entry = `${snakeCase(option)}=${writer.list(draft, option, items)}`;
    addToOptions(draft, {
      extend: (fields) => extendList(draft, fields, option, items, () => draft.append(fields.node, [entry])),
      fresh: () => `${sdk(draft, "ResourceOptions")}(${entry})`,
      merge: () => `${sdk(draft, "ResourceOptions")}.merge`,
      pass: (fresh) => [`${parameters[options]}=${fresh}`],
    });
  },
  addField(draft, { node }, key, value, keys) {
    if (node.type === "dictionary") draft.append(node, [`${text(draft, [key])}: ${value}`]);
    else if (isIdentifier(key)) draft.append(node, [`${keys === "map" ? key : snakeCase(key)}=${value}`]);
    else refuse(`${code(key)} cannot be passed as a keyword`);
  },
  container(draft, path, key, value) {
    if (path.join() === "fetchOpts") refuse("the chart has no `fetch_opts` to add to");
    return `{${text(draft, [key])}: ${value}}`;
  },
  // `Output.json_dumps` would read better, but the SDKs that need this fix predate it.
  stringify: (draft, value) =>
    draft.wrap(value, `${sdk(draft, "Output")}.from_input(`, `).apply(${member(draft, "json", "dumps")})`),
  childTransform: (draft, mechanism, { type, name, option, items }) =>
    `${declareHelper(draft, mechanism)}(${text(draft, [type])}, ${text(draft, [name])}, ${snakeCase(option)}=[${items.join(", ")}])`,
  dropField(draft, mechanism, field) {
    const key = text(draft, [field]);
    if (mechanism === "transformations") return `lambda manifest, opts: manifest.pop(${key}, None)`;
    return `lambda child: ${sdk(draft, "ResourceTransformResult")}({**child.props, ${key}: None}, child.opts)`;
  },
};
