import { type Fact, known, unknown } from "../../../model/fact.ts";
import { groupBy } from "../../../model/groups.ts";
import { list } from "../../../text/prose.ts";
import type { LockEntry, NameFilter } from "../manager.ts";

/** The entries that a global pattern finds, whose groups are a name and a version. */
export function scanLockfile(text: string, pattern: RegExp, filter: NameFilter): LockEntry[] {
  return [...text.matchAll(pattern)].flatMap(({ 0: whole, 1: name = "", 2: version = "", index }) =>
    filter(name) ? { name, version, start: index + whole.length } : [],
  );
}

/** Each package's locked version. With several, `choose` says which ones the project itself would get. */
export function lockedVersions<Entry extends LockEntry>(
  path: string,
  entries: Entry[],
  choose: (entries: Entry[]) => Entry[] = (all) => all,
): Map<string, Fact<string>> {
  const locked = new Map<string, Fact<string>>();
  for (const [name, all] of groupBy(entries, (entry) => entry.name)) {
    const chosen = choose(all);
    const versions = [...new Set((chosen.length > 0 ? chosen : all).map(({ version }) => version))];
    const only = versions.length === 1 ? versions[0] : undefined;
    locked.set(name, only ? known(only, path) : unknown(`${path} holds ${list(versions)}`));
  }
  return locked;
}
