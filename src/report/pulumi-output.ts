import type { Analysis } from "../diagnose/analysis.ts";
import type { Report } from "../model/report.ts";
import type { Run } from "../model/run.ts";
import { withoutColour } from "../pulumi/record/colour.ts";
import { createRedactor, type Redactor } from "../secrets/redact.ts";
import { bothEnds } from "../text/both-ends.ts";
import { clip } from "../text/prose.ts";

const MAX_OUTPUT_LENGTH = 100_000;
const MAX_WARNINGS = 20;
const MAX_WARNING_LENGTH = 1000;
const PROGRESS_DOTS = /^@ [Pp]reviewing update\.*\n/gm;
const HEADING = /^Previewing update \(/m;
/** The CLI prints its link right below its heading, before the program starts. */
const LINK = /^[^\n]{1,500}\n{1,2}(?:View Live|View in Browser(?: \(Ctrl\+O\))?): (https?:\/\/\S{1,500})\n/;

/** What Pulumi printed in a passing preview. `hidden` are the values that the plan masks. */
export function outputOf(stdout: string, redactor: Redactor, hidden: string[]): string {
  const redacted = redactor.text(withoutColour(stdout).replace(PROGRESS_DOTS, ""));
  const kept = bothEnds(MAX_OUTPUT_LENGTH);
  kept.add(hidden.length > 0 ? createRedactor({}, hidden).text(redacted) : redacted);
  return kept.text().trim();
}

/** The preview's page in Pulumi Cloud. A program can print the same line, but its output is among the messages too. */
export function linkIn(stdout: string, { messages }: Run): string | undefined {
  const start = withoutColour(stdout.slice(0, 10_000)).replaceAll("\r\n", "\n");
  const heading = start.search(HEADING);
  const url = heading === -1 ? undefined : LINK.exec(start.slice(heading))?.[1];
  return url && !messages.some(({ text }) => text.includes(url)) ? url : undefined;
}

/** The warnings of the program and its providers that no finding tells. */
export function warningsOf({ evidence, causes }: Analysis, redactor: Redactor): Report["warnings"] {
  const told = new Set(causes.flatMap((cause) => cause.messages));
  const warnings = evidence.run.messages.filter((message) => message.severity === "warning" && !told.has(message));
  return warnings.slice(0, MAX_WARNINGS).map(({ text, resource }) => ({
    message: clip(redactor.text(text), MAX_WARNING_LENGTH),
    resource: resource?.name ?? null,
  }));
}
