import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { readRepository } from "../../discover/repository.ts";
import { discoverStacks } from "../../discover/stacks.ts";
import { namesIn } from "../../host/files.ts";
import { checkoutRoot } from "../../host/repository.ts";
import { CONFIG_PATH } from "../../model/config.ts";
import { InputError } from "../../model/errors.ts";
import type { JsonObject } from "../../model/source.ts";
import { code, list, plural } from "../../text/prose.ts";
import { loadSettings } from "../job/settings.ts";
import type { ActionStep } from "../job/step.ts";
import { changedFiles, readTrigger, type Trigger } from "../job/trigger.ts";
import { logBreakdown } from "../results/breakdown.ts";
import { setOutputs } from "../results/outputs.ts";

const MOST_MATRIX_JOBS = 256;
/** `actions/download-artifact` lists no more artifacts than this. */
const MOST_STACKS = 1000;
/** The runner hands `expected` to `publish` in one variable, which holds 128 KiB on Linux. */
const MOST_MATRIX_BYTES = 130_000;
const STACK_NAME = /^[\w.-]+(?:\/[\w.-]+){0,2}$/;

/** Outputs the matrix of the stacks that the change touches. On failure it is empty text, which fails `publish`. */
export async function discoverCommand(step: ActionStep): Promise<boolean> {
  try {
    const batchSize = step.inputs.integer("batch-size", 1, MOST_MATRIX_JOBS);
    const include = await selectStacks(step);
    refuseTooMany(include, batchSize);
    step.log.info(`${plural(include.length, "stack")} to preview`);
    for (const entry of include) step.log.info(`  ${entry["work-dir"]}: ${entry["stack-name"]}`);
    await setOutputs(step, {
      conclusion: "success",
      "has-stacks": String(include.length > 0),
      matrix: JSON.stringify({ include }),
      batches: JSON.stringify(inBatches(include, batchSize ?? MOST_MATRIX_JOBS)),
    });
    return true;
  } catch (error) {
    const reason = logBreakdown(step, error);
    await setOutputs(step, { conclusion: "failure", "has-stacks": "false", matrix: "", batches: "", error: reason });
    return false;
  }
}

async function selectStacks(step: ActionStep): Promise<JsonObject[]> {
  const { inputs, workspace, log } = step;
  const directory = resolve(workspace, inputs.text("work-dir"));
  const checkout = checkoutRoot(directory);
  // With nothing to look at, "no stacks" would pass the gate.
  if (!checkout && namesIn(workspace).length === 0)
    throw new InputError("The workspace is empty. Run `actions/checkout` before `command: discover`.");
  const root = checkout ?? workspace;
  const trigger = await readTrigger(step, checkout);
  const defaultStacks = readDefaultStacks(step);
  inputs.check();
  const { config } = await loadSettings(step, trigger, root);
  const repository = readRepository(root);
  if (!checkout) refuseNestedCheckout(workspace);
  if (repository.isSparse)
    log.warn("The checkout is sparse, so it is not known what each project reads. Every stack is selected.");
  // Settings that could not be read from the base branch may watch any path.
  const changed = config.onlyTightens ? undefined : await changedPaths(step, trigger);
  if (trigger.besideHead && changed?.some((path) => basename(path).startsWith("Pulumi.")))
    throw new InputError(
      `The checkout is not this pull request's head, so the projects and stacks that it adds are not known. Under ${code(step.event)}, set the \`ref\` of \`actions/checkout\`.`,
    );
  const { include, skippedTemplates } = discoverStacks(repository, changed, config, defaultStacks);
  if (skippedTemplates.length > 0)
    log.warn(
      `Nothing is previewed in ${list(skippedTemplates.map(code))}: a project with a \`template\` key and no stack file counts as a template. If it is deployed, remove that key.`,
    );
  return include;
}

function readDefaultStacks({ inputs }: ActionStep): string[] {
  const names = inputs.list("default-stacks");
  const wrong = names.find((name) => !STACK_NAME.test(name));
  if (wrong === undefined) return names;
  throw new InputError(
    `\`default-stacks\` takes names such as \`prod\` or \`acme/prod\`, one on each line or separated by commas, not ${code(wrong)}.`,
  );
}

/** The changed paths start at the repository's root, and would match nothing. */
function refuseNestedCheckout(workspace: string): void {
  const folder = namesIn(workspace).find((name) => existsSync(resolve(workspace, name, ".git")));
  if (folder) throw new InputError(`The checkout is in ${code(folder)}. Set \`work-dir\` to that folder.`);
}

function refuseTooMany(include: JsonObject[], batchSize: number | undefined): void {
  const touched = `This change touches ${include.length} stacks`;
  const narrow = `narrow them with \`discover.exclude\` in ${code(CONFIG_PATH)}`;
  if (include.length > MOST_STACKS || Buffer.byteLength(JSON.stringify({ include })) > MOST_MATRIX_BYTES)
    throw new InputError(
      `${touched}, and one run can check ${MOST_STACKS}, in a matrix of ${MOST_MATRIX_BYTES / 1000} KB. Split the change, or ${narrow}.`,
    );
  if (include.length > MOST_MATRIX_JOBS && batchSize === undefined)
    throw new InputError(
      `${touched}, and a matrix holds ${MOST_MATRIX_JOBS}. Set \`batch-size\` and preview the output \`batches\`, as "More than 256 stacks" in docs/recipes.md shows, or ${narrow}.`,
    );
}

function inBatches(include: JsonObject[], size: number): { include: JsonObject[] }[] {
  return Array.from({ length: Math.ceil(include.length / size) }, (_, index) => ({
    include: include.slice(index * size, (index + 1) * size),
  }));
}

/** Undefined when any file may have changed, which selects every stack. */
async function changedPaths(step: ActionStep, trigger: Trigger): Promise<string[] | undefined> {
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
