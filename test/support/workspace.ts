import { chmodSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import type { Workspace } from "../../src/ecosystems/workspace.ts";
import { repositoryFiles } from "../../src/host/repository.ts";
import { findProject } from "../../src/pulumi/project.ts";
import { writeFiles } from "./cases.ts";

/** A folder with these files, removed when the test ends. One that starts with `#!` is executable. */
export function folderWith(files: Record<string, string> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "workspace-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  for (const [path, text] of Object.entries(files)) if (text.startsWith("#!")) chmodSync(join(folder, path), 0o755);
  return folder;
}

export function pulumiYaml(runtime: string, options: Record<string, string> = {}): string {
  return `name: demo\nruntime: ${JSON.stringify({ name: runtime, options })}\n`;
}

export function workspaceAt(root: string, directory = ".", env: Workspace["env"] = {}): Workspace {
  const files = repositoryFiles(root);
  const project = findProject(files, directory);
  if (!project.known) throw new Error(project.reason);
  return { root, files, project: project.value, env };
}
