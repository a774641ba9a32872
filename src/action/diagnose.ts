import { createReadStream, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Readable } from "node:stream";
import { openSite } from "../evidence/site.ts";
import { type Acceptance, acceptanceOf, queuedPulls } from "../github/acceptance.ts";
import type { Prose } from "../model/diagnosis.ts";
import { InputError } from "../model/errors.ts";
import type { Job } from "../model/evidence.ts";
import { type Fact, known, unknown } from "../model/fact.ts";
import { FAIL_ON, type Report } from "../model/report.ts";
import { explain, type Request } from "../pipeline.ts";
import { annotationsOf } from "../render/annotations.ts";
import { renderComment, titleOf } from "../render/comment.ts";
import { renderTerminal } from "../render/terminal.ts";
import { code } from "../text/prose.ts";
import { breakdown, breakdownReport, contained, logBreakdown } from "./breakdown.ts";
import { loadConfig } from "./config.ts";
import { boundedOutput, ReportFiles, setOutputs } from "./outputs.ts";
import { previewStack } from "./preview.ts";
import { Publisher, type Result } from "./publisher.ts";
import { orWarn, programEnv, type Step } from "./step.ts";
import { changesOrReason, refuseForkCode, type Subject, subjectOf } from "./subject.ts";

/** Commands of pulumi/actions. */
const DEPLOYING = ["up", "update", "refresh", "destroy", "output"];

/** `preview` and `explain`: one stack's report, to the runner and to the pull request. True when it passes. */
export async function diagnose(step: Step, command: string): Promise<boolean> {
  const { inputs, log } = step;
  const {
    root,
    cwd,
    directory,
    files: checkout,
  } = openSite(resolve(step.workspace, inputs.text("work-dir")), programEnv());
  const stack = inputs.text("stack-name");
  const failOn = inputs.choice("fail-on", FAIL_ON) ?? "error";
  const subject = await subjectOf(step, root);
  const publisher = new Publisher(step, subject, checkout);
  const files = new ReportFiles(step, directory, stack);
  let stdout = "";
  const lateNotices: Prose[] = [];
  let diagnosis: Report | undefined;

  const scopeOf = (name: string | null): Result["scope"] => ({
    directory,
    stack: stack || (name ?? ""),
    inferred: !stack,
  });
  const publish = async (original: Report, stage: "diagnosis" | "final"): Promise<Report> => {
    const report = { ...original, notices: [...original.notices, ...lateNotices] };
    await files.save(report);
    const annotations = annotationsOf(report);
    if (stage === "final") {
      log.info(renderTerminal(report, false));
      if (!step.signal.aborted) for (const annotation of annotations) log.annotate(annotation);
    }
    const render: Result["render"] = (options) => renderComment(report, options);
    const result = { conclusion: report.conclusion, title: titleOf(report), reports: [report], annotations, render };
    await publisher.publish({ ...result, scope: scopeOf(report.stack) }, stage);
    return report;
  };

  const run = async (signal: AbortSignal): Promise<Report> => {
    checkCommand(command);
    if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory() && command === "explain")
      throw new InputError(`\`work-dir\` is ${code(directory)}, and there is no such directory.`);
    if (command === "preview") refuseForkCode(step, subject);
    const request: Request = {
      cwd,
      stack: stack || undefined,
      env: programEnv(),
      secrets: step.secrets,
      failOn,
      ...(await loadConfig(step, subject, root)),
      job: jobOf(step, subject),
      commit: subject.commit || undefined,
      changedFiles: () => changedFiles(subject),
      async accepted(fingerprints) {
        const acceptance = await accepted(step, subject, fingerprints);
        lateNotices.push(...acceptance.notices);
        return acceptance;
      },
    };
    if (command === "explain") return explain({ ...request, ...savedRun(step) });
    return previewStack(step, {
      ...request,
      signal,
      onStdout(text) {
        stdout = text;
      },
      async onDiagnosis(report) {
        diagnosis = report;
        await publish(report, "diagnosis");
      },
    });
  };

  try {
    const report = await contained(step, run).catch((error: unknown) => {
      // The conclusion stands, whatever happens during verification.
      if (!diagnosis) throw error;
      logBreakdown(step, error);
      return diagnosis;
    });
    return (await publish(report, "final")).conclusion === "success";
  } catch (error) {
    const reason = step.signal.aborted ? "The run was cancelled." : logBreakdown(step, error);
    const outcome = step.signal.aborted ? "cancelled" : "failed";
    const [shownDirectory = "", shownStack] = [directory, stack].map((name) => step.redactor.text(name));
    await files.save(
      breakdownReport(reason, {
        directory: shownDirectory,
        stack: shownStack || null,
        commit: subject.commit,
        failOn,
        outcome,
      }),
    );
    const title = `${code([shownDirectory, shownStack].filter((name) => name && name !== ".").join("/") || "Pulumi")}: this commit could not be checked`;
    await publisher.publish(breakdown(reason, { scope: scopeOf(null), title }, subject.commit), "final");
    return false;
  } finally {
    await setOutputs(step, { output: boundedOutput(stdout) });
  }
}

