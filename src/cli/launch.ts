#!/usr/bin/env node
// The bundle's `cli.js`. Compiling takes a third of an `explain`, so that command keeps its bytecode between runs. Node's
// own compile cache is not in Node 20, and holds only what is compiled as a file loads.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { Script } from "node:vm";

const CHUNKS = `${__dirname}/chunks`;

const modules = new Map<string, { exports: unknown }>();
const uncached: { name: string; source: Buffer; script: Script }[] = [];

/** `require`, for a chunk and all that it requires. */
function load(name: string): unknown {
  if (!name.startsWith("./")) return require(name);
  const known = modules.get(name);
  if (known) return known.exports;
  const module = { exports: {} };
  modules.set(name, module);
  compile(name).runInThisContext()(module.exports, load, module, `${CHUNKS}/${name}`);
  return module.exports;
}

/** A cached file ends with its source, since V8 checks only that the length is the same. */
function compile(name: string): Script {
  const source = readFileSync(`${CHUNKS}/${name}`);
  const cached = attempt(() => readFileSync(`${cacheFolder()}/${name}.v8`));
  const cachedData = cached?.subarray(-source.length).equals(source) ? cached.subarray(0, -source.length) : undefined;
  const wrapped = `(function(exports,require,module,__filename){${source}\n})`;
  const script = new Script(wrapped, { filename: `${CHUNKS}/${name}`, cachedData });
  if (!cachedData || script.cachedDataRejected) uncached.push({ name, source, script });
  return script;
}

function storeUncached(): void {
  for (const { name, source, script } of uncached) {
    mkdirSync(cacheFolder(), { recursive: true, mode: 0o700 });
    const file = `${cacheFolder()}/${name}.v8`;
    // V8 trusts its bytecode, so a power cut must not leave half of it under the final name.
    writeFileSync(`${file}.${process.pid}`, Buffer.concat([script.createCachedData(), source]), { flush: true });
    renameSync(`${file}.${process.pid}`, file);
  }
}

function cacheFolder(): string {
  return `${process.env.XDG_CACHE_HOME || `${homedir()}/.cache`}/preview-doctor`;
}

/** A cache that cannot be read or written costs only time. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

if (process.argv.includes("explain") && !process.env.NODE_DISABLE_COMPILE_CACHE) {
  // By then the bytecode has every function that ran.
  process.on("exit", () => attempt(storeUncached));
  load("./cli-main.js");
} else {
  require(`${CHUNKS}/cli-main.js`);
}
