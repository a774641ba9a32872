import { startsLine } from "../../../edits/edit.ts";
import type { Editor } from "../../edit/editor.ts";
import { addToOptions, extendFields, extendList, optionsClass } from "../../edit/options.ts";
import { type AliasTemplate, bracketed, conditional, metadataPart, type Writer } from "../../edit/writer.ts";
import type { Fields } from "../../read/reader.ts";
import { operand, quoted } from "../../read/strings.ts";
import { isKnown, type Template } from "../../read/template.ts";
import { refuse } from "../../refusal.ts";

const MAP_OF_PAIRS = 10;
const ALIAS = "com.pulumi.core.Alias";
/** Written in full, since `Deployment` is a Kubernetes class too. */
const DEPLOYMENT = "com.pulumi.deployment.Deployment.getInstance()";

/** A class by its simple name, imported if need be, unless that name is taken. */
function imported(editor: Editor, full: string): string {
  const { imports, variables } = editor.source;
  const name = full.slice(full.lastIndexOf(".") + 1);
  const holder = imports.find(({ local }) => local === name);
  if (holder) return holder.path.join(".") === full ? name : full;
  // A new import would hide a class of that name from the file's own package or from a `*` import.
  if (variables.declares(name) || editor.source.constructors.some(({ callee }) => callee[0] === name)) return full;
  editor.addImport(`import ${full};`, ({ type }) => type === "import_declaration");
  return name;
}

function text(_: Editor, template: Template): string {
  const parts = template.map((part) => (isKnown(part) ? quoted(part) : operand(part)));
  // `+` adds numbers unless one of its first two operands is a string.
  return (template.slice(0, 2).some(isKnown) ? parts : ['""', ...parts]).join(" + ");
}

function alias(editor: Editor, former: AliasTemplate): string {
  const type = imported(editor, ALIAS);
  if ("urn" in former) return `${type}.withUrn(${text(editor, former.urn)})`;
  if (former.noParent && !former.name && !former.type) return `${type}.noParent()`;
  const calls = [
    former.name && `.name(${text(editor, former.name)})`,
    former.type && `.type(${quoted(former.type)})`,
    former.noParent && ".noParent()",
  ];
  return `${type}.builder()${calls.filter(Boolean).join("")}.build()`;
}

function addField(editor: Editor, { node, entries }: Fields, key: string, value: string): void {
  if (node.type === "argument_list") {
    if (entries.length >= MAP_OF_PAIRS) refuse(`\`Map.of\` takes no more than ${MAP_OF_PAIRS} entries`);
    editor.append(node, [`${quoted(key)}, ${value}`]);
    return;
  }
  const dot = node.tokens.find(({ type }) => type === ".")?.start ?? node.end;
  editor.insert(dot, `.${key}(${value})${startsLine(editor.source.text, dot) ? "\n" : ""}`);
}

function noTransforms(): never {
  return refuse("changing a component's children is not written for Java programs");
}

function addEntry(editor: Editor, entry: string, extend: (fields: Fields) => boolean): void {
  const type = (): string => imported(editor, `com.pulumi.resources.${optionsClass(editor)}`);
  addToOptions(editor, {
    extend,
    fresh: () => `${type()}.builder().${entry}.build()`,
    merge: () => `${type()}.merge`,
    pass: (options, gap) => [...Array<string>(gap).fill("null"), options],
  });
}

export const writer: Writer = {
  text,
  input: (_, value) => (typeof value === "string" ? quoted(value) : String(value)),
  boolean: String,
  stack: () => `${DEPLOYMENT}.getStackName()`,
  project: () => `${DEPLOYMENT}.getProjectName()`,
  aliasesByName(editor, subject, cases) {
    const type = imported(editor, ALIAS);
    const branches = cases.map(({ name, aliases }): [string, string] => [
      `${bracketed(subject)}.equals(${name})`,
      `new ${type}[] { ${aliases.join(", ")} }`,
    ]);
    return conditional(branches, `new ${type}[0]`);
  },
  alias,
  optionKey: (option) => option,
  list: (_editor, _key, items) => items.join(", "),
  addOption(editor, option, items) {
    const value = items.join(", ");
    addEntry(editor, `${option}(${value})`, (fields) =>
      extendList(editor, fields, option, items, () => addField(editor, fields, option, value)),
    );
  },
  setOption(editor, option, value) {
    addEntry(editor, `${option}(${value})`, (fields) =>
      extendFields(fields, option, () => addField(editor, fields, option, value)),
    );
  },
  addField,
  container: (editor, path, key, value) =>
    metadataPart(path) === "map"
      ? `${imported(editor, "java.util.Map")}.of(${quoted(key)}, ${value})`
      : `${imported(editor, "com.pulumi.kubernetes.meta.v1.inputs.ObjectMetaArgs")}.builder().${key}(${value}).build()`,
  stringify: () => refuse("a Java program has no JSON library that it can be assumed to compile with"),
  childTransform: noTransforms,
  dropField: noTransforms,
};
