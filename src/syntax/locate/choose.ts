import { posix } from "node:path";
import { lineAt } from "../../edits/edit.ts";
import { type Attempt, declined, done } from "../../model/fact.ts";
import type { Target } from "../../model/intent.ts";
import type { Location } from "../../model/source.ts";
import { code, list } from "../../text/prose.ts";
import type { SearchScope } from "../read/codebase.ts";
import { constantOf, isKnown, matches, type Template, wildcard } from "../read/template.ts";
import { classOf, isLoader, isPackagedComponent } from "./resource-types.ts";

const PLACES_SHOWN = 3;

/** A place that declares resources of the wanted type, in any language. */
export interface Candidate {
  path: string;
  /** The file's text, and the declaration's range in it. */
  text: string;
  start: number;
  end: number;
  name: Template;
  /** Its type is known only when the program runs, so its name must match. */
  isTypeComputed?: boolean;
  hasParent(): "yes" | "maybe" | "no";
  /** The type of the user's component whose constructor it stands in. */
  owner(): string | undefined;
  /** The strings among its arguments. */
  strings(): string[];
}

export type Finder<T> = (type: string, scope: SearchScope) => T[];

export interface Found<T> {
  declaration: T;
  /** Set when the resource has no declaration of its own, and this ancestor makes it. */
  ancestor?: Target;
  /** Other code could make the resource too, and this is only the likeliest. */
  isGuess: boolean;
}

export function locationOf({ path, text, start }: Candidate): Location {
  return { path, line: lineAt(text, start) };
}

export function describe({ type, name }: Target): string {
  return name === undefined ? code(classOf(type)) : `${classOf(type)} ${code(name)}`;
}

/** How much of the name a candidate accounts for; negative when it has another name. */
function nameFit({ name }: Candidate, wanted: string | undefined): number {
  if (wanted === undefined) return 0;
  if (!matches(name, wanted)) return -1;
  return constantOf(name) === undefined ? name.filter(isKnown).join("").length : Number.POSITIVE_INFINITY;
}

/** A loader's children are seldom declared, so under one a candidate needs its exact name and a stated parent. */
function fitsParents(candidate: Candidate, { parents = [] }: Target): boolean {
  const [parent] = parents;
  if (!parent) return true;
  const hasParent = candidate.hasParent();
  if (hasParent === "no" || (hasParent === "maybe" && isLoader(parent.type))) return false;
  const owner = candidate.owner();
  if (owner !== undefined && parents.some(({ type }) => type === owner))
    return !isLoader(parent.type) || isExact(candidate);
  return isExact(candidate) || (owner === undefined && !isLoader(parent.type));
}

function isExact({ name }: Candidate): boolean {
  return constantOf(name) !== undefined;
}

/** The length of the longest argument that names a path, or a folder or pattern that holds it. */
function mentionFit(candidate: Candidate, path: string): number {
  const lengths = candidate.strings().map((text) => {
    const named = posix.normalize(text).replace(/^(?:\.\.\/|\/)+|\/$/g, "");
    return matches(wildcard(`*/${named}/*`), `/${path}/`) ? named.length : 0;
  });
  return lengths.reduce((a, b) => Math.max(a, b), 0);
}

function frameFit({ path, text, start, end }: Candidate, frames: Location[]): number {
  const index = frames.findIndex(
    (frame) => frame.path === path && lineAt(text, start) <= frame.line && frame.line <= lineAt(text, end),
  );
  return index === -1 ? 0 : frames.length - index;
}

function best<T>(candidates: T[], score: (candidate: T) => number): T[] {
  if (candidates.length < 2) return candidates;
  const scores = candidates.map(score);
  const top = scores.reduce((a, b) => Math.max(a, b));
  return candidates.filter((_, index) => scores[index] === top);
}

/** The candidates that could make a resource. Shared code is searched only if the program's own may not be enough. */
function possible<T extends Candidate>(find: Finder<T>, target: Target): T[] {
  const { name, frames = [] } = target;
  const fits = (candidate: T): boolean => {
    // Pulumi's own position of the constructor call outweighs what can be guessed about its type and parent.
    if (frameFit(candidate, frames.slice(0, 1)) > 0) return nameFit(candidate, name) >= 0;
    return nameFit(candidate, name) >= (candidate.isTypeComputed ? 1 : 0) && fitsParents(candidate, target);
  };
  const near = find(target.type, "near").filter(fits);
  const isEnough = frames.length === 0 && near.some((candidate) => name === undefined || nameFit(candidate, name) > 0);
  return isEnough ? near : find(target.type, "all").filter(fits);
}

export function likeliest<T extends Candidate>(find: Finder<T>, target: Target, among = possible(find, target)): T[] {
  const { name, frames = [], mentions, parents = [] } = target;
  // Each score breaks the ties of the one before.
  const scores: ((candidate: T) => number)[] = [
    (candidate) => frameFit(candidate, frames),
    (candidate) => Number(name !== undefined && isExact(candidate)),
    // A resource at the top level is not a component's child.
    (candidate) => Number(target.parents?.length !== 0 || !candidate.owner() || candidate.hasParent() !== "yes"),
    (candidate) => nameFit(candidate, name),
    (candidate) => (mentions === undefined ? 0 : mentionFit(candidate, mentions)),
    (candidate) => Number(parents.some(({ type }) => type === candidate.owner())),
  ];
  return scores.reduce(best<T>, among);
}

/** The one declaration that makes a resource: its own, or else its nearest ancestor's. */
export function choose<T extends Candidate>(find: Finder<T>, target: Target): Attempt<Found<T>> {
  const { parents = [], frames, mentions } = target;
  const ancestors = parents.map(
    (parent, index): Target => ({ ...parent, parents: parents.slice(index + 1), frames, mentions }),
  );
  for (const wanted of [target, ...ancestors]) {
    const candidates = possible(find, wanted);
    const [declaration, ...rivals] = likeliest(find, wanted, candidates);
    if (!declaration) continue;
    const ancestor = wanted === target ? undefined : wanted;
    // Only a component from a package has children that the program does not declare.
    const isGuess =
      (candidates.length > 1 && !isExact(declaration)) || (!!ancestor && !isPackagedComponent(ancestor.type));
    if (rivals.length === 0) return done({ declaration, ancestor, isGuess });
    const places = [declaration, ...rivals];
    const shown = places.slice(0, PLACES_SHOWN).map(locationOf);
    const more = places.length > PLACES_SHOWN ? [`${places.length - PLACES_SHOWN} more places`] : [];
    const words = [...shown.map(({ path, line }) => code(`${path}:${line}`)), ...more];
    return declined(`${describe(wanted)} could be declared at ${list(words, words.length, "or")}`);
  }
  return declined(`no declaration of ${describe(target)} was found in the program`);
}
