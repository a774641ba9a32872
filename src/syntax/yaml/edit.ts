import { isDeepStrictEqual } from "node:util";
import { parseAllDocuments } from "yaml";
import { applyEdits, withoutBom } from "../../edits/edit.ts";
import type { Attempt } from "../../model/fact.ts";
import type { YamlIntent } from "../../model/intent.ts";
import type { Json } from "../../model/source.ts";
import { readYaml, type YamlDocument } from "../../parse/yaml.ts";
import { code } from "../../text/prose.ts";
import { memoize } from "../memo.ts";
import { attempt, refuse } from "../refusal.ts";
import { expectedValue } from "./expect.ts";
import { indentationOf } from "./layout.ts";
import { type Sheet, splice } from "./splice.ts";

/**
 * Changes only the text that an intent names, then reads the result to confirm that nothing else changed its meaning.
 * Several intents share one parse, and so must name separate parts of the file.
 */
export function editYaml(original: string, ...intents: [YamlIntent, ...YamlIntent[]]): Attempt<string> {
  return attempt(() => {
    const file = code(intents[0].file);
    const text = withoutBom(original);
    const before = readYaml(text);
    if (!before.ok) return refuse(`${file} cannot be read: ${before.reason}`);

    const expected = valuesOf(before.value);
    const needed: YamlIntent[] = [];
    for (const intent of intents) {
      const index = intent.document ?? 0;
      if (index >= Math.max(expected.length, 1)) refuse(`${file} has no document ${index + 1}`);
      const old = expected[index] ?? null;
      const value = expectedValue(old, intent);
      if (value === old) continue;
      expected[index] = value;
      needed.push(intent);
    }
    if (needed.length === 0) return original;

    const edited = spliceAll(text, needed);
    const after = readYaml(edited);
    if (!after.ok || !isDeepStrictEqual(valuesOf(after.value), expected))
      refuse(`the edit would change more of ${file} than it should, as through an anchor that others share`);
    const bom = original.slice(0, original.length - text.length);
    return bom + edited;
  });
}

function valuesOf(documents: YamlDocument[]): Json[] {
  return documents.map(({ value }) => value);
}

function spliceAll(text: string, intents: YamlIntent[]): string {
  const documents = parseAllDocuments(text, { keepSourceTokens: true, uniqueKeys: false, logLevel: "silent" });
  const sheets = new Map<number, Sheet>();
  const sheetAt = (index: number): Sheet =>
    memoize(sheets, index, () => {
      const root = documents[index]?.contents ?? null;
      return { text, root, indentation: indentationOf(text, root) };
    });
  const edits = intents.flatMap((intent) => splice(sheetAt(intent.document ?? 0), intent));
  return applyEdits(text, edits);
}
