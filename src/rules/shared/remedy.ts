import type { Prose, Remedy, Safety } from "../../model/diagnosis.ts";
import type { Intent } from "../../model/intent.ts";

/** The remedy that makes one edit, or none where the evidence does not allow that edit. */
export function remedyIf(intent: Intent | undefined, title: Prose, safety: Safety): Remedy[] {
  return intent ? [{ title, intents: [intent], safety }] : [];
}
