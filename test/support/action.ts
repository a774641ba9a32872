import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { parse } from "yaml";
import { ROOT } from "./cases.ts";
import type { StandIn } from "./github/server.ts";
import { DIST } from "./lab.ts";

export const ACTION: { inputs: Record<string, { default?: string }>; outputs: Record<string, object> } = parse(
  readFileSync(join(ROOT, "action.yml"), "utf8"),
);

export interface ActionCall {
  /** The step's `with:`. */
  inputs?: Record<string, string | number | boolean>;
  /** By default, a new checkout of the pull request's test merge commit. */
  workspace?: string;
  /** By default, `pull_request` as the stand-in's pull request is now. `sha` is `GITHUB_SHA`. */
  event?: { name: string; payload: object; sha?: string };
  /** Undefined unsets a variable. */
  env?: Record<string, string | undefined>;
  onStart?(process: ChildProcess): void;
}

export function pullRequestEvent(github: StandIn, name = "pull_request") {
  return { name, payload: { action: "synchronize", pull_request: github.pull }, sha: github.merge };
}

/** Runs the built action as the runner would, and reads its effects as the runner would. */
export async function runAction(github: StandIn, step: ActionCall = {}) {
  const { event = pullRequestEvent(github), workspace = github.checkout() } = step;
  const runner = mkdtempSync(join(github.scratch, "runner-"));
  const file = (name: string, content = "") => {
    writeFileSync(join(runner, name), content);
    return join(runner, name);
  };
  const temp = join(runner, "temp");
  mkdirSync(temp);
  const env = {
    ...Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !/^(?:GITHUB|RUNNER|INPUT|ACTIONS)_/.test(name)),
    ),
    ...github.env,
    ...inputVariables(github, step.inputs ?? {}),
    ACTIONS_RUNTIME_TOKEN: "runtime-token-of-this-job",
    GITHUB_ACTIONS: "true",
    GITHUB_ACTION: "doctor",
    GITHUB_ACTOR: "contributor",
    GITHUB_JOB: "preview",
    GITHUB_RUN_ID: String(github.nextId()),
    GITHUB_RUN_ATTEMPT: "1",
    GITHUB_WORKFLOW_REF: `${github.env.GITHUB_REPOSITORY}/.github/workflows/preview.yml@refs/heads/main`,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: file("event.json", JSON.stringify(event.payload)),
    GITHUB_SHA: event.sha ?? github.base,
    GITHUB_WORKSPACE: workspace,
    GITHUB_OUTPUT: file("output"),
    GITHUB_ENV: file("env"),
    GITHUB_PATH: file("path"),
    GITHUB_STATE: file("state"),
    GITHUB_STEP_SUMMARY: file("summary"),
    RUNNER_TEMP: temp,
    RUNNER_TOOL_CACHE: join(github.scratch, "tools"),
    ...step.env,
  };
  const firstRequest = github.requests.length;
  const started = performance.now();
  const child = spawn(process.execPath, [join(DIST, "index.js")], {
    cwd: workspace,
    env,
    stdio: ["ignore", "pipe", "pipe"],
  });
  step.onStart?.(child);
  const [stdout, stderr, [exitCode]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  const milliseconds = performance.now() - started;

  if (github.violations.length > 0) throw new Error(`GitHub would not accept:\n${github.violations.join("\n")}`);
  const outputs = readOutputs(readFileSync(env.GITHUB_OUTPUT, "utf8"));
  const undeclared = Object.keys(outputs).filter((name) => !(name in ACTION.outputs));
  if (undeclared.length > 0) throw new Error(`action.yml does not declare the outputs ${undeclared.join(", ")}`);
  const summary = readFileSync(env.GITHUB_STEP_SUMMARY, "utf8");
  if (Buffer.byteLength(summary) > 1024 * 1024) throw new Error("The runner drops a summary of more than 1 MiB");
  const commands = readCommands(stdout + stderr);
  const stored = (name: string) =>
    existsSync(outputs[name] ?? "") ? readFileSync(outputs[name] as string, "utf8") : undefined;
  return {
    exitCode: exitCode as number | null,
    /** Both streams, with nothing masked. */
    log: stdout + stderr,
    commands,
    annotations: commands.filter(({ name }) => ["error", "warning", "notice"].includes(name)),
    warnings: commands.filter(({ name }) => name === "warning").map(({ message }) => message),
    errors: commands.filter(({ name }) => name === "error").map(({ message }) => message),
    outputs,
    summary,
    report: JSON.parse(stored("report-path") ?? "null"),
    patch: stored("patch-path"),
    addedPath: readFileSync(env.GITHUB_PATH, "utf8").trim(),
    /** The API requests that this step made. */
    requests: github.requests.slice(firstRequest),
    workspace,
    temp,
    milliseconds,
  };
}

function inputVariables(github: StandIn, given: NonNullable<ActionCall["inputs"]>) {
  const undeclared = Object.keys(given).filter((name) => !(name in ACTION.inputs));
  if (undeclared.length > 0) throw new Error(`action.yml does not declare the inputs ${undeclared.join(", ")}`);
  // The mirror is always set, so that no test can download from Pulumi's own host.
  const values = { "github-token": github.token, "pulumi-mirror": `${github.url}/files`, ...given };
  return Object.fromEntries(
    Object.entries(ACTION.inputs).map(([name, input]) => [
      `INPUT_${name.toUpperCase()}`,
      String(values[name as keyof typeof values] ?? input.default ?? ""),
    ]),
  );
}

function readOutputs(content: string): Record<string, string> {
  return Object.fromEntries(
    [...content.matchAll(/^([\w-]+)<<(\S+)\n(.*?)\n\2$/gms)].map(([, name, , value]) => [name, value]),
  );
}

/** The runner's rules: `::name::` after white space, `##[name]` anywhere, and neither while commands are stopped. */
export function readCommands(log: string) {
  const commands: { name: string; properties: Record<string, string>; message: string }[] = [];
  const unescaped = (value: string) => value.replace(/%(?:0D|0A|3A|2C|25)/g, decodeURIComponent);
  let stoppedBy: string | undefined;
  for (const line of log.split(/\r\n?|\n/)) {
    const [, name, properties = "", message = ""] =
      /^\s*::([^\s:]+)(?: (.*?))?::(.*)/.exec(line) ?? /##\[([^\s\]]+)(?: (.*?))?\](.*)/.exec(line) ?? [];
    if (stoppedBy !== undefined) stoppedBy = name === stoppedBy ? undefined : stoppedBy;
    else if (name === "stop-commands") stoppedBy = message;
    else if (name) {
      const pairs = [...properties.matchAll(/(\w+)=([^,]*)/g)].map(([, key, value = ""]) => [key, unescaped(value)]);
      commands.push({ name, properties: Object.fromEntries(pairs), message: unescaped(message).slice(0, 4096) });
    }
  }
  return commands;
}
