import { findExecutable } from "../host/executable.ts";
import { runProcess } from "../host/process.ts";
import { type Fact, known, unknown } from "../model/fact.ts";
import { cliVersionByFolder } from "../pulumi/cli-folder.ts";
import type { Checkout } from "./checkout.ts";

const SOURCE = "`pulumi` on PATH";

/** The CLI's version. A clean preview must cost no second process, so the CLI itself is asked only if `mayAsk`. */
export async function cliVersion({ env, cwd }: Checkout, { mayAsk }: { mayAsk: boolean }): Promise<Fact<string>> {
  if (!findExecutable("pulumi", env, cwd)) return unknown("`pulumi` is not on PATH");
  const installed = cliVersionByFolder(env, cwd);
  if (installed) return known(installed, SOURCE);
  if (!mayAsk) return unknown("it is not asked after a clean preview");
  const options = { cwd, env: { ...env, PULUMI_SKIP_UPDATE_CHECK: "true" }, timeoutMs: 10_000 };
  const { stdout } = await runProcess("pulumi", ["version"], options);
  const version = /^v?(\d+\.\d+\.\d+[\w.+-]*)/.exec(stdout.trim())?.[1];
  return version ? known(version, SOURCE) : unknown("`pulumi version` gave no version");
}
