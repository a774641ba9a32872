import { createRequire } from "node:module";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import type { Parser } from "web-tree-sitter";
import { memoize } from "../memo.ts";

declare const BUNDLED: boolean | undefined;

const GRAMMARS = ["typescript", "python", "go", "c-sharp", "java"] as const;
const RUNTIME = "web-tree-sitter/web-tree-sitter.wasm";

export type Grammar = (typeof GRAMMARS)[number];

function specifierOf(grammar: Grammar): string {
  return `@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`;
}

/** The build copies these into `dist/wasm/`. */
export const WASM_FILES: readonly string[] = [RUNTIME, ...GRAMMARS.map(specifierOf)];

function pathOf(specifier: string): string {
  return typeof BUNDLED === "undefined"
    ? createRequire(import.meta.url).resolve(specifier)
    : fileURLToPath(new URL(`../wasm/${posix.basename(specifier)}`, import.meta.url));
}

let started: Promise<void> | undefined;
const parsers = new Map<Grammar, Promise<Parser>>();

async function load(grammar: Grammar): Promise<Parser> {
  const library = await import("web-tree-sitter");
  started ??= library.Parser.init({ locateFile: () => pathOf(RUNTIME) });
  await started;
  return new library.Parser().setLanguage(await library.Language.load(pathOf(specifierOf(grammar))));
}

export function parserFor(grammar: Grammar): Promise<Parser> {
  return memoize(parsers, grammar, () => load(grammar));
}
