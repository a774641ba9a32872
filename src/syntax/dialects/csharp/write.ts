import { capitalised } from "../../../text/prose.ts";
import type { Draft } from "../../edit/draft.ts";
import { addToOptions, extendList, optionsClass } from "../../edit/options.ts";
import { type AliasTemplate, listed, metadataPart, type Option, type Writer } from "../../edit/writer.ts";
import { doubleBraces, encode, operand, quoted } from "../../read/strings.ts";
import { constantOf, isKnown, type Template } from "../../read/template.ts";

/** `Alias`, `Deployment` and `Output` are resources in some providers too, so those are always written in full. */
function sdk({ source }: Draft, name: string): string {
  return source.imports.some(({ local, path }) => !local && path.join() === "Pulumi") ? name : `Pulumi.${name}`;
}

function text(_: Draft, template: Template): string {
  const constant = constantOf(template);
  if (constant !== undefined) return quoted(constant);
  return `$"${template.map((part) => (isKnown(part) ? doubleBraces(encode(part, '"')) : `{${operand(part)}}`)).join("")}"`;
}

function alias(draft: Draft, former: AliasTemplate): string {
  const fields =
    "urn" in former
      ? [`Urn = ${text(draft, former.urn)}`]
      : [
          former.name && `Name = ${text(draft, former.name)}`,
          former.type && `Type = ${quoted(former.type)}`,
          former.noParent && "NoParent = true",
        ];
  return `new Pulumi.Alias { ${fields.filter(Boolean).join(", ")} }`;
}

function optionKey(option: Option): string {
  return (option.startsWith("transform") ? "Resource" : "") + capitalised(option);
}

export const writer: Writer = {
  text,
  input: (_, value) => (typeof value === "string" ? quoted(value) : String(value)),
  stackAndProject: () => ["Pulumi.Deployment.Instance.StackName", "Pulumi.Deployment.Instance.ProjectName"],
  alias,
  optionKey,
  list: (_, key, items) => `{${listed(key, items, " ")}}`,
  addOption(draft, option, items) {
    const { parameters, options } = draft.declaration.signature;
    const key = optionKey(option);
    const entry = `${key} = ${writer.list(draft, option, items)}`;
    addToOptions(draft, {
      extend: (fields) => extendList(draft, fields, key, items, () => draft.append(fields.node, [entry])),
      // The compiler knows whether a package's class takes a component's options; its type token does not say.
      fresh: () => `new${draft.declaration.own ? ` ${sdk(draft, optionsClass(draft))}` : "()"} { ${entry} }`,
      merge: () => `${sdk(draft, optionsClass(draft))}.Merge`,
      pass(fresh, gap) {
        const isNamed = gap > 0 || draft.declaration.call.args.some(({ keyword }) => keyword);
        return [isNamed ? `${parameters[options]}: ${fresh}` : fresh];
      },
    });
  },
  addField(draft, { node }, key, value, keys) {
    const pair =
      node.children[0]?.type === "assignment_expression"
        ? `[${quoted(key)}] = ${value}`
        : `{ ${quoted(key)}, ${value} }`;
    draft.append(node, [keys === "map" ? pair : `${capitalised(key)} = ${value}`]);
  },
  container: (_, path, key, value) =>
    metadataPart(path) === "map"
      ? `{ { ${quoted(key)}, ${value} } }`
      : `new Pulumi.Kubernetes.Types.Inputs.Meta.V1.ObjectMetaArgs { ${capitalised(key)} = ${value} }`,
  stringify: (draft, value) => draft.wrap(value, "Pulumi.Output.JsonSerialize(", ")"),
  childTransform(draft, mechanism, { type, name, option, items }) {
    const inEngine = mechanism === "transforms";
    const options = sdk(draft, "CustomResourceOptions");
    const test = inEngine
      ? `child.Type == ${quoted(type)} && child.Name == ${quoted(name)}`
      : `child.Resource.GetResourceType() == ${quoted(type)} && child.Resource.GetResourceName() == ${quoted(name)}`;
    const merged = `${options}.Merge(custom, new() { ${optionKey(option)} = ${writer.list(draft, option, items)} })`;
    const result = sdk(draft, inEngine ? "ResourceTransformResult" : "ResourceTransformationResult");
    return [
      `${inEngine ? "async (child, _)" : "child"} => ${test} && child.Options is ${options} custom`,
      `\t? new ${result}(child.Args, ${merged})`,
      "\t: null",
    ].join("\n");
  },
  dropField: (draft, mechanism, field) =>
    mechanism === "transformations"
      ? `(manifest, _) => manifest.Remove(${quoted(field)})`
      : `async (child, _) => new ${sdk(draft, "ResourceTransformResult")}(child.Args.Remove(${quoted(field)}), child.Options)`,
};
