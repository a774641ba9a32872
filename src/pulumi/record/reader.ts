import { InputError } from "../../model/errors.ts";
import { type Fact, known, unknown } from "../../model/fact.ts";
import type { Outcome, Plan, Run } from "../../model/run.ts";
import { withoutBom } from "../../text/edit.ts";
import { parseFrames } from "../frames.ts";
import type { RunRecord } from "./account.ts";
import { EngineReader, type EngineRecord, lineLimitFor } from "./engine/events.ts";
import { DocumentReader } from "./engine/json-document.ts";
import { joinCut, splitLines } from "./lines.ts";
import { lackedBy } from "./messages.ts";
import { Undresser } from "./text/prefixes.ts";
import { TextLog } from "./text/text-log.ts";
import { tidied } from "./tidy.ts";

export interface RunEnd {
  exitCode?: number;
  interrupted?: "timed-out" | "cancelled" | "killed";
  /** Pulumi was run here, with an event log. Nothing that it printed is then refused as bad input. */
  live?: boolean;
}

/** Takes chunks of any size, in any order between the sources. */
export interface RunReader {
  /** A text log, a `--json` document or event lines. Leave out `stream` when the two are mixed in one. */
  log(chunk: string, stream?: "stdout" | "stderr"): void;
  events(chunk: string): void;
  /** `secrets` are values in the record that must never be shown. */
  finish(end: RunEnd): { run: Run; secrets: string[] };
}

