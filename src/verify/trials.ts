import type { Cause } from "../diagnose/diagnose.ts";
import { linesOf } from "../edits/edit.ts";
import type { Checkout } from "../evidence/checkout.ts";
import { type Draft, extended, NO_EDITS } from "../fix/patch.ts";
import { type EditContext, MAX_CAUSES_TRIED, MAX_FIXES, tryRemedy } from "../fix/propose.ts";
import { isDependencyIntent } from "../fix/remedy.ts";
import { withPrivateFolder } from "../host/files.ts";
import type { Prose, Remedy } from "../model/diagnosis.ts";
import { messageOf } from "../model/errors.ts";
import { knownValue } from "../model/fact.ts";
import type { Patch } from "../model/report.ts";
import type { Location, SourceFile } from "../model/source.ts";
import { withFiles } from "../text/files.ts";
import { code } from "../text/prose.ts";
import { isPassing, isSameCause, judge, type Observation, verdictOn } from "./judge.ts";
import { openScratch, type Scratch } from "./scratch.ts";

export interface TrialPlan {
  checkout: Checkout;
  editing: EditContext;
  /** The original preview, and which of its causes to cure. */
  original: Observation;
  wanted: Cause[];
  exclude: string[];
  signal: AbortSignal;
  /** Why a preview cannot test a change to this file, if it cannot. */
  untestable(path: string): Prose | undefined;
  observe(scratch: Scratch): Promise<Observation>;
  progress(text: string): void;
}

export interface Proof {
  /** Exactly what ran. Each fix's `cause` indexes `causes`. */
  draft: Draft;
  /** The wanted causes, and then those that a fix uncovered. */
  causes: Cause[];
  verdict: Pick<Patch, "verification" | "detail">;
  /** By title, since each preview words its remedies anew. */
  refuted: Set<string>;
  /** A cause that a reinstall cures, with no edit. */
  stale?: Cause;
}

/** Ends the verification with a verdict for a patch that could not be proved. */
class NoVerdict extends Error {
  verification: Patch["verification"];
  constructor(verification: Patch["verification"], why: Prose) {
    super(why);
    this.verification = verification;
  }
}

/** Proves remedies in a scratch copy. It never throws: whatever goes wrong here costs only the label. */
export async function runTrials(plan: TrialPlan): Promise<Proof> {
  const proof: Proof = {
    draft: NO_EDITS,
    causes: [...plan.wanted],
    verdict: { verification: "not-run", detail: "no remedy could be tried." },
    refuted: new Set(),
  };
  try {
    await withPrivateFolder((folder) =>
      new Trials(plan, openScratch(folder, plan.checkout, plan.exclude, plan.signal), proof).run(),
    );
  } catch (error) {
    if (proof.draft === NO_EDITS) proof.verdict = verdictAfter(error, plan.signal);
  }
  return proof;
}

function verdictAfter(error: unknown, signal: AbortSignal): Proof["verdict"] {
  const sentence = (text: string): string => text.replace(/\.?$/, ".");
  if (signal.aborted) {
    const timedOut = signal.reason instanceof Error && signal.reason.name === "TimeoutError";
    return {
      verification: "not-run",
      detail: timedOut ? "verification ran out of time." : "verification was interrupted.",
    };
  }
  if (error instanceof NoVerdict) return { verification: error.verification, detail: sentence(error.message) };
  const full = (error as NodeJS.ErrnoException).code === "ENOSPC";
  return {
    verification: "not-run",
    detail: full ? "the disk is full." : `the scratch copy failed: ${code(messageOf(error))}.`,
  };
}

function packagesOf(remedy: Remedy): string[] {
  return remedy.intents.filter(isDependencyIntent).map((intent) => intent.name);
}

class Trials {
  private readonly plan: TrialPlan;
  private readonly scratch: Scratch;
  private readonly proof: Proof;
  /** The latest preview of the copy with just the proved fixes in it; at first, the control. */
  private baseline: Observation | undefined;
  /** `unusable` until it is first made, and again from the start of any change that may fail or be refuted. */
  private copy: "unusable" | "clean" | "reinstalled" = "unusable";
  /** The first reason why a remedy got no verdict. */
  private doubt: NoVerdict | undefined;

  constructor(plan: TrialPlan, scratch: Scratch, proof: Proof) {
    this.plan = plan;
    this.scratch = scratch;
    this.proof = proof;
  }

  async run(): Promise<void> {
    const { proof } = this;
    const tried: Cause[] = [];
    while (proof.draft.fixes.length < MAX_FIXES && tried.length < MAX_CAUSES_TRIED && !proof.stale) {
      const cause = this.next(tried);
      if (!cause) break;
      tried.push(cause);
      await this.cure(cause);
      if (proof.draft === NO_EDITS && this.doubt?.verification === "inconclusive") break;
    }
    if (this.doubt) throw this.doubt;
  }

  /** Tries a cause's remedies, the best first, until one cures it. */
  private async cure(cause: Cause): Promise<void> {
    for (const remedy of cause.diagnosis.remedies ?? []) {
      try {
        if (await this.attempt(cause, remedy)) return;
      } catch (error) {
        if (!(error instanceof NoVerdict) || this.plan.signal.aborted) throw error;
        this.doubt ??= error;
        // A control that does not show the cause says the same of every remedy.
        if (error.verification === "inconclusive") return;
      }
    }
  }

