import type { Advice, Prose, Safety, Severity } from "./diagnosis.ts";
import type { Outcome } from "./run.ts";
import type { Location } from "./source.ts";

export const FAIL_ON = ["error", "warning", "preview", "never"] as const;
export type FailOn = (typeof FAIL_ON)[number];

export type Conclusion = "success" | "failure";

export interface Waiver {
  kind: "ignored" | "accepted";
  reason: string;
}

export interface Finding {
  rule: string;
  headline: Prose;
  cause: Prose;
  severity: Severity;
  location: Location | null;
  subjects: string[];
  steps: Advice[];
  /** The remedies that the patch does not use. */
  otherFixes: Advice[];
  facts: Prose[];
  /** The lines of the log that matter. */
  excerpt: string | null;
  outlook: Prose | null;
  showVersions: boolean;
  links: string[];
  /** Set for a finding of a passing preview: the ids by which a maintainer's label accepts it, one for each subject. */
  fingerprints: string[];
  /** A waived finding is shown, and does not count under `fail-on`. */
  waiver: Waiver | null;
}

export interface PlanEntry {
  op: string;
  type: string;
  name: string;
  /** Why a replacement happens, or what an update changes. */
  why: Prose | null;
}

export interface VersionCell {
  version: string;
  source: string;
}

export interface VersionRow {
  name: string;
  declared: VersionCell | null;
  locked: VersionCell | null;
  /** What Pulumi really runs. */
  installed: VersionCell | null;
  note: Prose | null;
}

export type Verification = "passes" | "progresses" | "inconclusive" | "not-run";

export interface Patch {
  /** A hash of the diff. */
  id: string;
  /** For `git apply` at the repository's root. */
  diff: string;
  /** Indexes into the findings. */
  fixes: number[];
  /** What it does, a sentence for each stacked fix. */
  titles: Prose[];
  safety: Safety;
  verification: Verification;
  /** The resulting plan, what comes next, or why there is no verdict. */
  detail: Prose;
  /** Each file's git blob hash before and after. `before` is null for a new file. */
  files: { path: string; before: string | null; after: string; lockfile: boolean }[];
  /** Shell commands to run in the project's directory once it is applied. */
  commands: string[];
}

/** The result of one run, redacted. Its JSON form is public: fields may be added, and none may change. */
export interface Report {
  schema: 1;
  project: string | null;
  directory: string | null;
  stack: string | null;
  commit: string | null;
  conclusion: Conclusion;
  /** The Pulumi command that ran, and how it ended. */
  command: string | null;
  outcome: Outcome;
  failOn: FailOn;
  changes: Record<string, number>;
  /** The root cause first. */
  findings: Finding[];
  unexplained: { message: string; location: Location | null }[];
  patch: Patch | null;
  /** Deletes and replacements first. `omitted` counts the steps past the limit. */
  plan: { entries: PlanEntry[]; omitted: number; complete: boolean } | null;
  /** The live objects that the plan deletes and creates, each under hashes of its name and place. `publish` compares them. */
  objects?: { deleted: { label: Prose; ids: string[] }[]; created: string[] };
  /** Why the plan of a passing preview could not be checked. */
  unchecked: Prose | null;
  versions: VersionRow[];
  /** What the reader should know about this report itself. */
  notices: Prose[];
}
