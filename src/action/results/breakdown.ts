import type { Prose } from "../../model/diagnosis.ts";
import { InputError, messageOf } from "../../model/errors.ts";
import type { Report } from "../../model/report.ts";
import { renderBreakdown } from "../../render/comment.ts";
import { clip } from "../../text/prose.ts";
import type { ActionStep } from "../job/step.ts";
import type { Result } from "./poster.ts";

const MAX_REASON_LENGTH = 2000;

/** Logs why the step could not do its work, and gives that reason, redacted. */
export function logBreakdown(step: ActionStep, error: unknown): Prose {
  const foreseen = error instanceof InputError;
  if (!foreseen && error instanceof Error && error.stack) step.log.info(error.stack);
  const message = foreseen ? error.message : `Preview Doctor crashed: ${messageOf(error)}`;
  const reason = clip(step.redactor.text(message), MAX_REASON_LENGTH);
  step.log.error(reason);
  return reason;
}

/** A failure that takes the place of the last result, which would otherwise pass for this commit's. */
export function breakdownResult(reason: Prose, about: Pick<Result, "scope" | "title">, commit: string | null): Result {
  return {
    ...about,
    conclusion: "failure",
    reports: [],
    annotations: [],
    render: (options) => renderBreakdown(about.title, reason, commit, options),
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
