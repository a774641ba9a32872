import { applyEdits } from "../../../edits/edit.ts";
import { knownValue } from "../../../model/fact.ts";
import type { Files, SourceFile } from "../../../model/source.ts";
import { keyOf } from "../../packages.ts";
import type { Declaration, Manager, NameFilter } from "../manager.ts";

/** Chooses one package, however its name is spelt. */
export function named({ ecosystem }: Manager, name: string): NameFilter {
  const key = keyOf(ecosystem, name);
  return (other) => keyOf(ecosystem, other) === key;
}

export function declarationsOf(manager: Manager, files: Files, name: string): Declaration[] {
  const isWanted = named(manager, name);
  return manager.declarations(files).filter((declaration) => isWanted(declaration.name));
}

/** Every file that the declarations are read from: the manifest, and those that it includes or inherits from. */
export function manifestsOf(manager: Manager, files: Files): Set<string> {
  const paths = new Set(manager.manifest ? [manager.manifest] : []);
  manager.declarations({
    paths: files.paths,
    read(path) {
      paths.add(path);
      return files.read(path);
    },
  });
  return paths;
}

export function lockedVersion(manager: Manager, name: string): string | undefined {
  const [version] = manager.locked(named(manager, name)).values();
  return knownValue(version);
}

export async function installedVersion(manager: Manager, name: string): Promise<string | undefined> {
  const { installed } = await manager.inspect(named(manager, name));
  const [version] = installed.values();
  return knownValue(version);
}

/** The files in which these declarations have new ranges. */
export function withRanges(files: Files, changes: Declaration[]): SourceFile[] {
  // Two declarations may share one property.
  const distinct = [...new Map(changes.map((change) => [`${change.start} ${change.path}`, change])).values()];
  return [...new Set(distinct.map(({ path }) => path))].map((path) => {
    const edits = distinct
      .filter((change) => change.path === path)
      .map(({ start, end, range, spell }) => ({ start, end, text: spell?.(range) ?? range }));
    return { path, text: applyEdits(files.read(path) ?? "", edits) };
  });
}
