import type { Prose } from "../model/diagnosis.ts";
import type { Report } from "../model/report.ts";
import { plural } from "../text/prose.ts";
import { renderComment } from "./comment.ts";
import { blocks, type CommentOptions, footer, heading } from "./sections.ts";
import { renderStacks, type StackName, tallyOf } from "./stacks.ts";
import { titleOf } from "./wording.ts";

/** What `publish` gathered from other jobs. */
export interface Gate {
  reports: Report[];
  missing: StackName[];
  /** Why reports that all pass are not enough. */
  doubt?: Prose;
  fromFork: boolean;
}

export const NO_REPORT_TITLE = "The run passed, and stored no report";
const FORK_CAVEAT = "<sub>This is what the fork's own run reported. Its author controls that run.</sub>";

/** A single stack gets the same comment as from its own job. */
function onlyReport({ reports, missing }: Gate): Report | undefined {
  return reports.length === 1 && missing.length === 0 ? reports[0] : undefined;
}

export function gateTitle(gate: Gate): Prose {
  if (gate.doubt) return gate.doubt;
  const only = onlyReport(gate);
  if (only) return titleOf(only);
  const { total, failing } = tallyOf(gate.reports, gate.missing);
  return failing > 0
    ? `The check fails for ${failing} of ${plural(total, "stack")}`
    : `The check passes for ${plural(total, "stack")}`;
}

export function renderGate(gate: Gate, options: Required<CommentOptions>): string {
  const lead = gate.doubt ? `${heading("❌", gate.doubt)}\n\n` : "";
  const caveat = gate.fromFork ? `\n\n${FORK_CAVEAT}` : "";
  const room = { ...options, maxBytes: options.maxBytes - Buffer.byteLength(lead + caveat) };
  const only = onlyReport(gate);
  return lead + (only ? renderComment(only, room) : renderStacks(gate.reports, gate.missing, room)) + caveat;
}

export function renderNoReport(commit: string | null, options: CommentOptions): string {
  return blocks(`### ${NO_REPORT_TITLE}`, footer([], commit, options));
}
