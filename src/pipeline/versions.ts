import { openCheckout } from "../evidence/checkout.ts";
import { cliVersion } from "../evidence/cli-version.ts";
import { versionsAt } from "../evidence/gather.ts";
import type { Env } from "../host/process.ts";
import type { VersionRow } from "../model/report.ts";
import { redactReport } from "../report/redact.ts";
import { versionRows } from "../report/versions.ts";
import { createRedactor } from "../secrets/redact.ts";

/** The version table alone. */
export async function versions(cwd: string, env: Env): Promise<{ rows: VersionRow[]; hasProject: boolean }> {
  const checkout = openCheckout(cwd, env);
  const cli = await cliVersion(checkout, { mayAsk: true });
  const rows = versionRows(await versionsAt(checkout, { cli, mayRunTools: true }));
  return { rows: redactReport({ versions: rows }, createRedactor(env)).versions, hasProject: checkout.project.known };
}
