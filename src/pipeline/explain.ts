import { type Checkout, hasProjectFile, openCheckout } from "../evidence/checkout.ts";
import { gatherEvidence } from "../evidence/gather.ts";
import { offerUnverified } from "../fix/offer.ts";
import type { Prose } from "../model/diagnosis.ts";
import { known, unknown } from "../model/fact.ts";
import type { Report } from "../model/report.ts";
import type { Run } from "../model/run.ts";
import { createRunReader } from "../pulumi/record/reader.ts";
import { code } from "../text/prose.ts";
import { type Request, redactorFor, sourcesFor } from "./request.ts";
import { analyzeRun, reportOn } from "./stages.ts";

/** A text, in chunks of any size. */
export type Chunks = Iterable<string> | AsyncIterable<string>;

export interface ExplainRequest extends Request {
  log?: Chunks;
  events?: Chunks;
  exitCode?: number;
}

export const RUNS_NOTHING: Prose = "`explain` runs nothing; `preview` tests its patches.";

/** Diagnoses a saved record. */
export async function explain(request: ExplainRequest): Promise<Report> {
  const { run, secrets } = await readRecord(request);
  const checkout = checkoutOfRecord(openCheckout(request.cwd, request.env), run);
  const redactor = redactorFor(checkout, request);
  redactor.add(...secrets);

  const sources = sourcesFor(checkout, request, {
    cli: run.cliVersion ? known(run.cliVersion, "the log") : unknown("the log does not name it"),
    mayRunTools: false,
    variables: unknown("the command ran elsewhere"),
  });
  const evidence = await gatherEvidence({ ...run, stack: request.stack ?? run.stack }, checkout, sources);
  const analysis = await analyzeRun(evidence, request);
  const offer = await offerUnverified(analysis, checkout, redactor, RUNS_NOTHING);
  const notices = [...(request.notices ?? []), ...projectNotices(checkout)];
  return reportOn(analysis, offer, { checkout, request: { ...request, notices }, redactor });
}

async function readRecord({ log, events, exitCode }: ExplainRequest): Promise<{ run: Run; secrets: string[] }> {
  const reader = createRunReader();
  for await (const chunk of log ?? []) reader.log(chunk);
  // An event log that is empty must not read as none given.
  if (events) reader.events("");
  for await (const chunk of events ?? []) reader.events(chunk);
  const { run, secrets } = reader.finish({ exitCode });
  return { run: { ...run, expectsEvents: events !== undefined }, secrets };
}

/** The files here say nothing about a log of another project. */
function checkoutOfRecord(checkout: Checkout, run: Run): Checkout {
  if (!checkout.project.known || run.project === undefined || run.project === checkout.project.value.name)
    return checkout;
  return { ...checkout, project: unknown(`the log is of the project ${code(run.project)}, and not of the one here`) };
}

function projectNotices(checkout: Checkout): Prose[] {
  return !checkout.project.known && hasProjectFile(checkout)
    ? [`No line or patch can be given: ${checkout.project.reason}.`]
    : [];
}
