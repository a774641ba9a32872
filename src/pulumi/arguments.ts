import { InputError } from "../model/errors.ts";

/** Flags whose value is a file that the preview writes. */
const WRITES_A_FILE = ["--save-plan", "--import-file", "--profiling", "--tracing", "--otel-traces"];

/** The value of a flag, written `--flag value`, `--flag=value` or `-fvalue`. The last one wins, as it does for Pulumi. */
export function flagValue(args: readonly string[], ...names: string[]): string | undefined {
  let value: string | undefined;
  for (const [index, arg] of args.entries()) {
    for (const name of names) {
      if (arg === name) value = args[index + 1] ?? value;
      else if (arg.startsWith(`${name}=`)) value = arg.slice(name.length + 1);
      else if (!name.startsWith("--") && arg.startsWith(name)) value = arg.slice(name.length);
    }
  }
  return value;
}

/** Whether a flag that takes no value is on. */
export function hasSwitch(args: readonly string[], name: string): boolean {
  const last = args.findLast((arg) => arg === name || arg.startsWith(`${name}=`));
  return last !== undefined && !/=(?:false|f|0)$/i.test(last);
}

export function withoutFileOutputs(args: readonly string[]): string[] {
  return args.filter(
    (arg, index) =>
      !WRITES_A_FILE.some((flag) => arg === flag || arg.startsWith(`${flag}=`) || args[index - 1] === flag),
  );
}

export function checkArguments(args: readonly string[]): void {
  if (flagValue(args, "--cwd", "-C") !== undefined) {
    throw new InputError("Give the project's directory as Preview Doctor's own --cwd, and not after `--`.");
  }
  if (flagValue(args, "--event-log") !== undefined) {
    throw new InputError(
      "Preview Doctor sets --event-log itself. To read an event log of your own, use `explain --events`.",
    );
  }
}
