import { relative } from "node:path";
import { writePatch } from "../../fix/write.ts";
import type { Patch, Report } from "../../model/report.ts";
import { list } from "../../text/prose.ts";
import { shell } from "../../text/shell.ts";
import type { Call } from "../arguments.ts";
import { exitCodeFor, tell } from "../output.ts";
import { repositoryRoot } from "../request.ts";
import { previewAndPrint } from "./preview.ts";

export async function fixCommand(call: Call): Promise<number> {
  const report = await previewAndPrint(call, "always");
  const { patch } = report;
  if (patch?.verification !== "passes" || patch.safety !== "safe") {
    tell(`\nNothing was written: ${whyNoFix(report)}.`);
    return report.outcome === "passed" ? exitCodeFor(report) : 1;
  }
  const written = writePatch(repositoryRoot(call), patch);
  if (!written.ok) {
    tell(`\nNothing was written: ${written.reason}. Run \`preview-doctor fix\` again.`);
    return 1;
  }
  const commands = nextCommands(patch, relative(".", call.cwd)).map((line) => `  ${line}`);
  tell(`\nWrote ${list(written.value)}. Run this next, then commit the change:\n\n${commands.join("\n")}`);
  return 0;
}

function nextCommands({ commands }: Patch, directory: string): string[] {
  const changeDirectory = directory && commands.length > 0 ? [shell("cd", directory)] : [];
  return [...changeDirectory, ...commands, "git diff"];
}

function whyNoFix({ patch, findings, outcome }: Report): string {
  if (!patch) return outcome === "passed" && findings.length === 0 ? "nothing is wrong" : "there is no patch for this";
  if (patch.safety === "review") return "the patch is marked for review. Read it, and apply it yourself if it is right";
  return "the patch is not verified to pass. To take it anyway, give `git apply` the `patch.diff` of `--format json`";
}
