import { posix } from "node:path";
import { capitalised, code } from "../../../text/prose.ts";
import type { Draft } from "../../edit/draft.ts";
import { requireOptions } from "../../edit/options.ts";
import {
  type AliasTemplate,
  childHelper,
  listed,
  type Mechanism,
  metadataPart,
  type Option,
  type Writer,
} from "../../edit/writer.ts";
import { optionArguments } from "../../read/reader.ts";
import { holesOf, quoted } from "../../read/strings.ts";
import { isKnown, type Template } from "../../read/template.ts";
import type { Node } from "../../read/tree.ts";
import { refuse } from "../../refusal.ts";
import { kubernetes, qualifier, sdk } from "./imports.ts";
import { callIn, reader } from "./read.ts";

function text(draft: Draft, template: Template): string {
  const holes = holesOf(template).map((hole) => hole.code ?? "");
  // Only these two are sure to be strings, which `+` can join.
  if (holes.every((hole) => /\.(?:Stack|Project)\(\)$/.test(hole)))
    return template.map((part) => (isKnown(part) ? quoted(part) : part.code)).join("+") || '""';
  const format = template.map((part) => (isKnown(part) ? part.replaceAll("%", "%%") : "%v")).join("");
  return `${qualifier(draft, "fmt")}Sprintf(${quoted(format)}, ${holes.join(", ")})`;
}

function input(draft: Draft, value: string | number | boolean): string {
  if (typeof value === "string") return `${sdk(draft, "String")}(${quoted(value)})`;
  if (typeof value === "boolean") return `${sdk(draft, "Bool")}(${value})`;
  return `${sdk(draft, Number.isInteger(value) ? "Int" : "Float64")}(${value})`;
}

function alias(draft: Draft, former: AliasTemplate): string {
  if ("urn" in former) return `{URN: ${sdk(draft, "URN")}(${text(draft, former.urn)})}`;
  const { name, type, noParent } = former;
  const fields = [
    name && `Name: ${sdk(draft, "String")}(${text(draft, name)})`,
    type && `Type: ${input(draft, type)}`,
    noParent && `NoParent: ${input(draft, true)}`,
  ];
  return `{${fields.filter(Boolean).join(", ")}}`;
}

function list(draft: Draft, key: Option | "manifestTransformations", items: string[]): string {
  const types = {
    aliases: () => sdk(draft, "Alias"),
    ignoreChanges: () => "string",
    transforms: () => sdk(draft, "ResourceTransform"),
    transformations: () => sdk(draft, "ResourceTransformation"),
    manifestTransformations: () => `${kubernetes(draft, "yaml")}Transformation`,
  };
  return `[]${types[key]()}{${listed(key, items)}}`;
}

/** Options are functions that add to what came before, so a new one loses nothing. */
function addOption(draft: Draft, option: Option, items: string[]): void {
  requireOptions(draft);
  const { call, signature } = draft.declaration;
  const last = call.args.at(-1);
  // Options that are spread, as in `append(opts, ...)...`, take the new one inside that call.
  const appended = last?.spread ? callIn(last.value) : undefined;
  const host = appended?.callee.join() === "append" && !appended.args.at(-1)?.spread ? appended : undefined;
  const existing = (host?.list.children ?? optionArguments(reader, call, signature))
    .map(callIn)
    .findLast((other) => other?.callee.at(-1) === capitalised(option))?.args[0]?.value;
  const written = existing && reader.listOf(existing);
  const fresh = (): string => `${sdk(draft, capitalised(option))}(${list(draft, option, items)})`;
  if (written) draft.append(written, items);
  else if (last?.spread && !host) draft.wrap(last.value, "append(", `, ${fresh()})`);
  else draft.append((host ?? call).list, [fresh()]);
}

function transformHeader(draft: Draft): string {
  const [args, result] = [sdk(draft, "ResourceTransformArgs"), sdk(draft, "ResourceTransformResult")];
  return `func(_ ${qualifier(draft, "context")}Context, child *${args}) *${result} {`;
}

function declareHelper(draft: Draft, mechanism: Mechanism): string {
  const { name, purpose, sdkType } = childHelper(mechanism);
  const folder = posix.dirname(draft.declaration.path);
  const owner = draft.codebase.mentioning([`func ${name}(`], "all").find(({ path }) => posix.dirname(path) === folder);
  if (owner)
    return owner.source.text.includes(`func ${name}(typ, name string`)
      ? name
      : refuse(`the package has a ${code(name)} of its own`);
  const inEngine = mechanism === "transforms";
  const [extra, result] = [sdk(draft, inEngine ? "ResourceOptions" : "ResourceOption"), sdk(draft, `${sdkType}Result`)];
  const additions = inEngine
    ? ["Aliases", "IgnoreChanges"].map((key) => `child.Opts.${key} = append(child.Opts.${key}, extra.${key}...)`)
    : [];
  const lines = [
    `// ${name} ${purpose.toLowerCase()}`,
    `func ${name}(typ, name string, extra ${extra}) ${sdk(draft, sdkType)} {`,
    `\treturn ${inEngine ? transformHeader(draft) : `func(child *${sdk(draft, `${sdkType}Args`)}) *${result} {`}`,
    "\t\tif child.Type != typ || child.Name != name {",
    "\t\t\treturn nil",
    "\t\t}",
    ...additions.map((line) => `\t\t${line}`),
    `\t\treturn &${result}{Props: child.Props, Opts: ${inEngine ? "child.Opts" : "append(child.Opts, extra)"}}`,
    "\t}",
    "}",
  ];
  draft.addAtEnd(name, lines.join("\n"), folder);
  return name;
}

function isMapLiteral(body: Node): boolean {
  return /Map$|^map\[/.test(body.parent?.get("type")?.text ?? "");
}

export const writer: Writer = {
  text,
  input,
  stackAndProject({ declaration: { call, signature } }) {
    const context = call.args[Math.max(signature.parameters.indexOf("ctx"), 0)]?.value.text;
    return [`${context}.Stack()`, `${context}.Project()`];
  },
  alias,
  optionKey: capitalised,
  list,
  addOption,
  addField: (draft, { node }, key, value) =>
    draft.append(node, [`${isMapLiteral(node) ? quoted(key) : capitalised(key)}: ${value}`]),
  container(draft, path, key, value) {
    if (metadataPart(path) === "map") return `${sdk(draft, "StringMap")}{${quoted(key)}: ${value}}`;
    return `&${kubernetes(draft, "meta/v1", "metav1")}ObjectMetaArgs{${capitalised(key)}: ${value}}`;
  },
  stringify: (draft, value) => draft.wrap(value, `${sdk(draft, "JSONMarshal")}(`, ")"),
  childTransform(draft, mechanism, { type, name, option, items }) {
    const [key, values] = [capitalised(option), list(draft, option, items)];
    const extra =
      mechanism === "transforms"
        ? `${sdk(draft, "ResourceOptions")}{${key}: ${values}}`
        : `${sdk(draft, key)}(${values})`;
    return `${declareHelper(draft, mechanism)}(${quoted(type)}, ${quoted(name)}, ${extra})`;
  },
  dropField(draft, mechanism, field) {
    if (mechanism === "transformations")
      return `func(manifest map[string]interface{}, _ ...${sdk(draft, "ResourceOption")}) { delete(manifest, ${quoted(field)}) }`;
    const result = `&${sdk(draft, "ResourceTransformResult")}{Props: child.Props, Opts: child.Opts}`;
    return `${transformHeader(draft)}\n\tdelete(child.Props, ${quoted(field)})\n\treturn ${result}\n}`;
  },
};
