import { lineBelow } from "../../../edits/append.ts";
import { applyEdits, indentAt, linesOf } from "../../../edits/edit.ts";
import { type Attempt, declined, done } from "../../../model/fact.ts";
import type { Files, SourceFile } from "../../../model/source.ts";
import { code } from "../../../text/prose.ts";
import { majorOf } from "../../../text/version.ts";
import type { Declaration } from "../manager.ts";

interface Directive {
  verb: string;
  words: string[];
  line: string;
  start: number;
  inBlock: boolean;
}

/** The lines of a go.mod or a go.work, each with the verb of its block. */
export function directivesOf(text: string): Directive[] {
  const directives: Directive[] = [];
  let block: string | undefined;
  let start = 0;
  for (const line of linesOf(text)) {
    const words: string[] = line.split("//", 1)[0]?.match(/[()]|[^\s"()]+/g) ?? [];
    if (words[0] === ")") block = undefined;
    else if (words[1] === "(") block = words[2] === ")" ? undefined : words[0];
    else if (words.length > 0)
      directives.push({ verb: block ?? words.shift() ?? "", words, line, start, inBlock: !!block });
    start += line.length;
  }
  return directives;
}

/** The requirements. One that is replaced by another release of itself is read, and edited, in the `replace` line. */
export function goDeclarations(files: Files, path: string): Declaration[] {
  const directives = directivesOf(files.read(path) ?? "");
  const replacements = directives.filter(({ verb }) => verb === "replace");
  return directives
    .filter(({ verb, words }) => verb === "require" && words.length === 2)
    .map((requirement) => {
      const [name = "", version] = requirement.words;
      const replacement = replacements.find(({ words }) => words[0] === name && ["=>", version].includes(words[1]));
      const sameModule = replacement?.words.at(-2) === name;
      const { words, line, start } = replacement && sameModule ? replacement : requirement;
      const range = words.at(-1) ?? "";
      const at = start + (line.split("//", 1)[0] ?? "").lastIndexOf(range);
      const fixed = replacement && !sameModule ? `${code(path)} replaces ${code(name)} with other code` : undefined;
      return { name, range, path, start: at, end: at + range.length, fixed };
    });
}

export function addToGoMod(files: Files, path: string, name: string, version: string): Attempt<SourceFile[]> {
  const text = files.read(path) ?? "";
  const required = directivesOf(text).filter(({ verb, inBlock }) => verb === "require" && inBlock);
  const before =
    required.findLast(({ words, line }) => (words[0] ?? "") < name && !line.includes("// indirect")) ?? required[0];
  const edit = before
    ? lineBelow(text, before.start, `${indentAt(text, before.start)}${name} ${version}`)
    : lineBelow(text, text.length, `require ${name} ${version}`);
  return done([{ path, text: applyEdits(text, [edit]) }]);
}

/** From version 2 on, a module's major version is part of its path, and so of every import. */
export function checkMajors(before: Files, after: Files, path: string): Attempt<SourceFile[]> {
  const old = new Set(goDeclarations(before, path).map(({ name, range }) => `${name} ${range}`));
  const wrong = goDeclarations(after, path).find(({ name, range }) => {
    const major = Number(/[/.]v(\d+)$/.exec(name)?.[1] ?? 1);
    return !old.has(`${name} ${range}`) && Math.max(majorOf(range), 1) !== major;
  });
  return wrong
    ? declined(`${wrong.range} is another module than ${code(wrong.name)}, so the imports must change too`)
    : done([]);
}
