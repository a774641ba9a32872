import type { Evidence } from "../../model/evidence.ts";
import { groupBy } from "../../model/groups.ts";
import type { Message } from "../../model/run.ts";
import { nameKey } from "../steps.ts";
import { existingName } from "./objects.ts";

export const RELEASE_NAME_IN_USE = /cannot re-?use a name that is still in use/;

/** The messages in which `up` was refused a name in a cluster, by the resource that it was creating. */
export function refusalsOf({ run }: Evidence): Map<string, Message[]> {
  // A preview's dry run may be refused too, and that stops nothing.
  const messages = run.outcome === "passed" || run.command === "preview" ? [] : run.messages;
  return groupBy(messages, ({ resource, text }) =>
    resource && (existingName(text) || RELEASE_NAME_IN_USE.test(text)) ? nameKey(resource) : undefined,
  );
}
