import { readChunks } from "../../host/files.ts";
import { InputError } from "../../model/errors.ts";
import { type Chunks, explain } from "../../pipeline/explain.ts";
import type { Call } from "../arguments.ts";
import { exitCodeFor, printReport } from "../output.ts";
import { requestFor } from "../request.ts";

export async function explainCommand(call: Call): Promise<number> {
  const piped = call.operand === undefined && call.events === undefined;
  if (piped && process.stdin.isTTY)
    throw new InputError("`explain` needs a log: a file, `-` for standard input, or --events.");
  if (call.operand === "-" && call.events === "-")
    throw new InputError("Standard input can be the log or the events, not both.");
  const [log, events] = [piped ? "-" : call.operand, call.events].map(openInput);
  const report = await explain({ ...requestFor(call), log, events, exitCode: call.exitCode });
  printReport(report, call.format);
  return exitCodeFor(report);
}

function openInput(path: string | undefined): Chunks | undefined {
  if (path === undefined) return undefined;
  return path === "-" ? process.stdin.setEncoding("utf8") : readChunks(path);
}
