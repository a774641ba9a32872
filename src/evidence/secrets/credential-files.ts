import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import { namesIn, readText } from "../../host/files.ts";
import type { Env } from "../../host/process.ts";
import { readSettingsFile } from "../../parse/settings-file.ts";
import { secretsIn } from "../../secrets/credentials.ts";
import { isSecretName } from "../../secrets/names.ts";
import { randomWordsIn } from "../../secrets/random.ts";
import type { Checkout } from "../checkout.ts";

/** The secrets in the files that providers log in with, and in those that the workflow writes secrets to. */
export function secretsInFiles({ env, cwd, root }: Checkout, written: string[]): string[] {
  const read = (path: string | undefined, from = cwd): string => (path && readText(resolve(from, path))?.trim()) || "";
  const named = Object.keys(env).filter((name) => namesSecretFile(name, env[name] ?? ""));
  const holdingSecrets = [
    ...named.map((name) => read(env[name])),
    ...written.flatMap((path) => [cwd, root].map((from) => read(expanded(path, env), from))),
  ];
  return [...loginFiles(env).flatMap((path) => credentialsIn(read(path))), ...holdingSecrets.flatMap(secretsInFile)];
}

/** Whether a variable points at a file that holds a secret, as `PULUMI_CONFIG_PASSPHRASE_FILE` does. */
export function namesSecretFile(name: string, value: string): boolean {
  const holds = /^(.+?)(?:_FILE|_PATH|_FILE_OVERRIDE){1,2}$/.exec(name)?.[1];
  return holds ? isSecretName(holds) : isSecretName(name) && isAbsolute(value) && existsSync(value);
}

function loginFiles(env: Env): (string | undefined)[] {
  const home = env.HOME ?? env.USERPROFILE;
  const inHome = (path: string): string | undefined => home && join(home, path);
  const within = (folder: string | undefined, ...names: string[]): string[] =>
    folder ? names.map((name) => join(folder, name)) : [];
  const allIn = (folder: string | undefined): string[] => within(folder, ...(folder ? namesIn(folder) : []));
  const awsProfiles = env.AWS_CONFIG_FILE ?? inHome(".aws/config");
  // A cached login is used only through a profile.
  const awsCaches = existsSync(awsProfiles ?? "") ? [".aws/sso/cache", ".aws/cli/cache", ".aws/login/cache"] : [];
  const gcloud = env.CLOUDSDK_CONFIG ?? (env.APPDATA ? join(env.APPDATA, "gcloud") : inHome(".config/gcloud"));
  const azure = env.AZURE_CONFIG_DIR ?? inHome(".azure");
  return [
    ...(env.KUBECONFIG?.split(delimiter) ?? [inHome(".kube/config")]),

    env.AWS_SHARED_CREDENTIALS_FILE ?? inHome(".aws/credentials"),
    awsProfiles,
    ...awsCaches.map(inHome).flatMap(allIn),

    env.GOOGLE_APPLICATION_CREDENTIALS,
    // It holds either a key or the path of one.
    env.GOOGLE_CREDENTIALS,
    ...within(gcloud, "application_default_credentials.json"),
    ...within(gcloud, "legacy_credentials")
      .flatMap(allIn)
      .flatMap((account) => within(account, "adc.json")),

    ...within(azure, "msal_token_cache.json", "service_principal_entries.json", "accessTokens.json"),
    env.AZURE_AUTH_LOCATION,

    ...within(env.PULUMI_CREDENTIALS_PATH ?? env.PULUMI_HOME ?? inHome(".pulumi"), "credentials.json"),
    ...within(env.DOCKER_CONFIG ?? inHome(".docker"), "config.json"),
    env.HELM_REGISTRY_CONFIG ?? inHome(".config/helm/registry/config.json"),
  ];
}

/** In JSON, YAML or INI. */
function credentialsIn(text: string): string[] {
  const settings = readSettingsFile(text).filter(([name]) => isSecretName(name));
  return [...secretsIn(text), ...settings.map(([, value]) => value)];
}

/** One of several lines may be a manifest with one secret in it, so its ordinary lines stay readable. */
export function secretsInFile(text: string): string[] {
  return text.trim().includes("\n") ? [...credentialsIn(text), ...randomWordsIn(text)] : [text];
}

/** A path as the step's shell has read it. */
function expanded(path: string, env: Env): string {
  return path
    .replace(/^~/, "$HOME")
    .replace(/\$\{\{ {0,5}(runner|github|env)\.(\w+) {0,5}\}\}/g, (_, context: string, name: string) =>
      context === "env" ? `\${${name}}` : `\${${context}_${name}}`.toUpperCase(),
    )
    .replace(/\$\{?(\w+)\}?/g, (variable, name: string) => env[name] ?? variable);
}
