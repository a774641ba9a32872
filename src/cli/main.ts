#!/usr/bin/env node
import { version } from "../../package.json";
import { InputError } from "../model/errors.ts";
import { createRedactor } from "../secrets/redact.ts";
import { type Call, type Command, parseCall } from "./arguments.ts";
import { explainCommand } from "./commands/explain.ts";
import { fixCommand } from "./commands/fix.ts";
import { previewCommand } from "./commands/preview.ts";
import { rulesCommand } from "./commands/rules.ts";
import { versionsCommand } from "./commands/versions.ts";
import { HELP } from "./help.ts";
import { print, tell } from "./output.ts";

/** Each gives the exit code. */
const COMMANDS: Record<Command, (call: Call) => number | Promise<number>> = {
  preview: previewCommand,
  explain: explainCommand,
  fix: fixCommand,
  versions: versionsCommand,
  rules: rulesCommand,
};

async function main(): Promise<number> {
  const call = parseCall(process.argv.slice(2));
  if ("command" in call) return COMMANDS[call.command](call);
  if (call.show === "version") print(`${version}\n`);
  else if (call.asked) print(`${HELP[call.topic]}\n`);
  else tell(HELP.main);
  return call.show === "version" || call.asked ? 0 : 2;
}

// An exit before `main` returns counts as a crash.
process.exitCode = 2;
main().then(
  (exitCode) => {
    process.exitCode = exitCode;
  },
  (error: unknown) => {
    const crash = `crashed, which is a bug: ${error instanceof Error ? error.stack : error}`;
    tell(`preview-doctor: ${createRedactor(process.env).text(error instanceof InputError ? error.message : crash)}`);
  },
);
