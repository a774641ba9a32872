import { resolve } from "node:path";
import { readText } from "../host/files.ts";
import { runProcess } from "../host/process.ts";
import { type Run, SECRET_VALUE, type Step } from "../model/run.ts";
import { isObject, type Json, stringAt, valueAt } from "../model/source.ts";
import { parseJson } from "../parse/json.ts";
import { flagValue } from "../pulumi/arguments.ts";
import { stackFilePath } from "../pulumi/project.ts";
import { decodedBase64, secretsIn } from "../secrets/credentials.ts";
import { type Checkout, hasProjectFile } from "./checkout.ts";

const MAX_STATE_SECRETS = 5000;
const TIMEOUT_MS = 60_000;
/** A shorter value in a Secret that looks like no credential is a user's or a database's name. */
const SHORTEST_PHRASE = 12;

export interface StackSecrets {
  values: string[];
  /** False when Pulumi did not answer in time. If it refuses, it could not decrypt them for the program either. */
  complete: boolean;
}

/**
 * Pulumi masks secret configuration only where it is printed exactly, and a secret output not at all. Asking it for the
 * values costs processes, which are spent only when the run said something that a report could quote.
 */
export async function stackSecrets(
  checkout: Checkout,
  run: Run,
  args: string[],
  signal?: AbortSignal,
): Promise<StackSecrets> {
  const { stack } = run;
  let complete = true;
  if (stack === undefined || run.messages.length === 0) return { values: [], complete };
  const ask = async (...words: string[]): Promise<string> => {
    const env = { ...checkout.env, PULUMI_SKIP_UPDATE_CHECK: "true" };
    const call = [...words, "--show-secrets", "--non-interactive", `--stack=${stack}`];
    const { stdout, ended } = await runProcess("pulumi", call, {
      cwd: checkout.cwd,
      env,
      signal,
      timeoutMs: TIMEOUT_MS,
    });
    if (ended === "timed-out" || ended === "killed") complete = false;
    return stdout;
  };
  const file = flagValue(args, "--config-file");
  const [config, state] = await Promise.all([
    mayHaveSecretConfig(checkout, stack, file)
      ? ask("config", "--json", ...(file ? [`--config-file=${file}`] : []))
      : "",
    mayHaveSecretState(run) ? ask("stack", "export") : "",
  ]);
  return { values: [...inConfig(config), ...inState(state)], complete };
}

function mayHaveSecretConfig(checkout: Checkout, stack: string, file: string | undefined): boolean {
  // Pulumi reads some project files that this does not, such as one in UTF-16.
  if (!checkout.project.known) return hasProjectFile(checkout);
  const settings = file
    ? readText(resolve(checkout.cwd, file))
    : checkout.files.read(stackFilePath(checkout.project.value, stack));
  return /secure["']?:|^environment:|\0/m.test(settings ?? "");
}

/** A failed run's plan may have stopped short of the resource that has one. */
function mayHaveSecretState({ plan }: Run): boolean {
  if (!plan.known) return false;
  const isSecret = ({ old }: Step): boolean =>
    leaves([old?.inputs ?? null, old?.outputs ?? null]).includes(SECRET_VALUE);
  return !plan.value.complete || plan.value.steps.some(isSecret);
}

function inConfig(json: string): string[] {
  const config = parseJson(json);
  return Object.values(isObject(config) ? config : {})
    .filter((entry) => valueAt(entry, "secret"))
    .flatMap((entry) => leaves(valueAt(entry, "objectValue") ?? valueAt(entry, "value") ?? null));
}

/**
 * A state marks whole objects as secret, with their user names and manifests, so outside a Kubernetes Secret only what
 * looks like a credential is taken. It is read by line, since a very large one is cut short.
 */
function inState(json: string): string[] {
  const secrets = new Set<string>();
  let inSecret = false;
  for (const line of json.split("\n")) {
    const field = /^\s{0,400}("(?:urn|plaintext)": ".*"),?$/.exec(line)?.[1];
    if (!field) continue;
    const entry = parseJson(`{${field}}`);
    const urn = stringAt(entry, "urn");
    if (urn) inSecret = /kubernetes:core\/v1:Secret(?:Patch)?::/.test(urn);
    for (const leaf of leaves((parseJson(stringAt(entry, "plaintext") ?? "") ?? []) as Json)) {
      const value = decodedBase64(leaf)?.trim() ?? leaf;
      const isPhrase = inSecret && value.length >= SHORTEST_PHRASE && !value.startsWith("{");
      for (const secret of isPhrase || isCredential(value) ? [value] : secretsIn(value)) secrets.add(secret);
    }
  }
  return [...secrets].slice(0, MAX_STATE_SECRETS);
}

function isCredential(value: string): boolean {
  return /^\S{8,512}$/.test(value) && /[^a-z./:_-]/.test(value) && !value.includes("://");
}

function leaves(value: Json): string[] {
  if (Array.isArray(value)) return value.flatMap(leaves);
  return isObject(value) ? Object.values(value).flatMap(leaves) : [String(value)];
}
