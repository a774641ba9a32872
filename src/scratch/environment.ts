import { join, resolve } from "node:path";
import { managedEnvironment } from "../ecosystems/managers/python/environment.ts";
import { without } from "../ecosystems/managers/shared/tool.ts";
import { escapes } from "../ecosystems/workspace.ts";
import type { Checkout } from "../evidence/checkout.ts";
import type { Env } from "../host/process.ts";
import { knownValue } from "../model/fact.ts";
import { relocated, type ScratchCopy } from "./copy.ts";

/** The environment for Pulumi and the package managers in the copy. */
export function scratchEnv(original: Checkout, copy: ScratchCopy): Env {
  const env = without({ ...original.env, ...poetryEnvironment(original, copy) }, /^PULUMI_(?:VCS|GIT)_/);
  const moved = Object.entries(env).map(([name, value]) => [name, value && relocated(value, original.root, copy.root)]);
  return {
    ...Object.fromEntries(moved),
    ...pinnedBackend(original),
    // Otherwise Pulumi Cloud is told the pull request's number, and its GitHub app shows this plan as the pull request's.
    PULUMI_DISABLE_CI_DETECTION: "1",
    // Pulumi runs `git status`, which in the copy of a linked worktree would rewrite the user's index.
    GIT_OPTIONAL_LOCKS: "0",
  };
}

/** Whether Pulumi would run a uv or Poetry environment that is the user's. `uv sync` would point it at the copy. */
export function usesOutsideEnvironment(inCopy: Checkout, copy: ScratchCopy): boolean {
  const folder = managedEnvironmentOf(inCopy)?.folder;
  return folder !== undefined && escapes(copy.folder, folder);
}

function managedEnvironmentOf(checkout: Checkout): ReturnType<typeof managedEnvironment> {
  const project = knownValue(checkout.project);
  return project && managedEnvironment({ ...checkout, project });
}

/** Poetry finds its environment by the project's path, so for a copy it would make a new one in the user's cache. */
function poetryEnvironment(original: Checkout, copy: ScratchCopy): Env {
  const managed = managedEnvironmentOf(original);
  if (managed?.tool !== "poetry") return {};
  return { VIRTUAL_ENV: managed.folder, POETRY_VIRTUALENVS_PATH: join(copy.tools, "poetry") };
}

/** A relative file backend would name another folder from the copy. */
function pinnedBackend({ env, project, cwd }: Checkout): Env {
  const url = env.PULUMI_BACKEND_URL || knownValue(project)?.backendUrl;
  const [, path, query = ""] = /^file:\/\/(?![/~]|[A-Za-z]:)([^?]*)(.*)/.exec(url ?? "") ?? [];
  return path === undefined ? {} : { PULUMI_BACKEND_URL: `file://${resolve(cwd, path)}${query}` };
}
