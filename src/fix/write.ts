import { renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { applyDiff, blobHash } from "../edits/diff.ts";
import { splitDiff } from "../edits/diff-parts.ts";
import { readText } from "../host/files.ts";
import { type Attempt, declined, done } from "../model/fact.ts";
import type { Patch } from "../model/report.ts";
import { code } from "../text/prose.ts";

/** Writes a patch to the working tree, if each file is still the one that was verified. Gives the paths written. */
export function writePatch(root: string, patch: Patch): Attempt<string[]> {
  const diffs = new Map(splitDiff(patch.diff).map(({ path, diff }) => [path, diff]));
  const writes: { target: string; staged: string; text: string; mode?: number }[] = [];
  for (const { path, before, after } of patch.files) {
    const target = join(root, path);
    const current = readText(target);
    const text = applyDiff(current ?? "", diffs.get(path) ?? "");
    if (
      (current === undefined ? null : blobHash(current)) !== before ||
      text === undefined ||
      blobHash(text) !== after
    ) {
      return declined(`${code(path)} has changed since the patch was verified`);
    }
    writes.push({
      target,
      staged: `${target}.${patch.id}.tmp`,
      text,
      mode: statSync(target, { throwIfNoEntry: false })?.mode,
    });
  }
  // Every file is staged before any is replaced, so that a full disk leaves the tree as it was.
  try {
    for (const { staged, text, mode } of writes) writeFileSync(staged, text, { mode });
    for (const { staged, target } of writes) renameSync(staged, target);
  } finally {
    for (const { staged } of writes) rmSync(staged, { force: true });
  }
  return done(patch.files.map((file) => file.path));
}
