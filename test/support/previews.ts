// Reports of written plans, with the totals that the engine would give.
import { readConfig } from "../../src/pipeline/settings.ts";
import { same, urn } from "./plans.ts";
import { replay } from "./replay.ts";

const STACK = "pulumi:pulumi:Stack";

/** The stack's own step, and its result. */
export function outputs(before, after) {
  const states = { old: { outputs: before }, new: { outputs: after } };
  const metadata = { op: "same", urn: urn(STACK, "shop-prod"), type: STACK, ...states };
  return [same(STACK, "shop-prod", {}), { resOutputsEvent: { planning: true, metadata } }];
}

/** `settings` is the text of the team's file. The rest of the options go into the pipeline's request. */
export async function reportOf(
  steps,
  { files = {}, directory = ".", stack = "prod", settings = undefined, ...request } = {},
) {
  const resourceChanges = {};
  for (const { op } of steps.flat().flatMap((event) => event.resourcePreEvent?.metadata ?? []))
    if (!op.includes("-")) resourceChanges[op] = (resourceChanges[op] ?? 0) + 1;
  const events = [...steps.flat(), { summaryEvent: { resourceChanges } }, { cancelEvent: {} }];
  const entry = { directory, files, stack, events, exitCode: 0 };
  return (await replay(entry, { request: { config: readConfig(settings), ...request } })).report;
}
