import { chmodSync, copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, resolve } from "node:path";
import { build } from "rolldown";
import { WASM_FILES } from "../src/syntax/read/grammars.ts";
import { thirdPartyNotices } from "./notices.ts";

const root = resolve(import.meta.dirname, "..");
const dist = resolve(root, process.env.DIST ?? "dist");
const wasmFiles = Object.values(WASM_FILES).map((specifier) => createRequire(import.meta.url).resolve(specifier));

for (const folder of ["chunks", "wasm"]) rmSync(join(dist, folder), { recursive: true, force: true });
const { output } = await build({
  cwd: root,
  input: { cli: "src/cli/main.ts", index: "src/action/main.ts" },
  platform: "node",
  // jsonc-parser's `main` is a UMD file, which cannot be bundled.
  resolve: { mainFields: ["module", "main"] },
  transform: { target: "node20", define: { BUNDLED: "true" } },
  // tree-sitter's loader uses `eval`.
  checks: { eval: false },
  output: { dir: dist, format: "cjs", strict: true, chunkFileNames: "chunks/[name].js", minify: true, comments: false },
});

mkdirSync(join(dist, "wasm"));
for (const file of wasmFiles) copyFileSync(file, join(dist, "wasm", basename(file)));
const bundled = output.flatMap((chunk) => (chunk.type === "chunk" ? chunk.moduleIds : []));
writeFileSync(join(dist, "THIRD-PARTY-NOTICES.txt"), thirdPartyNotices([...bundled, ...wasmFiles]));
writeFileSync(join(dist, "package.json"), '{ "type": "commonjs" }\n');
chmodSync(join(dist, "cli.js"), 0o755);
