// Writes every file that is derived from the source. CI fails when one is out of date.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { catalogSource } from "./catalog.ts";

const root = resolve(import.meta.dirname, "..");

function write(path: string, text: string): void {
  mkdirSync(dirname(resolve(root, path)), { recursive: true });
  writeFileSync(resolve(root, path), text);
}

// The pages import the catalog, so it is written before they are loaded.
write("src/rules/catalog.generated.ts", catalogSource());
const { generatedPages } = await import("./pages.ts");
rmSync(resolve(root, "docs/rules"), { recursive: true, force: true });
for (const [path, text] of Object.entries(generatedPages(readFileSync(resolve(root, "action.yml"), "utf8"))))
  write(path, text);
