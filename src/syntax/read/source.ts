import type { Parser } from "web-tree-sitter";
import type { Call, Import, Reader } from "./reader.ts";
import { MAX_SOURCE_LENGTH, type Node, parseTree } from "./tree.ts";
import { Variables } from "./variables.ts";

/** A parsed text. */
export interface Source {
  text: string;
  root: Node;
  errors: number;
  imports: Import[];
  constructors: Call[];
  registrations: Call[];
  variables: Variables;
}

const MAX_RECENT_LENGTH = MAX_SOURCE_LENGTH / 4;
const recent = new Map<string, { reader: Reader; source: Source }>();
let recentLength = 0;

/** Undefined for a text past the limits. The latest texts are kept, so one edit's check is the next one's parse. */
export function parseSource(parser: Parser, reader: Reader, text: string): Source | undefined {
  const cached = recent.get(text);
  if (cached?.reader === reader) return cached.source;
  const tree = parseTree(parser, text);
  if (!tree) return undefined;
  const nodes = tree.root.descendants();
  const source: Source = {
    text,
    ...tree,
    imports: reader.importsOf(tree.root),
    constructors: nodes.flatMap((node) => reader.constructorOf(node) ?? []),
    registrations: nodes.flatMap((node) => reader.registrationOf(node) ?? []),
    variables: new Variables(reader, nodes),
  };
  if (!cached) recentLength += text.length;
  recent.set(text, { reader, source });
  for (const old of recent.keys()) {
    if (old === text || recentLength <= MAX_RECENT_LENGTH) break;
    recent.delete(old);
    recentLength -= old.length;
  }
  return source;
}

/** The full names that a callee may have, given the file's imports. */
export function fullNames({ imports }: Source, callee: string[]): string[][] {
  const named = imports.filter(({ local }) => local === callee[0]);
  if (named.length > 0) return named.map(({ path }) => [...path, ...callee.slice(1)]);
  return [callee, ...imports.filter(({ local }) => local === undefined).map(({ path }) => [...path, ...callee])];
}
