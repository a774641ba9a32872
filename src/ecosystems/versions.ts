import { type Fact, unknown } from "../model/fact.ts";
import type { Bump, PackageVersions, Versions } from "../model/versions.ts";
import { lineAt } from "../text/edit.ts";
import { damageIn } from "./damage.ts";
import type { Declaration, Manager } from "./manager.ts";
import { managerOf } from "./managers.ts";
import { isTracked, keyOf, sdkName } from "./packages.ts";
import { isPin } from "./ranges.ts";
import type { Workspace } from "./workspace.ts";

/** Reads files only, unless `thorough` lets it ask an interpreter what the files do not say. */
export async function readVersions(workspace: Workspace, thorough: boolean): Promise<Omit<Versions, "cli">> {
  const found = await managerOf(workspace);
  if (!found.ok) return { runtime: unknown(found.reason), environment: unknown(found.reason), packages: [] };
  const manager = found.value;
  const { ecosystem } = manager;
  const { files } = workspace;
  const tracked = (name: string): boolean => isTracked(ecosystem, name);
  const declarations = manager.declarations(files).filter(({ name }) => tracked(name));
  const locked = manager.locked(tracked);
  const { runtime, environment, installed, unlisted, elsewhere } = await manager.inspect(tracked, thorough);
  const badManifest = damageAmong(workspace, [manager.manifest]);
  const badLockfile = locked.size === 0 ? damageAmong(workspace, manager.lockfiles) : undefined;

  const names = [...declarations.map(({ name }) => name), ...locked.keys(), ...installed.keys()];
  const spellings = new Map([...(elsewhere?.keys() ?? []), ...names].map((name) => [keyOf(ecosystem, name), name]));
  const packages = [...spellings].map(([key, name]): PackageVersions => {
    const same = (other: string): boolean => keyOf(ecosystem, other) === key;
    const entryOf = <T>(map: Map<string, T> | undefined): T | undefined => [...(map ?? [])].find(([n]) => same(n))?.[1];
    const declared = decisive(
      manager,
      declarations.filter((declaration) => same(declaration.name)),
    );
    return {
      ecosystem,
      name,
      sdk: sdkName(ecosystem, name),
      declared: declared && {
        range: declared.range,
        location: { path: declared.path, line: lineAt(files.read(declared.path) ?? "", declared.start) },
      },
      locked: badLockfile ?? entryOf(locked),
      installed: entryOf(installed) ?? unlisted,
      elsewhere: entryOf(elsewhere) ?? [],
    };
  });
  packages.sort((a, b) => rankOf(a) - rankOf(b) || (a.name < b.name ? -1 : 1));
  return { runtime, environment: badManifest ?? environment, packages };
}

/** The Pulumi packages, and libraries that clash with them, whose version a change to one file moves. */
export async function bumpsIn(path: string, before: string, after: string): Promise<Bump[]> {
  return (await import("./bumps.ts")).compareFile(path, before, after);
}

/** A pin in a constraints file or an override settles the version, whatever range the manifest has. */
function decisive({ ecosystem }: Manager, declarations: Declaration[]): Declaration | undefined {
  const pins = declarations.filter(({ range }) => isPin(ecosystem, range));
  return ecosystem === "npm"
    ? (declarations.find(({ limitOnly }) => limitOnly) ?? declarations[0])
    : (pins[0] ?? declarations[0]);
}

function damageAmong({ files }: Workspace, paths: (string | undefined)[]): Fact<never> | undefined {
  for (const path of paths) {
    const text = path && files.read(path);
    const reason = path && text && damageIn(path, text);
    if (reason) return unknown(reason);
  }
  return undefined;
}

function rankOf({ sdk }: PackageVersions): number {
  if (sdk === "pulumi") return 0;
  return sdk ? 1 : 2;
}
