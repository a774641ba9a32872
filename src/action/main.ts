import { logBreakdown } from "./breakdown.ts";
import { diagnose } from "./diagnose.ts";
import { setOutputs } from "./outputs.ts";
import { readStep, type Step } from "./step.ts";

async function passes(step: Step): Promise<boolean> {
  const command = step.inputs.text("command") || "preview";
  try {
    if (command === "discover") return await (await import("./discover.ts")).discover(step);
    if (command === "publish") return await (await import("./publish.ts")).publish(step);
    if (command === "fix") return await (await import("./fix.ts")).fix(step);
    return await diagnose(step, command);
  } catch (error) {
    logBreakdown(step, error);
    await setOutputs(step, { conclusion: "failure" });
    return false;
  }
}

const cancellation = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => cancellation.abort());
const step = readStep(cancellation.signal);
// Until the step says otherwise, an exit is a failure.
process.exitCode = 1;
void passes(step).then((passed) => {
  step.log.obeyCommands();
  // An idle connection to a proxy would keep the process alive.
  process.stdout.write("", () => process.exit(passed ? 0 : 1));
});
