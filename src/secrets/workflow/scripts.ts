import { ANY_SECRET, type Assignment, EXPRESSION } from "./expressions.ts";

/** A command's output is not made of its arguments, such as a token that it logs in with, unless it only converts text. */
const OTHER_COMMAND = /\$\((?! ?(?:echo|printf|base64|jq|yq|cut|tr)\b).*/;
/** In `STAGE=prod ./build.sh $TOKEN`, the command is no part of the value. */
const FIRST_WORD = /^(?:"[^"]*"|'[^']*'|[^\s"'])+/;
const MAX_ON_A_LINE = 50;

/**
 * What a step's script sets. It is read line by line, and is not run: `NAME=value` counts wherever it stands, so it
 * covers the shell's own variables, `$GITHUB_ENV`, `$GITHUB_OUTPUT` and a `.env` file alike.
 */
export function scriptAssignments(script: string): Assignment[] {
  // With no spaces or signs in it, an expression is one word of the shell.
  const expressions: string[] = [];
  const simple = script.replace(EXPRESSION, (expression) => `\0${expressions.push(expression) - 1}\0`);
  const lines = simple.replace(/\\\r?\n/g, " ").split(/\r?\n/);
  const assignments = lines.flatMap((line, index) => {
    if (/^\s*#/.test(line)) return [];
    const block = blockAt(lines, index);
    return [...variablesOf(line, block), ...configOf(line), ...filesOf(line, block)];
  });
  const restored = (text: string): string => text.replace(/\0(\d+)\0/g, (_, index) => expressions[index] ?? "");
  return assignments.map(({ kind, name, template }) => ({ kind, name: restored(name), template: restored(template) }));
}

/** The lines of a here-document, or of a value of several lines in `$GITHUB_ENV`. */
function blockAt(lines: string[], index: number): string {
  const delimiter = /(?<!<)<<-? ?["']?([$\w{}-]{1,100})/.exec(lines[index] ?? "")?.[1];
  if (!delimiter) return "";
  const following = lines.slice(index + 1, index + 200);
  const end = following.findIndex((line) => line.includes(delimiter));
  return following.slice(0, end === -1 ? undefined : end).join("\n");
}

function variablesOf(line: string, block: string): Assignment[] {
  const set = (name: string, template: string): Assignment => ({ kind: "env", name, template });
  const all = (pattern: RegExp, text = line): RegExpExecArray[] => [...text.matchAll(pattern)].slice(0, MAX_ON_A_LINE);
  const plain = /(?<![\w?&-])([A-Za-z_][\w-]{0,100})=(?!=)((?:(?! (?:[;&|>]|\w{1,100}=)|; ).){0,2000})/g;
  const prints = /\b(?:echo|printf)\b|^\s*["']/.test(line);
  // The values of `printf 'A=%s\nB=%s\n' "$a" "$b"` follow all of its names.
  const formatted = all(/(?<!\w)(\w{1,100})=%s/g, line.replaceAll("\\n", " "));
  return [
    ...formatted.map(([, name = ""]) => set(name, line)),
    ...all(plain).map(([, name = "", rest = ""]) => {
      const value = prints || rest.includes("$(") ? rest : (FIRST_WORD.exec(rest)?.[0] ?? rest);
      return set(name, unquoted(value.replace(OTHER_COMMAND, "$$(")));
    }),
    ...all(/(?<!\w)(\w{1,100})<</g).map(([, name = ""]) => set(name, `${line}\n${block}`)),
    ...all(/exportVariable\(["'`](\w{1,100})["'`],(.*)/g).map(([, name = "", value = ""]) => set(name, value)),
    ...all(/::add-mask::\$\{?(\w{1,100})/g).map(([, name = ""]) => set(name, ANY_SECRET)),
  ];
}

function configOf(line: string): Assignment[] {
  const words = /\bpulumi config set (.*)/.exec(line)?.[1];
  const [name, ...value] =
    words
      ?.replace(/(?<!\S)(?:(?:-[sC]|--stack|--cwd) \S+|--[\w-]*(?:=\S+)?)/g, "")
      .trim()
      .split(/ +/) ?? [];
  return name ? [{ kind: "config", name: unquoted(name), template: unquoted(value.join(" ")) }] : [];
}

function filesOf(line: string, block: string): Assignment[] {
  const [, path] = /(?:(?<![2&=-])>|\| ?tee(?: -a)?) ?["']?([^\s"'>;&|]{1,500})/.exec(line) ?? [];
  const writesText = /(?:^|&&|;|\bthen)\s{0,100}(?:echo|printf|printenv|cat|base64|jq)\b/.test(line);
  if (!path || !writesText || /GITHUB_(?:ENV|OUTPUT|PATH|STEP_SUMMARY)|^\/dev\//.test(path)) return [];
  return [{ kind: "file", name: path, template: `${line}\n${block}` }];
}

function unquoted(text: string): string {
  return text.trim().replace(/^["']|["']$/g, "");
}
