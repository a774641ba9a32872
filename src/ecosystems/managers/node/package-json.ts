import { posix } from "node:path";
import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import { type Attempt, declined, done } from "../../../model/fact.ts";
import type { Files, SourceFile } from "../../../model/source.ts";
import { applyEdits, indentAt, lineEndOf } from "../../../text/edit.ts";
import { code } from "../../../text/prose.ts";
import { parseJson } from "../../formats/damage.ts";
import { insertItem, type Span } from "../../formats/list-edit.ts";
import { yamlValues } from "../../formats/yaml.ts";
import type { Declaration } from "../manager.ts";
import type { NodeLayout, NodeTool } from "./layout.ts";

const SECTIONS = ["dependencies", "devDependencies", "optionalDependencies"];
const OVERRIDES: Record<NodeTool, string[][]> = {
  npm: [["overrides"]],
  pnpm: [["pnpm", "overrides"], ["resolutions"]],
  yarn: [["resolutions"]],
  bun: [["overrides"], ["resolutions"]],
};

/** The package's own dependencies, then those that it finds in its workspace's root, then the root's overrides. */
export function nodeDeclarations(files: Files, { manifest, top, tool, berry }: NodeLayout): Declaration[] {
  if (!manifest) return [];
  const rootManifest = posix.join(top, "package.json");
  const own = dependenciesIn(files, manifest);
  const names = new Set(own.map(({ name }) => name));
  const inherited =
    rootManifest === manifest ? [] : dependenciesIn(files, rootManifest).filter(({ name }) => !names.has(name));
  const settings = workspaceSettings(files, posix.join(top, berry ? ".yarnrc.yml" : "pnpm-workspace.yaml"));
  const overrides = [
    ...stringsIn(files, rootManifest, OVERRIDES[tool]),
    ...settings.filter(({ section }) => section === "overrides"),
  ]
    .filter(({ range }) => !range.startsWith("$"))
    .map((override) => ({ ...override, name: override.name.replace(/^\*\*\//, ""), limitOnly: true }));

  return [...own, ...inherited, ...overrides].map((declaration) => {
    if (!declaration.range.startsWith("catalog:")) return declaration;
    const catalog = `catalogs.${declaration.range.slice("catalog:".length) || "default"}`;
    const entry = settings.find(({ name, section }) => name === declaration.name && section === catalog);
    return entry ? { ...entry, limitOnly: declaration.limitOnly } : declaration;
  });
}

export function dependenciesIn(files: Files, path: string): Declaration[] {
  return stringsIn(
    files,
    path,
    SECTIONS.map((section) => [section]),
  );
}

/** The catalogs and overrides of pnpm-workspace.yaml or .yarnrc.yml. */
export function workspaceSettings(files: Files, path: string): (Declaration & { section: string })[] {
  const text = files.read(path) ?? "";
  if (!/catalog|overrides/.test(text)) return [];
  return yamlValues(text).flatMap(({ path: keys, text: range, start, end, quoted }) => {
    const section = keys
      .slice(0, -1)
      .join(".")
      .replace(/^catalog$/, "catalogs.default");
    const spell = (next: string): string => (quoted || !/^[>*]/.test(next) ? next : JSON.stringify(next));
    return /^(?:catalogs\.|overrides$)/.test(section)
      ? [{ name: keys.at(-1) ?? "", range, path, start, end, section, spell }]
      : [];
  });
}

function treeOf(text: string): Node | undefined {
  // The library's parser recurses, and is lenient where npm is not.
  try {
    return parseJson(text) === undefined ? undefined : parseTree(text.replace(/^\uFEFF/, " "));
  } catch {
    return undefined;
  }
}

function stringsIn(files: Files, path: string, sections: string[][]): Declaration[] {
  const tree = treeOf(files.read(path) ?? "");
  return sections
    .flatMap((section) => (tree && findNodeAtLocation(tree, section)?.children) ?? [])
    .flatMap(({ children: [key, value] = [] }) => {
      if (!key || value?.type !== "string") return [];
      const start = value.offset + 1 + (/^npm:[^@]+$/.test(value.value) ? "npm:".length : 0);
      const range = value.value.replace(/^npm:(?=[^@]+$)/, "");
      return [{ name: key.value, range, path, start, end: value.offset + value.length - 1 }];
    });
}

export function addToPackageJson(files: Files, path: string, name: string, range: string): Attempt<SourceFile[]> {
  const text = files.read(path) ?? "";
  const tree = treeOf(text);
  if (tree?.type !== "object") return declined(`${code(path)} does not hold a JSON object`);
  const entry = `${JSON.stringify(name)}: ${JSON.stringify(range)}`;
  const section = findNodeAtLocation(tree, ["dependencies"]);
  if (section && section.type !== "object") return declined(`the dependencies in ${code(path)} are not an object`);
  const entries = section?.children ?? [];
  if (section && entries.length > 0) {
    const index = entries.findIndex(({ children }) => children?.[0]?.value > name);
    const edits = insertItem(text, spanOf(section), entries.map(spanOf), index === -1 ? entries.length : index, entry);
    return done([{ path, text: applyEdits(text, edits) }]);
  }
  const fields = (tree.children ?? []).map(spanOf);
  const indent = fields[0] ? indentAt(text, fields[0].start) : "";
  const object = indent ? ["{", indent + indent + entry, `${indent}}`].join(lineEndOf(text)) : `{ ${entry} }`;
  const edits = section
    ? [{ ...spanOf(section), text: object }]
    : insertItem(text, spanOf(tree), fields, fields.length, `"dependencies": ${object}`);
  return done([{ path, text: applyEdits(text, edits) }]);
}

function spanOf(node: Node): Span {
  return { start: node.offset, end: node.offset + node.length };
}
