import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { digest } from "../../github/marker.ts";
import type { Report } from "../../model/report.ts";
import { type ActionStep, orWarn } from "../job/step.ts";
import { changeOutputs, setOutputs } from "./outputs.ts";

/** The report and the patch, in a folder of their own that a workflow can upload as it is. */
export class ReportFiles {
  readonly #step: ActionStep;
  /** The same in every attempt, so that a re-run's artifact replaces the one before. */
  readonly #name: string;
  #folder: string | undefined;

  constructor(step: ActionStep, directory: string, stack: string) {
    const { GITHUB_JOB: job = "", GITHUB_ACTION: id = "" } = process.env;
    const words = step.redactor.text(`${directory} ${stack}`).match(/[A-Za-z0-9]+/g) ?? [];
    const unique = digest(directory, stack, step.inputs.text("comment-key"), job, id).slice(0, 10);
    this.#step = step;
    this.#name = `${["preview-doctor", ...words].join("-").slice(0, 80)}-${unique}`;
  }

  async save(report: Report): Promise<void> {
    const paths = await orWarn(this.#step, { what: "save the report" }, () => this.#write(report));
    await setOutputs(this.#step, {
      conclusion: report.conclusion,
      ...changeOutputs([report]),
      rules: [...new Set(report.findings.map((finding) => finding.rule))].join(","),
      "report-path": paths?.report ?? "",
      "patch-path": paths?.patch ?? "",
      "artifact-name": this.#name,
      "artifact-path": paths?.folder ?? "",
    });
  }

  #write(report: Report): { folder: string; report: string; patch?: string } {
    this.#folder ??= mkdtempSync(join(this.#step.temp, `${this.#name}-`));
    const stem = join(this.#folder, this.#name);
    writeFileSync(`${stem}.json`, `${JSON.stringify(report, null, 2)}\n`);
    if (report.patch) writeFileSync(`${stem}.patch`, report.patch.diff);
    else rmSync(`${stem}.patch`, { force: true });
    return { folder: this.#folder, report: `${stem}.json`, patch: report.patch ? `${stem}.patch` : undefined };
  }
}
