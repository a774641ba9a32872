import type { PlanEntry, Report } from "../../model/report.ts";
import { describeChanges, OPERATIONS } from "../../pulumi/changes.ts";
import { plural } from "../../text/prose.ts";

type Planned = Pick<Report, "changes" | "plan">;

export function isDangerous({ op }: PlanEntry): boolean {
  return op === "delete" || op === "replace";
}

export function destroys({ changes, plan }: Planned): boolean {
  return Boolean(changes.delete || changes.replace || plan?.entries.some(isDangerous));
}

export function hasChanges({ changes, plan }: Planned): boolean {
  return OPERATIONS.some((op) => changes[op]) || Boolean(plan?.entries.length || plan?.changedOutputs);
}

export function totalsOf(reports: Planned[]): Record<string, number> {
  const totals = new Map<string, number>();
  for (const [op, count] of reports.flatMap(({ changes }) => Object.entries(changes)))
    totals.set(op, (totals.get(op) ?? 0) + count);
  return Object.fromEntries(totals);
}

/** "1 delete, 2 creates, 1 output change". Pulumi's own totals leave the outputs out. */
export function describeTotals(...reports: Planned[]): string {
  const totals = totalsOf(reports);
  const outputs = reports.reduce((sum, { plan }) => sum + (plan?.changedOutputs ?? 0), 0);
  if (outputs === 0) return describeChanges(totals);
  const resources = OPERATIONS.some((op) => totals[op]) ? [describeChanges(totals)] : [];
  return [...resources, plural(outputs, "output change")].join(", ");
}
