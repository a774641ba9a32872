import type { ChunkingContext, Plugin } from "rolldown";

const LIBRARY = /.*\/node_modules\/(?:@[^/]+\/)?([^/]+)\//;
/** The entry points keep their own code. */
const SOURCE = /.*\/src\/(?!cli\/|action\/main\.ts)(.+)\.ts$/;
/** These start work as they load, so a file that imports one gets a chunk of its own. */
const EAGER = /\/node_modules\/(?:@actions|@renovatebot|picomatch|semver|valibot)\//;
const CORE = new Set([
  ...[
    "model",
    "text",
    "edits",
    "parse",
    "secrets",
    "diagnose",
    "host",
    "pulumi",
    "report",
    "render",
    "evidence",
    "fix",
    "pipeline",
  ],
  ...["ansi-regex", "strip-ansi", "shlex"],
]);
const REQUIRE = /^(?:const|let) ([\w$]+) = (require\("[^"]+"\));$/gm;

function posix(path: string): string {
  return path.replaceAll("\\", "/");
}

/** The bundle has a core that every run needs, and a chunk for each other library and module of the source. */
export function chunkOf(file: string, graph: ChunkingContext): string | null {
  const library = LIBRARY.exec(posix(file))?.[1];
  if (library) return CORE.has(library) ? "core" : `lib-${library}`;
  if (file.endsWith("guarded-pattern.ts")) return "core";
  const parts = SOURCE.exec(posix(file))?.[1]?.split("/") ?? [];
  if (graph.getModuleInfo(file)?.importedIds.some((imported) => EAGER.test(posix(imported)))) return parts.join("-");
  const [module = null] = parts;
  return module && CORE.has(module) ? "core" : module;
}

/**
 * Makes each chunk and each of Node's modules load when one of its exports is first used, so that a run pays only for
 * the code that it calls. No module here is imported for a side effect.
 */
export function lazyRequires(): Plugin {
  return {
    name: "lazy-requires",
    renderChunk: (code) =>
      code.replace(REQUIRE, (statement, name, call) => {
        // `import * as` reassigns the name to a copy of the exports, which needs the real module.
        if (code.includes(`\n${name} = `)) return statement;
        return `let ${name} = new Proxy({}, { get: (_, key) => (${name} = ${call})[key] });`;
      }),
  };
}
