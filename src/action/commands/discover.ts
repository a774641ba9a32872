import { resolve } from "node:path";
import { discoverStacks } from "../../discover/stacks.ts";
import { namesIn } from "../../host/files.ts";
import { checkoutRoot, repositoryFiles } from "../../host/repository.ts";
import { CONFIG_PATH } from "../../model/config.ts";
import { InputError } from "../../model/errors.ts";
import type { JsonObject } from "../../model/source.ts";
import { code, plural } from "../../text/prose.ts";
import { loadSettings } from "../job/settings.ts";
import type { Step } from "../job/step.ts";
import { changedFiles, readTrigger, type Trigger } from "../job/trigger.ts";
import { logBreakdown } from "../results/breakdown.ts";
import { setOutputs } from "../results/outputs.ts";

const MOST_MATRIX_JOBS = 256;

/** Outputs the matrix of the stacks that the change touches. On failure it is empty text, which fails `publish`. */
export async function discoverCommand(step: Step): Promise<boolean> {
  try {
    const include = await selectStacks(step);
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

async function selectStacks(step: Step): Promise<JsonObject[]> {
  const checkout = checkoutRoot(resolve(step.workspace, step.inputs.text("work-dir")));
  // With nothing to look at, "no stacks" would pass the gate.
  if (!checkout && namesIn(step.workspace).length === 0)
    throw new InputError("The workspace is empty. Run `actions/checkout` before `command: discover`.");
  const root = checkout ?? step.workspace;
  const trigger = await readTrigger(step, checkout);
  step.inputs.check();
  const { config } = await loadSettings(step, trigger, root);
  // The base branch's settings could not be read, and may watch any path.
  const changed = config.onlyTightens ? undefined : await changedPaths(step, trigger);
  const { include } = discoverStacks(repositoryFiles(root), changed, config);
  if (include.length <= MOST_MATRIX_JOBS) return include;
  throw new InputError(
    `This change touches ${include.length} stacks, and a matrix holds ${MOST_MATRIX_JOBS}. Narrow them with \`discover.exclude\` in ${code(CONFIG_PATH)}.`,
  );
}

/** Undefined when any file may have changed, which selects every stack. */
async function changedPaths(step: Step, trigger: Trigger): Promise<string[] | undefined> {
  if (!trigger.changes()) return undefined;
  const changes = await changedFiles(trigger);
  if (changes.known && changes.value.complete)
    return changes.value.files.flatMap(({ filename, previous_filename: previous }) =>
      previous ? [filename, previous] : [filename],
    );
  const why = changes.known ? "GitHub lists only some of the changed files." : changes.reason;
  step.log.warn(`${why} Every stack is selected.`);
  return undefined;
}
