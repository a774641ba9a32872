import type { Cause } from "../diagnose/diagnose.ts";
import type { Checkout } from "../evidence/checkout.ts";
import { describe } from "../evidence/describe.ts";
import { type Diagnosed, offerUnproved } from "../fix/offer.ts";
import { git } from "../host/repository.ts";
import type { Prose } from "../model/diagnosis.ts";
import type { Evidence } from "../model/evidence.ts";
import type { Finding, Report } from "../model/report.ts";
import { appraise, type Circumstances } from "../report/appraise.ts";
import { withAcceptance } from "../report/findings.ts";
import { conclude } from "../report/gate.ts";
import { redactReport } from "../report/redact.ts";
import { RULES } from "../rules/catalog.generated.ts";
import type { Redactor } from "../secrets/redact.ts";
import type { Request } from "./request.ts";

/** From evidence to findings. This is the one place where the conclusion is computed. */
export async function diagnoseRun(
  evidence: Evidence,
  checkout: Checkout,
  request: Request,
  redactor: Redactor,
  circumstances: Circumstances,
): Promise<Diagnosed> {
  const { failOn, config, rules = RULES } = request;
  const context = { rules, config, stack: evidence.run.stack, redactor };
  const appraisal = appraise(evidence, context, circumstances);
  const described = await describe(appraisal, context);
  const fingerprints = described.findings.flatMap((finding) => finding.fingerprints);
  const accepted = fingerprints.length > 0 ? await request.accepted?.(fingerprints) : undefined;
  const findings = accepted ? withAcceptance(described.findings, accepted) : described.findings;
  const report: Report = {
    ...described,
    commit: request.commit ?? git(checkout.root, "rev-parse", "--verify", "HEAD")?.trim() ?? null,
    conclusion: conclude({ ...described, findings, failOn }),
    failOn,
    findings,
    notices: [...(request.notices ?? []), ...(accepted?.notices ?? []), ...described.notices],
  };
  return { report, appraisal, wanted: causesToPatch(appraisal.causes, findings), checkout, context };
}

/** A patch is for what matters most: a note's edit does not ride along with an error's. */
function causesToPatch(causes: Cause[], findings: Finding[]): Diagnosed["wanted"] {
  const open = [...causes.entries()].filter(([index]) => !findings[index]?.waiver);
  const gravest = open[0]?.[1].severity;
  return new Map(open.filter(([, cause]) => cause.severity === gravest && cause.diagnosis.remedies?.length));
}

/** The redacted report, with the first patch that applies and the reason why nothing has run it. */
export async function unverifiedReport(diagnosed: Diagnosed, why: Prose): Promise<Report> {
  const report = diagnosed.wanted.size > 0 ? await offerUnproved(diagnosed, why) : diagnosed.report;
  return redactReport(report, diagnosed.context.redactor);
}
