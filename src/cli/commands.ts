import { createReadStream, openSync, realpathSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import type { Readable } from "node:stream";
import { rootOf } from "../evidence/site.ts";
import { readText } from "../host/files.ts";
import { CONFIG_PATH, type Config, DEFAULT_CONFIG } from "../model/config.ts";
import { InputError, messageOf } from "../model/errors.ts";
import { unknown } from "../model/fact.ts";
import type { Report } from "../model/report.ts";
import { explain, preview, type Request, versions } from "../pipeline.ts";
import { renderRulePage } from "../render/rule-page.ts";
import { versionTable } from "../render/sections.ts";
import { renderVersions } from "../render/terminal.ts";
import { RULES } from "../rules/catalog.generated.ts";
import { closest } from "../text/closest.ts";
import { table } from "../text/markdown.ts";
import { list } from "../text/prose.ts";
import { shell } from "../text/shell.ts";
import type { Call, Command } from "./arguments.ts";
import { hasColour, liveLog, print, printJson, printReport, progress, tell } from "./output.ts";

/** Each gives the exit code. */
export const COMMANDS: Record<Command, (call: Call) => Promise<number>> = {
  async preview(call) {
    return shown(await runPreview(call, call.verify), call);
  },

  async explain(call) {
    const piped = call.operand === undefined && call.events === undefined;
    if (piped && process.stdin.isTTY)
      throw new InputError("`explain` needs a log: a file, `-` for standard input, or --events.");
    if (call.operand === "-" && call.events === "-")
      throw new InputError("Standard input can be the log or the events, not both.");
    const [log, events] = [piped ? "-" : call.operand, call.events].map(openInput);
    return shown(await explain({ ...(await requestFor(call)), log, events, exitCode: call.exitCode }), call);
  },

  async fix(call) {
    const report = await runPreview(call, "always");
    const code = shown(report, call);
    const { patch } = report;
    if (patch?.verification !== "passes" || patch.safety !== "safe") {
      tell(`\nNothing was written: ${whyNoFix(report)}.`);
      return report.outcome === "passed" ? code : 1;
    }
    const { writePatch } = await import("../fix/write.ts");
    const written = writePatch(repositoryRoot(call), patch);
    if (!written.ok) {
      tell(`\nNothing was written: ${written.reason}. Run \`preview-doctor fix\` again.`);
      return 1;
    }
    const directory = relative(".", call.cwd);
    const commands = [
      ...(directory && patch.commands.length > 0 ? [shell("cd", directory)] : []),
      ...patch.commands,
      "git diff",
    ];
    tell(
      `\nWrote ${list(written.value)}. Run this next, then commit the change:\n\n${commands.map((line) => `  ${line}`).join("\n")}`,
    );
    return 0;
  },

  async versions({ cwd, format }) {
    const { rows, project } = await versions(cwd, process.env);
    if (format === "json") printJson({ schema: 1, versions: rows });
    else
      print(
        `${format === "markdown" ? versionTable({ versions: rows }) : renderVersions(rows, hasColour(process.stdout))}\n`,
      );
    return project.known ? 0 : 1;
  },

  async rules({ operand, format }) {
    const rule = RULES.find(({ id }) => id === operand || id.endsWith(`/${operand}`));
    if (operand !== undefined && !rule) {
      const meant = closest(
        operand,
        RULES.map(({ id }) => id),
      );
      throw new InputError(
        `There is no rule \`${operand}\`. ${meant ? `Did you mean \`${meant}\`?` : "`preview-doctor rules` lists them."}`,
      );
    }
    const rules = RULES.toSorted((a, b) => a.id.localeCompare(b.id));
    const entries = (rule ? [rule] : rules).map(({ id, summary, doc, patch, links }) => ({
      id,
      summary,
      doc,
      patch: patch ?? null,
      links,
    }));
    const width = Math.max(...rules.map(({ id }) => id.length));
    if (format === "json") printJson(rule ? entries[0] : entries);
    else if (rule) print(renderRulePage(rule));
    else if (format === "markdown")
      print(
        `${table(
          ["Rule", "Cause"],
          rules.map(({ id, summary }) => [`\`${id}\``, summary]),
        )}\n`,
      );
    else print(rules.map(({ id, summary }) => `${id.padEnd(width)}  ${summary}\n`).join(""));
    return 0;
  },
};

function repositoryRoot({ cwd }: Call): string {
  return rootOf(realpathSync(cwd), process.env);
}

async function requestFor(call: Call): Promise<Request> {
  const { cwd, stack, failOn } = call;
  return {
    cwd,
    stack,
    failOn,
    env: process.env,
    config: await configFor(call),
    job: unknown("it was not run as the action"),
  };
}

async function configFor(call: Call): Promise<Config> {
  const text = readText(join(repositoryRoot(call), CONFIG_PATH));
  if (text === undefined) return DEFAULT_CONFIG;
  const { parseConfig } = await import("../config/parse.ts");
  return parseConfig(
    text,
    RULES.map((rule) => rule.id),
  );
}

async function runPreview(call: Call, verify: boolean | "always"): Promise<Report> {
  const request = await requestFor(call);
  const interruption = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => interruption.abort());
  const { pulumiArgs, timeoutMs, verifyTimeoutMs } = call;
  const args = hasColour(process.stderr) ? ["--color=always", ...pulumiArgs] : pulumiArgs;
  const report = await preview({
    ...request,
    args,
    timeoutMs,
    verify,
    verifyTimeoutMs,
    signal: interruption.signal,
    output: liveLog(),
    progress,
  });
  if (call.format === "text") tell("");
  return report;
}

function shown(report: Report, { format }: Call): number {
  printReport(report, format);
  return report.conclusion === "success" ? 0 : 1;
}

function openInput(path: string | undefined): Readable | undefined {
  if (path === undefined) return undefined;
  if (path === "-") return process.stdin;
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory())
    throw new InputError(`${path} ${stats ? "is a directory, not a log" : "does not exist"}.`);
  try {
    return createReadStream(path, { fd: openSync(path, "r") });
  } catch (error) {
    throw new InputError(`${path} cannot be read: ${messageOf(error)}`);
  }
}

function whyNoFix({ patch, findings, outcome }: Report): string {
  if (!patch) return outcome === "passed" && findings.length === 0 ? "nothing is wrong" : "there is no patch for this";
  if (patch.safety === "review") return "the patch is marked for review. Read it, and apply it yourself if it is right";
  return "the patch is not verified to pass. To take it anyway, give `git apply` the `patch.diff` of `--format json`";
}
