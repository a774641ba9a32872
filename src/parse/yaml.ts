import { Composer, type CST, isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, type Node, Parser } from "yaml";
import { withoutBom } from "../edits/edit.ts";
import { type Declined, declined } from "../model/fact.ts";
import type { YamlPath } from "../model/intent.ts";
import { isObject, type Json, type JsonObject } from "../model/source.ts";

/** Above the largest bundles of CRDs and the largest lockfiles in use. */
export const MAX_YAML_LENGTH = 16 * 1024 * 1024;
const MAX_YAML_DEPTH = 200;
/** How many values a file's aliases may stand for, all told. */
const MAX_YAML_ALIASED_VALUES = 1_000_000;
/** A long string counts as several, or a few aliases of it would fill the memory when a value is written out. */
const CHARACTERS_PER_VALUE = 64;

export interface YamlDocument {
  value: Json;
  /** The line of a mapping's key or of a list's item. */
  lineOf(path: YamlPath): number | undefined;
}

/** The reason is the problem with its line in front. */
export type YamlReading = { ok: true; value: YamlDocument[] } | (Declined & { line: number; problem: string });

class Refusal extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

/** Every document of a YAML or JSON text, with aliases and merge keys resolved. A reason never quotes a value. */
export function readYaml(text: string): YamlReading {
  const lines = new LineCounter();
  lines.addNewLine(0);
  try {
    if (text.length > MAX_YAML_LENGTH) throw new Refusal(`it is larger than ${MAX_YAML_LENGTH / 2 ** 20} MB`, 0);
    if (text.includes("\0")) throw new Refusal("it is not UTF-8 text; save it as UTF-8", 0);
    const converter = createConverter();
    // The library's own check for repeated keys takes quadratic time.
    const composer = new Composer({ uniqueKeys: false, schema: "core", resolveKnownTags: false });
    const documents = Array.from(composer.compose(tokensOf(withoutBom(text), lines)), (document): YamlDocument => {
      const [error] = document.errors;
      if (error) throw new Refusal(error.message.replace(/: .*/s, ""), error.pos[0]);
      const root = document.contents;
      return {
        value: converter.convert(root),
        lineOf(path) {
          const offset = offsetOf(root, path, converter.resolve);
          return offset === undefined ? undefined : lines.linePos(offset).line;
        },
      };
    });
    return { ok: true, value: documents };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { line } = lines.linePos(error.offset);
    const hasNoBreakSpace = text.split("\n", line).at(-1)?.includes("\u00a0");
    const problem = hasNoBreakSpace ? `${error.message} (the line holds a no-break space)` : error.message;
    return { ...declined(`line ${line}: ${problem}`), line, problem };
  }
}

function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > MAX_YAML_DEPTH)
      throw new Refusal(`it is nested more than ${MAX_YAML_DEPTH} levels deep`, parser.offset);
  }
  yield* parser.end();
}

function startOf(node: unknown): number | undefined {
  return (node as Node | null)?.range?.[0];
}

function isMergeKey(key: unknown): boolean {
  return isScalar(key) && key.value === "<<" && key.type === "PLAIN";
}

function createConverter(): { convert(node: unknown): Json; resolve(node: unknown): unknown } {
  const anchors = new Map<string, { node: Node; value: Json; size: number }>();
  const targets = new Map<unknown, Node>();
  let size = 0;
  let aliased = 0;

  function convert(node: unknown): Json {
    if (isAlias(node)) {
      const anchor = anchors.get(node.source);
      if (!anchor) throw new Refusal("an alias (`*name`) has no anchor before it; quote the value", startOf(node) ?? 0);
      size += anchor.size;
      aliased += anchor.size;
      if (aliased > MAX_YAML_ALIASED_VALUES)
        throw new Refusal(`its aliases stand for more than ${MAX_YAML_ALIASED_VALUES} values`, startOf(node) ?? 0);
      targets.set(node, anchor.node);
      return anchor.value;
    }
    if (!isMap(node) && !isSeq(node) && !isScalar(node)) return null;
    const before = size;
    size += isScalar(node) ? 1 + Math.floor(String(node.value).length / CHARACTERS_PER_VALUE) : 1;
    const value = isMap(node) ? objectOf(node.items) : isSeq(node) ? node.items.map(convert) : (node.value as Json);
    if (node.anchor) anchors.set(node.anchor, { node, value, size: size - before });
    return value;
  }

  function objectOf(pairs: { key: unknown; value: unknown }[]): JsonObject {
    const own = new Map<string, Json>();
    const merged: JsonObject[] = [];
    for (const pair of pairs) {
      const [key, value] = [convert(pair.key), convert(pair.value)];
      const name = typeof key === "object" ? JSON.stringify(key) : String(key);
      if (isMergeKey(pair.key)) merged.push(...[value].flat().filter(isObject));
      else if (own.has(name)) throw new Refusal("a key appears twice in one mapping", startOf(pair.key) ?? 0);
      else own.set(name, value);
    }
    return Object.fromEntries([...merged.reverse().flatMap((source) => Object.entries(source)), ...own]);
  }

  return { convert, resolve: (node) => targets.get(node) ?? node };
}

function offsetOf(start: unknown, path: YamlPath, resolve: (node: unknown) => unknown): number | undefined {
  const [step, ...rest] = path;
  if (step === undefined) return startOf(start);
  const node = resolve(start);
  if (isSeq(node)) return typeof step === "number" ? offsetOf(node.items[step], rest, resolve) : undefined;
  if (!isMap(node)) return undefined;
  const pair = node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step));
  if (pair) return rest.length === 0 ? startOf(pair.key) : offsetOf(pair.value, rest, resolve);
  return node.items
    .filter(({ key }) => isMergeKey(key))
    .flatMap(({ value }) => (isSeq(value) ? value.items : [value]))
    .map((source) => offsetOf(source, path, resolve))
    .find((offset) => offset !== undefined);
}
