import type { Conclusion, Report } from "../model/report.ts";

/** The check's result. It rests on the original run alone, and fails closed. */
export function conclude(report: Pick<Report, "outcome" | "failOn" | "findings" | "unchecked">): Conclusion {
  const { outcome, failOn } = report;
  if (outcome === "cancelled") return "failure";
  if (failOn === "never") return "success";
  if (outcome !== "passed") return "failure";
  if (failOn === "preview") return "success";
  const failing = failOn === "warning" ? ["error", "warning"] : ["error"];
  const found = report.findings.some(({ severity, waiver }) => !waiver && failing.includes(severity));
  return found || report.unchecked ? "failure" : "success";
}
