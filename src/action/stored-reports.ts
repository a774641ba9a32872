import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { readText, relativePath } from "../host/files.ts";
import { InputError } from "../model/errors.ts";
import type { Report } from "../model/report.ts";
import { stringAt, valueAt } from "../model/source.ts";
import { parseReport } from "../report/stored.ts";
import { type Redactor, redactDeep } from "../text/redact.ts";

export interface StackName {
  directory: string;
  stack: string;
}

export interface StoredReports {
  reports: Report[];
  /** JSON files that are not valid reports. */
  rejected: { path: string; reason: string }[];
}

const MOST_FILES = 2000;

/** Every report in a folder, validated and redacted again: whoever could run code in the preview's job wrote it. */
export function readStoredReports(folder: string, redactor: Redactor): StoredReports {
  const paths = existsSync(folder) ? jsonFilesIn(folder) : [];
  if (paths.length > MOST_FILES)
    throw new InputError(`\`reports\` holds ${paths.length} JSON files, and the limit is ${MOST_FILES}.`);
  const stored: StoredReports = { reports: [], rejected: [] };
  for (const path of paths.sort()) {
    try {
      stored.reports.push(redacted(parseReport(readText(path) ?? ""), redactor));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      stored.rejected.push({ path: relativePath(folder, path), reason: error.message });
    }
  }
  return stored;
}

/** Links are not followed: an artifact's could point at any file on this machine. */
function jsonFilesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? jsonFilesIn(path) : entry.isFile() && entry.name.endsWith(".json") ? [path] : [];
  });
}

/** A redacted diff would no longer apply, so one that holds a secret is dropped. */
function redacted(report: Report, redactor: Redactor): Report {
  const result = redactDeep(report, redactor);
  const { patch } = report;
  return patch && redactor.text(patch.diff) !== patch.diff ? { ...result, patch: null } : result;
}

/** The stacks of a matrix, as `discover` outputs it. */
export function parseExpected(json: string): StackName[] {
  const invalid = new InputError(
    '`expected` must be the `matrix` of `command: discover`, such as `{"include": [{"work-dir": "infra", "stack-name": "prod"}]}`.',
  );
  let include: unknown;
  try {
    include = valueAt(JSON.parse(json), "include");
  } catch {
    throw invalid;
  }
  if (!Array.isArray(include)) throw invalid;
  return include.map((entry: unknown) => {
    const stack = stringAt(entry, "stack-name");
    if (!stack) throw invalid;
    return { directory: posix.join(stringAt(entry, "work-dir") ?? "", ".").replace(/\/$/, ""), stack };
  });
}

/** The expected stacks that have no report. One report answers for one stack, whether or not it names the organization. */
export function missingFrom(reports: Report[], expected: StackName[]): StackName[] {
  const unclaimed = new Set(reports);
  const claim = (wanted: StackName, same: (a: string, b: string) => boolean): boolean => {
    const report = [...unclaimed].find(
      ({ directory, stack }) => directory === wanted.directory && same(stack ?? "", wanted.stack),
    );
    return report !== undefined && unclaimed.delete(report);
  };
  return expected
    .filter((wanted) => !claim(wanted, (a, b) => a === b))
    .filter((wanted) => !claim(wanted, (a, b) => a === b.split("/").at(-1) || b === a.split("/").at(-1)));
}
