import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, readlinkSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";

export async function withFolder(work) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "pd-test-")));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function git(cwd, args, input = "") {
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "core.autocrlf=false"];
  return execFileSync("git", [...identity, ...args], { cwd, input, encoding: "utf8", stdio: "pipe" });
}

/** A hash of each file and the target of each link below a folder, ignored ones included. */
export function snapshot(root, folder = root, found = {}) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) snapshot(root, path, found);
    else if (entry.isSymbolicLink()) found[relative(root, path)] = readlinkSync(path);
    else found[relative(root, path)] = createHash("sha1").update(readFileSync(path)).digest("hex");
  }
  return found;
}
