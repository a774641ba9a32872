import stripAnsi from "strip-ansi";
import { type Env, type ProcessOptions, runProcess, succeeded } from "../../../host/process.ts";
import { type Attempt, declined, done } from "../../../model/fact.ts";
import { clip, code } from "../../../text/prose.ts";

/** For a question to an interpreter or a registry. An install is limited by its signal. */
export const QUESTION_TIMEOUT_MS = 60_000;

/** What the managers put before a line of an error. */
const LABEL = /^(?:npm (?:error|ERR!)|\[ERROR\]|error\b:?|cause:|×|╰─▶|➤ YN\d+: [│└]?|go:)\s*/i;
/** Warnings, progress and advice on getting more output. */
const NOISE =
  /^(?:npm )?(?:warn|notice)|^\[notice|^npm \S+ (?:code|syscall|errno|path) |^go: (?:downloading|finding)|^ERROR: Ignored|^➤ YN00(?:00|02|13|60|85|86)|complete log|^This error happened|re-run Maven|\[Help \d\] \S|for more information/i;
/** The lines that name a cause, then any that report a failure, and then whatever was printed. */
const WORTH = [
  /depends on|The user requested|Found: |peer \S+ from|No matching|No space left|ENOSPC|^go\.mod:\d/,
  /error|ERR[_!]|×|╰─▶|because|not found|failed|^go: |^➤/i,
];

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
  // The command as a person would name it, such as `pip install`, with no flag or path.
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
function whatFailed(...outputs: string[]): string {
  const lines = outputs
    .flatMap((output) => stripAnsi(output.slice(-100_000)).split("\n"))
    .map((line) => clip(line.trim(), 2000))
    .filter((line) => line.replace(LABEL, "") !== "" && !NOISE.test(line));
  const best = WORTH.map((pattern) => lines.filter((line) => pattern.test(line))).find((found) => found.length > 0);
  const chosen = (best?.slice(0, 2) ?? lines.slice(-2)).map((line) =>
    clip(line.replace(LABEL, "").replace(/https?:\/\/\S+/g, "<url>"), 300),
  );
  return chosen.join("; ") || "it printed nothing";
}

export function without(env: Env, names: RegExp): Env {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !names.test(name)));
}
