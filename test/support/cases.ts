import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parse } from "yaml";

export const ROOT = resolve(import.meta.dirname, "../..");
const CASES = join(ROOT, "test/cases");

function casesIn(file) {
  try {
    return parse(readFileSync(join(CASES, file), "utf8"), { merge: true, maxAliasCount: -1 });
  } catch (error) {
    throw new Error(`test/cases/${file}: ${error.message}`);
  }
}

/** The cases whose id, `<family>/<rule>/<name>`, matches a pattern. */
export function loadCases(filter = "") {
  const pattern = new RegExp(filter);
  const files = readdirSync(CASES, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".yaml"));
  return files
    .sort()
    .flatMap((file) =>
      casesIn(file).map((entry) => {
        const group = file.replace(/\.yaml$/, "").replaceAll("\\", "/");
        return { directory: ".", files: {}, ...entry, group, id: `${group}/${entry.name}` };
      }),
    )
    .filter((entry) => pattern.test(entry.id));
}

export function caseById(id) {
  const found = loadCases().find((entry) => entry.id === id);
  if (!found) throw new Error(`There is no case ${id}`);
  return found;
}

export function recordingPath(id, ending) {
  return join(ROOT, "test/recordings", `${id}.${ending}`);
}

export function writeFiles(root, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}
