import type { Cause } from "../diagnose/diagnose.ts";
import type { Checkout } from "../evidence/checkout.ts";
import type { Prose } from "../model/diagnosis.ts";
import type { Evidence } from "../model/evidence.ts";
import { knownValue } from "../model/fact.ts";
import type { Finding, Patch, Report } from "../model/report.ts";
import type { Appraisal, DiagnosisContext } from "../report/appraise.ts";
import type { Redactor } from "../secrets/redact.ts";
import { type Draft, patchOf } from "./patch.ts";
import { type EditContext, propose, writtenSteps } from "./propose.ts";
import { type EditOptions, isDependencyIntent } from "./remedy.ts";

/** A run that has its conclusion, and is ready for a patch. */
export interface Diagnosed {
  /** Not yet redacted. */
  report: Report;
  appraisal: Appraisal;
  /** The causes to patch, by their index among the findings. */
  wanted: Map<number, Cause>;
  checkout: Checkout;
  context: DiagnosisContext;
}

/** The report with the first patch that applies, and the reason why nothing has run it. */
export async function offerUnproved(
  { report, appraisal, wanted, checkout, context }: Diagnosed,
  why: Prose,
): Promise<Report> {
  const editing = editContextFor(checkout, context.redactor, { online: false });
  const draft = await propose(wanted, editing);
  const verdict = { verification: "not-run", detail: why } as const;
  return withOffer(
    report,
    { causes: appraisal.causes, draft, verdict, refuted: new Set() },
    editing,
    appraisal.evidence,
  );
}

export function editContextFor(checkout: Checkout, redactor: Redactor, options: EditOptions): EditContext {
  const { root, files, env } = checkout;
  return {
    ...options,
    checkout: { root, files, env, project: knownValue(checkout.project) },
    original: { root, files, redactor },
    declined: new Map(),
  };
}

export interface Offer {
  /** One for each of the report's findings. */
  causes: Cause[];
  draft: Draft;
  verdict: Pick<Patch, "verification" | "detail">;
  /** The titles of remedies that are never shown, not even as another way. */
  refuted: Set<string>;
}

/** Adds a patch to a report, and tells each finding what became of its other remedies. */
export async function withOffer(
  report: Report,
  offer: Offer,
  editing: EditContext,
  evidence: Evidence,
): Promise<Report> {
  const { draft, refuted } = offer;
  const reinstalls = draft.fixes.some(({ remedy }) => remedy.intents.some(isDependencyIntent));
  const reinstall = reinstalls ? knownValue(evidence.versions.environment)?.reinstall : undefined;
  const patch = patchOf(draft, editing.original, { ...offer.verdict, commands: reinstall ? [reinstall] : [] });
  if (!patch.ok) for (const { remedy } of draft.fixes) editing.declined.set(remedy, patch.reason);

  const findings: Finding[] = [];
  for (const [index, finding] of report.findings.entries()) {
    const used = patch.ok ? draft.fixes.find((fix) => fix.cause === index)?.remedy : undefined;
    const all = offer.causes[index]?.diagnosis.remedies ?? [];
    const remedies = all.filter((remedy) => !refuted.has(remedy.title));
    const [best] = remedies;
    const reason = best && !used ? editing.declined.get(best) : undefined;
    const tried = all.length > remedies.length && !used;
    findings.push({
      ...finding,
      steps: [
        ...(tried
          ? [{ text: "The usual edit for this was tried in a scratch copy and did not cure it, so there is no patch." }]
          : []),
        ...finding.steps,
        ...(best && reason ? await writtenSteps(best, reason, editing.checkout) : []),
      ],
      // A later round words the same remedy anew, so the title is what identifies it.
      otherFixes: used
        ? remedies.filter(({ title }) => title !== used.title).map(({ title }) => ({ text: title }))
        : [],
    });
  }
  return { ...report, findings, patch: patch.ok ? patch.value : null };
}
