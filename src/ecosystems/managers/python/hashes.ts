import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { namesIn, withPrivateFolder } from "../../../host/files.ts";
import { type Attempt, declined, done } from "../../../model/fact.ts";
import type { Files, SourceFile } from "../../../model/source.ts";
import { code } from "../../../text/prose.ts";
import { isPin } from "../../ranges/read.ts";
import type { Workspace } from "../../workspace.ts";
import type { Declaration, EditOptions } from "../manager.ts";
import { withRanges } from "../shared/declarations.ts";
import type { PythonLayout } from "./layout.ts";
import { type Pip, pipOf } from "./registry.ts";
import { readRequirements } from "./requirements.ts";

/** In a file with hashes, gives each requirement that moved or is new the hash of the wheel that pip downloads for it. */
export async function rehash(
  workspace: Workspace,
  layout: PythonLayout,
  edited: Files,
  { online, signal }: EditOptions,
): Promise<Attempt<SourceFile[]>> {
  const { manifest = "" } = layout;
  const identity = ({ path, name, range }: Declaration): string => `${path} ${name} ${range}`;
  const before = readRequirements(workspace.files, manifest).requirements;
  const unchanged = new Set(before.map(identity));
  const old = new Set(before.map(({ name }) => name));
  const changes: Declaration[] = [];
  for (const requirement of readRequirements(edited, manifest).requirements) {
    const { name, range, path, hashes, lineEnd } = requirement;
    if (unchanged.has(identity(requirement)) || (!hashes && old.has(name))) continue;
    const hash =
      online && isPin("pypi", range) ? await portableHash(pipOf(workspace, layout, signal), name + range) : undefined;
    if (!hash) {
      const why = online ? "pip found no wheel that fits every platform" : "nothing was downloaded";
      return declined(`${code(path)} pins hashes, and for ${code(name + range)} ${why}; compile that file again`);
    }
    changes.push({
      name,
      path,
      ...(hashes ?? { start: lineEnd, end: lineEnd }),
      range: `${hashes ? "" : " "}--hash=sha256:${hash}`,
    });
  }
  return done(withRanges(edited, changes));
}

/** The hash of a wheel for one platform would break the install on all others. */
function portableHash(pip: Pip, requirement: string): Promise<string | undefined> {
  return withPrivateFolder(async (folder) => {
    await pip("download", "--no-deps", "--only-binary=:all:", "--platform=any", "--dest", folder, requirement);
    const [wheel] = namesIn(folder);
    if (!wheel) return undefined;
    const bytes = readFileSync(join(folder, wheel));
    return createHash("sha256").update(bytes).digest("hex");
  });
}