function checkCommand(command: string): void {
  if (command === "preview" || command === "explain") return;
  throw new InputError(
    DEPLOYING.includes(command)
      ? `Preview Doctor only previews, so it has no ${code(`command: ${command}`)}. Run that in a step of its own, save its log to a file, and report on it with \`command: explain\` and \`log-file\`.`
      : `\`command\` must be \`preview\`, \`explain\`, \`discover\`, \`publish\` or \`fix\`, not ${code(command)}.`,
  );
}

function savedRun({ inputs, workspace }: Step): { log?: Readable; events?: Readable; exitCode?: number } {
  const exitCode = inputs.integer("exit-code");
  inputs.check();
  const [log, events] = ["log-file", "events-file"].map((name) => {
    const path = inputs.text(name) && resolve(workspace, inputs.text(name));
    if (path && !statSync(path, { throwIfNoEntry: false })?.isFile())
      throw new InputError(`${code(name)} is ${code(inputs.text(name))}, and there is no such file.`);
    return path;
  });
  if (!log && !events) throw new InputError("`command: explain` needs `log-file`, `events-file` or both.");
  return {
    log: log ? createReadStream(log) : undefined,
    events: events ? createReadStream(events) : undefined,
    exitCode,
  };
}

function jobOf(step: Step, subject: Subject): Fact<Job> {
  const { GITHUB_WORKFLOW_REF: ref = "", GITHUB_JOB: id, GITHUB_ACTOR: actor } = process.env;
  const workflow = /\/(\.github\/workflows\/[^@]{1,255})@/.exec(ref)?.[1];
  const job = { event: step.event, workflow, id, fork: subject.fork === true, dependabot: actor === "dependabot[bot]" };
  return known(job, "the runner");
}

async function changedFiles(subject: Subject): Promise<Fact<{ path: string; status: string; patch?: string }[]>> {
  const changes = await changesOrReason(subject);
  if (typeof changes === "string") return unknown(changes);
  return known(
    changes.files.map(({ filename, status, patch }) => ({ path: filename, status, patch })),
    "GitHub",
  );
}

async function accepted(step: Step, { pull }: Subject, fingerprints: string[]): Promise<Acceptance> {
  const { github, payload } = step;
  const acceptance = await orWarn(
    step,
    { what: "look for the acceptance label", permission: "pull-requests: read" },
    async () => {
      const queued = payload.merge_group ? await queuedPulls(github, payload.merge_group.head_ref) : [];
      return acceptanceOf(github, pull ? [pull.number] : queued, fingerprints);
    },
  );
  return acceptance ?? { fingerprints: [], reason: "", notices: [] };
}