  /** The next cause to cure: at first a wanted one, and after a fix, whatever the preview then shows. */
  private next(tried: Cause[]): Cause | undefined {
    const { wanted, original } = this.plan;
    const isWanted = (cause: Cause): boolean =>
      wanted.some((other) => isSameCause(other, cause)) ||
      (cause.severity === "error" && !original.causes.some((other) => isSameCause(other, cause)));
    const candidates = this.proof.draft === NO_EDITS ? wanted : (this.baseline?.causes.filter(isWanted) ?? []);
    return candidates.find(
      (cause) => cause.diagnosis.remedies?.length && !tried.some((other) => isSameCause(other, cause)),
    );
  }

  /** Whether the cause needs no further remedy. */
  private async attempt(cause: Cause, remedy: Remedy): Promise<boolean> {
    const { plan, proof, scratch } = this;
    const edits = await tryRemedy(remedy, proof.draft, plan.editing);
    if (!edits.ok) return false;
    const blind = edits.value.map(({ path }) => plan.untestable(path)).find(Boolean);
    if (blind) throw new NoVerdict("not-run", blind);

    const packages = packagesOf(remedy);
    const installs = packages.length > 0;
    const before = await this.prepare(installs);
    if (!this.reproduces(cause, before, installs)) {
      proof.stale = cause;
      return true;
    }
    plan.progress(`Previewing with the patch: ${remedy.title}`);
    this.copy = "unusable";
    scratch.write(edits.value);
    const lockfiles = installs ? await this.install(packages) : [];
    const after = await this.observe();
    const judgement = judge({
      cause,
      before,
      after,
      remedy,
      wroteLine: this.linesWritten(edits.value),
    });
    if (judgement.kind === "unclear") throw new NoVerdict("inconclusive", judgement.why);
    if (judgement.kind === "refuted") {
      plan.progress("That patch does not cure it.");
      proof.refuted.add(remedy.title);
      return false;
    }
    const known = proof.causes.findIndex((other) => isSameCause(other, cause));
    const index = known === -1 ? proof.causes.push(cause) - 1 : known;
    // Go rewrites its manifest too, and the manager's text is the one that ran.
    proof.draft = extended(proof.draft, { cause: index, remedy }, [...edits.value, ...lockfiles]);
    proof.verdict = verdictOn(after);
    this.baseline = after;
    this.copy = "clean";
    return true;
  }

  /** Brings the copy to the state before a remedy, and gives its preview. */
  private async prepare(reinstall: boolean): Promise<Observation> {
    const { plan, proof, scratch } = this;
    const first = proof.draft === NO_EDITS;
    if (this.copy === "unusable" || (this.copy === "reinstalled" && !reinstall)) {
      plan.progress("Copying the repository");
      this.copy = "unusable";
      const copied = await scratch.reset();
      if (!copied.ok) throw new NoVerdict("not-run", copied.reason);
      scratch.write(proof.draft.files);
      const packages = proof.draft.fixes.flatMap(({ remedy }) => packagesOf(remedy));
      if (packages.length > 0) await this.install(packages);
      this.copy = "clean";
      if (first) this.baseline = undefined;
    }
    if (first && reinstall && this.copy === "clean") {
      plan.progress("Reinstalling without the patch");
      this.copy = "unusable";
      await this.install([]);
      this.copy = "reinstalled";
      this.baseline = undefined;
    }
    if (!this.baseline) {
      plan.progress("Previewing without the patch, as a control");
      this.baseline = await this.observe();
    }
    return this.baseline;
  }

  /** Whether the control shows the cause too. If not, and no reinstall is what cured it, nothing can be proved. */
  private reproduces(cause: Cause, control: Observation, reinstalled: boolean): boolean {
    if (control.sound && control.causes.some((other) => isSameCause(other, cause))) return true;
    const versionsMoved = installedVersions(control) !== installedVersions(this.plan.original);
    if (reinstalled && control.sound && isPassing(control) && versionsMoved) return false;
    const shown = isPassing(control) ? "did not show this finding" : "failed in another way";
    throw new NoVerdict(
      "inconclusive",
      `a second preview, without the patch, ${shown}, so the patch could not be tested. The cause may come and go`,
    );
  }

  private async observe(): Promise<Observation> {
    const observation = await this.plan.observe(this.scratch);
    this.plan.signal.throwIfAborted();
    return observation;
  }

  private async install(packages: string[]): Promise<SourceFile[]> {
    const lockfiles = await this.scratch.install(packages);
    if (lockfiles.ok) return lockfiles.value;
    throw new NoVerdict("not-run", `the install failed: ${lockfiles.reason}`);
  }

  private linesWritten(edits: SourceFile[]): (location: Location) => boolean {
    const before = withFiles(this.proof.draft.files, this.plan.checkout.files);
    return ({ path, line }) => {
      const written = linesOf(edits.find((file) => file.path === path)?.text ?? "")[line - 1];
      return written !== undefined && !linesOf(before.read(path) ?? "").includes(written);
    };
  }
}

function installedVersions({ evidence }: Observation): string {
  return JSON.stringify(evidence.versions.packages.map((entry) => [entry.name, knownValue(entry.installed)]).sort());
}
