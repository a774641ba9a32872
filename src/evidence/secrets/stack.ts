import { runProcess } from "../../host/process.ts";
import { knownValue } from "../../model/fact.ts";
import { type Run, SECRET_VALUE, type Step } from "../../model/run.ts";
import { leavesOf, secretsInState } from "../../secrets/stack-values.ts";
import type { Checkout } from "../checkout.ts";
import { type AskPulumi, configSecrets, readStackConfig } from "./stack-config.ts";

const TIMEOUT_MS = 60_000;

export interface StackSecrets {
  values: string[];
  /** False when Pulumi did not answer in time. If it refuses, it could not decrypt them for the program either. */
  complete: boolean;
}

/**
 * Pulumi masks secret configuration only where it is printed exactly, and a secret output not at all. Asking it for the
 * values costs processes, which are spent only when the run showed something that could hold one.
 */
export async function stackSecrets(
  checkout: Checkout,
  { run, stdout, showsPlan }: { run: Run; stdout: string; showsPlan?: boolean },
  args: string[],
  signal?: AbortSignal,
): Promise<StackSecrets> {
  const { stack } = run;
  let complete = true;
  const hasMessages = run.messages.length > 0;
  const hasChanges = knownValue(run.plan)?.steps.some((step) => step.changes?.length || step.outputChanges?.length);
  const showsValues =
    hasChanges || Object.keys(run.changes).some((op) => op !== "same") || /\b[Oo]utputs:/.test(stdout);
  if (stack === undefined || !(hasMessages || showsValues)) return { values: [], complete };

  const ask: AskPulumi = async (words, variables) => {
    const env = { ...checkout.env, ...variables, PULUMI_SKIP_UPDATE_CHECK: "true" };
    const call = [...words, "--non-interactive", `--stack=${stack}`];
    const result = await runProcess("pulumi", call, { cwd: checkout.cwd, env, signal, timeoutMs: TIMEOUT_MS });
    if (result.ended === "timed-out" || result.ended === "killed") complete = false;
    return result.stdout;
  };
  const config = readStackConfig(checkout, stack, args);
  const [inConfig, state] = await Promise.all([
    configSecrets(checkout, config, run, ask),
    // A program can copy one of the state's secrets into a message, or into an input that is not marked as secret.
    (hasMessages || (showsPlan && hasChanges)) && mayHaveSecretState(run)
      ? ask(["stack", "export", "--show-secrets"])
      : "",
  ]);
  const inClear = new Set(leavesOf(config.values));
  return { values: [...inConfig, ...secretsInState(state).filter((value) => !inClear.has(value))], complete };
}

/** A failed run's plan may have stopped short of the resource that has one. */
function mayHaveSecretState({ plan }: Run): boolean {
  if (!plan.known) return false;
  const isSecret = ({ old }: Step): boolean =>
    leavesOf([old?.inputs ?? null, old?.outputs ?? null]).includes(SECRET_VALUE);
  return !plan.value.complete || plan.value.steps.some(isSecret);
}
