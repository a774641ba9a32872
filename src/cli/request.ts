import { realpathSync } from "node:fs";
import { join } from "node:path";
import { parseConfig } from "../config/parse.ts";
import { rootOf } from "../evidence/site.ts";
import { readText } from "../host/files.ts";
import { CONFIG_PATH, DEFAULT_CONFIG } from "../model/config.ts";
import { unknown } from "../model/fact.ts";
import type { Request } from "../pipeline/request.ts";
import { RULES } from "../rules/catalog.generated.ts";
import type { Call } from "./arguments.ts";

export function repositoryRoot({ cwd }: Call): string {
  return rootOf(realpathSync(cwd), process.env);
}

export async function requestFor(call: Call): Promise<Request> {
  const { cwd, stack, failOn } = call;
  const settings = readText(join(repositoryRoot(call), CONFIG_PATH));
  const ruleIds = RULES.map((rule) => rule.id);
  const config = settings === undefined ? DEFAULT_CONFIG : await parseConfig(settings, ruleIds);
  return { cwd, stack, failOn, config, env: process.env, job: unknown("it was not run as the action") };
}
