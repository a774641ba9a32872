import { trustCheckoutsIn } from "../host/repository.ts";
import { InputError } from "../model/errors.ts";
import { code } from "../text/prose.ts";
import { checkStack } from "./check-stack.ts";
import { discoverCommand } from "./commands/discover.ts";
import { explainCommand } from "./commands/explain.ts";
import { fixCommand } from "./commands/fix.ts";
import { previewCommand } from "./commands/preview.ts";
import { publishCommand } from "./commands/publish.ts";
import { rejectUnreadInputs } from "./job/command-inputs.ts";
import { type ActionStep, readStep } from "./job/step.ts";
import { logBreakdown } from "./results/breakdown.ts";
import { setOutputs } from "./results/outputs.ts";

const PULUMI_ACTIONS_COMMANDS = ["up", "update", "refresh", "destroy", "output"];

/** Each command gives true when the step passes. */
function runCommand(step: ActionStep): Promise<boolean> {
  const command = step.inputs.text("command") || "preview";
  rejectUnreadInputs(step.inputs, command);
  switch (command) {
    case "preview":
      return previewCommand(step);
    case "explain":
      return explainCommand(step);
    case "discover":
      return discoverCommand(step);
    case "publish":
      return publishCommand(step);
    case "fix":
      return fixCommand(step);
    default:
      // It fails as a stack does, so that the stack's last comment does not stay green.
      return checkStack(step, () => Promise.reject(unknownCommand(command)));
  }
}

function unknownCommand(command: string): InputError {
  return new InputError(
    PULUMI_ACTIONS_COMMANDS.includes(command)
      ? `Preview Doctor only previews, so it has no ${code(`command: ${command}`)}. Run that in a step of its own, save its log to a file, and report on it with \`command: explain\` and \`log-file\`.`
      : `\`command\` must be \`preview\`, \`explain\`, \`discover\`, \`publish\` or \`fix\`, not ${code(command)}.`,
  );
}

async function main(): Promise<void> {
  // Until the step says otherwise, an exit is a failure.
  process.exitCode = 1;
  const cancellation = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]) process.on(signal, () => cancellation.abort());
  const step = readStep(cancellation.signal);
  trustCheckoutsIn(step.workspace);
  const passed = await runCommand(step).catch(async (error: unknown) => {
    logBreakdown(step, error);
    await setOutputs(step, { conclusion: "failure" });
    return false;
  });
  step.log.obeyCommands();
  // An idle connection to a proxy would keep the process alive.
  process.stdout.write("", () => process.exit(passed ? 0 : 1));
}

void main();
