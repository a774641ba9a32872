import type { Message } from "../model/run.ts";
import { clip } from "../text/prose.ts";

const HEAD_LINES = 6;
const TAIL_LINES = 8;
const LINE_LENGTH = 600;

/** Advice that a tool prints and that drops live resources from the state when it is followed. */
const HARMFUL =
  /If the cluster (?:has been|was) deleted[^\n]{0,400}|(?<![^.\n])[^.\n]{0,400}PULUMI_K8S_DELETE_UNREACHABLE[^\n]{0,200}/g;
const FRAME = /^\s{1,20}(?:File "|at )/;
const CARETS = /^[ ^~]+$/;

/** The lines of a message that matter: no frames of installed packages, and the two ends of what is still long. */
export function excerptOf(message: Message, redact: (text: string) => string): string {
  const lines = withoutLibraryFrames(redact(message.text).split("\n"), message);
  const omitted = lines.length - HEAD_LINES - TAIL_LINES;
  const shown =
    omitted > 1 ? [...lines.slice(0, HEAD_LINES), `… ${omitted} more lines`, ...lines.slice(-TAIL_LINES)] : lines;
  return shown
    .map((line) => clip(line, LINE_LENGTH).replace(HARMFUL, ""))
    .join("\n")
    .trim();
}

function withoutLibraryFrames(lines: string[], { frames }: Message): string[] {
  // The innermost frame stays: it says which package threw.
  const places = new Set(
    frames.flatMap((frame, index) => (frame.library && index > 0 ? `${frame.file}:${frame.line}` : [])),
  );
  const kept: string[] = [];
  let hiding = false;
  for (const line of lines) {
    if (FRAME.test(line)) hiding = places.has(placeIn(line)) || /\(<anonymous>\)$|[( ]node:/.test(line);
    else if (!line.startsWith("    ")) hiding = false;
    if (!hiding && !CARETS.test(line)) kept.push(line);
    else if (hiding && kept.at(-1) !== "  …") kept.push("  …");
  }
  return kept;
}

function placeIn(frame: string): string {
  const match = /File "([^"]{1,1000})", line (\d+)|[( ](?:file:\/\/)?([^\s()]{1,1000}):(\d+):\d+\)?$/.exec(
    frame.slice(0, 1200),
  );
  return `${match?.[1] ?? match?.[3]}:${match?.[2] ?? match?.[4]}`;
}
