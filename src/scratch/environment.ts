import { resolve } from "node:path";
import type { Checkout } from "../evidence/checkout.ts";
import type { Env } from "../host/process.ts";
import { knownValue } from "../model/fact.ts";
import { relocated, type ScratchCopy } from "./copy.ts";

/** The environment for Pulumi and the package managers in the copy. */
export function scratchEnv(original: Checkout, copy: ScratchCopy): Env {
  const moved = Object.entries(original.env).map(([name, value]) => [
    name,
    value && relocated(value, original.root, copy.root),
  ]);
  return { ...Object.fromEntries(moved), ...pinnedBackend(original) };
}

/** A relative file backend would name another folder from the copy. */
function pinnedBackend({ env, project, cwd }: Checkout): Env {
  const url = env.PULUMI_BACKEND_URL || knownValue(project)?.backendUrl;
  const [, path, query = ""] = /^file:\/\/(?![/~]|[A-Za-z]:)([^?]*)(.*)/.exec(url ?? "") ?? [];
  return path === undefined ? {} : { PULUMI_BACKEND_URL: `file://${resolve(cwd, path)}${query}` };
}
