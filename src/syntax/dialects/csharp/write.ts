import type { BooleanOption } from "../../../model/intent.ts";
import { capitalised } from "../../../text/prose.ts";
import type { Editor } from "../../edit/editor.ts";
import { addToOptions, extendFields, extendList, optionsClass } from "../../edit/options.ts";
import { type AliasTemplate, listed, metadataPart, type Option, type Writer } from "../../edit/writer.ts";
import type { Fields } from "../../read/reader.ts";
import { doubleBraces, encode, operand, quoted } from "../../read/strings.ts";
import { constantOf, isKnown, type Template } from "../../read/template.ts";

/** `Alias`, `Deployment` and `Output` are resources in some providers too, so those are always written in full. */
function sdk({ source }: Editor, name: string): string {
  return source.imports.some(({ local, path }) => !local && path.join() === "Pulumi") ? name : `Pulumi.${name}`;
}

function text(_: Editor, template: Template): string {
  const constant = constantOf(template);
  if (constant !== undefined) return quoted(constant);
  return `$"${template.map((part) => (isKnown(part) ? doubleBraces(encode(part, '"')) : `{${operand(part)}}`)).join("")}"`;
}

function alias(editor: Editor, former: AliasTemplate): string {
  const fields =
    "urn" in former
      ? [`Urn = ${text(editor, former.urn)}`]
      : [
          former.name && `Name = ${text(editor, former.name)}`,
          former.type && `Type = ${quoted(former.type)}`,
          former.noParent && "NoParent = true",
        ];
  return `new Pulumi.Alias { ${fields.filter(Boolean).join(", ")} }`;
}

function optionKey(option: Option | BooleanOption): string {
  return (option.startsWith("transform") ? "Resource" : "") + capitalised(option);
}

function addEntry(editor: Editor, entry: string, extend: (fields: Fields) => boolean): void {
  const { parameters, options } = editor.declaration.signature;
  addToOptions(editor, {
    extend,
    // The compiler knows whether a package's class takes a component's options; its type token does not say.
    fresh: () => `new${editor.declaration.own ? ` ${sdk(editor, optionsClass(editor))}` : "()"} { ${entry} }`,
    merge: () => `${sdk(editor, optionsClass(editor))}.Merge`,
    pass(fresh, gap) {
      const isNamed = gap > 0 || editor.declaration.call.args.some(({ keyword }) => keyword);
      return [isNamed ? `${parameters[options]}: ${fresh}` : fresh];
    },
  });
}

export const writer: Writer = {
  text,
  input: (_, value) => (typeof value === "string" ? quoted(value) : String(value)),
  stackAndProject: () => ["Pulumi.Deployment.Instance.StackName", "Pulumi.Deployment.Instance.ProjectName"],
  alias,
  optionKey,
  list: (_, key, items) => `{${listed(key, items, " ")}}`,
  addOption(editor, option, items) {
    const key = optionKey(option);
    const entry = `${key} = ${writer.list(editor, option, items)}`;
    addEntry(editor, entry, (fields) =>
      extendList(editor, fields, key, items, () => editor.append(fields.node, [entry])),
    );
  },
  setOption(editor, option, value) {
    const entry = `${optionKey(option)} = ${value}`;
    addEntry(editor, entry, (fields) => extendFields(fields, () => editor.append(fields.node, [entry])));
  },
  addField(editor, { node }, key, value, keys) {
    const pair =
      node.children[0]?.type === "assignment_expression"
        ? `[${quoted(key)}] = ${value}`
        : `{ ${quoted(key)}, ${value} }`;
    editor.append(node, [keys === "map" ? pair : `${capitalised(key)} = ${value}`]);
  },
  container: (_, path, key, value) =>
    metadataPart(path) === "map"
      ? `{ { ${quoted(key)}, ${value} } }`
      : `new Pulumi.Kubernetes.Types.Inputs.Meta.V1.ObjectMetaArgs { ${capitalised(key)} = ${value} }`,
  stringify: (editor, value) => editor.wrap(value, "Pulumi.Output.JsonSerialize(", ")"),
  childTransform(editor, mechanism, { type, name, option, items }) {
    const inEngine = mechanism === "transforms";
    const options = sdk(editor, "CustomResourceOptions");
    const test = inEngine
      ? `child.Type == ${quoted(type)} && child.Name == ${quoted(name)}`
      : `child.Resource.GetResourceType() == ${quoted(type)} && child.Resource.GetResourceName() == ${quoted(name)}`;
    const merged = `${options}.Merge(custom, new() { ${optionKey(option)} = ${writer.list(editor, option, items)} })`;
    const result = sdk(editor, inEngine ? "ResourceTransformResult" : "ResourceTransformationResult");
    return [
      `${inEngine ? "async (child, _)" : "child"} => ${test} && child.Options is ${options} custom`,
      `\t? new ${result}(child.Args, ${merged})`,
      "\t: null",
    ].join("\n");
  },
  dropField: (editor, mechanism, field) =>
    mechanism === "transformations"
      ? `(manifest, _) => manifest.Remove(${quoted(field)})`
      : `async (child, _) => new ${sdk(editor, "ResourceTransformResult")}(child.Args.Remove(${quoted(field)}), child.Options)`,
};
