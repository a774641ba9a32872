import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { blobHash, patchId, unifiedDiff } from "../../../src/edits/diff.ts";
import type { Finding, Patch, Report } from "../../../src/model/report.ts";
import { type ActionCall, runAction } from "../../support/action.ts";
import type { StandIn } from "../../support/github/server.ts";
import { aFinding, aPatch, aReport } from "../../support/reports.ts";

/** A passing report of the pull request's head. */
export function report(github: StandIn, more: Partial<Report> = {}): Report {
  const passing = { conclusion: "success", outcome: "passed", changes: { create: 1 }, findings: [] };
  return aReport({ ...passing, commit: github.head, ...more });
}

export function failing(github: StandIn, finding: Partial<Finding> = {}, more: Partial<Report> = {}) {
  const findings = [aFinding({ headline: "The key `shop:region` is not set", location: null, ...finding })];
  return report(github, { conclusion: "failure", outcome: "failed", findings, ...more });
}

/** A verified patch from each file's text before and after. */
export function patch(files: Record<string, [string | undefined, string]>, more: Partial<Patch> = {}): Patch {
  const entries = Object.entries(files);
  const diff = entries.map(([path, [before, after]]) => unifiedDiff(path, before, after)).join("");
  return aPatch({
    id: patchId(diff),
    diff,
    titles: ["Set `region`."],
    files: entries.map(([path, [before, after]]) => ({
      path,
      before: before === undefined ? null : blobHash(before),
      after: blobHash(after),
      lockfile: path.endsWith("package-lock.json"),
    })),
    ...more,
  });
}

export function matrixOf(reports: Pick<Report, "directory" | "stack">[]) {
  return JSON.stringify({
    include: reports.map(({ directory, stack }) => ({ "work-dir": directory, "stack-name": stack })),
  });
}

/** Runs `command: publish`, with no checkout, on these reports laid out as download-artifact leaves them. */
export function publish(
  github: StandIn,
  reports: Report[],
  step: ActionCall & { files?: Record<string, string> } = {},
) {
  const workspace = mkdtempSync(join(github.scratch, "publish-"));
  const stored = reports.map((each, index) => [
    `preview-doctor-${index}/preview-doctor-${index}.json`,
    JSON.stringify(each),
  ]);
  for (const [path, text] of Object.entries<string>({ ...Object.fromEntries(stored), ...step.files })) {
    mkdirSync(dirname(join(workspace, "reports", path)), { recursive: true });
    writeFileSync(join(workspace, "reports", path), text);
  }
  const inputs = { command: "publish", reports: "reports", expected: matrixOf(reports), ...step.inputs };
  return runAction(github, { ...step, workspace, inputs });
}
