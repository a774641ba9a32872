import { versions } from "../../pipeline/versions.ts";
import { versionTable } from "../../render/sections.ts";
import { renderVersions } from "../../render/terminal.ts";
import type { Call } from "../arguments.ts";
import { hasColour, print, printJson } from "../output.ts";

export async function versionsCommand({ cwd, format }: Call): Promise<number> {
  const { rows, hasProject } = await versions(cwd, process.env);
  if (format === "json") printJson({ schema: 1, versions: rows });
  else if (format === "markdown") print(`${versionTable({ versions: rows })}\n`);
  else print(`${renderVersions(rows, hasColour("stdout"))}\n`);
  return hasProject ? 0 : 1;
}
