import stripAnsi from "strip-ansi";
import { type Env, type ProcessOptions, runProcess, succeeded } from "../host/process.ts";
import { type Attempt, declined, done } from "../model/fact.ts";
import { clip, code } from "../text/prose.ts";

/** For a question to an interpreter or a registry. An install is limited by its signal. */
export const QUESTION_TIMEOUT_MS = 60_000;

const TELLING = /error|ERR_|×|╰─▶|because|conflict|depends on|not found|no space|couldn't|failed|^go: |YN00(?!00)/i;
const NOISE =
  /complete log|error code |error (?:syscall|errno|path)|for help visit|^go: (?:downloading|finding)|^warn|^npm warn|^ERROR: Ignored|^\[notice|\[Help 1\]$|^\W*error\W*$|YN00(?:02|13|60|85|86)|No solution found when resolving dependencies:$/i;

/** Runs a package manager and gives its output, or says in a line or two why it failed. */
export async function runTool(command: string, args: string[], options: ProcessOptions): Promise<Attempt<string>> {
  const result = await runProcess(command, args, options);
  if (succeeded(result)) return done(result.stdout);
  const program = command.split(/[/\\]/).at(-1) ?? command;
  if (result.ended === "not-started") {
    return declined(
      result.stderr.endsWith("PATH") ? `${code(program)} is not on PATH` : `${code(program)} cannot be run`,
    );
  }
  const words = args[0] === "-m" ? args.slice(1, 3) : [program, args[0] ?? ""];
  const name = code(words.filter((word) => /^[\w.:][\w.:-]*$/.test(word)).join(" "));
  if (result.ended === "exited") return declined(`${name} failed: ${code(whatFailed(result.stderr, result.stdout))}`);
  return declined(`${name} ${result.ended === "timed-out" ? "timed out" : "was stopped"}`);
}

/** A tool's answer to a question, if it gives one. */
export async function ask(command: string, args: string[], options: ProcessOptions): Promise<string | undefined> {
  const answer = await runTool(command, args, { timeoutMs: QUESTION_TIMEOUT_MS, ...options });
  return answer.ok ? answer.value : undefined;
}

/** A registry's address may hold a password, so addresses are left out. */
export function whatFailed(...outputs: string[]): string {
  const lines = outputs
    .flatMap((output) =>
      stripAnsi(output.slice(-100_000))
        .replace(/\n {6}(?=\w)/g, " ")
        .split("\n"),
    )
    .map((line) => clip(line.trim(), 2000))
    .filter((line) => line !== "" && !NOISE.test(line));
  const telling = lines.filter((line) => TELLING.test(line));
  const chosen = (telling.length > 0 ? telling.slice(0, 2) : lines.slice(-2)).map((line) =>
    line.replace(/https?:\/\/\S+/g, "<url>").replace(/ ?\(from versions: [^)]*\)?/, ""),
  );
  return chosen.map((line) => clip(line, 240)).join(" ") || "it printed nothing";
}

export function without(env: Env, names: RegExp): Env {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !names.test(name)));
}
