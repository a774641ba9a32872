import { readdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const RULES_FOLDER = new URL("../src/rules/", import.meta.url);
// When rules of two families match one message, the earlier family wins. `provider` is last, because its rules know
// how a request failed, and the others know which request it was.
const FAMILIES = ["ci", "kubernetes", "helm", "drift", "stack", "program", "provider"];

/** The module that imports each rule's file, so that a new rule is one file. */
export function catalogSource(): string {
  const present = readdirSync(RULES_FOLDER);
  const ids = FAMILIES.filter((family) => present.includes(family)).flatMap((family) =>
    readdirSync(new URL(`${family}/`, RULES_FOLDER))
      // A folder beside a rule holds that rule's own parts.
      .filter((file) => file.endsWith(".ts"))
      .sort()
      .map((file) => `${family}/${file.replace(/\.ts$/, "")}`),
  );
  const nameOf = (id: string): string => id.replace(/[/-](.)/g, (_, letter: string) => letter.toUpperCase());
  return [
    "// Written by `npm run generate`.",
    ...ids.map((id) => `import ${nameOf(id)} from "./${id}.ts";`),
    'import type { Rule } from "./rule.ts";',
    "",
    "export const RULES: readonly Rule[] = [",
    ...ids.map((id) => `  ${nameOf(id)},`),
    "];",
    "",
  ].join("\n");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(new URL("catalog.generated.ts", RULES_FOLDER), catalogSource());
}
