import { chmodSync, copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, resolve } from "node:path";
import { build } from "rolldown";
import { WASM_FILES } from "../src/syntax/read/grammars.ts";
import { chunkOf, lazyRequires } from "./build/chunks.ts";
import { guardPatterns } from "./build/guard-patterns.ts";
import { thirdPartyNotices } from "./build/notices.ts";

const root = resolve(import.meta.dirname, "..");
const dist = resolve(root, process.env.DIST ?? "dist");
const wasmFiles = Object.values(WASM_FILES).map((specifier) => createRequire(import.meta.url).resolve(specifier));

for (const folder of ["chunks", "wasm"]) rmSync(join(dist, folder), { recursive: true, force: true });
const { output } = await build({
  cwd: root,
  input: { cli: "src/cli/launch.ts", "chunks/cli-main": "src/cli/main.ts", index: "src/action/main.ts" },
  platform: "node",
  resolve: {
    mainFields: ["module", "main"],
    alias: {
      // @actions/http-client imports all of undici for one method that nothing here calls, and it is slow to load.
      undici: join(root, "scripts/build/no-undici.ts"),
      // The same library as ES modules, of which the unused parts can be left out.
      yaml: join(root, "node_modules/yaml/browser/index.js"),
    },
  },
  transform: { target: "node20", define: { BUNDLED: "true" } },
  // tree-sitter's loader uses `eval`.
  checks: { eval: false, ineffectiveDynamicImport: false },
  preserveEntrySignatures: false,
  plugins: [guardPatterns(), lazyRequires()],
  output: {
    dir: dist,
    // Node starts much faster on CommonJS than on ES modules.
    format: "cjs",
    strict: true,
    dynamicImportInCjs: false,
    chunkFileNames: "chunks/[name].js",
    codeSplitting: { groups: [{ name: chunkOf, debugName: "chunkOf" }], includeDependenciesRecursively: false },
    minify: true,
    // A chunk of only ASCII is quicker to read.
    charset: "ascii",
    comments: false,
  },
});

mkdirSync(join(dist, "wasm"));
for (const file of wasmFiles) copyFileSync(file, join(dist, "wasm", basename(file)));
const bundled = output.flatMap((chunk) => (chunk.type === "chunk" ? chunk.moduleIds : []));
writeFileSync(join(dist, "THIRD-PARTY-NOTICES.txt"), thirdPartyNotices([...bundled, ...wasmFiles]));
writeFileSync(join(dist, "package.json"), '{ "type": "commonjs" }\n');
chmodSync(join(dist, "cli.js"), 0o755);
