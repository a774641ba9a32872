import { rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Checkout } from "../../evidence/checkout.ts";
import { readText } from "../../host/files.ts";
import { type ProcessOptions, runProcess, succeeded } from "../../host/process.ts";
import { InputError } from "../../model/errors.ts";
import { isObject } from "../../model/source.ts";
import { readYaml } from "../../parse/yaml.ts";
import { stackFilePath } from "../../pulumi/project.ts";
import { code } from "../../text/prose.ts";
import { addSecret, type Step } from "../job/step.ts";
import { configMapSecrets } from "../job/workflow.ts";

interface Setup extends ProcessOptions {
  checkout: Checkout;
  scratch: string;
  stack?: string;
  upsert: boolean;
}

/** A Pulumi command that failed, which is diagnosed as a preview would be. */
interface Failure {
  log: string;
  exitCode: number;
}

/**
 * Does `upsert` and `config-map`, and gives the arguments to preview with. What they would write to the stack's file goes
 * to a copy outside the checkout.
 */
export async function prepareStack(step: Step, setup: Setup): Promise<{ args: string[] } | Failure> {
  const { stack } = setup;
  const values = readConfigMap(step, setup.checkout);
  if (!stack) throw new InputError("`upsert` and `config-map` need `stack-name`.");
  const { root, project } = setup.checkout;
  // The preview will say what is wrong with the project.
  if (!project.known) return { args: [] };

  const file = join(root, stackFilePath(project.value, stack));
  const original = readText(file);
  let settings = original;
  if (setup.upsert) {
    const provider = step.inputs.text("secrets-provider");
    const providerArgs = provider ? ["--secrets-provider", provider] : [];
    const failure = await pulumi(step, setup, ["stack", "select", "--create", ...providerArgs]);
    // No flag makes a new stack write its file elsewhere.
    settings = readText(file);
    if (original === undefined) rmSync(file, { force: true });
    else if (settings !== original) writeFileSync(file, original);
    if (failure) return failure;
  }
  if (values.length === 0 && settings === original) return { args: [] };

  const copy = join(setup.scratch, basename(file));
  writeFileSync(copy, settings ?? "{}\n");
  const args = ["--config-file", copy];
  if (values.length === 0) return { args };
  return (await pulumi(step, setup, ["config", "set-all", ...args, ...values])) ?? { args };
}

async function pulumi(step: Step, setup: Setup, args: string[]): Promise<Failure | undefined> {
  const { cwd, env, signal, timeoutMs, stack = "" } = setup;
  const result = await runProcess("pulumi", [...args, "--stack", stack, "--non-interactive"], {
    cwd,
    env,
    signal,
    timeoutMs,
  });
  // The preview will say that Pulumi is missing.
  if (succeeded(result) || result.ended === "not-started") return undefined;
  const log = result.stdout + result.stderr;
  step.log.info(log);
  if (result.exitCode !== null) return { log, exitCode: result.exitCode };
  const why = result.ended === "timed-out" ? "ran past `timeout`" : "was stopped";
  throw new InputError(`${code(`pulumi ${args[0]} ${args[1]}`)} did not finish: it ${why}.`);
}

/** As arguments of `pulumi config set-all`. No message quotes the input, which may hold secrets. */
function readConfigMap(step: Step, checkout: Checkout): string[] {
  const documents = readYaml(step.inputs.text("config-map"));
  const shape = "such as `aws:region: { value: eu-west-1, secret: false }`";
  if (!documents.ok) throw new InputError(`\`config-map\` is not valid YAML, at its line ${documents.line}.`);
  const map = documents.value[0]?.value ?? {};
  if (!isObject(map)) throw new InputError(`\`config-map\` must be a YAML map, with entries ${shape}.`);
  const secretsOf = configMapSecrets(step, checkout);
  return Object.entries(map).flatMap(([key, entry]) => {
    if (!isObject(entry) || entry.value === undefined)
      throw new InputError(`\`config-map\` gives ${code(key)} no \`value\`. It takes entries ${shape}.`);
    const value =
      typeof entry.value === "object" && entry.value ? JSON.stringify(entry.value) : String(entry.value ?? "");
    for (const secret of entry.secret ? [value] : secretsOf(key, value)) addSecret(step, secret);
    return [entry.secret ? "--secret" : "--plaintext", `${key}=${value}`];
  });
}
