import { mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { install } from "../ecosystems/install.ts";
import { type Checkout, openCheckout } from "../evidence/checkout.ts";
import { isInside, readText } from "../host/files.ts";
import type { Env } from "../host/process.ts";
import { type Attempt, declined, done, knownValue } from "../model/fact.ts";
import type { SourceFile } from "../model/source.ts";
import { withoutFileOutputs } from "../pulumi/arguments.ts";
import { copyRepository, relocated } from "./copy.ts";

/** A private copy of the repository, in which patches are written, installed and previewed. */
export interface Scratch {
  /** Makes the copy anew. */
  reset(): Promise<Attempt<void>>;
  write(files: SourceFile[]): void;
  /** Runs the project's package manager, and gives the lockfiles as it left them. */
  install(changed: string[]): Promise<Attempt<SourceFile[]>>;
  checkout(): Checkout;
  /** Pulumi's arguments, for a preview in the copy. */
  arguments(args: string[]): string[];
  /** Text from the copy, with its paths as the user knows them. */
  restored(text: string): string;
}

export function openScratch(
  privateFolder: string,
  original: Checkout,
  exclude: string[],
  signal: AbortSignal,
): Scratch {
  const folder = realpathSync(privateFolder);
  // The whole path is mirrored, so that a `virtualenv: ../../.venv` that leaves the repository stays in this folder.
  const mirror = join(folder, "copy");
  const root = join(mirror, original.root.replace(/^([A-Za-z]):/, "$1"));
  const tools = join(folder, "tools");
  const move = (text: string): string => relocated(text, original.root, root);
  const movedEnv: Env = {
    ...Object.fromEntries(Object.entries(original.env).map(([name, value]) => [name, value && move(value)])),
    ...pinnedBackend(original),
  };
  let env = movedEnv;
  const checkout = (): Checkout => openCheckout(join(root, original.directory), env, root);

  return {
    checkout,
    async reset() {
      for (const path of [mirror, tools]) rmSync(path, { recursive: true, force: true, maxRetries: 3 });
      mkdirSync(tools);
      env = movedEnv;
      return copyRepository({ from: original.root, to: root, exclude, folder, signal });
    },
    write(files) {
      for (const { path, text } of files) {
        const target = join(root, path);
        mkdirSync(dirname(target), { recursive: true });
        if (!isInside(root, realpathSync(dirname(target)))) throw new Error(`${path} lies outside the repository`);
        writeFileSync(target, text);
      }
    },
    async install(changed) {
      const here = checkout();
      if (!here.project.known) return declined(here.project.reason);
      const result = await install({ ...here, project: here.project.value }, { scratch: tools, changed, signal });
      if (!result.ok) return declined(relocated(result.reason, root, original.root));
      env = result.value.env;
      return done(
        result.value.lockfiles.flatMap((path) => {
          const text = readText(join(root, path));
          return text === undefined ? [] : [{ path, text }];
        }),
      );
    },
    arguments: (args) => withoutFileOutputs(args).map(move),
    restored: (text) => relocated(text, root, original.root),
  };
}

/** A relative file backend would name another folder from the copy. */
function pinnedBackend({ env, project, cwd }: Checkout): Env {
  const url = env.PULUMI_BACKEND_URL || knownValue(project)?.backendUrl;
  const [, path, query = ""] = /^file:\/\/(?![/~]|[A-Za-z]:)([^?]*)(.*)/.exec(url ?? "") ?? [];
  return path === undefined ? {} : { PULUMI_BACKEND_URL: `file://${resolve(cwd, path)}${query}` };
}
