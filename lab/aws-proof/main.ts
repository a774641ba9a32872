// npm run prove:aws -- [TYPE...]
// Deploys each trial, makes its change with a real `up`, and checks that the type's row says what happened.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { resourceTypeOf } from "../../src/forecast/types/index.ts";
import { expectedOutcome, type Outcome } from "./expected.ts";
import { type Declaration, ownersOf } from "./owners.ts";
import { nameOf, Stack } from "./stack.ts";
import { TRIALS } from "./trials.ts";

// A step that fails for any other reason proves nothing.
const CONFLICT = /already|exists|duplicate|conflict|in ?use|ConditionalCheckFailed/i;
const GUARD = /protect|not ?empty|final_?snapshot/i;

const types = process.argv.slice(2);
const unknown = types.filter((type) => !TRIALS.some((trial) => trial.type === type));
if (unknown.length > 0) throw new Error(`There is no trial of ${unknown.join(", ")}`);
const trials = TRIALS.filter(({ type }) => types.length === 0 || types.includes(type)).map((trial, index) => {
  const { type, inputs, edits, change } = trial;
  const before: Declaration = { name: `old-${index}`, type, inputs };
  const after = change === "rename" ? { name: `new-${index}`, type, inputs: { ...inputs, ...edits } } : undefined;
  return { ...trial, before, after };
});
const owners = ownersOf(trials);
const stack = new Stack(join(process.env.LAB_SESSION, "proof"));

console.error(`Deploying ${trials.length} trials and ${owners.length} owners`);
const original = [...owners, ...trials.map(({ before }) => before)];
const deployment = stack.up(original);
for (const { name, type } of original)
  if (deployment.errors.has(name)) console.error(`${type} was not deployed: ${deployment.errors.get(name)}`);
// Without this control, an object that the mock reads back wrongly would look lost.
const control = stack.compare(original);
const deployed = new Map(stack.exportState().deployment.resources.map((resource) => [nameOf(resource.urn), resource]));
const fills = trials.flatMap(({ fill }) => fill ?? []);
if (fills.length > 0) execFileSync("mock", [fills.join("\n")]);

console.error("Renaming and removing");
const change = stack.up([...owners, ...trials.flatMap(({ after }) => after ?? [])]);

console.error("Reading what is left");
// The removed resources go back into the state, so that the provider looks for their objects too.
const state = stack.exportState();
const current = new Map(state.deployment.resources.map((resource) => [nameOf(resource.urn), resource]));
const removed = trials.filter(({ after, before }) => !after && change.ops.get(before.name) === "delete");
state.deployment.resources.push(...removed.map(({ before }) => deployed.get(before.name)));
stack.importState(state);
const left = stack.compare([...owners, ...trials.map(({ before, after }) => after ?? before)]);

function outcomeOf({ before, after }: (typeof trials)[number]): Outcome | `no result: ${string}` {
  if (control.ops.get(before.name) !== "same") return "no result: it was not as declared before the change";
  const createError = after && change.errors.get(after.name);
  if (createError) return CONFLICT.test(createError) ? "create fails" : `no result: ${createError}`;
  const deleteError = change.errors.get(before.name);
  if (deleteError) return GUARD.test(deleteError) ? "delete fails" : `no result: ${deleteError}`;
  if (change.ops.get(before.name) !== "delete") return "no result: `up` did not reach its delete";
  const op = left.ops.get((after ?? before).name);
  if (!op) return "no result: it was not read again";
  if (!after) return op === "same" ? "kept" : "deleted";
  if (op !== "same") return "object is lost";
  const [oldId, newId] = [deployed.get(before.name), current.get(after.name)].map(
    ({ id, outputs }) => `${id} ${outputs.arn}`,
  );
  return oldId === newId ? "kept" : "second object";
}

let wrong = 0;
for (const trial of trials) {
  const outputs = deployed.get(trial.before.name)?.outputs ?? {};
  const expected = expectedOutcome(resourceTypeOf(`aws:${trial.type}`), trial, outputs);
  const seen = outcomeOf(trial);
  const title = `${trial.change} ${trial.type}${trial.edits ? ` and change ${Object.keys(trial.edits)}` : ""}`;
  console.log(seen === expected ? `ok    ${title}: ${seen}` : `WRONG ${title}: the row says "${expected}"; ${seen}`);
  if (seen !== expected) wrong++;
}
console.log(`${trials.length - wrong} of ${trials.length} trials went as their rows say`);
process.exitCode = wrong > 0 ? 1 : 0;
