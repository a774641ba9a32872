import { chmodSync, copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, resolve } from "node:path";
import { build } from "esbuild";
import { WASM_FILES } from "../src/syntax/grammars.ts";
import { thirdPartyNotices } from "./notices.ts";

const root = resolve(import.meta.dirname, "..");
const dist = resolve(root, process.env.DIST ?? "dist");
const wasmFiles = Object.values(WASM_FILES).map((specifier) => createRequire(import.meta.url).resolve(specifier));

for (const folder of ["chunks", "wasm"]) rmSync(join(dist, folder), { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: { cli: "src/cli/main.ts", index: "src/action/main.ts" },
  outdir: dist,
  bundle: true,
  // What only some runs need is in chunks of its own, which the others never parse.
  splitting: true,
  chunkNames: "chunks/[name]-[hash]",
  format: "esm",
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  legalComments: "none",
  // @actions/http-client imports all of undici for one method that nothing here calls, and it is slow to load.
  alias: { undici: "./scripts/no-undici.ts" },
  define: { BUNDLED: "true" },
  // Bundled CommonJS packages call require() for Node's own modules.
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
  metafile: true,
  logLevel: "warning",
});

mkdirSync(join(dist, "wasm"));
for (const file of wasmFiles) copyFileSync(file, join(dist, "wasm", basename(file)));
const bundled = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
writeFileSync(
  join(dist, "THIRD-PARTY-NOTICES.txt"),
  thirdPartyNotices([...bundled.map((path) => join(root, path)), ...wasmFiles]),
);
writeFileSync(join(dist, "package.json"), '{ "type": "module" }\n');
chmodSync(join(dist, "cli.js"), 0o755);
