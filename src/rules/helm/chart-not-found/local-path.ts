import { posix } from "node:path";
import type { Remedy, Safety } from "../../../model/diagnosis.ts";
import type { Evidence } from "../../../model/evidence.ts";
import { knownValue } from "../../../model/fact.ts";
import type { Target } from "../../../model/intent.ts";
import { closest } from "../../../text/closest.ts";
import { code } from "../../../text/prose.ts";
import { localCharts } from "../../shared/kubernetes/helm.ts";

export function renaming(target: Target, from: string, to: string, safety: Safety = "safe"): Remedy {
  return { title: `Name the chart ${code(to)}.`, intents: [{ kind: "replace-literal", target, from, to }], safety };
}

/** The repository's charts, as the program would spell their paths. */
export function chartsFromProgram(evidence: Evidence): string[] {
  const directory = knownValue(evidence.project)?.programDirectory ?? ".";
  return localCharts(evidence).map((chart) => posix.relative(`/${directory}`, `/${chart}`) || ".");
}

/** Points a path that holds no chart at the one chart that it most likely means. */
export function pathRemedies(target: Target, printed: string, charts: string[]): Remedy[] {
  const path = posix.normalize(printed);
  const namesakes = charts.filter((chart) => posix.basename(chart) === posix.basename(path));
  const meant = namesakes.length === 1 ? namesakes[0] : closest(path, charts);
  if (!meant || meant === path) return [];
  // A chart with a similar name may be another chart, and would preview just as well.
  const safety = namesakes.length === 1 ? "safe" : "review";
  const dotted = renaming(target, `./${path}`, meant.startsWith(".") ? meant : `./${meant}`, safety);
  // A v3 Chart prints the path without its leading `./`.
  return printed.startsWith("./") ? [dotted] : [renaming(target, printed, meant, safety), dotted];
}
