import { writeFileSync } from "node:fs";
import { type PostedCheck, postCheck } from "../../github/check.ts";
import { type PullTarget, postSticky } from "../../github/comment.ts";
import { digest, type RunAttempt, type Scope, shownIn } from "../../github/marker.ts";
import { syncReview } from "../../github/review.ts";
import type { Prose } from "../../model/diagnosis.ts";
import type { Conclusion, Report } from "../../model/report.ts";
import type { Files } from "../../model/source.ts";
import type { Annotation } from "../../render/annotations.ts";
import { destroys } from "../../render/plan/totals.ts";
import { COMMENT_BYTES, type CommentOptions } from "../../render/sections.ts";
import { plainText } from "../../text/prose.ts";
import { type ActionStep, orWarn } from "../job/step.ts";
import type { Trigger } from "../job/trigger.ts";
import { HeadLines } from "./head-lines.ts";

/** What a command found, redacted. */
export interface Result {
  conclusion: Conclusion;
  title: Prose;
  scope: Omit<Scope, "key">;
  reports: Report[];
  annotations: Annotation[];
  /** Not worth a comment of its own. */
  onlyCorrects?: true;
  render(options: Required<CommentOptions>): string;
}

/** A stack's result is told once before its patch is verified, so that a time-out cannot lose it, and again after. */
export type Stage = "diagnosis" | "final";

// Past 1 MiB the runner drops the whole summary.
const MAX_SUMMARY_BYTES = 900_000;
const WRITE_PULLS = "pull-requests: write";

/**
 * Posts the step summary, the comment, the named check and the review. Nothing that goes wrong here changes the result,
 * and nothing is posted once cancelled.
 */
export class Poster {
  readonly #step: ActionStep;
  readonly #trigger: Trigger;
  readonly lines: HeadLines;
  readonly #wants: {
    comment: boolean | "on-findings";
    edit: boolean;
    summary: boolean;
    review: boolean;
    fixCommand: boolean;
  };
  /** Under `workflow_run`, the run that made the reports. */
  readonly #run: RunAttempt;
  #check: PostedCheck | undefined;

  /** `checkout` holds the files that this very step previewed; `publish` has none. */
  constructor(step: ActionStep, trigger: Trigger, checkout?: Files) {
    const { inputs, payload } = step;
    this.#step = step;
    this.#trigger = trigger;
    this.lines = new HeadLines(step, trigger, checkout);
    this.#wants = {
      // As in pulumi/actions, naming a pull request asks for a comment.
      comment: inputs.flagOr("comment-on-pr", "on-findings", true) || Boolean(inputs.integer("comment-on-pr-number")),
      edit: inputs.flag("edit-pr-comment", true),
      summary: inputs.flag("comment-on-summary", true),
      review: inputs.flag("review-comments", true),
      fixCommand: inputs.flag("show-fix-command", true) && trigger.fork === false && trigger.pull?.atHead === true,
    };
    const origin = checkout ? undefined : payload.workflow_run;
    this.#run = { run: origin?.id ?? step.run, attempt: origin?.run_attempt ?? step.attempt };
  }

  /** A later call updates what an earlier one posted. Review comments wait for the `final` one. */
  async post(result: Result, stage: Stage): Promise<void> {
    const { pull, commit } = this.#trigger;
    const { GITHUB_STEP_SUMMARY: summary } = process.env;
    if (this.#wants.summary && summary)
      await this.#try({ what: "write the step summary" }, () =>
        writeFileSync(summary, this.#render(result, MAX_SUMMARY_BYTES)),
      );
    const posted = pull && this.#wants.comment && (await this.#comment(pull, result));
    await this.#postCheck(result);
    if (posted && commit && pull.atHead && stage === "final" && this.#wants.review)
      await this.#try({ what: "post review comments", permission: WRITE_PULLS }, () =>
        this.#review(pull, commit, result),
      );
  }

  async #try<T>(task: { what: string; permission?: string }, work: () => T | Promise<T>): Promise<T | undefined> {
    const fork = this.#step.event === "pull_request" && this.#trigger.fork;
    return this.#step.signal.aborted ? undefined : orWarn(this.#step, { ...task, fork }, work);
  }

  get #runUrl(): string {
    return `${this.#step.repositoryUrl}/actions/runs/${this.#run.run}`;
  }

  #render(result: Result, maxBytes: number): string {
    const { repositoryUrl } = this.#step;
    return result.render({ repositoryUrl, runUrl: this.#runUrl, fixCommand: this.#wants.fixCommand, maxBytes });
  }

  #scopeOf({ scope }: Result): Scope {
    const { redactor, inputs } = this.#step;
    const key = redactor.text(inputs.text("comment-key"));
    return { ...scope, directory: redactor.text(scope.directory), stack: redactor.text(scope.stack), key };
  }

  #idOf(result: Result): string {
    const { directory, stack, key } = this.#scopeOf(result);
    return digest(directory, stack, key);
  }

  async #comment(pull: PullTarget, result: Result): Promise<boolean> {
    const clean = result.conclusion === "success" && result.reports.every(isClean);
    const outcome = await this.#try({ what: "comment on the pull request", permission: WRITE_PULLS }, () =>
      postSticky(this.#step.github, pull, {
        marker: {
          ...this.#scopeOf(result),
          ...this.#run,
          commit: this.#trigger.commit ?? "",
          shown: shownIn(result.reports),
          kept: !this.#wants.edit,
        },
        render: (maxBytes) => this.#render(result, maxBytes),
        create: !result.onlyCorrects && !(clean && this.#wants.comment === "on-findings"),
      }),
    );
    if (outcome === "superseded")
      this.#step.log.info("The pull request has a newer commit or run, so its comment is left as it is.");
    return outcome === "posted";
  }

  async #postCheck(result: Result): Promise<void> {
    const { github, inputs, log } = this.#step;
    const name = inputs.text("check-name");
    if (!name) return;
    const { commit } = this.#trigger;
    if (!commit) return log.warn("The check is not posted, as it is not known which commit this result is about.");
    await this.#try({ what: "post the check", permission: "checks: write" }, async () => {
      const check = {
        name,
        commit,
        ...this.#run,
        scope: this.#idOf(result),
        conclusion: result.conclusion,
        title: plainText(result.title),
        summary: this.#render(result, COMMENT_BYTES),
        annotations: result.annotations,
        url: this.#runUrl,
      };
      const outcome = await postCheck(github, check, this.#check);
      if (outcome === "superseded") log.info("A later run has failed this commit, so its check is left as it is.");
      else this.#check = outcome;
    });
  }

  async #review(pull: PullTarget, commit: string, result: Result): Promise<void> {
    const target = { pull: pull.number, commit, scope: this.#idOf(result) };
    await syncReview(this.#step.github, target, await this.lines.planReview(result.reports));
  }
}

function isClean(report: Report): boolean {
  const { outcome, unchecked, findings, unexplained } = report;
  return outcome === "passed" && !unchecked && findings.length + unexplained.length === 0 && !destroys(report);
}
