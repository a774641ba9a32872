import type { Finding, Report } from "../model/report.ts";
import { details, fenced, inline } from "../text/markdown.ts";
import { clip, plural } from "../text/prose.ts";
import {
  adviceList,
  blocks,
  COMMENT_BYTES,
  type CommentOptions,
  causeOf,
  evidenceOf,
  fitting,
  footer,
  headlineOf,
  locationLink,
  paragraph,
  patchOf,
  planSection,
  versionTable,
} from "./sections.ts";
import { hasVersions, iconOf, isCured, titleOf } from "./wording.ts";

export type { CommentOptions };
export { titleOf };

/** How much of a report a layout shows. */
export interface Detail {
  /** Findings told in full; the others get their headline. */
  findings: number;
  headlines: number;
  planRows: number;
  diffBytes: number;
  folds: boolean;
}

export const DETAILS: Detail[] = [
  { findings: 10, headlines: 100, planRows: 200, diffBytes: 40_000, folds: true },
  { findings: 5, headlines: 50, planRows: 30, diffBytes: 40_000, folds: true },
  { findings: 3, headlines: 30, planRows: 10, diffBytes: 10_000, folds: false },
  { findings: 1, headlines: 10, planRows: 0, diffBytes: 2000, folds: false },
  { findings: 0, headlines: 5, planRows: 0, diffBytes: 0, folds: false },
];

export function renderComment(report: Report, options: CommentOptions = {}): string {
  const rules = [...new Set(report.findings.map((finding) => finding.rule))].slice(0, 5);
  const layout = (detail: Detail) => (): string =>
    blocks(
      `### ${iconOf(report)} ${inline(clip(titleOf(report), 400))}`,
      renderBody(report, options, detail),
      footer(rules, report.commit, options),
    );
  return `${fitting(DETAILS.map(layout), options.maxBytes ?? COMMENT_BYTES)}\n`;
}

/** All that stands between the title and the footer. */
export function renderBody(report: Report, options: CommentOptions, detail: Detail): string {
  const { findings, patch } = report;
  const told = findings.slice(0, detail.findings);
  const listed = findings.slice(detail.findings, detail.findings + detail.headlines);
  const left = findings.length - told.length - listed.length;
  const versionsShown = told.some((finding) => finding.showVersions && !finding.waiver) && hasVersions(report.versions);
  const lastFixed = Math.min(Math.max(...(patch?.fixes ?? []), 0), told.length - 1);
  const patchText = patch && patchOf(patch, options, detail.diffBytes);

  const sections = told.map((finding, index) => {
    const cured = isCured(report, index);
    const folded = cured ? [...finding.otherFixes, ...finding.steps] : finding.otherFixes;
    return blocks(
      headlineOf(finding, report.commit, options),
      causeOf(finding),
      versionsShown &&
        finding === told.find(({ showVersions, waiver }) => showVersions && !waiver) &&
        versionTable(report),
      !cured && !finding.waiver && adviceList(finding.steps),
      index === lastFixed && patchText,
      detail.folds && evidenceOf(finding),
      detail.folds && folded.length > 0 && details("Other ways to fix it", adviceList(folded)),
    );
  });
  const unexplained = unexplainedOf(report, options, Math.max(1, Math.min(detail.findings, 5)));
  const unexplainedFirst = !findings.some((finding) => finding.severity === "error") || report.outcome === "timed-out";
  return blocks(
    report.unchecked && paragraph(report.unchecked),
    unexplainedFirst && unexplained,
    sections.join("\n\n---\n\n"),
    listed.map((finding) => `- ${headlineOf(finding, report.commit, options)}`).join("\n"),
    left > 0 && `The JSON report has ${plural(left, "more finding")}.`,
    told.length === 0 && patchText,
    !unexplainedFirst && unexplained,
    planSection(report, detail.planRows),
    detail.folds && !versionsShown && hasVersions(report.versions) && details("Versions", versionTable(report)),
    ...report.notices.slice(0, Math.max(1, detail.findings)).map((notice) => `> ⚠️ ${paragraph(notice)}`),
  );
}

function unexplainedOf({ unexplained, commit, outcome }: Report, options: CommentOptions, most: number): string {
  const lead =
    outcome === "timed-out" || outcome === "cancelled" ? "**Stopped**" : "**Unexplained:** no rule knows this error";
  const shown = unexplained.slice(0, most).map(({ message, location }, index) => {
    const at = location ? `at ${locationLink(location, commit, options)}` : "";
    return blocks(index === 0 ? `${lead} ${at}`.trim() : at && `And ${at}:`, fenced(clip(message, 4000), "text"));
  });
  return blocks(
    ...shown,
    unexplained.length > most && `The job's log has ${plural(unexplained.length - most, "more error")}.`,
  );
}

/** A finding on its own, for a review comment. */
export function renderFinding(finding: Finding): string {
  return blocks(
    headlineOf({ ...finding, location: null }, null, {}),
    causeOf(finding),
    `<sub>${inline(finding.rule)}</sub>`,
  );
}
