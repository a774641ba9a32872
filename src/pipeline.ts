import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { type PullRequestFile, readChange } from "./evidence/change.ts";
import { cliVersion } from "./evidence/cli-version.ts";
import { describe } from "./evidence/describe.ts";
import { gatherEvidence, mayBeWrong, type Sources, variablesOf, versionsAt } from "./evidence/gather.ts";
import { ambientSecrets, stackSecrets } from "./evidence/secrets.ts";
import { hasProjectFile, openSite, type Site } from "./evidence/site.ts";
import type { Diagnosed } from "./fix/offer.ts";
import type { Env } from "./host/process.ts";
import { git } from "./host/repository.ts";
import type { Config } from "./model/config.ts";
import type { Prose } from "./model/diagnosis.ts";
import { messageOf } from "./model/errors.ts";
import type { Evidence, Job } from "./model/evidence.ts";
import { type Fact, known, unknown } from "./model/fact.ts";
import type { FailOn, Report, VersionRow } from "./model/report.ts";
import type { Run } from "./model/run.ts";
import { checkArguments, flagValue } from "./pulumi/arguments.ts";
import { type PreviewResult, runPreview } from "./pulumi/preview.ts";
import { createRunReader } from "./pulumi/record/reader.ts";
import { appraise, type Circumstances, type Panel } from "./report/appraise.ts";
import { withAcceptance } from "./report/findings.ts";
import { conclude } from "./report/gate.ts";
import { versionRows } from "./report/versions.ts";
import type { Cause } from "./rules/diagnose.ts";
import type { Rule } from "./rules/rule.ts";
import { bothEnds } from "./text/both-ends.ts";
import { code } from "./text/prose.ts";
import { createRedactor, type Redactor, redactDeep } from "./text/redact.ts";
import { redactingStream } from "./text/redact-stream.ts";

export interface Request {
  cwd: string;
  stack?: string;
  /** Pulumi's environment. */
  env: Env;
  /** Values to redact beside those in the environment. */
  secrets?: string[];
  failOn: FailOn;
  config: Config;
  job: Fact<Job>;
  /** The checkout's HEAD by default. */
  commit?: string;
  notices?: Prose[];
  /** The whole catalog by default. */
  rules?: readonly Rule[];
  /** Called only when the diff is needed. Without it, git is asked. */
  changedFiles?(): Promise<Fact<PullRequestFile[]>>;
  /** Called at most once: which of these findings a maintainer has accepted. */
  accepted?(fingerprints: string[]): Promise<{ fingerprints: string[]; reason: Prose; notices?: Prose[] }>;
}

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

export interface ExplainRequest extends Request {
  log?: Readable;
  events?: Readable;
  exitCode?: number;
}

const DEFAULT_VERIFY_TIMEOUT_MS = 10 * 60_000;
const KEPT_STDOUT = 400_000;

/** Runs a preview, diagnoses it, and proves a patch. */
export async function preview(request: PreviewRequest): Promise<Report> {
  const { args, env } = request;
  checkArguments(args);
  const before = openSite(request.cwd, env);
  const redactor = redactorFor(before, request);
  const stdout = bothEnds(KEPT_STDOUT);
  // The rules and the package manager's module load while Pulumi runs, where they cost no time.
  const [{ run: previewed, secrets, mishap }, rules] = await Promise.all([
    previewLive(before, request, redactor, stdout.add),
    rulesFor(request),
    versionsAt(before, unknown("it is not needed yet"), false),
  ]);
  // A preview can write files: a stack file, a virtualenv.
  const site = openSite(request.cwd, env, before.root);
  const named = flagValue(args, "--stack", "-s") ?? request.stack;
  const run = { ...previewed, stack: named ?? previewed.stack };
  redactor.add(...secrets, ...(await stackSecrets(site, run, args)));
  request.onStdout?.(redactor.text(stdout.text()));

  const cli = await cliVersion(env, site.cwd, mayBeWrong(run));
  const sources = sourcesFor(site, request, { cli, mayRunTools: true, variables: variablesOf(env, redactor) });
  const panel = { rules, config: request.config, stack: run.stack, redactor };
  const diagnosed = await diagnosis(await gatherEvidence(run, site, sources), site, request, panel, {
    expectsEvents: true,
    mishap,
  });

  const skipped = whyNotVerify(request, run, diagnosed.wanted);
  const proposed = await withProposal(diagnosed, skipped ?? "no second preview has finished.");
  if (skipped || !proposed.patch) return proposed;
  await request.onDiagnosis?.(proposed);
  const { prove } = await import("./verify/prove.ts");
  const progress = (text: string): void => request.progress(redactor.text(text));
  const timeoutMs = request.verifyTimeoutMs ?? DEFAULT_VERIFY_TIMEOUT_MS;
  try {
    const terms = { stack: named, args, timeoutMs, signal: request.signal, progress };
    return redactDeep(await prove({ ...diagnosed, sources }, terms), redactor);
  } catch (error) {
    return withProposal(diagnosed, `verification crashed with ${code(messageOf(error))}.`);
  }
}

