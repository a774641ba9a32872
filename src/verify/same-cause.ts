import type { Cause } from "../diagnose/diagnose.ts";
import type { Message } from "../model/run.ts";

/** A message without its stack trace and its numbers, which change with a package's version. */
export function gist({ text, resource }: Message): string {
  const lines = text.split("\n").filter((line) => /^\S/.test(line));
  return `${resource?.name ?? ""} ${lines.join("\n").replace(/0x[0-9a-f]{1,16}|\d+/g, "0")}`;
}

export function isSameCause(a: Cause, b: Cause): boolean {
  const [[first], [second]] = [a.messages, b.messages];
  if (first && second && gist(first) === gist(second)) return true;
  if (a.rule.id !== b.rule.id) return false;
  // Resources register in parallel, so which of a cause's resources fails first can differ from run to run.
  const [title, otherTitle] = [a, b].map(({ diagnosis }) => diagnosis.remedies?.[0]?.title);
  if (first && second && title !== undefined && title === otherTitle) return true;
  const subjects = new Set(a.diagnosis.subjects);
  const sharesSubject = !(first && second) && b.diagnosis.subjects.some((subject) => subjects.has(subject));
  return sharesSubject || a.diagnosis.headline === b.diagnosis.headline;
}
