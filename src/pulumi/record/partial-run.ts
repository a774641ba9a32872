import type { Run, Step } from "../../model/run.ts";
import type { RawMessage } from "./messages.ts";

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
