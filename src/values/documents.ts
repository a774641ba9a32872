import type { Json } from "../model/source.ts";
import { parseJson } from "../parse/json.ts";
import { readYaml } from "../parse/yaml.ts";

/** In characters, for one plan. YAML is slow to parse, so what is past this is compared by its lines. */
const YAML_BUDGET = 300_000;
const MAX_JSON_DEPTH = 50;
const YAML_KEY = /^(?:- )?["']?[\w./-]{1,200}["']?:(?: |$)/m;

/** Gives the JSON or YAML document that a string holds, if it holds one. */
export function documentReader(): (text: string) => Json | undefined {
  const documents = new Map<string, Json | undefined>();
  let budget = YAML_BUDGET;

  function read(text: string): Json | undefined {
    if (/^\s{0,100}[{[]/.test(text)) return parseJson(text) as Json | undefined;
    if (!text.includes("\n") || text.startsWith("#!") || text.length > budget || !YAML_KEY.test(text)) return undefined;
    budget -= text.length;
    const yaml = readYaml(text);
    if (!yaml.ok) return undefined;
    return yaml.value.length === 1 ? yaml.value[0]?.value : yaml.value.map(({ value }) => value);
  }

  return (text) => {
    if (!documents.has(text)) {
      const value = read(text);
      documents.set(text, typeof value === "object" && !isDeeperThan(MAX_JSON_DEPTH, value) ? value : undefined);
    }
    return documents.get(text) ?? undefined;
  };
}

function isDeeperThan(depth: number, value: Json): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((item) => isDeeperThan(depth - 1, item));
}
