import { once } from "node:events";
import type { Writable } from "node:stream";
import type { Cause } from "../diagnose/diagnose.ts";
import { type Checkout, openCheckout } from "../evidence/checkout.ts";
import { cliVersion } from "../evidence/cli-version.ts";
import { gatherEvidence, mayBeWrong, variablesOf, versionsAt } from "../evidence/gather.ts";
import { stackSecrets } from "../evidence/stack-secrets.ts";
import type { Prose } from "../model/diagnosis.ts";
import { messageOf } from "../model/errors.ts";
import { unknown } from "../model/fact.ts";
import type { Report } from "../model/report.ts";
import type { Run } from "../model/run.ts";
import { checkArguments, flagValue } from "../pulumi/arguments.ts";
import { type PreviewResult, runPreview } from "../pulumi/preview.ts";
import { redactReport } from "../report/redact.ts";
import type { Redactor } from "../secrets/redact.ts";
import { redactingStream } from "../secrets/redact-stream.ts";
import { bothEnds } from "../text/both-ends.ts";
import { code } from "../text/prose.ts";
import { verify } from "../verify/verify.ts";
import { diagnoseRun, unverifiedReport } from "./diagnosis.ts";
import { type Request, redactorFor, sourcesFor } from "./request.ts";

export interface PreviewRequest extends Request {
  args: string[];
  timeoutMs?: number;
  /** `always` verifies the patch of a mere note too. */
  verify: boolean | "always";
  verifyTimeoutMs?: number;
  signal?: AbortSignal;
  /** Takes Pulumi's live log, redacted. */
  output: Writable;
  progress(text: string): void;
  /** Takes Pulumi's stdout once it has ended, redacted and without the middle of a very long one. */
  onStdout?(text: string): void;
  /** Called before verification starts, and only if it will, so that a time-out cannot lose the diagnosis. */
  onDiagnosis?(report: Report): Promise<void>;
}

const DEFAULT_VERIFY_TIMEOUT_MS = 10 * 60_000;
const KEPT_STDOUT = 400_000;
const SECRETS_UNKNOWN: Prose =
  "Pulumi did not list the stack's secrets in time, so they are masked only where it masks them.";

type LivePreview = PreviewResult & { stdout: string };

/** Runs a preview, diagnoses it, and proves a patch. */
export async function preview(request: PreviewRequest): Promise<Report> {
  const { args, env, signal } = request;
  checkArguments(args);
  const before = openCheckout(request.cwd, env);
  const redactor = redactorFor(before, request);
  const [live] = await Promise.all([previewLive(before, request, redactor), warmUp(before)]);

  // A preview can write files: a stack file, a virtualenv.
  const checkout = openCheckout(request.cwd, env, before.root);
  const namedStack = flagValue(args, "--stack", "-s") ?? request.stack;
  const previewed = { ...live, run: { ...live.run, stack: namedStack ?? live.run.stack } };
  const secrets = await stackSecrets(checkout, previewed.run, args, signal);
  redactor.add(...live.secrets, ...secrets.values);
  const { run, stdout, processError } = signal?.aborted ? cancelled(previewed) : previewed;
  request.onStdout?.(redactor.text(stdout));

  const cli = await cliVersion(checkout, { mayAsk: mayBeWrong(run) });
  const sources = sourcesFor(checkout, request, { cli, mayRunTools: true, variables: variablesOf(env, redactor) });
  const evidence = await gatherEvidence(run, checkout, sources);
  const notices = [...(request.notices ?? []), ...(secrets.complete ? [] : [SECRETS_UNKNOWN])];
  const diagnosed = await diagnoseRun(evidence, checkout, { ...request, notices }, redactor, {
    expectsEvents: true,
    processError,
  });

  const skipped = whyNotVerify(request, run, diagnosed.wanted);
  const unverified = await unverifiedReport(diagnosed, skipped ?? "no second preview has finished.");
  if (skipped || !unverified.patch) return unverified;
  await request.onDiagnosis?.(unverified);

  const progress = (text: string): void => request.progress(redactor.text(text));
  const timeoutMs = request.verifyTimeoutMs ?? DEFAULT_VERIFY_TIMEOUT_MS;
  try {
    const verified = await verify(diagnosed, { sources, stack: namedStack, args, timeoutMs, signal, progress });
    return redactReport(verified, redactor);
  } catch (error) {
    return unverifiedReport(diagnosed, `verification crashed with ${code(messageOf(error))}.`);
  }
}

/** Reads the versions while Pulumi runs, where that costs no time. */
async function warmUp(checkout: Checkout): Promise<void> {
  await versionsAt(checkout, { cli: unknown("it is not needed yet"), mayRunTools: false });
}

/** Passes Pulumi's output on as it comes, redacted, and keeps the two ends of its stdout as it was printed. */
async function previewLive(
  { cwd, env }: Checkout,
  { output, stack, args, timeoutMs, signal }: PreviewRequest,
  redactor: Redactor,
): Promise<LivePreview> {
  const write = (text: string): void => void output.write(text);
  const streams = { stdout: redactingStream(redactor, write), stderr: redactingStream(redactor, write) };
  const stdout = bothEnds(KEPT_STDOUT);
  const result = await runPreview({
    cwd,
    env,
    stack,
    args,
    timeoutMs,
    signal,
    onOutput(text, stream) {
      streams[stream].write(text);
      if (stream === "stdout") stdout.add(text);
    },
    drained: () => (output.writableNeedDrain ? once(output, "drain").catch(() => undefined) : undefined),
  });
  streams.stdout.end();
  streams.stderr.end();
  return { ...result, stdout: stdout.text() };
}

/** A cancelled job has no time to learn the stack's secrets, so nothing that the run printed is quoted. */
function cancelled(live: LivePreview): LivePreview {
  const run: Run = { ...live.run, outcome: "cancelled", messages: [] };
  return {
    ...live,
    run,
    stdout: "",
    processError: live.processError ?? "The preview was cancelled before it was checked.",
  };
}

function whyNotVerify(request: PreviewRequest, run: Run, wanted: Map<number, Cause>): Prose | undefined {
  if (!request.verify) return "verification is switched off.";
  if (run.outcome !== "passed" && run.outcome !== "failed") return "the preview did not finish.";
  const onlyNotes = [...wanted.values()].every((cause) => cause.severity === "note");
  if (onlyNotes && request.verify !== "always")
    return "a note is not worth two more previews; `preview-doctor fix` runs them.";
  return undefined;
}
