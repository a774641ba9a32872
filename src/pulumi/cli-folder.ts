import { realpathSync } from "node:fs";
import { type Env, findExecutable } from "../host/executable.ts";

/** The runner's tool cache, Homebrew, asdf, mise and Pulumi's own installer keep each release in a folder of its name. */
const VERSIONED_FOLDER = /[/\\](?:pulumi|\.pulumi[/\\]versions)[/\\]v?(\d+\.\d+\.\d+)(?:_\d+)?[/\\]/;

/** The version of the CLI on PATH, where its folder tells it. This starts no process. */
export function cliVersionByFolder(env: Env, cwd: string): string | undefined {
  const path = findExecutable("pulumi", env, cwd);
  return path && VERSIONED_FOLDER.exec(realpathSync(path))?.[1];
}
