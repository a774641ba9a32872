import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parserFor } from "../src/syntax/read/grammars.ts";
import { ROOT } from "../test/support/cases.ts";

export interface Pattern {
  place: string;
  regex: RegExp;
}

const SOURCES = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".ts"))
  .map((path) => join("src", path));

/** Every regular expression that the source writes out, and each that a module builds as it loads. */
export async function allPatterns(): Promise<Pattern[]> {
  const patterns: Pattern[] = [];
  const parser = await parserFor("typescript");
  for (const path of SOURCES) {
    for (const node of parser.parse(readFileSync(join(ROOT, path), "utf8"))?.rootNode.descendantsOfType("regex") ??
      []) {
      const [source = "", flags] = ["pattern", "flags"].map((field) => node.childForFieldName(field)?.text);
      patterns.push({ place: `${path}:${node.startPosition.row + 1}`, regex: new RegExp(source, flags) });
    }
  }
  const original = RegExp;
  globalThis.RegExp = new Proxy(original, {
    construct(_, [source, flags]) {
      const regex = new original(source, flags);
      const callers = new Error().stack?.split("\n").slice(2) ?? [];
      const caller = callers.find((line) => !line.includes("shared/patterns.ts")) ?? "";
      if (caller.includes(join(ROOT, "src")))
        patterns.push({ place: caller.slice(caller.indexOf(ROOT) + ROOT.length + 1), regex });
      return regex;
    },
  });
  for (const path of SOURCES.filter((path) => !path.endsWith("main.ts")))
    await import(pathToFileURL(join(ROOT, path)).href);
  globalThis.RegExp = original;
  return patterns;
}
