import { type Attempt, declined, done } from "../model/fact.ts";
import type { DependencyIntent } from "../model/intent.ts";
import type { Files, SourceFile } from "../model/source.ts";
import { withFiles } from "../text/files.ts";
import { code } from "../text/prose.ts";
import { compareVersions, majorOf } from "../text/version.ts";
import { damageAmong } from "./formats/damage.ts";
import { managerOf } from "./managers/index.ts";
import type { Declaration, EditOptions, Manager, Registry, Wanted } from "./managers/manager.ts";
import {
  declarationsOf,
  installedVersion,
  lockedVersion,
  manifestsOf,
  named,
  withRanges,
} from "./managers/shared/declarations.ts";
import { boundsOf, satisfies } from "./ranges/read.ts";
import { allowsOnly, allowsSome, limitsOf, meets, newRange, restyle } from "./ranges/restyle.ts";
import type { Workspace } from "./workspace.ts";

type Request = Pick<DependencyIntent, "name" | "version" | "forced">;

interface Move {
  changed: SourceFile[];
  /** The release that it moves to, when that is known. */
  version?: string;
}

const MAX_MOVES = 50;
const NAME = /^[@\w][\w@./:~-]{0,213}$/;
const VERSION = /^\d[\w.+-]{0,63}$/;

/** The changed manifests, with the pins that they force. With `online` it asks which versions exist. Writes nothing. */
export async function editDependencies(
  workspace: Workspace,
  intents: DependencyIntent[],
  options: EditOptions,
): Promise<Attempt<SourceFile[]>> {
  const found = await managerOf(workspace);
  if (!found.ok) return found;
  const manager = found.value;
  const original = workspace.files;
  const refusal = refusalOf(manager, intents) ?? damageAmong(original, manifestsOf(manager, original));
  if (refusal) return declined(refusal);
  const registry = options.online ? manager.registry?.(options.signal) : undefined;
  const texts = new Map<string, SourceFile>();
  const current = (): Files => withFiles([...texts.values()], original);
  const requests: Request[] = intents.map((intent) => ({ ...intent, version: withoutPrefix(intent.version) }));

  // One upgrade can force others, which are added to the list.
  for (const [index, request] of requests.entries()) {
    if (index >= intents.length + MAX_MOVES) return declined("the change forces too many other pins");
    const move = await moveOf(manager, current(), request, registry);
    if (!move.ok) return move;
    for (const file of move.value.changed) texts.set(file.path, file);
    const { version } = move.value;
    if (registry && version) requests.push(...(await forcedBy(manager, current(), request.name, version, registry)));
  }
  const completed = (await manager.complete?.(current(), options)) ?? done([]);
  if (!completed.ok) return completed;
  for (const file of completed.value) texts.set(file.path, file);
  const broken = damageAmong(current(), texts.keys());
  if (broken) return declined(`after the edit, ${broken}`);
  return done([...texts.values()].filter(({ path, text }) => text !== original.read(path)));
}

function refusalOf(manager: Manager, intents: DependencyIntent[]): string | undefined {
  for (const { ecosystem, name, version } of intents) {
    if (ecosystem !== manager.ecosystem) return `this project takes no ${ecosystem} packages`;
    if (!NAME.test(name)) return `${code(name)} is not a package's name`;
    if (!VERSION.test(versionIn(version))) return `${code(versionIn(version))} is not a version`;
  }
  return manager.manifest ? undefined : "the project has no file that lists its dependencies";
}

function versionIn(wanted: Wanted): string {
  return Object.values(wanted).join().replace(/^v/, "");
}

function withoutPrefix(wanted: Wanted): Wanted {
  const version = versionIn(wanted);
  if ("atLeast" in wanted) return { atLeast: version };
  return "below" in wanted ? { below: version } : { exactly: version };
}

async function moveOf(manager: Manager, files: Files, request: Request, registry?: Registry): Promise<Attempt<Move>> {
  const { ecosystem } = manager;
  const { name } = request;
  const declarations = declarationsOf(manager, files, name);
  const unreadable = declarations.find(({ range }) => !boundsOf(ecosystem, range));
  if (unreadable && request.forced) return done({ changed: [] });
  if (unreadable) return declined(`${code(unreadable.path)} does not ask for ${code(name)} by a version`);
  if (await needsNoEdit(manager, declarations, request)) return done({ changed: [] });

  const release = await nearestRelease(request, registry);
  if (!release.ok) return release;
  const wanted = "atLeast" in request.version && release.value ? { atLeast: release.value } : request.version;
  const blocking = declarations.filter(({ range }) => !allowsSome(ecosystem, range, wanted));
  const main = declarations.find(({ limitOnly }) => !limitOnly);
  // npm refuses an override that differs from the dependency's own range, so equal ranges move together.
  const targets = blocking.length > 0 ? blocking : declarations.filter(({ range }) => range === main?.range);
  const fixed = targets.find((target) => target.fixed)?.fixed;
  if (fixed) return declined(fixed);

  const changed = withNewRanges(manager, files, targets, { name, version: wanted }, release.value);
  if (!changed.ok) return changed;
  const after = declarationsOf(manager, withFiles(changed.value, files), name);
  if (!guarantees(manager, after, wanted))
    return declined(`${code(name)} could not be set in ${code(manager.manifest ?? "")}`);
  return done({ changed: changed.value, version: release.value });
}

