import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { readText } from "../host/files.ts";
import { runProcess } from "../host/process.ts";
import type { Job } from "../model/evidence.ts";
import { type Fact, knownValue } from "../model/fact.ts";
import { isObject, type Json } from "../model/source.ts";
import { flagValue } from "../pulumi/arguments.ts";
import { stackFilePath } from "../pulumi/project.ts";
import { secretsIn } from "../text/redact.ts";
import type { Site } from "./site.ts";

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
 * Pulumi masks secret configuration only where it is printed exactly, so its base64 form gets through. Asking for the
 * values costs a process, which is spent only on a stack that has some.
 */
export async function configSecrets(site: Site, stack: string | undefined, args: string[]): Promise<string[]> {
  if (!site.project.known || stack === undefined) return [];
  const configFile = flagValue(args, "--config-file");
  const text = configFile
    ? readText(resolve(site.cwd, configFile))
    : site.files.read(stackFilePath(site.project.value, stack));
  if (!/secure["']?:|^environment:/m.test(text ?? "")) return [];
  const { stdout } = await runProcess(
    "pulumi",
    [
      "config",
      "--json",
      "--show-secrets",
      "--non-interactive",
      `--stack=${stack}`,
      ...(configFile ? [`--config-file=${configFile}`] : []),
    ],
    { cwd: site.cwd, env: { ...site.env, PULUMI_SKIP_UPDATE_CHECK: "true" }, timeoutMs: 30_000 },
  );
  try {
    return Object.values(JSON.parse(stdout) as Record<string, { secret?: boolean; value?: string; objectValue?: Json }>)
      .filter((entry) => entry.secret)
      .flatMap((entry) => leaves(entry.objectValue ?? entry.value ?? null));
  } catch {
    // What Pulumi cannot decrypt, the program never saw.
    return [];
  }
}

function leaves(value: Json): string[] {
  if (Array.isArray(value)) return value.flatMap(leaves);
  return isObject(value) ? Object.values(value).flatMap(leaves) : [String(value)];
}