/** Diagnoses a saved record. It runs nothing. */
export async function explain(request: ExplainRequest): Promise<Report> {
  const reader = createRunReader();
  for await (const chunk of request.log?.setEncoding("utf8") ?? []) reader.log(chunk);
  // An event log that is empty must not read as none given.
  if (request.events) reader.events("");
  for await (const chunk of request.events?.setEncoding("utf8") ?? []) reader.events(chunk);
  const { run, secrets } = reader.finish({ exitCode: request.exitCode });
  const site = siteOfRecord(openSite(request.cwd, request.env), run);
  const redactor = redactorFor(site, request);
  redactor.add(...secrets);
  const sources = sourcesFor(site, request, {
    cli: run.cliVersion ? known(run.cliVersion, "the log") : unknown("the log does not name it"),
    mayRunTools: false,
    variables: unknown("the command ran elsewhere"),
  });
  const evidence = await gatherEvidence({ ...run, stack: request.stack ?? run.stack }, site, sources);
  const { project } = site;
  const unusable = !project.known && hasProjectFile(site) ? [`No line or patch can be given: ${project.reason}.`] : [];
  return reportOn(
    evidence,
    site,
    { ...request, notices: [...(request.notices ?? []), ...unusable] },
    redactor,
    request.events !== undefined,
  );
}

/** The redacted report on evidence that is gathered already, with a patch that nothing has run. */
export async function reportOn(
  evidence: Evidence,
  site: Site,
  request: Request,
  redactor: Redactor,
  expectsEvents: boolean,
): Promise<Report> {
  const panel = { rules: await rulesFor(request), config: request.config, stack: evidence.run.stack, redactor };
  return withProposal(
    await diagnosis(evidence, site, request, panel, { expectsEvents }),
    "`explain` runs nothing; `preview` tests its patches.",
  );
}

export async function versions(cwd: string, env: Env): Promise<{ rows: VersionRow[]; project: Site["project"] }> {
  const site = openSite(cwd, env);
  const rows = versionRows(await versionsAt(site, await cliVersion(env, site.cwd, true), true));
  return { rows: redactDeep(rows, createRedactor(env)), project: site.project };
}

function redactorFor(site: Site, request: Request): Redactor {
  return createRedactor(site.env, [...(request.secrets ?? []), ...ambientSecrets(site, request.job)]);
}

async function rulesFor({ rules }: Request): Promise<readonly Rule[]> {
  return rules ?? (await import("./rules/catalog.generated.ts")).RULES;
}

function sourcesFor(site: Site, request: Request, given: Omit<Sources, "job" | "change">): Sources {
  let change: ReturnType<Sources["change"]> | undefined;
  const read = async (): ReturnType<Sources["change"]> => readChange(site, await request.changedFiles?.());
  return { ...given, job: request.job, change: () => (change ??= read()) };
}

/** The files here say nothing about a log of another project. */
function siteOfRecord(site: Site, run: Run): Site {
  if (!site.project.known || run.project === undefined || run.project === site.project.value.name) return site;
  return { ...site, project: unknown(`the log is of the project ${code(run.project)}, and not of the one here`) };
}

async function previewLive(
  site: Site,
  request: PreviewRequest,
  redactor: Redactor,
  keep: (text: string) => void,
): Promise<PreviewResult> {
  const { output, stack, args, timeoutMs, signal } = request;
  const write = (text: string): void => void output.write(text);
  const streams = { stdout: redactingStream(redactor, write), stderr: redactingStream(redactor, write) };
  const result = await runPreview({
    cwd: site.cwd,
    env: site.env,
    stack,
    args,
    timeoutMs,
    signal,
    onOutput(text, stream) {
      streams[stream].write(text);
      if (stream === "stdout") keep(text);
    },
    drained: () => (output.writableNeedDrain ? once(output, "drain").catch(() => undefined) : undefined),
  });
  streams.stdout.end();
  streams.stderr.end();
  return result;
}

/** The one place where the conclusion is computed. */
async function diagnosis(
  evidence: Evidence,
  site: Site,
  request: Request,
  panel: Panel,
  circumstances: Circumstances,
): Promise<Diagnosed> {
  const appraisal = appraise(evidence, panel, circumstances);
  const described = await describe(appraisal, panel);
  const fingerprints = described.findings.flatMap((finding) => finding.fingerprints);
  const accepted = fingerprints.length > 0 ? await request.accepted?.(fingerprints) : undefined;
  const findings = accepted ? withAcceptance(described.findings, accepted) : described.findings;
  const { failOn } = request;
  const report: Report = {
    ...described,
    commit: request.commit ?? git(site.root, "rev-parse", "--verify", "HEAD")?.trim() ?? null,
    conclusion: conclude({ ...described, findings, failOn }),
    failOn,
    findings,
    notices: [...(request.notices ?? []), ...(accepted?.notices ?? []), ...described.notices],
  };
  // A patch is for what matters most: a note's edit does not ride along with an error's.
  const open = [...appraisal.causes.entries()].filter(([index]) => !findings[index]?.waiver);
  const wanted = open.filter(
    ([, cause]) => cause.severity === open[0]?.[1].severity && cause.diagnosis.remedies?.length,
  );
  return { report, appraisal, wanted: new Map(wanted), site, panel };
}

function whyNotVerify({ verify }: PreviewRequest, run: Run, wanted: Map<number, Cause>): Prose | undefined {
  if (!verify) return "verification is switched off.";
  if (run.outcome !== "passed" && run.outcome !== "failed") return "the preview did not finish.";
  const onlyNotes = [...wanted.values()].every((cause) => cause.severity === "note");
  return onlyNotes && verify !== "always"
    ? "a note is not worth two more previews; `preview-doctor fix` runs them."
    : undefined;
}

/** The redacted report, with the first patch that applies. */
async function withProposal(diagnosed: Diagnosed, why: Prose): Promise<Report> {
  const { report, wanted, panel } = diagnosed;
  if (wanted.size === 0) return redactDeep(report, panel.redactor);
  const { offerUnproved } = await import("./fix/offer.ts");
  return redactDeep(await offerUnproved(diagnosed, why), panel.redactor);
}
