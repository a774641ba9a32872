import { fstatSync, writeSync } from "node:fs";
import { Writable } from "node:stream";
import { InputError, messageOf } from "../model/errors.ts";
import type { Report } from "../model/report.ts";
import { renderComment } from "../render/comment.ts";
import { renderTerminal } from "../render/terminal.ts";
import { printable } from "../text/markdown.ts";
import type { Call } from "./arguments.ts";

const DESCRIPTORS = { stdout: 1, stderr: 2 };

export function hasColour(name: "stdout" | "stderr"): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (FORCE_COLOR) return FORCE_COLOR !== "0";
  // Only a device can be a terminal, and asking that first spares starting the stream.
  return (
    !NO_COLOR && TERM !== "dumb" && fstatSync(DESCRIPTORS[name]).isCharacterDevice() && stream(name).isTTY === true
  );
}

/** A reader such as `head` may leave early, which changes no result. */
function stream(name: "stdout" | "stderr"): NodeJS.WriteStream {
  return process[name].listenerCount("error") > 0 ? process[name] : process[name].on("error", () => undefined);
}

/** Starting `process.stdout` takes a tenth of an `explain`, so it gets only what a direct write cannot deliver. */
function writeOut(text: string): void {
  const bytes = Buffer.from(text);
  let written = 0;
  try {
    // Windows' console does not take UTF-8.
    while (process.platform !== "win32" && written < bytes.length)
      written += writeSync(DESCRIPTORS.stdout, bytes, written);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EAGAIN" && code !== "EPIPE")
      throw new InputError(`The report could not be written: ${messageOf(error)}`);
  }
  if (written < bytes.length) stream("stdout").write(bytes.subarray(written));
}

/** In a workflow's `run` step the runner obeys `::command` and `##[command]`, so a zero-width space breaks them up. */
function inertForRunner(text: string): string {
  return process.env.GITHUB_ACTIONS
    ? text.replace(/^([^\S\r\n]*:):/gm, "$1\u200b:").replaceAll("##[", "##\u200b[")
    : text;
}

export function print(text: string): void {
  writeOut(inertForRunner(text));
}

export function printJson(value: unknown): void {
  writeOut(`${JSON.stringify(value, null, 2).replaceAll("##[", "#\\u0023[")}\n`);
}

export function printReport(report: Report, format: Call["format"]): void {
  if (format === "json") printJson(report);
  else print(format === "markdown" ? renderComment(report) : renderTerminal(report, hasColour("stdout")));
}

export function exitCodeFor({ conclusion }: Report): number {
  return conclusion === "success" ? 0 : 1;
}

export function tell(text: string): void {
  stream("stderr").write(inertForRunner(`${printable(text)}\n`));
}

export function progress(text: string): void {
  const line = inertForRunner(`preview-doctor: ${printable(text)}`);
  stream("stderr").write(hasColour("stderr") ? `\u001b[2m${line}\u001b[0m\n` : `${line}\n`);
}

/** Where Pulumi's own output goes. */
export function liveLog(): Writable {
  return new Writable({
    decodeStrings: false,
    write(text: string, _encoding, next) {
      stream("stderr").write(inertForRunner(text), () => next());
    },
  });
}
