import { resolve } from "node:path";
import { discoverStacks } from "../evidence/discover.ts";
import { namesIn } from "../host/files.ts";
import { checkoutRoot, repositoryFiles } from "../host/repository.ts";
import { InputError } from "../model/errors.ts";
import { plural } from "../text/prose.ts";
import { logBreakdown } from "./breakdown.ts";
import { loadConfig } from "./config.ts";
import { setOutputs } from "./outputs.ts";
import type { Step } from "./step.ts";
import { changesOrReason, type Subject, subjectOf } from "./subject.ts";

const MOST_MATRIX_JOBS = 256;

/** Outputs the matrix of the stacks that the change touches. On failure it is empty text, which fails `publish`. */
export async function discover(step: Step): Promise<boolean> {
  try {
    const root = checkoutRoot(resolve(step.workspace, step.inputs.text("work-dir")));
    // With nothing to look at, "no stacks" would pass the gate.
    if (!root && namesIn(step.workspace).length === 0)
      throw new InputError("The workspace is empty. Run `actions/checkout` before `command: discover`.");
    const subject = await subjectOf(step, root);
    step.inputs.check();
    const { config } = await loadConfig(step, subject, root ?? step.workspace);
    const { include } = discoverStacks(
      repositoryFiles(root ?? step.workspace),
      await changedPaths(step, subject),
      config,
    );
    if (include.length > MOST_MATRIX_JOBS) {
      throw new InputError(
        `This change touches ${include.length} stacks, and a matrix holds ${MOST_MATRIX_JOBS}. Narrow them with \`discover.exclude\` in \`.github/preview-doctor.yml\`.`,
      );
    }
    step.log.info(`${plural(include.length, "stack")} to preview`);
    for (const entry of include) step.log.info(`  ${entry["work-dir"]}: ${entry["stack-name"]}`);
    await setOutputs(step, {
      conclusion: "success",
      "has-stacks": String(include.length > 0),
      matrix: JSON.stringify({ include }),
    });
    return true;
  } catch (error) {
    logBreakdown(step, error);
    await setOutputs(step, { conclusion: "failure", "has-stacks": "false", matrix: "" });
    return false;
  }
}

/** Undefined when any file may have changed, which selects every stack. */
async function changedPaths(step: Step, subject: Subject): Promise<string[] | undefined> {
  if (!subject.changes()) return undefined;
  const changes = await changesOrReason(subject);
  if (typeof changes !== "string" && changes.complete)
    return changes.files.flatMap((file) => [
      file.filename,
      ...(file.previous_filename ? [file.previous_filename] : []),
    ]);
  step.log.warn(
    `${typeof changes === "string" ? changes : "GitHub lists only some of the changed files."} Every stack is selected.`,
  );
  return undefined;
}
