import { Readable } from "node:stream";
import { withPrivateFolder } from "../host/files.ts";
import type { Env } from "../host/process.ts";
import type { Report } from "../model/report.ts";
import { explain, type PreviewRequest, preview } from "../pipeline.ts";
import type { Inputs } from "./inputs.ts";
import { programEnv, type Step } from "./step.ts";

type Request = Omit<PreviewRequest, "args" | "verify" | "output" | "progress">;

/** Inputs of pulumi/actions, and the arguments that they become. */
const SWITCHES = {
  "expect-no-changes": "--expect-no-changes",
  refresh: "--refresh",
  diff: "--diff",
  "exclude-dependents": "--exclude-dependents",
  "target-dependents": "--target-dependents",
  "log-flow": "--logflow",
  debug: "--debug",
  "suppress-outputs": "--suppress-outputs",
  "suppress-progress": "--suppress-progress",
};
const LISTS = {
  replace: "--replace",
  exclude: "--exclude",
  target: "--target",
  policyPacks: "--policy-pack",
  policyPackConfigs: "--policy-pack-config",
};

function previewArguments(inputs: Inputs): string[] {
  const values = {
    "--message": inputs.text("message"),
    "--parallel": inputs.integer("parallel"),
    "--save-plan": inputs.text("plan"),
    "--color": inputs.choice("color", ["always", "never", "raw", "auto"]),
    "--verbose": inputs.integer("log-verbosity"),
  };
  return [
    ...Object.entries(SWITCHES).flatMap(([name, flag]) => (inputs.flag(name) ? [flag] : [])),
    ...Object.entries(LISTS).flatMap(([name, flag]) => inputs.list(name).flatMap((item) => [flag, item])),
    ...Object.entries(values).flatMap(([flag, value]) => (value ? [flag, String(value)] : [])),
    ...(inputs.text("log-verbosity") ? ["--logtostderr"] : []),
  ];
}

/** Sets up what the inputs ask for, and previews. */
export function previewStack(step: Step, request: Request): Promise<Report> {
  const { inputs, log } = step;
  const args = previewArguments(inputs);
  const upsert = inputs.flag("upsert");
  const limits = { timeoutMs: inputs.milliseconds("timeout"), verifyTimeoutMs: inputs.milliseconds("verify-timeout") };
  const verify = inputs.flag("verify", true);
  inputs.check();

  const work = async (scratch: string): Promise<Report> => {
    if (inputs.text("pulumi-version") || inputs.text("pulumi-version-file"))
      await (await import("./install.ts")).installPulumi(step);
    const run = { ...request, ...limits, env: { ...programEnv(), ...backendEnv(inputs, scratch) } };
    if (upsert || inputs.text("config-map")) {
      const prepared = await (await import("./prepare.ts")).prepareStack(step, { ...run, scratch, upsert });
      if ("log" in prepared)
        return explain({ ...run, log: Readable.from([prepared.log]), exitCode: prepared.exitCode });
      args.push(...prepared.args);
    }
    return preview({ ...run, args, verify, output: log.stream, progress: (text) => log.info(text) });
  };
  return log.group("pulumi preview", () => withPrivateFolder(work));
}

/** `pulumi login` would leave the backend, and the token, to every later step and job on this machine. */
function backendEnv(inputs: Inputs, scratch: string): Env {
  const url = inputs.text("cloud-url");
  if (!url) return {};
  return { PULUMI_BACKEND_URL: url, ...(process.env.PULUMI_ACCESS_TOKEN && { PULUMI_CREDENTIALS_PATH: scratch }) };
}
