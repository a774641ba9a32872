import type { Report } from "../model/report.ts";
import type { Location } from "../model/source.ts";
import { printable } from "../text/markdown.ts";
import { clip, spansOf } from "../text/prose.ts";
import { titleOf } from "./wording.ts";

export interface Annotation {
  level: "error" | "warning" | "notice";
  title: string;
  message: string;
  location: Location | null;
}

const LEVELS = { error: "error", warning: "warning", note: "notice" } as const;
// GitHub's limits on an annotation's title and message.
const MAX_TITLE = 255;
const MAX_MESSAGE = 4000;

export function annotationsOf(report: Report): Annotation[] {
  const level = report.conclusion === "failure" ? "error" : "warning";
  const annotations: Annotation[] = [
    ...report.findings.map(
      (finding): Annotation => ({
        level: finding.waiver ? "notice" : LEVELS[finding.severity],
        title: finding.headline,
        message: [
          finding.cause,
          ...finding.steps.slice(0, 1).flatMap((step) => [step.text, step.code ?? []].flat()),
        ].join("\n"),
        location: finding.location,
      }),
    ),
    ...report.unexplained.map(
      ({ message, location }): Annotation => ({ level, title: titleOf(report), message, location }),
    ),
    ...(report.unchecked
      ? [{ level, title: titleOf(report), message: report.unchecked, location: null } as const]
      : []),
  ];
  return annotations.map(({ title, message, ...rest }) => ({
    ...rest,
    title: clip(
      printable(
        spansOf(title)
          .map((span) => span.text)
          .join(""),
      ),
      MAX_TITLE,
    ),
    message: clip(printable(message), MAX_MESSAGE),
  }));
}
