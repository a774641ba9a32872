// Usage: tsx bench/editors.ts FOLDER [--list]
// Adds an alias to each resource of each Pulumi program under a folder, in memory, and counts what became of them.
// A constructor with a plain name is looked for by type and name, and gets a name alias. Any other is looked for by
// type and line, as a stack frame would give it, and gets a type alias: its name is known only when it runs.
import { posix, resolve } from "node:path";
import { parseArgs } from "node:util";
import { parse } from "yaml";
import { repositoryFiles } from "../src/host/repository.ts";
import type { Project } from "../src/model/evidence.ts";
import type { ProgramIntent } from "../src/model/intent.ts";
import type { Language, SourceFile } from "../src/model/source.ts";
import { listProjects } from "../src/pulumi/project.ts";
import { editProgram, locateResource } from "../src/syntax/program.ts";
import { isUnder, withFiles } from "../src/text/files.ts";
import { type Constructor, componentsIn, constructorsIn } from "./editors/census.ts";
import { PARSERS, unparsable } from "./editors/parsers.ts";

const EXTENSIONS = { typescript: /\.[cm]?[jt]s$/, python: /\.py$/, go: /\.go$/, csharp: /\.cs$/, java: /\.java$/ };
const UNIT_TEST = /\.(?:test|spec)\.\w+$|_test\.\w+$|\/test_[^/]+$/;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { list: { type: "boolean" } } });
if (positionals.length !== 1) throw new Error("Usage: tsx bench/editors.ts FOLDER [--list]");
const files = repositoryFiles(resolve(positionals[0] ?? ""));
const projects = listProjects(files);

function yamlResources(project: Project): (Constructor & { path: string })[] {
  return [posix.join(project.programDirectory, "Main.yaml"), project.file].flatMap((path) => {
    const text = files.read(path) ?? "";
    const resources: Record<string, { type: string; name?: string; get?: unknown }> = parse(text)?.resources ?? {};
    const lines = text.split(/\r?\n/);
    const first = lines.indexOf("resources:");
    const indent = lines
      .slice(first + 1)
      .map((line) => /^( +)[^\s#]/.exec(line)?.[1])
      .find(Boolean);
    return Object.entries(resources)
      .filter(([, { get }]) => !get)
      .map(([key, { type, name = key }]) => ({
        path,
        type,
        name,
        line: lines.findIndex((line, at) => at > first && line.startsWith(`${indent}${key}:`)) + 1,
      }));
  });
}

function census(project: Project, language: Language): (Constructor & { path: string })[] {
  if (language === "yaml") return yamlResources(project);
  const inner = projects.filter((other) => other !== project && isUnder(project.directory, other.directory));
  const texts = files
    .paths()
    .filter(
      (path) => EXTENSIONS[language].test(path) && !UNIT_TEST.test(path) && isUnder(project.programDirectory, path),
    )
    .filter((path) => !inner.some(({ directory }) => isUnder(directory, path)))
    .map((path) => ({ path, text: files.read(path) ?? "" }));
  const components = new Map(texts.flatMap(({ text }) => componentsIn(text)));
  return texts.flatMap(({ path, text }) =>
    constructorsIn(language, text, components).map((found) => ({ ...found, path })),
  );
}

/** An edit may add an import, which moves the constructor down. */
function importLines(text = ""): number {
  return text.match(/^import |^const \w+ = require\(/gm)?.length ?? 0;
}

function note(verdict: string, place: string, why: string): void {
  if (values.list) console.error(`${verdict} ${place}: ${why}`);
}

const rows = [];
for (const language of Object.keys(PARSERS) as Language[]) {
  const row = { language, constructors: 0, "by name": 0, edited: 0, declined: 0, broken: 0, parser: PARSERS[language] };
  const results: (SourceFile & { place: string })[] = [];
  for (const project of projects.filter((candidate) => candidate.language === language))
    for (const { path, line, type, name } of census(project, language)) {
      const place = `${path}:${line} ${type}`;
      const target = name === undefined ? { type, frames: [{ path, line }] } : { type, name };
      const intent: ProgramIntent = {
        kind: "add-alias",
        target,
        alias: name === undefined ? { type: "a:b:Former" } : { name: "former" },
      };
      row.constructors++;
      if (name !== undefined) row["by name"]++;
      const result = await editProgram(files, project, intent);
      if (!result.ok) {
        row.declined++;
        note("declined", place, result.reason);
        continue;
      }
      const [changed] = result.value;
      const located = await locateResource(files, project, target);
      const shift = importLines(changed?.text) - importLines(files.read(path));
      const frames = target.frames && [{ path, line: line + shift }];
      const again = await editProgram(withFiles(result.value, files), project, {
        ...intent,
        target: { ...target, frames },
      });
      if (!located.ok || located.value.path !== path || located.value.line !== line)
        note("broken", place, "another declaration was edited");
      else if (!changed || !/former/i.test(changed.text)) note("broken", place, "no alias was added");
      else if (!again.ok || again.value.length > 0) note("broken", place, "a second plan is not empty");
      else results.push({ ...changed, place });
    }
  const originals = results.map(({ path }) => ({ path, text: files.read(path) ?? "" }));
  const failing = [...(await unparsable(language, results))];
  const failedBefore = await unparsable(
    language,
    failing.map((index) => originals[index] as SourceFile),
  );
  const spoilt = failing.filter((_, index) => !failedBefore.has(index));
  for (const index of spoilt) note("broken", results[index]?.place ?? "", `${row.parser} rejects the result`);
  row.edited = results.length - spoilt.length;
  row.broken = row.constructors - row.declined - row.edited;
  rows.push(row);
}

console.table(rows);
const total = (key: "constructors" | "edited" | "broken"): number => rows.reduce((sum, row) => sum + row[key], 0);
const share = total("edited") / total("constructors");
console.log(
  `${total("edited")} of ${total("constructors")} edited (${(100 * share).toFixed(1)}%), ${total("broken")} broken`,
);
process.exitCode = share >= 0.95 && total("broken") === 0 ? 0 : 1;
