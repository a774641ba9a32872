import type { Cause } from "../diagnose/diagnose.ts";
import { knownValue } from "../model/fact.ts";
import type { Finding, Report } from "../model/report.ts";
import type { Appraisal, DiagnosisContext } from "../report/appraise.ts";
import { excerptOf } from "../report/excerpt.ts";
import { findingOf } from "../report/findings.ts";
import { planOf } from "../report/plan.ts";
import { versionRows } from "../report/versions.ts";
import { plural } from "../text/prose.ts";
import { locateCause, locateMessage } from "./locate.ts";

/** More than a comment can show. Later findings are reported with no line, since finding one means parsing. */
const MAX_LOCATED = 50;
const MAX_UNEXPLAINED = 20;

export type Description = Omit<Report, "conclusion" | "failOn" | "commit">;

export async function describeCause(
  cause: Cause,
  appraisal: Appraisal,
  context: DiagnosisContext,
  locate = true,
): Promise<Finding> {
  const { evidence, ignored } = appraisal;
  const location = locate ? await locateCause(cause, evidence) : null;
  return findingOf(cause, {
    evidence,
    location,
    stack: context.stack,
    redact: context.redactor.text,
    ignoreReason: ignored.get(cause),
  });
}

/** The report's facts, before any patch and before redaction. */
export async function describe(appraisal: Appraisal, context: DiagnosisContext): Promise<Description> {
  const { evidence, causes, unchecked } = appraisal;
  const { run } = evidence;
  const [project, plan] = [knownValue(evidence.project), knownValue(run.plan)];
  const findings: Finding[] = [];
  for (const [index, cause] of causes.entries())
    findings.push(await describeCause(cause, appraisal, context, index < MAX_LOCATED));
  const unexplained: Report["unexplained"] = [];
  for (const message of appraisal.unexplained.slice(0, MAX_UNEXPLAINED)) {
    const about = message.resource ? `${message.resource.type} (${message.resource.name}):\n` : "";
    unexplained.push({
      message: about + excerptOf(message, context.redactor.text),
      location: await locateMessage(message, evidence),
    });
  }
  const left = appraisal.unexplained.length - unexplained.length;
  return {
    schema: 1,
    project: run.project ?? project?.name ?? null,
    directory: evidence.directory,
    stack: context.stack ?? null,
    command: run.command ?? null,
    outcome: run.outcome,
    changes: run.changes,
    findings,
    unexplained,
    patch: null,
    plan: plan ? planOf(plan) : null,
    unchecked,
    versions: versionRows(evidence.versions, plan),
    notices: [...appraisal.notices, ...(left > 0 ? [`The log has ${plural(left, "more unexplained error")}.`] : [])],
  };
}