const EVENT_LINE = /^\{ ?"(?:sequence|timestamp|\w{1,40}Event)": ?[\d{]/;
const CLI_VERSION =
  /(?:Pulumi Version: {1,10}|To upgrade from version '|You are using Pulumi CLI version |Pulumi CLI version (?=\S{1,40} does not))v?(\d+\.\d+\.\d+)/;
const SNIFFED_LENGTH = 512;

export function createRunReader(): RunReader {
  const secrets = new Set<string>();
  const eventLog = new EngineReader(secrets);
  const inLog = new EngineReader(secrets);
  const logs = { stdout: logSource(inLog), mixed: logSource(inLog), stderr: logSource(inLog) };
  const events = source((line, tail) => line.trim() !== "" && eventLog.line(withoutBom(line), tail));

  return {
    log: (chunk, stream) => logs[stream ?? "mixed"].write(chunk),
    events: events.write,
    finish(end) {
      const [stdout, mixed, stderr] = [logs.stdout.finish(), logs.mixed.finish(), logs.stderr.finish()];
      events.end();
      const fromEventLog = eventLog.finish();
      const fromLog = inLog.finish();
      const engine = fromEventLog ?? fromLog;
      if (!end.live) refuseBadInput(Object.values(logs), events, fromEventLog, [engine, stdout, mixed, stderr]);

      // With a whole event log, stdout only repeats it.
      if (engine?.whole) stdout.messages = [];
      const text = joined(joined(stdout, mixed), stderr);
      const said = engine ? [...engine.messages, ...lackedBy(engine.messages, text.messages)] : text.messages;
      const outcome = outcomeOf(end, engine, text);
      const run: Run = {
        command: text.command ?? engine?.command ?? (end.live ? "preview" : undefined),
        outcome,
        exitCode: end.exitCode,
        project: engine?.project ?? text.project,
        stack: text.stack ?? engine?.stack,
        messages: tidied(said).map((message) => ({ ...message, frames: parseFrames(message.text) })),
        plan: planOf(engine, text, outcome, end.live === true || events.seen.start !== undefined),
        changes: engine?.summarised ? engine.changes : text.changes,
        config: engine?.config ?? {},
        cliVersion: said.map((message) => CLI_VERSION.exec(message.text)?.[1]).find(Boolean),
      };
      return { run, secrets: [...secrets].filter(Boolean) };
    },
  };
}

interface Source {
  write(chunk: string): void;
  end(): void;
  /** `start` is undefined until it is first written to. */
  seen: { start?: string; text: boolean };
}

function source(onLine: (line: string, tail?: string) => void): Source {
  const lines = splitLines(lineLimitFor, onLine);
  const seen: Source["seen"] = { text: false };
  return {
    seen,
    write(chunk) {
      const { start = "" } = seen;
      seen.start = start + chunk.slice(0, SNIFFED_LENGTH - start.length);
      seen.text ||= /\S/.test(chunk);
      lines.write(chunk);
    },
    end: lines.end,
  };
}

function logSource(engine: EngineReader): Source & { finish(): RunRecord } {
  const undresser = new Undresser();
  const text = new TextLog();
  const document = new DocumentReader(engine, (line) => text.line(line));
  const lines = source((raw, tail) => {
    // A lone carriage return redraws the line, as a download's progress bar does.
    const parts = raw.includes("\r") ? raw.split("\r").filter((part, index) => index === 0 || part !== "") : [raw];
    for (const [index, part] of parts.entries()) {
      const line = undresser.undress(part);
      const rest = index === parts.length - 1 ? tail : undefined;
      if (EVENT_LINE.test(line) && /Event": ?\{/.test(line.slice(0, 200))) engine.line(line, rest);
      else document.line(rest === undefined ? line : joinCut(line, rest));
    }
  });
  return {
    ...lines,
    finish() {
      lines.end();
      document.end();
      return text.finish();
    },
  };
}

function refuseBadInput(
  logs: Source[],
  events: Source,
  eventRecord: EngineRecord | undefined,
  records: (RunRecord | undefined)[],
): void {
  const binary = [...logs, events].find(({ seen }) => seen.start?.includes("\0"));
  if (binary)
    throw new InputError(
      `The ${binary === events ? "event log" : "log"} is not UTF-8 text. Windows PowerShell's > writes UTF-16: ` +
        "save it with `| Out-File -Encoding utf8` instead. If it is an archive, unpack it first.",
    );
  const pastLimit = records.find((record) => record?.pastLimit)?.pastLimit;
  if (pastLimit) throw new InputError(`The log ${pastLimit}, which is past the limit.`);
  if (eventRecord || logs.some(({ seen }) => seen.text)) return;
  throw new InputError(
    events.seen.text
      ? "The event log holds no Pulumi events. It should be the file that `--event-log` wrote, with a JSON event on each line."
      : "The log is empty. Pulumi prints some errors on stderr only, so save both streams: `pulumi preview > preview.log 2>&1`.",
  );
}

function joined(first: RunRecord, second: RunRecord): RunRecord {
  return {
    command: first.command ?? second.command,
    project: first.project ?? second.project,
    stack: first.stack ?? second.stack,
    changes: first.summarised ? first.changes : second.changes,
    messages: [...first.messages, ...lackedBy(first.messages, second.messages)],
    steps: first.steps.length > 0 ? first.steps : second.steps,
    summarised: first.summarised || second.summarised,
    failed: first.failed || second.failed,
    pastLimit: first.pastLimit ?? second.pastLimit,
  };
}

function outcomeOf(
  { exitCode, interrupted, live }: RunEnd,
  engine: EngineRecord | undefined,
  text: RunRecord,
): Outcome {
  if (interrupted) return interrupted === "killed" ? "failed" : interrupted;
  if (exitCode !== undefined || live) return exitCode === 0 ? "passed" : "failed";
  return (engine?.summarised || text.summarised) && !engine?.failed && !text.failed ? "passed" : "failed";
}

function planOf(engine: EngineRecord | undefined, text: RunRecord, outcome: Outcome, wantsEvents: boolean): Fact<Plan> {
  const passed = outcome === "passed";
  if (engine?.pastLimit) return unknown(`the event log ${engine.pastLimit}`);
  if (engine && !lostItsPreview(engine, text, passed))
    return known({ steps: engine.steps, complete: passed && engine.whole, detail: "states" }, "the engine's events");
  if (wantsEvents && !engine) return unknown("the event log is missing or holds no events");
  if (text.steps.length === 0 && !text.summarised) return unknown("the log holds no plan");
  return known({ steps: text.steps, complete: passed && text.summarised, detail: "names" }, "the log");
}

/** `up` overwrites its preview's events, and deletes come last: after a failure only the text still shows them. */
function lostItsPreview(engine: EngineRecord, text: RunRecord, passed: boolean): boolean {
  const deletes = ({ steps }: RunRecord): number => steps.filter(({ op }) => op === "delete").length;
  return !passed && text.command === "up" && deletes(text) > deletes(engine);
}
