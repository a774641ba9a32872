import type { ChunkingContext, Plugin } from "rolldown";

const LIBRARY = /.*\/node_modules\/(?:@[^/]+\/)?([^/]+)\//;
const SOURCE = /.*\/src\/(?!\w+\/main\.ts)(.+)\.ts$/;
/** These start work as they load, so a file that imports one gets a chunk of its own. */
const EAGER = /\/node_modules\/(?:@actions|@renovatebot|picomatch|semver|valibot)\//;
const REQUIRE = /^(?:const|let) ([\w$]+) = (require\("[^"]+"\));$/gm;

function posix(path: string): string {
  return path.replaceAll("\\", "/");
}

/** The bundle has a chunk for each library and for each of the source's modules. */
export function chunkOf(file: string, graph: ChunkingContext): string | null {
  const library = LIBRARY.exec(posix(file))?.[1];
  if (library) return `lib-${library}`;
  const parts = SOURCE.exec(posix(file))?.[1]?.split("/");
  const standsAlone = graph.getModuleInfo(file)?.importedIds.some((imported) => EAGER.test(posix(imported)));
  return (standsAlone ? parts?.join("-") : parts?.[0]) ?? null;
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
