import type { Cause } from "../diagnose/diagnose.ts";
import { describeCause } from "../evidence/describe.ts";
import type { Sources } from "../evidence/gather.ts";
import { type Diagnosed, editContextFor, withOffer } from "../fix/offer.ts";
import { propose } from "../fix/propose.ts";
import { knownValue } from "../model/fact.ts";
import type { Finding, Report } from "../model/report.ts";
import { isSameCause } from "./judge.ts";
import { observationOf, observe, selectedStack, untestable } from "./observe.ts";
import { runTrials } from "./trials.ts";

export interface VerifyOptions {
  sources: Sources;
  stack: string | undefined;
  args: string[];
  timeoutMs: number;
  signal?: AbortSignal;
  progress(text: string): void;
}

/** The report with the best patch that previewing again leaves standing. Its conclusion is not touched. */
export async function verify(diagnosed: Diagnosed, options: VerifyOptions): Promise<Report> {
  const budget = new AbortController();
  const timer = setTimeout(() => budget.abort(new DOMException("Out of time", "TimeoutError")), options.timeoutMs);
  try {
    return await verifyWithin(
      diagnosed,
      options,
      AbortSignal.any([budget.signal, ...(options.signal ? [options.signal] : [])]),
    );
  } finally {
    clearTimeout(timer);
  }
}

async function verifyWithin(diagnosed: Diagnosed, options: VerifyOptions, signal: AbortSignal): Promise<Report> {
  const { report, appraisal, wanted, checkout, context } = diagnosed;
  const { sources, args, progress } = options;
  const { evidence } = appraisal;
  const editing = editContextFor(checkout, context.redactor, { online: true, signal });
  const stack = options.stack ?? (await selectedStack(checkout, signal)) ?? evidence.run.stack;
  const waived = appraisal.causes.filter((_, index) => report.findings[index]?.waiver);
  const proof = await runTrials({
    checkout,
    editing,
    signal,
    progress,
    original: observationOf(appraisal),
    wanted: [...wanted.values()],
    exclude: context.config.verify.exclude,
    untestable: (path) => untestable(path, args),
    async observe(scratch) {
      const seen = await observe(scratch, stack, { context, sources, args, signal });
      return { ...seen, causes: seen.causes.filter((cause) => !waived.some((other) => isSameCause(other, cause))) };
    },
  });
  if (proof.stale) {
    const index = appraisal.causes.indexOf(proof.stale);
    const reinstall = knownValue(evidence.versions.environment)?.reinstall;
    return {
      ...report,
      findings: report.findings.map((finding, at) => (at === index ? asStale(finding, reinstall) : finding)),
    };
  }

  const uncovered = proof.causes.slice(wanted.size);
  const causes = [...appraisal.causes, ...uncovered];
  const findings = [...report.findings];
  for (const cause of uncovered) {
    const finding = await describeCause(cause, appraisal, context);
    findings.push({
      ...finding,
      cause: `This shows once the failure above is cured. ${finding.cause}`,
      fingerprints: [],
      showVersions: false,
    });
  }
  const fixes = proof.draft.fixes.map((fix) => ({
    ...fix,
    cause: causes.indexOf(proof.causes[fix.cause] as Cause),
  }));
  const draft =
    fixes.length > 0
      ? { ...proof.draft, fixes }
      : await propose(wanted, { ...editing, online: !signal.aborted }, proof.refuted);
  return withOffer({ ...report, findings }, { ...proof, causes, draft }, editing, evidence);
}

function asStale(finding: Finding, reinstall: string | undefined): Finding {
  const text =
    "No version needs to change: in a scratch copy, a reinstall alone made the preview pass. The environment is stale, so reinstall it, and drop any cache of it.";
  return { ...finding, steps: [{ text, code: reinstall }] };
}
