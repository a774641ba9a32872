import { lineBelow } from "../../../edits/append.ts";
import type { TextRange } from "../../../edits/edit.ts";
import { applyEdits, linesOf } from "../../../edits/edit.ts";
import { type Attempt, done } from "../../../model/fact.ts";
import type { Files, SourceFile } from "../../../model/source.ts";
import { beside } from "../../workspace.ts";
import type { Declaration } from "../manager.ts";

interface Requirement extends Declaration {
  /** From its first `--hash` to the end of its last. */
  hashes?: TextRange;
  /** Where its last word ends, before any comment. */
  lineEnd: number;
}

interface RequirementsFiles {
  requirements: Requirement[];
  /** Lines that name no package: `["--index-url", "https://..."]`, or `["", "./lib"]` for a bare path. */
  options: [name: string, value: string][];
}

const NAME_AND_EXTRAS = /^\s*([A-Za-z\d][\w.-]{0,200})(?:\s{0,99}\[[^\]]{0,999}\])?(?=[\s<>=!~(@;]|$)/;

/** One PEP 508 requirement that starts at an offset. A direct reference has `@ URL` for its range. */
export function parseRequirement(text: string, path: string, offset: number): Declaration | undefined {
  const [head, name] = NAME_AND_EXTRAS.exec(text) ?? [];
  if (!head || !name || /\.(?:whl|zip|tar\.gz)$/.test(name)) return undefined;
  const rest = text.slice(head.length).split(/;|\s--/, 1)[0] ?? "";
  const range = rest
    .trim()
    .replace(/^\((.*)\)$/s, "$1")
    .trim();
  const start = offset + head.length + (range ? rest.indexOf(range) : 0);
  return { name, range, path, start, end: start + range.length };
}

/** A requirements file and those that it includes with `-r` and `-c`. */
export function readRequirements(files: Files, path: string): RequirementsFiles {
  const result: RequirementsFiles = { requirements: [], options: [] };
  // The map grows as it is walked, and says whether a file holds constraints.
  const pending = new Map([[path, false]]);
  for (const [file, limitOnly] of pending) {
    for (const { text, start } of logicalLines(files.read(file) ?? "")) {
      const requirement = parseRequirement(text, file, start);
      if (requirement) {
        result.requirements.push({
          ...requirement,
          limitOnly,
          hashes: hashesIn(text, start),
          lineEnd: start + text.length,
        });
        continue;
      }
      const [, option = "", value = ""] = /^(--[\w-]+|-\w)?[\s=]*["']?([^"']*)/.exec(text.trim()) ?? [];
      const constrains = option === "-c" || option === "--constraint";
      if (!constrains && option !== "-r" && option !== "--requirement") result.options.push([option, value]);
      else if (!pending.has(beside(file, value))) pending.set(beside(file, value), constrains);
    }
  }
  result.requirements.sort((a, b) => Number(a.limitOnly) - Number(b.limitOnly));
  return result;
}

/** Lines joined at their backslashes and cut at their comments. Each character keeps its offset. */
function logicalLines(text: string): { text: string; start: number }[] {
  const lines: { text: string; start: number }[] = [];
  let joined = "";
  let start = 0;
  for (const line of [...linesOf(text), ""]) {
    const continued = /\\\r?\n$/.exec(line);
    if (continued && !line.trimStart().startsWith("#")) {
      joined += line.slice(0, continued.index).padEnd(line.length);
      continue;
    }
    joined += line;
    const content = joined.split(/(?:^|\s)#/, 1)[0]?.trimEnd();
    if (content) lines.push({ text: content, start });
    [start, joined] = [start + joined.length, ""];
  }
  return lines;
}

function hashesIn(line: string, offset: number): TextRange | undefined {
  const hashes = [...line.matchAll(/--hash[= ]\w{1,9}:\w+/g)];
  const [first, last] = [hashes[0], hashes.at(-1)];
  return first && last && { start: offset + first.index, end: offset + last.index + last[0].length };
}

export function addRequirement(files: Files, path: string, name: string, range: string): Attempt<SourceFile[]> {
  const text = files.read(path) ?? "";
  return done([{ path, text: applyEdits(text, [lineBelow(text, text.length, name + range)]) }]);
}
