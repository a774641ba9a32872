import { resolve } from "node:path";
import { ALL_STACKS } from "../github/marker.ts";
import type { Prose } from "../model/diagnosis.ts";
import { InputError } from "../model/errors.ts";
import type { Report } from "../model/report.ts";
import { annotationsOf } from "../render/annotations.ts";
import { renderComment, titleOf } from "../render/comment.ts";
import { blocks, footer } from "../render/sections.ts";
import { renderStacks } from "../render/stacks.ts";
import { inline } from "../text/markdown.ts";
import { code, list, plural } from "../text/prose.ts";
import { breakdown, logBreakdown } from "./breakdown.ts";
import { setOutputs } from "./outputs.ts";
import { Publisher, type Result } from "./publisher.ts";
import type { PullLines } from "./pull-lines.ts";
import type { Step } from "./step.ts";
import { missingFrom, parseExpected, readStoredReports, type StackName } from "./stored-reports.ts";
import { type Subject, subjectOf } from "./subject.ts";

/** Merges other jobs' reports into one comment and one gate. True when it passes. */
export async function publish(step: Step): Promise<boolean> {
  const subject = await subjectOf(step);
  const publisher = new Publisher(step, subject);
  if (step.payload.workflow_run && !subject.pull)
    step.log.info("No open pull request has this run's commit as its head, so there is none to comment on.");
  let result: Result;
  try {
    result = await merge(step, subject, publisher.lines);
  } catch (error) {
    const about = { scope: ALL_STACKS, title: "The stacks of this commit could not be checked" };
    result = breakdown(logBreakdown(step, error), about, subject.commit);
  }
  await setOutputs(step, { conclusion: result.conclusion });
  await publisher.publish(result, "final");
  return result.conclusion === "success";
}

async function merge(step: Step, subject: Subject, lines: PullLines): Promise<Result> {
  step.inputs.check();
  const expected = expectedStacks(step);
  const { reports, rejected } = reportsOf(step, subject);
  if (!expected && reports.length === 0) return withoutReports(step, subject, rejected);
  const missing = missingFrom(reports, expected ?? []);
  const failed = reports.filter((report) => report.conclusion === "failure");
  const doubt = expected || failed.length > 0 ? undefined : doubtOf(step, rejected);
  if (missing.length > 0)
    step.log.error(
      `There is no report for ${namesOf(missing)}. Its job failed early, or did not upload \`artifact-path\`.`,
    );
  if (failed.length > 0) step.log.error(`The check fails for ${namesOf(failed)}.`);
  if (doubt) step.log.error(doubt);

  const fromFork = step.event === "workflow_run" && subject.fork;
  const lead = doubt ? `### ❌ ${inline(doubt)}\n\n` : "";
  const caveat = fromFork
    ? "\n\n<sub>This is what the fork's own run reported. Its author controls that run.</sub>"
    : "";
  const shown = await lines.atHead(reports);
  const [only] = shown.length === 1 && missing.length === 0 ? shown : [];
  const [total, bad] = [reports.length + missing.length, failed.length + missing.length];
  const tally =
    bad > 0
      ? `The check fails for ${bad} of ${plural(total, "stack")}`
      : `The check passes for ${plural(total, "stack")}`;
  return {
    conclusion: bad > 0 || doubt ? "failure" : "success",
    title: doubt ?? (only ? titleOf(only) : tally),
    scope: ALL_STACKS,
    reports,
    annotations: [...new Map(shown.flatMap(annotationsOf).map((each) => [JSON.stringify(each), each])).values()],
    render(options) {
      const room = { ...options, maxBytes: options.maxBytes - Buffer.byteLength(lead + caveat) };
      return lead + (only ? renderComment(only, room) : renderStacks(shown, missing, room)) + caveat;
    },
  };
}

/** A run that touches no stack stores nothing. Only GitHub's own word that it passed tells that from a crash. */
function withoutReports(step: Step, { commit }: Subject, rejected: number): Result {
  if (step.payload.workflow_run?.conclusion !== "success" || rejected > 0)
    throw new InputError("The run left no valid report in `reports`, so its result is not known.");
  const title = "The run passed, and stored no report";
  step.log.warn(`${title}. If it previewed a stack, its job does not upload \`artifact-path\`.`);
  const render: Result["render"] = (options) => blocks(`### ${title}`, footer([], commit, options));
  return { conclusion: "success", title, scope: ALL_STACKS, reports: [], annotations: [], onlyCorrects: true, render };
}

/** Only `workflow_run` goes without: it cannot read the outputs of the run that it follows. */
function expectedStacks({ inputs, event }: Step): StackName[] | undefined {
  const json = inputs.text("expected");
  if (json) return parseExpected(json);
  if (event === "workflow_run") return undefined;
  throw new InputError(
    "`expected` is empty, so it is not known which stacks should have reported. Set it to the `matrix` of `command: discover`; if it is set so, that job failed.",
  );
}

/** With no list of stacks, passing reports do not show that nothing else failed. */
function doubtOf({ payload }: Step, rejected: number): Prose | undefined {
  const conclusion = payload.workflow_run?.conclusion ?? "success";
  if (conclusion !== "success")
    return `The reports pass, but their run ended in ${code(conclusion)}: some may be missing`;
  return rejected > 0 ? "A stored report is not valid" : undefined;
}

function reportsOf(step: Step, subject: Subject): { reports: Report[]; rejected: number } {
  const folder = step.inputs.text("reports");
  if (!folder)
    throw new InputError("`command: publish` needs `reports`: the folder that the artifacts were downloaded to.");
  const { reports, rejected } = readStoredReports(resolve(step.workspace, folder), step.redactor);
  for (const { path, reason } of rejected.slice(0, 5))
    step.log.warn(`${code(path)} is not a report, and is ignored: ${reason}`);
  // Under workflow_run the event says which commit the artifacts are for, and the report's own word does not count.
  const isCurrent = ({ commit }: Report): boolean =>
    step.event === "workflow_run" || [null, subject.commit, step.sha].includes(commit);
  const stale = reports.filter((report) => !isCurrent(report));
  if (stale.length > 0) step.log.warn(`The report for ${namesOf(stale)} is of another commit, and is ignored.`);
  return {
    reports: reports.filter(isCurrent).map((report) => ({ ...report, commit: subject.commit })),
    rejected: rejected.filter(({ path }) => path.includes("preview-doctor")).length,
  };
}

function namesOf(stacks: { directory: string | null; stack: string | null }[]): Prose {
  return list(stacks.map(({ directory, stack }) => `${code(stack ?? "?")} in ${code(directory ?? "?")}`));
}
