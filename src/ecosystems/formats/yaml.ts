import { isMap, isScalar, parseDocument } from "yaml";
import type { TextRange } from "../../edits/edit.ts";
import { readYaml } from "../../parse/yaml.ts";

interface YamlValue extends TextRange {
  path: string[];
  /** As written, without its quotes: `1.10` is not a number here. */
  text: string;
  quoted: boolean;
}

/** The one-line scalars of a document's nested mappings, with their places. */
export function yamlValues(text: string): YamlValue[] {
  const walk = (node: unknown, path: string[]): YamlValue[] => {
    if (isMap(node)) return node.items.flatMap(({ key, value }) => walk(value, [...path, String(key)]));
    if (!isScalar(node) || !node.range || node.type?.startsWith("BLOCK")) return [];
    const quote = node.type === "PLAIN" ? 0 : 1;
    const [start, end] = [node.range[0] + quote, node.range[1] - quote];
    return [{ path, start, end, text: text.slice(start, end), quoted: quote === 1 }];
  };
  // `readYaml` holds the limits on size and depth.
  return readYaml(text).ok ? walk(parseDocument(text, { uniqueKeys: false }).contents, []) : [];
}
