import { lineStart, lineStop, startsLine } from "../../../edits/edit.ts";
import { code } from "../../../text/prose.ts";
import type { Editor } from "../../edit/editor.ts";
import { refuse } from "../../refusal.ts";
import { importPath } from "./read.ts";

const SDK = /^github\.com\/pulumi\/pulumi\/sdk\/(?:v\d+\/)?go\/pulumi$/;

function isStandard(path: string): boolean {
  return !path.split("/")[0]?.includes(".");
}

/** What stands before a package's members in this file. A missing import is added where gofmt would sort it. */
export function qualifier(editor: Editor, path: string, alias?: string): string {
  const { imports, text, variables } = editor.source;
  const present = imports.findLast(({ node, local }) => importPath(node) === path && local !== "_");
  if (present) return present.local ? `${present.local}.` : "";
  const name = alias ?? path.slice(path.lastIndexOf("/") + 1);
  if (variables.declares(name) || imports.some(({ local }) => local === name)) {
    if (alias) refuse(`the file has a ${code(name)} of its own`);
    return qualifier(editor, path, `${name}pkg`);
  }
  const spec = `${alias ? `${alias} ` : ""}"${path}"`;
  const grouped = imports
    .map(({ node }) => node)
    .filter((node) => node.parent?.type === "import_spec_list" && startsLine(text, node.start));
  const peers = grouped.filter((node) => isStandard(importPath(node)) === isStandard(path));
  const previous = peers.findLast((node) => importPath(node) < path);
  const next = peers[0] ?? grouped[0];
  if (previous) editor.once(path, lineStop(text, previous.end), `\n\t${spec}`);
  else if (next) editor.once(path, lineStart(text, next.start), `\t${spec}\n`);
  else editor.addImport(`import ${spec}`, ({ type }) => type === "import_declaration");
  return `${name}.`;
}

export function sdk(editor: Editor, member: string): string {
  const path = editor.source.imports.map(({ node }) => importPath(node)).find((other) => SDK.test(other));
  return qualifier(editor, path ?? "github.com/pulumi/pulumi/sdk/v3/go/pulumi") + member;
}

/** A package of the Kubernetes SDK, in the major version that the file uses. */
export function kubernetes(editor: Editor, folder: string, alias?: string): string {
  const root = editor.source.imports
    .map(({ node }) => /^github\.com\/pulumi\/pulumi-kubernetes\/sdk\/v\d+\/go\/kubernetes/.exec(importPath(node))?.[0])
    .find(Boolean);
  return qualifier(editor, `${root ?? refuse("the file does not import the Kubernetes SDK")}/${folder}`, alias);
}
