import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { rootOf } from "../evidence/checkout.ts";
import { readText } from "../host/files.ts";
import { CONFIG_PATH } from "../model/config.ts";
import { unknown } from "../model/fact.ts";
import type { Request } from "../pipeline/request.ts";
import { MISNAMED_NOTICE, MISNAMED_PATH, readConfig } from "../pipeline/settings.ts";
import type { Call } from "./arguments.ts";

export function repositoryRoot({ cwd }: Call): string {
  return rootOf(realpathSync(cwd), process.env);
}

export function requestFor(call: Call): Request {
  const { cwd, stack, failOn, planDetails } = call;
  const root = repositoryRoot(call);
  const config = readConfig(readText(join(root, CONFIG_PATH)));
  const notices = existsSync(join(root, MISNAMED_PATH)) ? [MISNAMED_NOTICE] : [];
  return {
    cwd,
    stack,
    failOn,
    planDetails,
    config,
    notices,
    env: process.env,
    job: unknown("it was not run as the action"),
  };
}
