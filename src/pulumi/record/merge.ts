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

export interface PartialRuns {
  engine: EngineRun | undefined;
  /** One for each stream of the log, the most trusted first. */
  texts: PartialRun[];
  /** An event log was asked for, so the text's plan must not stand in for a missing one. */
  expectsEvents: boolean;
}

const CLI_VERSION =
  /(?:Pulumi Version: {1,10}|To upgrade from version '|You are using Pulumi CLI version |Pulumi CLI version (?=\S{1,40} does not))v?(\d+\.\d+\.\d+)/;

/** The engine's events come first, and the text log adds what they lack. */
export function mergeRuns({ engine, texts, expectsEvents }: PartialRuns, end: RunEnd): Run {
  const text = texts.reduce(joined);
  const messages = engine ? [...engine.messages, ...missingFrom(engine.messages, text.messages)] : text.messages;
  const outcome = outcomeOf(end, engine, text);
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
    config: engine?.config ?? {},
    cliVersion: messages.map((message) => CLI_VERSION.exec(message.text)?.[1]).find(Boolean),
  };
}

function joined(first: PartialRun, second: PartialRun): PartialRun {
  return {
    command: first.command ?? second.command,
    project: first.project ?? second.project,
    stack: first.stack ?? second.stack,
    changes: first.summarised ? first.changes : second.changes,
    messages: [...first.messages, ...missingFrom(first.messages, second.messages)],
    steps: first.steps.length > 0 ? first.steps : second.steps,
    summarised: first.summarised || second.summarised,
    failed: first.failed || second.failed,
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
