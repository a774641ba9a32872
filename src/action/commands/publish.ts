import { ALL_STACKS } from "../../github/marker.ts";
import type { Prose } from "../../model/diagnosis.ts";
import { InputError } from "../../model/errors.ts";
import type { Report } from "../../model/report.ts";
import { annotationsOf } from "../../render/annotations.ts";
import { type Gate, gateTitle, NO_REPORT_TITLE, renderGate, renderNoReport } from "../../render/gate.ts";
import { HANDOVER_ADVICE, handoversIn } from "../../render/handovers.ts";
import { label, type StackName } from "../../render/stacks.ts";
import { code, list } from "../../text/prose.ts";
import { expectedStacks, missingFrom } from "../job/expected-stacks.ts";
import type { ActionStep } from "../job/step.ts";
import { readStoredReports } from "../job/stored-reports.ts";
import { readTrigger, type Trigger } from "../job/trigger.ts";
import { breakdownResult, logBreakdown } from "../results/breakdown.ts";
import type { HeadLines } from "../results/head-lines.ts";
import { changeOutputs, setOutputs } from "../results/outputs.ts";
import { Poster, type Result } from "../results/poster.ts";

/** Merges other jobs' reports into one comment and one gate. */
export async function publishCommand(step: ActionStep): Promise<boolean> {
  // GitHub reports such a run as completed, and again once it is approved and has run.
  if (step.payload.workflow_run?.conclusion === "action_required") {
    step.log.error("The run waits for a maintainer's approval, so it has no result yet, and nothing is posted.");
    await setOutputs(step, { conclusion: "failure" });
    return false;
  }
  const trigger = await readTrigger(step);
  const poster = new Poster(step, trigger);
  if (step.payload.workflow_run && !trigger.pull)
    step.log.info("No open pull request has this run's commit as its head, so there is none to comment on.");
  const result = await merge(step, trigger, poster.lines).catch((error: unknown) => {
    const about = { scope: ALL_STACKS, title: "The stacks of this commit could not be checked" };
    return breakdownResult(logBreakdown(step, error), about, trigger.commit);
  });
  await setOutputs(step, { conclusion: result.conclusion, ...changeOutputs(result.reports) });
  await poster.post(result, "final");
  return result.conclusion === "success";
}

async function merge(step: ActionStep, trigger: Trigger, lines: HeadLines): Promise<Result> {
  const { log } = step;
  step.inputs.check();
  const expected = expectedStacks(step);
  const stored = readStoredReports(step);
  const reports = ofThisCommit(step, trigger, stored.reports);
  if (!expected && reports.length === 0) return withoutReports(step, trigger, stored.damaged);

  const missing = missingFrom(reports, expected ?? []);
  const failed = reports.filter((report) => report.conclusion === "failure");
  const doubt = expected || failed.length > 0 ? undefined : doubtOf(step, stored.damaged);
  if (missing.length > 0)
    log.error(`There is no report for ${namesOf(missing)}. Its job failed early, or did not upload \`artifact-path\`.`);
  if (failed.length > 0) log.error(`The check fails for ${namesOf(failed)}.`);
  if (doubt) log.error(doubt);
  for (const handover of handoversIn(reports, label)) log.warn(`${handover} ${HANDOVER_ADVICE}`);

  const fromFork = step.event === "workflow_run" && trigger.fork === true;
  const gate: Gate = { reports: await lines.atHead(reports), missing, doubt, fromFork };
  // Stacks of one project often have the same finding on the same line.
  const annotations = new Map(gate.reports.flatMap(annotationsOf).map((each) => [JSON.stringify(each), each]));
  return {
    conclusion: missing.length > 0 || failed.length > 0 || doubt ? "failure" : "success",
    title: gateTitle(gate),
    scope: ALL_STACKS,
    reports,
    annotations: [...annotations.values()],
    render: (options) => renderGate(gate, options),
  };
}

function ofThisCommit(step: ActionStep, trigger: Trigger, reports: Report[]): Report[] {
  // Under workflow_run the event says which commit the artifacts are for, and the report's own word does not count.
  // Under the other privileged events, the run's own commit is the default branch's.
  const current = trigger.privileged ? [trigger.commit ?? ""] : [null, trigger.commit, step.sha];
  const isCurrent = ({ commit }: Report): boolean => step.event === "workflow_run" || current.includes(commit);
  const stale = reports.filter((report) => !isCurrent(report));
  if (stale.length > 0) step.log.warn(`The report for ${namesOf(stale)} is of another commit, and is ignored.`);
  return reports.filter(isCurrent).map((report) => ({ ...report, commit: trigger.commit }));
}

/** A run that touches no stack stores nothing. Only GitHub's own word that it passed tells that from a crash. */
function withoutReports(step: ActionStep, { commit }: Trigger, damaged: boolean): Result {
  if (doubtOf(step, damaged))
    throw new InputError("The run left no valid report in `reports`, so its result is not known.");
  step.log.warn(`${NO_REPORT_TITLE}. If it previewed a stack, its job does not upload \`artifact-path\`.`);
  return {
    conclusion: "success",
    title: NO_REPORT_TITLE,
    scope: ALL_STACKS,
    reports: [],
    annotations: [],
    onlyCorrects: true,
    render: (options) => renderNoReport(commit, options),
  };
}

/** With no list of stacks, passing reports do not show that nothing else failed. */
function doubtOf({ payload }: ActionStep, damaged: boolean): Prose | undefined {
  const conclusion = payload.workflow_run?.conclusion;
  if (!conclusion) return "The reports pass, but their run has not ended: some may be missing";
  if (conclusion !== "success")
    return `The reports pass, but their run ended in ${code(conclusion)}: some may be missing`;
  return damaged ? "A stored report is not valid" : undefined;
}

function namesOf(stacks: StackName[]): Prose {
  return list(stacks.map(({ directory, stack }) => `${code(stack ?? "?")} in ${code(directory ?? "?")}`));
}
