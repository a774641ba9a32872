import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { readChunks } from "../../host/files.ts";
import { InputError } from "../../model/errors.ts";
import { explain } from "../../pipeline/explain.ts";
import { code } from "../../text/prose.ts";
import { checkStack } from "../check-stack.ts";
import { pipelineRequest } from "../job/pipeline-request.ts";
import type { ActionStep } from "../job/step.ts";

/** Reports on the saved output of another step's Pulumi command. */
export function explainCommand(step: ActionStep): Promise<boolean> {
  return checkStack(step, async ({ checkout, trigger }) => {
    const request = await pipelineRequest(step, trigger, checkout);
    const exitCode = step.inputs.integer("exit-code");
    step.inputs.check();
    if (!existsSync(checkout.cwd))
      throw new InputError(`\`work-dir\` is ${code(checkout.directory)}, and there is no such directory.`);
    const [log, events] = [fileNamedBy(step, "log-file"), fileNamedBy(step, "events-file")];
    if (!log && !events) throw new InputError("`command: explain` needs `log-file`, `events-file` or both.");
    return explain({
      ...request,
      log: log ? readChunks(log) : undefined,
      events: events ? readChunks(events) : undefined,
      exitCode,
    });
  });
}

function fileNamedBy({ inputs, workspace }: ActionStep, input: string): string | undefined {
  const name = inputs.text(input);
  if (!name) return undefined;
  const path = resolve(workspace, name);
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return path;
  throw new InputError(`${code(input)} is ${code(name)}, and there is no such file.`);
}
