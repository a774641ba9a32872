import { startsLine } from "../../../edits/edit.ts";
import type { Draft } from "../../edit/draft.ts";
import { addToOptions, extendList, optionsClass } from "../../edit/options.ts";
import { type AliasTemplate, metadataPart, type Writer } from "../../edit/writer.ts";
import type { Fields } from "../../read/reader.ts";
import { operand, quoted } from "../../read/strings.ts";
import { isKnown, type Template } from "../../read/template.ts";
import { refuse } from "../../refusal.ts";

const MAP_OF_PAIRS = 10;

/** A class by its simple name, imported if need be, unless that name is taken. */
function imported(draft: Draft, full: string): string {
  const { imports, variables } = draft.source;
  const name = full.slice(full.lastIndexOf(".") + 1);
  const holder = imports.find(({ local }) => local === name);
  if (holder) return holder.path.join(".") === full ? name : full;
  // A new import would hide a class of that name from the file's own package or from a `*` import.
  if (variables.declares(name) || draft.source.constructors.some(({ callee }) => callee[0] === name)) return full;
  draft.addImport(`import ${full};`, ({ type }) => type === "import_declaration");
  return name;
}

function text(_: Draft, template: Template): string {
  const parts = template.map((part) => (isKnown(part) ? quoted(part) : operand(part)));
  // `+` adds numbers unless one of its first two operands is a string.
  return (template.slice(0, 2).some(isKnown) ? parts : ['""', ...parts]).join(" + ");
}

function alias(draft: Draft, former: AliasTemplate): string {
  const type = imported(draft, "com.pulumi.core.Alias");
  if ("urn" in former) return `${type}.withUrn(${text(draft, former.urn)})`;
  if (former.noParent)
    return former.name || former.type
      ? refuse("a Java alias cannot both drop the parent and change the name or type")
      : `${type}.noParent()`;
  const calls = [former.name && `.name(${text(draft, former.name)})`, former.type && `.type(${quoted(former.type)})`];
  return `${type}.builder()${calls.filter(Boolean).join("")}.build()`;
}

function addField(draft: Draft, { node, entries }: Fields, key: string, value: string): void {
  if (node.type === "argument_list") {
    if (entries.length >= MAP_OF_PAIRS) refuse(`\`Map.of\` takes no more than ${MAP_OF_PAIRS} entries`);
    draft.append(node, [`${quoted(key)}, ${value}`]);
    return;
  }
  const dot = node.tokens.find(({ type }) => type === ".")?.start ?? node.end;
  draft.insert(dot, `.${key}(${value})${startsLine(draft.source.text, dot) ? "\n" : ""}`);
}

function noTransforms(): never {
  return refuse("changing a component's children is not written for Java programs");
}

export const writer: Writer = {
  text,
  input: (_, value) => (typeof value === "string" ? quoted(value) : String(value)),
  stackAndProject() {
    // `Deployment` is a Kubernetes class too.
    const deployment = "com.pulumi.deployment.Deployment.getInstance()";
    return [`${deployment}.getStackName()`, `${deployment}.getProjectName()`];
  },
  alias,
  optionKey: (option) => option,
  list: (_draft, _key, items) => items.join(", "),
  addOption(draft, option, items) {
    const type = (): string => imported(draft, `com.pulumi.resources.${optionsClass(draft)}`);
    addToOptions(draft, {
      extend: (fields) =>
        extendList(draft, fields, option, items, () => addField(draft, fields, option, items.join(", "))),
      fresh: () => `${type()}.builder().${option}(${items.join(", ")}).build()`,
      merge: () => `${type()}.merge`,
      pass: (options, gap) => [...Array<string>(gap).fill("null"), options],
    });
  },
  addField,
  container: (draft, path, key, value) =>
    metadataPart(path) === "map"
      ? `${imported(draft, "java.util.Map")}.of(${quoted(key)}, ${value})`
      : `${imported(draft, "com.pulumi.kubernetes.meta.v1.inputs.ObjectMetaArgs")}.builder().${key}(${value}).build()`,
  stringify: () => refuse("a Java program has no JSON library that it can be assumed to compile with"),
  childTransform: noTransforms,
  dropField: noTransforms,
};
