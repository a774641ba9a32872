import type { Remedy, Safety } from "../../../model/diagnosis.ts";
import type { Evidence } from "../../../model/evidence.ts";
import type { Target } from "../../../model/intent.ts";
import { code } from "../../../text/prose.ts";

/** The message that a fault was found in. */
export interface Context {
  text: string;
  evidence: Evidence;
  /** The chart's declaration, with a string that its arguments hold. */
  target(mentions?: string): Target;
}

export function renaming(target: Target, from: string, to: string, safety: Safety = "safe"): Remedy {
  return { title: `Name the chart ${code(to)}.`, intents: [{ kind: "replace-literal", target, from, to }], safety };
}
