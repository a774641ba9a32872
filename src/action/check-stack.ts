import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Checkout, openCheckout } from "../evidence/checkout.ts";
import type { Report } from "../model/report.ts";
import { type ActionStep, programEnv } from "./job/step.ts";
import { readTrigger, type Trigger } from "./job/trigger.ts";
import { logBreakdown } from "./results/breakdown.ts";
import { StackResults } from "./results/stack-results.ts";

/** What a command has to work with while it makes a stack's report. */
export interface StackCheck {
  checkout: Checkout;
  trigger: Trigger;
  /** Aborts when the job is cancelled, or the action crashes. */
  signal: AbortSignal;
  /** Tells the report early, before its patch is verified. */
  onDiagnosis(report: Report): Promise<void>;
}

// Long enough for Pulumi to be interrupted, and then killed.
const WIND_DOWN_MS = 6000;

/** What `preview` and `explain` share: it tells a stack's report, or why there is none. True when the stack passes. */
export async function checkStack(
  step: ActionStep,
  makeReport: (check: StackCheck) => Promise<Report>,
): Promise<boolean> {
  const checkout = openCheckout(resolve(step.workspace, step.inputs.text("work-dir")), programEnv());
  const trigger = await readTrigger(step, checkout.root);
  const results = new StackResults(step, trigger, checkout);
  let diagnosis: Report | undefined;
  const onDiagnosis = (report: Report): Promise<void> => {
    diagnosis = report;
    return results.tell(report, "diagnosis");
  };

  try {
    const making = catchingStrayErrors(step, (signal) => makeReport({ checkout, trigger, signal, onDiagnosis }));
    const report = await making.catch((error: unknown) => {
      // The conclusion stands, whatever happens during verification.
      if (!diagnosis) throw error;
      logBreakdown(step, error);
      return diagnosis;
    });
    await results.tell(report, "final");
    return report.conclusion === "success";
  } catch (error) {
    await results.tellBreakdown(error);
    return false;
  }
}

/** Runs the work so that an error thrown outside its promises stops it, and is thrown from here too. */
async function catchingStrayErrors<T>(step: ActionStep, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const crash = new AbortController();
  const crashed = new Promise<never>((_, reject) => {
    process.on("uncaughtException", (error) => {
      crash.abort(error);
      void sleep(WIND_DOWN_MS).then(() => reject(error));
    });
  });
  const value = await Promise.race([work(AbortSignal.any([step.signal, crash.signal])), crashed]);
  crash.signal.throwIfAborted();
  return value;
}
