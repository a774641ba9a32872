import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { readText, relativePath } from "../../host/files.ts";
import type { Prose } from "../../model/diagnosis.ts";
import { InputError } from "../../model/errors.ts";
import type { Report } from "../../model/report.ts";
import { redactReport } from "../../report/redact.ts";
import { parseReport } from "../../report/stored.ts";
import type { Redactor } from "../../secrets/redact.ts";
import { code } from "../../text/prose.ts";
import type { ActionStep } from "./step.ts";

interface StoredReports {
  reports: Report[];
  /** A file with a report's name could not be read as one. Other JSON may share the folder. */
  damaged: boolean;
}

const MOST_FILES = 2000;
const MOST_WARNINGS = 5;

/** Every report under `reports`, validated and redacted again: whoever could run code in the preview's job wrote it. */
export function readStoredReports({ inputs, workspace, redactor, log }: ActionStep): StoredReports {
  const name = inputs.text("reports");
  if (!name)
    throw new InputError("`command: publish` needs `reports`: the folder that the artifacts were downloaded to.");
  const folder = resolve(workspace, name);
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (stats?.isFile())
    throw new InputError(`\`reports\` is ${code(name)}, which is a file. Name the folder that holds it.`);
  // When there is nothing to download, no folder is made.
  const paths = stats ? jsonFilesIn(folder).sort() : [];
  if (paths.length > MOST_FILES)
    throw new InputError(`\`reports\` holds ${paths.length} JSON files, and the limit is ${MOST_FILES}.`);

  const reports: Report[] = [];
  const rejected: { path: string; reason: Prose }[] = [];
  for (const path of paths) {
    try {
      reports.push(redacted(parseReport(readText(path) ?? ""), redactor));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      rejected.push({ path: relativePath(folder, path), reason: error.message });
    }
  }
  for (const { path, reason } of rejected.slice(0, MOST_WARNINGS))
    log.warn(`${code(path)} is not a report, and is ignored: ${reason}`);
  return { reports, damaged: rejected.some(({ path }) => path.includes("preview-doctor")) };
}

/** Links are not followed: an artifact's could point at any file on this machine. */
function jsonFilesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return jsonFilesIn(path);
    return entry.isFile() && entry.name.endsWith(".json") ? [path] : [];
  });
}

/** A redacted diff would no longer apply, so one that holds a secret is dropped. */
function redacted(report: Report, redactor: Redactor): Report {
  const result = redactReport(report, redactor);
  const { patch } = report;
  return patch && redactor.text(patch.diff) !== patch.diff ? { ...result, patch: null } : result;
}
