import { createHash } from "node:crypto";
import type { Report } from "../model/report.ts";

/** What one comment is about. Project names repeat, so the directory isStillPosted for the project. */
export interface Scope {
  directory: string;
  /** Empty when it is not known. */
  stack: string;
  key: string;
  /** The workflow names no stack, so a run that fails early may not know which one it is. */
  inferred: boolean;
}

/** The workflow run that writes. */
export interface RunAttempt {
  run: number;
  attempt: number;
}

export interface Marker extends Scope, RunAttempt {
  commit: string;
  /** Digests of the findings that the comment shows and that a label could accept. */
  shown: string[];
  /** Posted under `edit-pr-comment: false`, to be kept beside those of later runs. */
  kept: boolean;
}

export const ALL_STACKS = { directory: "*", stack: "*", inferred: false };

/** Later versions may add fields, and must keep these. */
const VERSION = "1";
const MOST_SHOWN = 400;
const MAX_NAME_LENGTH = 100;

export function digest(...parts: string[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 20);
}

/** An HTML comment of URL-encoded fields, which no name can close or spread over two lines. */
export function hidden(kind: string, fields: Record<string, string>): string {
  return `<!-- preview-doctor:${kind} ${String(new URLSearchParams({ v: VERSION, ...fields })).replaceAll("--", "-%2D")} -->`;
}

/** Only the very start of a body counts: a quoted or echoed marker is somebody else's text. */
export function readHidden(kind: string, body: string | null | undefined): URLSearchParams | undefined {
  const start = `<!-- preview-doctor:${kind} `;
  const end = body?.startsWith(start) ? body.indexOf(" -->", start.length) : -1;
  return end === -1 ? undefined : new URLSearchParams(body?.slice(start.length, end));
}

/** A name as a marker holds it: one of any length takes bounded room. */
export function shortened(name: string): string {
  if (name.length <= MAX_NAME_LENGTH) return name;
  const readableStart = name.slice(0, 40).replace(/[^ -~]/g, "?");
  return `${readableStart}~${digest(name)}`;
}

export function writeMarker(marker: Marker): string {
  return hidden("report", {
    directory: shortened(marker.directory),
    stack: shortened(marker.stack),
    ...(marker.key && { key: shortened(marker.key) }),
    ...(marker.inferred && { inferred: "1" }),
    ...(marker.kept && { kept: "1" }),
    commit: marker.commit,
    run: String(marker.run),
    attempt: String(marker.attempt),
    ...(marker.shown.length > 0 && { shown: marker.shown.join(".") }),
  });
}

export function readMarker(body: string | null | undefined): Marker | undefined {
  const fields = readHidden("report", body);
  if (!fields) return undefined;
  const text = (name: string): string => fields.get(name) ?? "";
  return {
    directory: text("directory"),
    stack: text("stack"),
    key: text("key"),
    inferred: fields.has("inferred"),
    kept: fields.has("kept"),
    commit: text("commit"),
    run: Number(text("run")),
    attempt: Number(text("attempt")),
    shown: text("shown").split(".").filter(Boolean),
  };
}

/** Stands for exactly this set of fingerprints. */
export function digestOfAll(fingerprints: readonly string[]): string {
  return digest(...[...new Set(fingerprints)].sort());
}

/** Each report's whole set comes first, so that a plan too large to list can still be accepted as it is. */
export function shownIn(reports: readonly Report[]): string[] {
  const sets = reports.map((report) => report.findings.flatMap((finding) => finding.fingerprints));
  const wholes = sets.filter((set) => set.length > 0).map(digestOfAll);
  const singles = sets.flat().map((fingerprint) => digest(fingerprint));
  return [...new Set([...wholes, ...singles])].slice(0, MOST_SHOWN);
}
