import type { Analysis } from "../diagnose/analysis.ts";
import type { Conclusion, FailOn } from "../model/report.ts";

/** The check's result. It rests on the original run alone, and fails closed. */
export function conclude({ evidence, causes, unchecked }: Analysis, failOn: FailOn): Conclusion {
  const { outcome } = evidence.run;
  if (outcome === "cancelled") return "failure";
  if (failOn === "never") return "success";
  if (outcome !== "passed") return "failure";
  if (failOn === "preview") return "success";
  const failing = failOn === "warning" ? ["error", "warning"] : ["error"];
  const found = causes.some(({ severity, waiver }) => !waiver && failing.includes(severity));
  return found || unchecked ? "failure" : "success";
}
