import type { Diagnosis, Severity } from "../model/diagnosis.ts";
import type { Evidence } from "../model/evidence.ts";
import type { Message } from "../model/run.ts";

/** One cause: its detection, its wording and its documentation. Both hooks are pure. */
export interface Rule {
  /** Public and permanent: users write it in `ignore` lists. */
  id: string;
  /** One line for the list of rules. */
  summary: string;
  /** Markdown for the rule's page: how the failure arises, how to cure it, and what only looks like it. */
  doc: string;
  /** The edit that it offers, if any, in a few words. */
  patch?: string;
  /** Upstream threads, or the source that prints the message. */
  links: string[];

  /**
   * Who is to blame when this error first appears in the preview of a patch. `environment`: not the patch, which Pulumi
   * may never have reached. `versions`: a patch that changes a dependency. `code`: any patch.
   */
  causedBy?: "environment" | "versions" | "code";
  /** It locates an error without naming a deeper cause, so any other rule that matches the message wins. */
  general?: true;
  /** It is usually the echo of another error, so it is reported only when nothing else is. */
  lastResort?: true;
  /** The rules that win when they match the same message. A final `*` stands for any ending. */
  yieldsTo?: string[];
  /** Its severity when it is not what failed the run; `warning` by default. Only a rule that sets it is shown the unlabelled output of a passing run. */
  whenPassing?: Severity;

  /** Explains one message. Its patterns must run in linear time. */
  explain?(message: Message, evidence: Evidence): Diagnosis | undefined;
  /** Looks at the plan or the repository, once for every run. The messages that it `explains` are its own. */
  inspect?(evidence: Evidence): Diagnosis[];
}
