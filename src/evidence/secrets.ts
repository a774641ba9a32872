import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { readText } from "../host/files.ts";
import type { Job } from "../model/evidence.ts";
import { type Fact, knownValue } from "../model/fact.ts";
import { secretsIn } from "../secrets/credentials.ts";
import type { Checkout } from "./checkout.ts";

/** The secrets that the environment points at, or holds under a name that does not give them away. */
export function ambientSecrets({ env, cwd, files }: Checkout, job: Fact<Job>): string[] {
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
  const mapped = [
    ...workflow.matchAll(/\b(\w{1,100})["']?: (?:[^\n:]|:(?! )){0,200}\$\{\{[^}\n]{0,100}\bsecrets[.[]/g),
  ];
  return [
    ...documents.map(read).flatMap(secretsIn),
    ...bare.map(read),
    ...mapped.map(([, name = ""]) => env[name] ?? ""),
  ];
}
