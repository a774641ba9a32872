import { createRunReader } from "../../../src/pulumi/record/reader.ts";
import { withFiles } from "../../../src/text/files.ts";

export const filesOf = (texts) => withFiles(Object.entries(texts).map(([path, text]) => ({ path, text })));

/** `events` is a list of events, or the text of an event log. */
export function read({ log, stderr, events, ...end }) {
  const reader = createRunReader();
  if (log !== undefined) reader.log(log, end.live ? "stdout" : undefined);
  if (stderr !== undefined) reader.log(stderr, "stderr");
  if (events !== undefined) reader.events(Array.isArray(events) ? eventLog(events) : events);
  const { run, secrets } = reader.finish(end);
  return { ...run, secrets };
}

export const eventLog = (events) =>
  events.map((event, sequence) => `${JSON.stringify({ sequence, timestamp: 1, ...event })}\n`).join("");

export const said = (run) => run.messages.map(({ severity, resource, text }) => [severity, resource?.name, text]);

export const planned = (run) => run.plan.value.steps.map(({ op, name }) => `${op} ${name}`);

export const lines = (...all) => `${all.join("\n")}\n`;
