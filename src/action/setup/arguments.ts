import type { Inputs } from "../job/inputs.ts";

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

export function previewArguments(inputs: Inputs): string[] {
  const values = {
    "--message": inputs.text("message"),
    "--parallel": inputs.integer("parallel", 0),
    "--save-plan": inputs.text("plan"),
    "--color": inputs.choice("color", ["always", "never", "raw", "auto"]),
    "--verbose": inputs.integer("log-verbosity", 0),
  };
  return [
    ...Object.entries(SWITCHES).flatMap(([name, flag]) => (inputs.flag(name) ? [flag] : [])),
    ...Object.entries(LISTS).flatMap(([name, flag]) => inputs.list(name).flatMap((item) => [flag, item])),
    ...Object.entries(values).flatMap(([flag, value]) => (value || value === 0 ? [flag, String(value)] : [])),
    ...(inputs.text("log-verbosity") ? ["--logtostderr"] : []),
  ];
}
