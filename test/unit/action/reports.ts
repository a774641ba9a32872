import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Finding, Patch, Report } from "../../../src/model/report.ts";
import { blobHash, patchId, unifiedDiff } from "../../../src/text/diff.ts";
import { runAction, type Step } from "../../support/action.ts";
import type { StandIn } from "../../support/github/server.ts";

export function report(github: StandIn, more: Partial<Report> = {}): Report {
  return {
    schema: 1,
    project: "shop",
    directory: "infra",
    stack: "prod",
    commit: github.head,
    conclusion: "success",
    command: "preview",
    outcome: "passed",
    failOn: "error",
    changes: { create: 1 },
    findings: [],
    unexplained: [],
    patch: null,
    plan: null,
    unchecked: null,
    versions: [],
    notices: [],
    ...more,
  };
}

export function failing(github: StandIn, finding: Partial<Finding> = {}, more: Partial<Report> = {}) {
  const whole: Finding = {
    rule: "stack/config-missing",
    headline: "The key `shop:region` is not set",
    cause: "The program requires it.",
    severity: "error",
    location: null,
    subjects: [],
    steps: [],
    otherFixes: [],
    facts: [],
    excerpt: null,
    outlook: null,
    showVersions: false,
    links: [],
    fingerprints: [],
    waiver: null,
    ...finding,
  };
  return report(github, { conclusion: "failure", outcome: "failed", findings: [whole], ...more });
}

/** A verified patch from each file's text before and after. */
export function patch(files: Record<string, [string | undefined, string]>, more: Partial<Patch> = {}): Patch {
  const entries = Object.entries(files);
  const diff = entries.map(([path, [before, after]]) => unifiedDiff(path, before, after)).join("");
  return {
    id: patchId(diff),
    diff,
    fixes: [0],
    titles: ["Set `region`."],
    safety: "safe",
    verification: "passes",
    detail: "with this patch the preview passes.",
    files: entries.map(([path, [before, after]]) => ({
      path,
      before: before === undefined ? null : blobHash(before),
      after: blobHash(after),
      lockfile: path.endsWith("package-lock.json"),
    })),
    commands: [],
    ...more,
  };
}

export function matrixOf(reports: Pick<Report, "directory" | "stack">[]) {
  return JSON.stringify({
    include: reports.map(({ directory, stack }) => ({ "work-dir": directory, "stack-name": stack })),
  });
}

/** Runs `command: publish`, with no checkout, on these reports laid out as download-artifact leaves them. */
export function publish(github: StandIn, reports: Report[], step: Step & { files?: Record<string, string> } = {}) {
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
