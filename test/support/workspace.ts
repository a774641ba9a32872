import { createHash } from "node:crypto";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import type { Workspace } from "../../src/ecosystems/workspace.ts";
import { repositoryFiles } from "../../src/host/repository.ts";
import { findProject } from "../../src/pulumi/project.ts";

/** A folder with these files, removed when the test ends. One that starts with `#!` is executable. */
export function folderWith(files: Record<string, string> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "workspace-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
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

/** Each file's hash and each link's target under a folder. */
export function contentsOf(folder: string, skip = /^$/, prefix = ""): Record<string, string> {
  const contents: Record<string, string> = {};
  for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
    const name = join(prefix, entry.name);
    const path = join(folder, name);
    if (skip.test(name)) continue;
    if (entry.isDirectory()) Object.assign(contents, { [name]: "folder" }, contentsOf(folder, skip, name));
    else
      contents[name] = entry.isSymbolicLink()
        ? readlinkSync(path)
        : createHash("sha1").update(readFileSync(path)).digest("hex");
  }
  return contents;
}