/** Moves the targets' ranges, or adds the dependency where there is no target. */
function withNewRanges(
  manager: Manager,
  files: Files,
  targets: Declaration[],
  { name, version: wanted }: Request,
  release: string | undefined,
): Attempt<SourceFile[]> {
  const noRange = declined(`the last release of ${code(name)} before ${versionIn(wanted)} is not known`);
  if (targets.length === 0) {
    const range = newRange(manager, wanted, release);
    return range ? manager.add(files, name, range) : noRange;
  }
  const changes: Declaration[] = [];
  for (const target of targets) {
    const range = restyle(manager.ecosystem, target.range, wanted, release);
    if (!range) return noRange;
    changes.push({ ...target, range });
  }
  return done(withRanges(files, changes));
}

function guarantees({ ecosystem }: Manager, declarations: Declaration[], wanted: Wanted): boolean {
  return (
    declarations.every(({ range }) => allowsSome(ecosystem, range, wanted)) &&
    declarations.some(({ range }) => allowsOnly(ecosystem, range, wanted))
  );
}

/** Whether the project has a wanted version already, or will get one with no edit. */
async function needsNoEdit(manager: Manager, declarations: Declaration[], request: Request): Promise<boolean> {
  const { ecosystem } = manager;
  const { name, version: wanted } = request;
  if (!declarations.every(({ range }) => allowsSome(ecosystem, range, wanted))) return false;
  if (guarantees(manager, declarations, wanted)) return true;
  const locked = lockedVersion(manager, name);
  if (request.forced) return !manager.keepsOldCopies || declarations.length === 0 || !locked || meets(locked, wanted);
  // What happens to be installed says nothing of the next install, which takes the newest release.
  if (!locked && !("atLeast" in wanted && declarations.length > 0)) return false;
  const inUse = locked ?? (await installedVersion(manager, name));
  return !!inUse && meets(inUse, wanted) && declarations.every(({ range }) => satisfies(ecosystem, inUse, range));
}

/** The stable release that is nearest to what is wanted. When the registry cannot be asked, the version as given. */
async function nearestRelease(
  { name, version: wanted }: Request,
  registry?: Registry,
): Promise<Attempt<string | undefined>> {
  const given = versionIn(wanted);
  const versions = await registry?.versions(name, wanted);
  if (!versions) return done("below" in wanted ? undefined : given);
  const fitting = versions
    .filter((version) => (/^\d+(?:\.\d+)*$/.test(version) || version === given) && meets(version, wanted))
    .sort(compareVersions);
  const release = "below" in wanted ? fitting.at(-1) : fitting[0];
  if ("below" in wanted) return release ? done(release) : declined(`the registry has no ${code(name)} before ${given}`);
  // A new major version is another change than the one that was asked for.
  if (release && majorOf(release) === majorOf(given)) return done(release);
  const rest = "atLeast" in wanted ? ` or any later ${majorOf(given)}.x` : "";
  return declined(`the registry does not have ${code(name)} ${given}${rest}`);
}

/** The moves that a release's own requirements force on the other packages whose ranges have a ceiling. */
async function forcedBy(
  manager: Manager,
  files: Files,
  name: string,
  version: string,
  registry: Registry,
): Promise<Request[]> {
  const { ecosystem } = manager;
  const isSame = named(manager, name);
  const capped = manager
    .declarations(files)
    .filter((other) => !isSame(other.name) && boundsOf(ecosystem, other.range)?.high);
  const requirements = capped.length > 0 ? await registry.requirements?.(name, version, capped) : undefined;
  return [...(requirements ?? [])].flatMap(([other, range]) =>
    limitsOf(ecosystem, range)
      .filter((limit) => VERSION.test(versionIn(limit)))
      .map((limit): Request => ({ name: other, version: limit, forced: true })),
  );
}
