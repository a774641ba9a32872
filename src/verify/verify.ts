import type { Site } from "../evidence/site.ts";
import { type Draft, extended, NO_EDITS } from "../fix/patch.ts";
import { type Bench, MAX_FIXES, tryRemedy } from "../fix/propose.ts";
import { isDependencyIntent } from "../fix/remedy.ts";
import { withPrivateFolder } from "../host/files.ts";
import type { Prose, Remedy } from "../model/diagnosis.ts";
import { messageOf } from "../model/errors.ts";
import { type Attempt, knownValue } from "../model/fact.ts";
import type { Patch } from "../model/report.ts";
import type { Location, SourceFile } from "../model/source.ts";
import type { Cause } from "../rules/diagnose.ts";
import { linesOf } from "../text/edit.ts";
import { withFiles } from "../text/files.ts";
import { code } from "../text/prose.ts";
import { isPassing, isSameCause, judge, type Sighting, verdictOn } from "./judge.ts";
import { openScratch, type Scratch } from "./scratch.ts";

export interface Brief {
  site: Site;
  bench: Bench;
  /** The original preview, and which of its causes to cure. */
  original: Sighting;
  wanted: Cause[];
  exclude: string[];
  signal: AbortSignal;
  /** Why a preview cannot test a change to this file, if it cannot. */
  untestable(path: string): Prose | undefined;
  look(scratch: Scratch): Promise<Sighting>;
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
export async function verify(brief: Brief): Promise<Proof> {
  const proof: Proof = {
    draft: NO_EDITS,
    causes: [...brief.wanted],
    verdict: { verification: "not-run", detail: "no remedy could be tried." },
    refuted: new Set(),
  };
  try {
    await withPrivateFolder((folder) =>
      new Verifier(brief, openScratch(folder, brief.site, brief.exclude, brief.signal), proof).run(),
    );
  } catch (error) {
    if (proof.draft === NO_EDITS) proof.verdict = verdictAfter(error, brief.signal);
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

class Verifier {
  private readonly brief: Brief;
  private readonly scratch: Scratch;
  private readonly proof: Proof;
  /** The latest preview of the copy with just the proved fixes in it; at first, the control. */
  private baseline: Sighting | undefined;
  private copy: "missing" | "clean" | "reinstalled" = "missing";

  constructor(brief: Brief, scratch: Scratch, proof: Proof) {
    this.brief = brief;
    this.scratch = scratch;
    this.proof = proof;
  }

  async run(): Promise<void> {
    const { proof } = this;
    const tried: Cause[] = [];
    let doubt: NoVerdict | undefined;
    for (
      let cause = this.next(tried);
      cause && proof.draft.fixes.length < MAX_FIXES && !proof.stale;
      cause = this.next(tried)
    ) {
      tried.push(cause);
      for (const remedy of cause.diagnosis.remedies ?? []) {
        try {
          if (await this.attempt(cause, remedy)) break;
        } catch (error) {
          if (!(error instanceof NoVerdict) || this.brief.signal.aborted) throw error;
          doubt ??= error;
          // A control that does not show the cause says the same of every remedy.
          if (error.verification === "inconclusive") break;
        }
      }
      if (doubt && proof.draft === NO_EDITS && doubt.verification === "inconclusive") break;
    }
    if (doubt) throw doubt;
  }

  /** The next cause to cure: at first a wanted one, and after a fix, whatever the preview then shows. */
  private next(tried: Cause[]): Cause | undefined {
    const { wanted, original } = this.brief;
    const isWanted = (cause: Cause): boolean =>
      wanted.some((other) => isSameCause(other, cause)) ||
      (cause.severity === "error" && !original.causes.some((other) => isSameCause(other, cause)));
    const candidates = this.proof.draft === NO_EDITS ? wanted : (this.baseline?.causes.filter(isWanted) ?? []);
    if (tried.length >= 2 * MAX_FIXES) return undefined;
    return candidates.find(
      (cause) => cause.diagnosis.remedies?.length && !tried.some((other) => isSameCause(other, cause)),
    );
  }

  /** Whether the cause needs no further remedy. */
  private async attempt(cause: Cause, remedy: Remedy): Promise<boolean> {
    const { brief, proof, scratch } = this;
    const edits = await tryRemedy(remedy, proof.draft, brief.bench);
    if (!edits.ok) return false;
    const blind = edits.value.map(({ path }) => brief.untestable(path)).find(Boolean);
    if (blind) throw new NoVerdict("not-run", blind);

    const packages = packagesOf(remedy);
    const before = await this.prepare(cause, packages.length > 0);
    if (!before) return true;
    brief.progress(`Previewing with the patch: ${remedy.title}`);
    this.copy = "missing";
    scratch.write(edits.value);
    const lockfiles = packages.length > 0 ? this.orStop(await scratch.install(packages), "the install failed") : [];
    const after = await this.look();
    const judgement = judge({
      cause,
      before,
      after,
      remedy,
      wroteLine: this.linesWritten(edits.value),
    });
    if (judgement.kind === "unclear") throw new NoVerdict("inconclusive", judgement.why);
    if (judgement.kind === "refuted") {
      brief.progress("That patch does not cure it.");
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

  /** Brings the copy to the state before a remedy, and gives its preview; undefined when a reinstall alone cures the cause. */
  private async prepare(cause: Cause, reinstall: boolean): Promise<Sighting | undefined> {
    const { brief, proof, scratch } = this;
    const first = proof.draft === NO_EDITS;
    if (this.copy === "missing" || (this.copy === "reinstalled" && !reinstall)) {
      brief.progress("Copying the repository");
      this.copy = "missing";
      this.orStop(await scratch.reset());
      scratch.write(proof.draft.files);
      const packages = proof.draft.fixes.flatMap(({ remedy }) => packagesOf(remedy));
      if (packages.length > 0) this.orStop(await scratch.install(packages), "the install failed");
      this.copy = "clean";
      if (first) this.baseline = undefined;
    }
    if (first && reinstall && this.copy === "clean") {
      brief.progress("Reinstalling without the patch");
      this.copy = "missing";
      this.orStop(await scratch.install([]), "the install failed");
      this.copy = "reinstalled";
      this.baseline = undefined;
    }
    if (!this.baseline) {
      brief.progress("Previewing without the patch, as a control");
      this.baseline = await this.look();
    }
    if (this.baseline.sound && this.baseline.causes.some((other) => isSameCause(other, cause))) return this.baseline;
    if (
      reinstall &&
      this.baseline.sound &&
      isPassing(this.baseline) &&
      installed(this.baseline) !== installed(brief.original)
    ) {
      proof.stale = cause;
      return undefined;
    }
    const shown = isPassing(this.baseline) ? "did not show this finding" : "failed in another way";
    throw new NoVerdict(
      "inconclusive",
      `a second preview, without the patch, ${shown}, so the patch could not be tested. The cause may come and go`,
    );
  }

  private async look(): Promise<Sighting> {
    const sighting = await this.brief.look(this.scratch);
    this.brief.signal.throwIfAborted();
    return sighting;
  }

  private orStop<T>(attempt: Attempt<T>, what?: string): T {
    if (attempt.ok) return attempt.value;
    throw new NoVerdict("not-run", what ? `${what}: ${attempt.reason}` : attempt.reason);
  }

  private linesWritten(edits: SourceFile[]): (location: Location) => boolean {
    const before = withFiles(this.proof.draft.files, this.brief.site.files);
    return ({ path, line }) => {
      const written = linesOf(edits.find((file) => file.path === path)?.text ?? "")[line - 1];
      return written !== undefined && !linesOf(before.read(path) ?? "").includes(written);
    };
  }
}

function installed({ evidence }: Sighting): string {
  return JSON.stringify(evidence.versions.packages.map((entry) => [entry.name, knownValue(entry.installed)]).sort());
}
