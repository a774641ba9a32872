import { type ChildProcess, spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { type Env, findExecutable, windowsCommand } from "./executable.ts";
import { type Descendants, trackDescendants } from "./process-tree.ts";

export type { Env };

export interface ProcessOptions {
  cwd: string;
  env: Env;
  timeoutMs?: number;
  signal?: AbortSignal;
  /** Receives the output as it comes. The result then holds none of it. */
  onOutput?(text: string, stream: "stdout" | "stderr"): void;
  /** Reading pauses until this resolves, so that a slow reader does not make the output pile up in memory. */
  drained?(): Promise<unknown> | undefined;
}

export interface ProcessResult {
  /** `not-started` means that the program is not on PATH or cannot be run; `stderr` says which. */
  ended: "exited" | "killed" | "timed-out" | "cancelled" | "not-started";
  /** Null unless it exited by itself. */
  exitCode: number | null;
  killedBy?: string;
  stdout: string;
  stderr: string;
}

const KEPT_OUTPUT = 32 * 1024 * 1024;
// A runner allows 7.5 s between its SIGINT and its SIGTERM.
const GRACE_MS = [3000, 1500];
const PIPE_GRACE_MS = 5000;

/** Runs a program with no shell and no input. When this returns, nothing that the program started is left. */
export async function runProcess(command: string, args: string[], options: ProcessOptions): Promise<ProcessResult> {
  const result: ProcessResult = { ended: "exited", exitCode: null, stdout: "", stderr: "" };
  if (options.signal?.aborted) return { ...result, ended: "cancelled" };
  const executable = findExecutable(command, options.env, options.cwd);
  if (!executable) return { ...result, ended: "not-started", stderr: `${command} is not on PATH` };

  const descendants = trackDescendants(options.env);
  const call = windowsCommand(executable, args, options.env);
  const child = spawn(call.file, call.args, {
    cwd: options.cwd,
    env: descendants.env,
    stdio: ["ignore", "pipe", "pipe"],
    // In a group of its own, a terminal's Ctrl-C reaches it once, through us.
    detached: process.platform !== "win32",
    windowsHide: true,
    windowsVerbatimArguments: call.verbatim,
  });
  const exited = new Promise<void>((resolve) => {
    child.once("error", (error) => {
      Object.assign(result, { ended: "not-started", stderr: error.message });
      resolve();
    });
    child.once("exit", (exitCode, signal) => {
      if (result.ended === "exited")
        Object.assign(result, signal ? { ended: "killed", killedBy: signal } : { exitCode });
      resolve();
    });
  });
  let waitingForReader = 0;
  const read = async (stream: "stdout" | "stderr"): Promise<void> => {
    for await (const text of child[stream].setEncoding("utf8") as AsyncIterable<string>) {
      if (options.onOutput) options.onOutput(text, stream);
      else if (result[stream].length < KEPT_OUTPUT) result[stream] += text;
      waitingForReader++;
      await options.drained?.();
      waitingForReader--;
    }
  };
  const reading = Promise.allSettled([read("stdout"), read("stderr")]).then(() => true);

  const stop = (why: "timed-out" | "cancelled"): void => {
    if (result.ended !== "exited") return;
    result.ended = why;
    void interrupt(child, exited, descendants);
  };
  const cancel = (): void => stop("cancelled");
  const timer = options.timeoutMs === undefined ? undefined : setTimeout(stop, options.timeoutMs, "timed-out");
  options.signal?.addEventListener("abort", cancel);
  await exited;
  clearTimeout(timer);
  options.signal?.removeEventListener("abort", cancel);

  descendants.kill(child.pid);
  // A process that escaped could hold the pipes open for ever.
  while (!(await Promise.race([reading, sleep(PIPE_GRACE_MS, false, { ref: false })])) && waitingForReader > 0);
  child.stdout.destroy();
  child.stderr.destroy();
  return result;
}

/** Pulumi winds down on a first SIGINT and gives up on a second. */
async function interrupt(child: ChildProcess, exited: Promise<void>, descendants: Descendants): Promise<void> {
  descendants.record(child.pid);
  for (const grace of process.platform === "win32" ? [] : GRACE_MS) {
    child.kill("SIGINT");
    if (await Promise.race([exited.then(() => true), sleep(grace, false, { ref: false })])) return;
  }
  descendants.kill(child.pid);
  child.kill("SIGKILL");
}

export function succeeded(result: ProcessResult): boolean {
  return result.exitCode === 0;
}
