import type { Evidence } from "../../model/evidence.ts";
import { shell } from "../../text/shell.ts";

/** A flag with its value, or nothing where the value is not known. */
export function optionalFlag(flag: string, value: string | undefined): string[] {
  return value ? [flag, value] : [];
}

/** A `pulumi` command line that acts on this run's stack. */
export function pulumiCommand({ run }: Evidence, ...args: string[]): string {
  return shell("pulumi", ...args, ...optionalFlag("--stack", run.stack));
}
