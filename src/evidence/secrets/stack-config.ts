import { join, resolve } from "node:path";
import { namesIn, readText, withPrivateFolder } from "../../host/files.ts";
import type { Env } from "../../host/process.ts";
import { knownValue } from "../../model/fact.ts";
import { type Run, SECRET_VALUE } from "../../model/run.ts";
import { isObject, type Json, type JsonObject, stringAt, valueAt } from "../../model/source.ts";
import { parseJson } from "../../parse/json.ts";
import { readYaml } from "../../parse/yaml.ts";
import { flagValue } from "../../pulumi/arguments.ts";
import { stackFilePath } from "../../pulumi/project.ts";
import { environmentVariablesIn, secretsInConfig } from "../../secrets/stack-values.ts";
import { type Checkout, hasProjectFile } from "../checkout.ts";
import { secretsInFile } from "./credential-files.ts";
import { readOrigins } from "./workflow.ts";

/** Runs a Pulumi command on the stack, with these variables added, and gives its stdout. */
export type AskPulumi = (words: string[], variables?: Env) => Promise<string>;

/** What a stack's file says, without Pulumi's help. */
export interface StackConfig {
  /** `unreadable` also covers what Pulumi reads and this does not, such as a project file in UTF-16. */
  file: "read" | "absent" | "unreadable";
  /** By their full keys. A secret is `{ secure: ... }`. */
  values: JsonObject;
  hasSecureValue: boolean;
  importsEnvironment: boolean;
  /** The arguments that point Pulumi at the same file. */
  args: string[];
}

export function readStackConfig(checkout: Checkout, stack: string, previewArgs: string[]): StackConfig {
  const path = flagValue(previewArgs, "--config-file");
  const project = knownValue(checkout.project);
  const text = path
    ? readText(resolve(checkout.cwd, path))
    : project && checkout.files.read(stackFilePath(project, stack));
  const yaml = readYaml(text ?? "");
  const settings = yaml.ok ? yaml.value[0]?.value : undefined;
  const config = valueAt(settings, "config");
  const fullKey = (key: string): string => (key.includes(":") ? key : `${project?.name}:${key}`);
  return {
    file: !project || !yaml.ok ? "unreadable" : text === undefined ? "absent" : "read",
    values: Object.fromEntries(
      Object.entries(isObject(config) ? config : {}).map(([key, value]) => [fullKey(key), value]),
    ),
    hasSecureValue: /secure["']?:/.test(text ?? ""),
    importsEnvironment: valueAt(settings, "environment") !== undefined,
    args: path ? [`--config-file=${path}`] : [],
  };
}

/** The secrets in a stack's configuration and in its ESC environments. */
export async function configSecrets(
  checkout: Checkout,
  config: StackConfig,
  run: Run,
  ask: AskPulumi,
): Promise<string[]> {
  if (!hasProjectFile(checkout)) return [];
  const list: AskPulumi = (flags, variables) => ask(["config", ...flags, ...config.args], variables);
  const hasEnvironment = mayHaveEnvironment(checkout, config, run);
  const [json, variables] = await Promise.all([
    hasEnvironment || mayHaveSecretValue(config, run) ? list(["--json", "--show-secrets"]) : "",
    hasEnvironment ? escSecrets(list) : [],
  ]);
  // The run's own copy of a structured value has `[secret]` in place of each secret field.
  const inClear = (key: string): Json[] => [config.values[key] ?? null, (parseJson(run.config[key]) ?? null) as Json];
  return [...secretsInConfig(json, inClear), ...variables, ...setFromWorkflowSecrets(checkout, config)];
}

function mayHaveSecretValue({ file, hasSecureValue, values }: StackConfig, run: Run): boolean {
  if (hasSecureValue || file === "unreadable" || (file === "absent" && run.outcome !== "passed")) return true;
  return Object.entries(run.config).some(([key, value]) => value.includes(SECRET_VALUE) && values[key] === undefined);
}

/** Pulumi Cloud can hold a stack's configuration in an environment. The stack then needs no file, and one is ignored. */
function mayHaveEnvironment(checkout: Checkout, { file, importsEnvironment }: StackConfig, { messages }: Run): boolean {
  if (importsEnvironment || messages.some(({ text }) => text.includes("this stack uses remote config"))) return true;
  return file !== "read" && messages.length > 0 && usesPulumiCloud(checkout);
}

function usesPulumiCloud({ env, project }: Checkout): boolean {
  const home = env.PULUMI_CREDENTIALS_PATH ?? env.PULUMI_HOME ?? join(env.HOME ?? env.USERPROFILE ?? "", ".pulumi");
  const loggedIn = stringAt(parseJson(readText(join(home, "credentials.json"))), "current");
  const url = env.PULUMI_BACKEND_URL || knownValue(project)?.backendUrl || loggedIn;
  return url ? /^https?:/.test(url) : Boolean(env.PULUMI_ACCESS_TOKEN);
}

/**
 * Only the table lists an environment's variables, and only a second one, with secrets hidden, tells which are secret.
 * Each call writes the environment's `files` to the temporary folder and leaves them there.
 */
function escSecrets(list: AskPulumi): Promise<string[]> {
  return withPrivateFolder(async (folder) => {
    const temporary = { TMPDIR: folder, TMP: folder };
    const shown = environmentVariablesIn(await list(["--show-secrets"], temporary));
    if (shown.size === 0) return [];
    const hidden = environmentVariablesIn(await list(["--open"], temporary));
    const files = namesIn(folder).filter((name) => name.startsWith("esc-"));
    const secret = [...shown].filter(([name, value]) => hidden.get(name) !== value && !value.startsWith(folder));
    return [
      ...secret.map(([, value]) => value),
      ...files.flatMap((name) => secretsInFile(readText(join(folder, name)) ?? "")),
    ];
  });
}

/** An earlier step may have run `pulumi config set` on one of the workflow's secrets, without `--secret`. */
function setFromWorkflowSecrets(checkout: Checkout, { values }: StackConfig): string[] {
  if (Object.keys(values).length === 0) return [];
  const origins = readOrigins(checkout);
  return Object.entries(values).flatMap(([key, value]) =>
    [key, key.slice(key.indexOf(":") + 1)].flatMap((name) => {
      const origin = typeof value === "object" ? undefined : origins.of("config", name, String(value));
      return origin?.kind === "secret" ? origin.parts : [];
    }),
  );
}
