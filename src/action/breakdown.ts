import { setTimeout as sleep } from "node:timers/promises";
import type { Prose } from "../model/diagnosis.ts";
import { InputError, messageOf } from "../model/errors.ts";
import type { Report } from "../model/report.ts";
import { blocks, footer } from "../render/sections.ts";
import { inline } from "../text/markdown.ts";
import { clip } from "../text/prose.ts";
import type { Result } from "./publisher.ts";
import type { Step } from "./step.ts";

// Long enough for Pulumi to be interrupted, and then killed.
const WIND_DOWN_MS = 6000;

/** Runs the work so that an error thrown outside its promises stops it, and is thrown from here too. */
export async function contained<T>(step: Step, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const crash = new AbortController();
  const crashed = new Promise<never>((_, reject) => {
    process.on("uncaughtException", (error) => {
      crash.abort(error);
      void sleep(WIND_DOWN_MS).then(() => reject(error));
    });
  });
  const value = await Promise.race([work(AbortSignal.any([step.signal, crash.signal])), crashed]);
  crash.signal.throwIfAborted();
  return value;
}

/** Logs why the step could not do its work, and gives that reason, redacted. */
export function logBreakdown(step: Step, error: unknown): Prose {
  const foreseen = error instanceof InputError;
  if (!foreseen && error instanceof Error && error.stack) step.log.info(error.stack);
  const reason = clip(
    step.redactor.text(foreseen ? error.message : `Preview Doctor crashed: ${messageOf(error)}`),
    2000,
  );
  step.log.error(reason);
  return reason;
}

/** A failure that takes the place of the last result, which would otherwise pass for this commit's. */
export function breakdown(reason: Prose, about: Pick<Result, "scope" | "title">, commit: string): Result {
  return {
    ...about,
    conclusion: "failure",
    reports: [],
    annotations: [],
    render: (options) =>
      blocks(`### ❌ ${inline(clip(about.title, 400))}`, inline(reason), footer([], commit, options)),
  };
}

/** The same as a report, for later steps and for `publish`. */
export function breakdownReport(
  reason: Prose,
  about: Pick<Report, "directory" | "stack" | "commit" | "failOn" | "outcome">,
): Report {
  return {
    schema: 1,
    project: null,
    ...about,
    conclusion: "failure",
    command: null,
    changes: {},
    findings: [],
    unexplained: [{ message: reason, location: null }],
    patch: null,
    plan: null,
    unchecked: null,
    versions: [],
    notices: [],
  };
}
