import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { readText } from "../host/files.ts";
import { runProcess } from "../host/process.ts";
import type { Job } from "../model/evidence.ts";
import { type Fact, knownValue } from "../model/fact.ts";
import { type Run, SECRET_VALUE, type Step } from "../model/run.ts";
import { isObject, type Json, valueAt } from "../model/source.ts";
import { flagValue } from "../pulumi/arguments.ts";
import { stackFilePath } from "../pulumi/project.ts";
import { decodedBase64, secretsIn } from "../text/secret-patterns.ts";
import type { Site } from "./site.ts";

const MAX_STATE_SECRETS = 5000;

/** The secrets that the environment points at, or holds under a name that does not give them away. */
export function ambientSecrets({ env, cwd, files }: Site, job: Fact<Job>): string[] {
  const read = (path: string | undefined): string => (path && readText(resolve(cwd, path))) || "";
  const home = env.HOME ?? homedir();
  const documents = [
    ...(env.KUBECONFIG ?? join(home, ".kube", "config")).split(delimiter),
    env.GOOGLE_APPLICATION_CREDENTIALS,
    env.AWS_SHARED_CREDENTIALS_FILE,
    join(env.PULUMI_HOME ?? join(home, ".pulumi"), "credentials.json"),
  ];
  const bare = [env.PULUMI_CONFIG_PASSPHRASE_FILE, env.AWS_WEB_IDENTITY_TOKEN_FILE, env.ARM_OIDC_TOKEN_FILE_PATH];
  const workflow = files.read(knownValue(job)?.workflow ?? "") ?? "";
  const mapped = [...workflow.matchAll(/\b(\w{1,100})["']?: {1,10}["']?\$\{\{ {0,10}secrets[.[]/g)];
  return [
    ...documents.map(read).flatMap(secretsIn),
    ...bare.map(read),
    ...mapped.map(([, name = ""]) => env[name] ?? ""),
  ];
}

/**
 * Pulumi masks secret configuration only where it is printed exactly, and a secret output not at all. Asking it for the
 * values costs processes, which are spent only when the run said something that a report could quote.
 */
export async function stackSecrets(site: Site, run: Run, args: string[]): Promise<string[]> {
  const { stack } = run;
  if (!site.project.known || stack === undefined || run.outcome === "cancelled" || run.messages.length === 0) return [];
  const ask = async (...words: string[]): Promise<string> => {
    const options = { cwd: site.cwd, env: { ...site.env, PULUMI_SKIP_UPDATE_CHECK: "true" }, timeoutMs: 60_000 };
    return (await runProcess("pulumi", [...words, "--show-secrets", "--non-interactive", `--stack=${stack}`], options))
      .stdout;
  };
  const file = flagValue(args, "--config-file");
  const settings = file ? readText(resolve(site.cwd, file)) : site.files.read(stackFilePath(site.project.value, stack));
  const [config, state] = await Promise.all([
    /secure["']?:|^environment:/m.test(settings ?? "")
      ? ask("config", "--json", ...(file ? [`--config-file=${file}`] : []))
      : "",
    mayHoldSecrets(run) ? ask("stack", "export") : "",
  ]);
  return [...inConfig(config), ...inState(state)];
}

/** A failed run's plan may have stopped short of the resource that has one. */
function mayHoldSecrets({ plan }: Run): boolean {
  if (!plan.known) return false;
  const isSecret = (step: Step): boolean =>
    leaves([step.old?.inputs ?? null, step.old?.outputs ?? null]).includes(SECRET_VALUE);
  return !plan.value.complete || plan.value.steps.some(isSecret);
}

/** What Pulumi cannot decrypt, the program never saw. */
function parsed(json: string): Json {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

function inConfig(json: string): string[] {
  const config = parsed(json);
  return Object.values(isObject(config) ? config : {})
    .filter((entry) => valueAt(entry, "secret"))
    .flatMap((entry) => leaves(valueAt(entry, "objectValue") ?? valueAt(entry, "value") ?? null));
}

/** A state marks whole objects as secret, with their user names and manifests. Only what looks like a credential is taken. */
function inState(json: string): string[] {
  const values = json
    .split("\n")
    .flatMap((line) => /^\s{0,400}"plaintext": (".*"),?$/.exec(line)?.[1] ?? [])
    .flatMap((quoted) => leaves(parsed(String(parsed(quoted)))))
    .map((value) => decodedBase64(value)?.trim() ?? value);
  const isCredential = (value: string): boolean =>
    /^\S{8,512}$/.test(value) && /[^a-z./:_-]/.test(value) && !value.includes("://");
  return [...new Set(values.flatMap((value) => (isCredential(value) ? value : secretsIn(value))))].slice(
    0,
    MAX_STATE_SECRETS,
  );
}

function leaves(value: Json): string[] {
  if (Array.isArray(value)) return value.flatMap(leaves);
  return isObject(value) ? Object.values(value).flatMap(leaves) : [String(value)];
}
