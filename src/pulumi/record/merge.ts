import { type Fact, known, unknown } from "../../model/fact.ts";
import type { Outcome, Plan, Run } from "../../model/run.ts";
import type { EngineRun } from "./engine/engine-reader.ts";
import { parseFrames } from "./frames.ts";
import { missingFrom } from "./messages.ts";
import type { PartialRun } from "./partial-run.ts";
import { tidied } from "./tidy.ts";

export interface RunEnd {
  exitCode?: number;
  interrupted?: "timed-out" | "cancelled" | "killed";
  /** Pulumi was run here, with an event log. Nothing that it printed is then refused as bad input. */
  live?: boolean;
}

interface PartialRuns {
  engine: EngineRun | undefined;
  text: PartialRun;
  /** An event log was asked for, so the text's plan must not stand in for a missing one. */
  expectsEvents: boolean;
}

const GO_PANIC = /^(?:panic|fatal error): [\s\S]{0,2000}?^goroutine \d/m;
const CLI_VERSION =
  /(?:Pulumi Version: {1,10}|To upgrade from version '|You are using Pulumi CLI version |Pulumi CLI version (?=\S{1,40} does not))v?(\d+\.\d+\.\d+)/;

/** The engine's events come first, and the text log adds what they lack. */
export function mergeRuns({ engine, text, expectsEvents }: PartialRuns, end: RunEnd): Run {
  const messages = engine ? [...engine.messages, ...missingFrom(engine.messages, text.messages)] : text.messages;
  // Pulumi can print its summary, and even exit with 0, after a provider has crashed.
  const panicked = !end.live && messages.some((message) => GO_PANIC.test(message.text));
  const outcome = panicked && !end.interrupted ? "failed" : outcomeOf(end, engine, text);
  return {
    command: text.command ?? engine?.command,
    outcome,
    exitCode: end.exitCode,
    project: engine?.project ?? text.project,
    stack: text.stack ?? engine?.stack,
    messages: tidied(messages).map((message) => ({ ...message, frames: parseFrames(message.text) })),
    plan:
      expectsEvents && !engine ? unknown("the event log is missing or holds no events") : planOf(engine, text, outcome),
    changes: engine?.summarised ? engine.changes : text.changes,
    expectsEvents,
    config: engine?.config ?? {},
    cliVersion: messages.map((message) => CLI_VERSION.exec(message.text)?.[1]).find(Boolean),
  };
}

function outcomeOf({ exitCode, interrupted, live }: RunEnd, engine: EngineRun | undefined, text: PartialRun): Outcome {
  if (interrupted) return interrupted === "killed" ? "failed" : interrupted;
  if (exitCode !== undefined || live) return exitCode === 0 ? "passed" : "failed";
  return (engine?.summarised || text.summarised) && !engine?.failed && !text.failed ? "passed" : "failed";
}

function planOf(engine: EngineRun | undefined, text: PartialRun, outcome: Outcome): Fact<Plan> {
  const passed = outcome === "passed";
  if (engine?.pastLimit) return unknown(`the event log ${engine.pastLimit}`);
  if (engine && !lostItsPreview(engine, text, passed))
    return known({ steps: engine.steps, complete: passed && engine.whole, detail: "states" }, "the engine's events");
  if (text.steps.length === 0 && !text.summarised) return unknown("the log holds no plan");
  return known({ steps: text.steps, complete: passed && text.summarised, detail: "names" }, "the log");
}

/** `up` overwrites its preview's events, and deletes come last: after a failure only the text still shows them. */
function lostItsPreview(engine: EngineRun, text: PartialRun, passed: boolean): boolean {
  const deletes = ({ steps }: PartialRun): number => steps.filter(({ op }) => op === "delete").length;
  return !passed && text.command === "up" && deletes(text) > deletes(engine);
}
