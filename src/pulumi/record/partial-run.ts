import type { Run, Step } from "../../model/run.ts";
import { missingFrom, type RawMessage } from "./messages.ts";

export const MAX_STEPS = 200_000;
export const TOO_MANY_STEPS = `has more than ${MAX_STEPS} resources`;

/** What one source, a text log or the engine's events, says about a run. */
export interface PartialRun extends Pick<Run, "command" | "project" | "stack" | "changes"> {
  messages: RawMessage[];
  steps: Step[];
  /** It holds Pulumi's closing totals. */
  summarised: boolean;
  /** It shows a failure, even if no error's text is in it. */
  failed: boolean;
  /** The limit that it went past, as the end of a sentence that starts with its name. */
  pastLimit?: string;
}

/** Two records of one command. The first is trusted more. */
export function joinRuns(first: PartialRun, second: PartialRun): PartialRun {
  return {
    command: first.command ?? second.command,
    project: first.project ?? second.project,
    stack: first.stack ?? second.stack,
    changes: first.summarised ? first.changes : second.changes,
    messages: [...first.messages, ...missingFrom(first.messages, second.messages)],
    steps: first.steps.length > 0 ? first.steps : second.steps,
    summarised: first.summarised || second.summarised,
    failed: first.failed || second.failed,
    pastLimit: first.pastLimit ?? second.pastLimit,
  };
}
