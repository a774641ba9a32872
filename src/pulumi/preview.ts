import { createReadStream, existsSync } from "node:fs";
import { join } from "node:path";
import { withPrivateFolder } from "../host/files.ts";
import { type Env, type ProcessOptions, type ProcessResult, runProcess } from "../host/process.ts";
import { messageOf } from "../model/errors.ts";
import type { Run } from "../model/run.ts";
import { stringAt, valueAt } from "../model/source.ts";
import { parseJson } from "../parse/json.ts";
import { flagValue } from "./arguments.ts";
import type { RunEnd } from "./record/merge.ts";
import { createRunReader } from "./record/reader.ts";

/** The exit code that a shell would give. */
const COMMAND_NOT_FOUND = 127;

export interface PreviewCall extends Pick<ProcessOptions, "timeoutMs" | "signal" | "onOutput" | "drained"> {
  cwd: string;
  env: Env;
  stack?: string;
  args: string[];
}

export interface PreviewResult {
  run: Run;
  /** Values seen in the run that must never be shown. */
  secrets: string[];
}

/** One Pulumi process gives both the live log and, through a private file, the engine's events. */
export async function runPreview(call: PreviewCall): Promise<PreviewResult> {
  let started = false;
  try {
    return await withPrivateFolder((folder) => {
      started = true;
      return previewWith(join(folder, "events.jsonl"), call);
    });
  } catch (error) {
    if (started) throw error;
    const { run, secrets } = await previewWith(undefined, call);
    const processError = run.processError ?? `There was no place for Pulumi's event log: ${messageOf(error)}`;
    return { run: { ...run, processError }, secrets };
  }
}

async function previewWith(eventLog: string | undefined, call: PreviewCall): Promise<PreviewResult> {
  const reader = createRunReader();
  const needsStack = call.stack !== undefined && flagValue(call.args, "--stack", "-s") === undefined;
  const args = [
    "preview",
    "--non-interactive",
    ...(needsStack ? [`--stack=${call.stack}`] : []),
    ...(eventLog ? ["--event-log", eventLog] : []),
    ...call.args,
  ];
  const result = await runProcess("pulumi", args, {
    ...call,
    // Only this variable makes the CLI accept --event-log.
    env: { ...call.env, PULUMI_DEBUG_COMMANDS: "true" },
    onOutput(text, stream) {
      reader.log(text, stream);
      call.onOutput?.(text, stream);
    },
  });
  if (result.ended === "not-started") reader.log(`error: ${whyNotStarted(call.cwd, result)}\n`, "stderr");
  if (eventLog && existsSync(eventLog)) {
    for await (const chunk of createReadStream(eventLog, "utf8")) reader.events(chunk);
  }
  const { run, secrets } = reader.finish({ live: true, ...endOf(result) });
  const processError = processErrorOf(result, call);
  return { run: { ...run, command: "preview", expectsEvents: true, processError }, secrets };
}

/** Pulumi remembers the selected stack by the project's path, so a copy has none. Its list gives the name in full. */
export async function selectedStack({ cwd, env, signal }: ProcessOptions): Promise<string | undefined> {
  const args = ["stack", "ls", "--json", "--non-interactive"];
  const stacks = parseJson((await runProcess("pulumi", args, { cwd, env, signal, timeoutMs: 60_000 })).stdout);
  const current = Array.isArray(stacks) ? stacks.find((stack) => valueAt(stack, "current")) : undefined;
  return stringAt(current, "name");
}

function endOf({ ended, exitCode }: ProcessResult): RunEnd {
  if (ended === "not-started") return { exitCode: COMMAND_NOT_FOUND };
  return { exitCode: exitCode ?? undefined, interrupted: ended === "exited" ? undefined : ended };
}

/** In Pulumi's own words for the same faults, so that the same rules explain them. */
function whyNotStarted(cwd: string, result: ProcessResult): string {
  if (!existsSync(cwd)) return `no Pulumi.yaml project file found (searching upwards from ${cwd}): no such directory`;
  return result.stderr.endsWith("is not on PATH")
    ? "could not find `pulumi` on the $PATH"
    : `pulumi could not be started: ${result.stderr}`;
}

function processErrorOf({ ended, killedBy }: ProcessResult, { timeoutMs = 0 }: PreviewCall): string | undefined {
  if (ended === "timed-out") return `The preview had not finished after ${timeoutMs / 1000} s, so it was stopped.`;
  if (ended === "cancelled") return "The preview was cancelled before it finished.";
  if (ended !== "killed") return undefined;
  const hint = killedBy === "SIGKILL" ? " That is how Linux ends a process when the machine is out of memory." : "";
  return `Pulumi was killed by ${killedBy} before the preview finished.${hint}`;
}
