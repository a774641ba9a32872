import { Writable } from "node:stream";
import type { Report } from "../model/report.ts";
import { renderComment } from "../render/comment.ts";
import { renderTerminal } from "../render/terminal.ts";
import { printable } from "../text/markdown.ts";
import type { Call } from "./arguments.ts";

export function hasColour(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (FORCE_COLOR) return FORCE_COLOR !== "0";
  return stream.isTTY === true && !NO_COLOR && TERM !== "dumb";
}

/** In a workflow's `run` step the runner obeys `::command` and `##[command]`, so a zero-width space breaks them up. */
function inertForRunner(text: string): string {
  return process.env.GITHUB_ACTIONS
    ? text.replace(/^([^\S\r\n]*:):/gm, "$1\u200b:").replaceAll("##[", "##\u200b[")
    : text;
}

export function print(text: string): void {
  process.stdout.write(inertForRunner(text));
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2).replaceAll("##[", "#\\u0023[")}\n`);
}

export function printReport(report: Report, format: Call["format"]): void {
  if (format === "json") printJson(report);
  else print(format === "markdown" ? renderComment(report) : renderTerminal(report, hasColour(process.stdout)));
}

export function exitCodeFor({ conclusion }: Report): number {
  return conclusion === "success" ? 0 : 1;
}

export function tell(text: string): void {
  process.stderr.write(inertForRunner(`${printable(text)}\n`));
}

export function progress(text: string): void {
  const line = inertForRunner(`preview-doctor: ${printable(text)}`);
  process.stderr.write(hasColour(process.stderr) ? `\u001b[2m${line}\u001b[0m\n` : `${line}\n`);
}

/** Where Pulumi's own output goes. */
export function liveLog(): Writable {
  return new Writable({
    decodeStrings: false,
    write(text: string, _encoding, next) {
      process.stderr.write(inertForRunner(text), () => next());
    },
  });
}
