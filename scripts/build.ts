import { chmodSync, copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, resolve } from "node:path";
import { build, transform } from "esbuild";
import { WASM_FILES } from "../src/syntax/read/grammars.ts";
import { thirdPartyNotices } from "./notices.ts";

const root = resolve(import.meta.dirname, "..");
const dist = resolve(root, process.env.DIST ?? "dist");
const wasmFiles = Object.values(WASM_FILES).map((specifier) => createRequire(import.meta.url).resolve(specifier));

// From Node 22 the CLI's later starts reuse its compiled code. The action's machine is new each time, so it would only pay.
const KEEP_BYTECODE = 'require("node:module").enableCompileCache?.();';

for (const folder of ["chunks", "wasm"]) rmSync(join(dist, folder), { recursive: true, force: true });
const { metafile, outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: { cli: "src/cli/main.ts", index: "src/action/main.ts" },
  outdir: dist,
  write: false,
  bundle: true,
  // What only some runs need is in chunks of its own, which the others never parse.
  splitting: true,
  chunkNames: "chunks/[name]-[hash]",
  format: "esm",
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  minify: true,
  legalComments: "none",
  alias: {
    // @actions/http-client imports all of undici for one method that nothing here calls, and it is slow to load.
    undici: "./scripts/no-undici.ts",
    // The same library as ES modules, of which the unused parts can be left out.
    yaml: "./node_modules/yaml/browser/index.js",
  },
  define: { BUNDLED: "true" },
  metafile: true,
  logLevel: "warning",
});

// esbuild splits only ES modules, and Node starts much faster on CommonJS, so each chunk is converted.
mkdirSync(join(dist, "chunks"), { recursive: true });
for (const { path, text } of outputFiles) {
  const { code } = await transform(text, {
    format: "cjs",
    target: "node20",
    // tree-sitter declares a `require` of its own, which an import() turned into require() would call.
    supported: { "dynamic-import": /\bvar require=/.test(text) },
    define: { "import.meta.url": "MODULE_URL" },
    banner: `"use strict";${text.includes("import.meta.url") ? 'const MODULE_URL=require("node:url").pathToFileURL(__filename).href;' : ""}${basename(path) === "cli.js" ? KEEP_BYTECODE : ""}`,
    minify: true,
    lineLimit: 200,
  });
  writeFileSync(path, code);
}

mkdirSync(join(dist, "wasm"));
for (const file of wasmFiles) copyFileSync(file, join(dist, "wasm", basename(file)));
const bundled = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
writeFileSync(
  join(dist, "THIRD-PARTY-NOTICES.txt"),
  thirdPartyNotices([...bundled.map((path) => join(root, path)), ...wasmFiles]),
);
writeFileSync(join(dist, "package.json"), '{ "type": "commonjs" }\n');
chmodSync(join(dist, "cli.js"), 0o755);
