import { createReadStream, existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Readable } from "node:stream";
import { openSite, type Site } from "../evidence/site.ts";
import { InputError } from "../model/errors.ts";
import type { Report } from "../model/report.ts";
import { explain } from "../pipeline.ts";
import { code } from "../text/prose.ts";
import { contained, logBreakdown } from "./breakdown.ts";
import { boundedOutput, setOutputs } from "./outputs.ts";
import { previewStack } from "./preview.ts";
import { requestOf } from "./request.ts";
import { StackReporter } from "./stack-reporter.ts";
import { programEnv, type Step } from "./step.ts";
import { refuseForkCode, subjectOf } from "./subject.ts";

/** Commands of pulumi/actions. */
const DEPLOYING = ["up", "update", "refresh", "destroy", "output"];

/** `preview` and `explain`: one stack's report, to the runner and to the pull request. True when it passes. */
export async function diagnose(step: Step, command: string): Promise<boolean> {
  const site = openSite(resolve(step.workspace, step.inputs.text("work-dir")), programEnv());
  const subject = await subjectOf(step, site.root);
  const reporter = new StackReporter(step, subject, site);
  let stdout = "";
  let diagnosis: Report | undefined;

  const run = async (signal: AbortSignal): Promise<Report> => {
    checkCommand(command);
    if (command === "explain") return explain({ ...(await requestOf(step, subject, site)), ...savedRun(step, site) });
    refuseForkCode(step, subject);
    return previewStack(step, {
      ...(await requestOf(step, subject, site)),
      signal,
      onStdout(text) {
        stdout = text;
      },
      onDiagnosis(report) {
        diagnosis = report;
        return reporter.report(report, "diagnosis");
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
    await reporter.report(report, "final");
    return report.conclusion === "success";
  } catch (error) {
    await reporter.reportBreakdown(error);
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

function savedRun({ inputs, workspace }: Step, site: Site): { log?: Readable; events?: Readable; exitCode?: number } {
  const exitCode = inputs.integer("exit-code");
  inputs.check();
  if (!existsSync(site.cwd))
    throw new InputError(`\`work-dir\` is ${code(site.directory)}, and there is no such directory.`);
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
