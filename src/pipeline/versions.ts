import { cliVersion } from "../evidence/cli-version.ts";
import { versionsAt } from "../evidence/gather.ts";
import { openSite } from "../evidence/site.ts";
import type { Env } from "../host/process.ts";
import type { VersionRow } from "../model/report.ts";
import { redactReport } from "../report/redact.ts";
import { versionRows } from "../report/versions.ts";
import { createRedactor } from "../secrets/redact.ts";

/** The version table alone. */
export async function versions(cwd: string, env: Env): Promise<{ rows: VersionRow[]; hasProject: boolean }> {
  const site = openSite(cwd, env);
  const cli = await cliVersion(site, { mayAsk: true });
  const rows = versionRows(await versionsAt(site, { cli, mayRunTools: true }));
  return { rows: redactReport(rows, createRedactor(env)), hasProject: site.project.known };
}
