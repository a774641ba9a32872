import type { Finding, Report } from "../model/report.ts";
import type { Location } from "../model/source.ts";
import { printable } from "../text/markdown.ts";
import { clip, plainText } from "../text/prose.ts";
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
  const unchecked = report.unchecked ? [{ message: report.unchecked, location: null }] : [];
  const others = [...report.unexplained, ...unchecked].map(
    ({ message, location }): Annotation => ({ level, title: titleOf(report), message, location }),
  );
  return [...report.findings.map(findingAnnotation), ...others].map((annotation) => ({
    ...annotation,
    title: clip(printable(plainText(annotation.title)), MAX_TITLE),
    message: clip(printable(annotation.message), MAX_MESSAGE),
  }));
}

function findingAnnotation({ waiver, severity, headline, cause, steps: [step], location }: Finding): Annotation {
  return {
    level: waiver ? "notice" : LEVELS[severity],
    title: headline,
    message: [cause, step?.text, step?.code].filter(Boolean).join("\n"),
    location,
  };
}
