import type { Evidence } from "../model/evidence.ts";
import { type Group, groupBy } from "../model/groups.ts";
import { UNKNOWN_VALUE } from "../model/run.ts";
import { compareText } from "../text/prose.ts";
import { hiddenNames, type Identity, isAutoName, isHidden, stateOf } from "./identity.ts";
import { comparableInputs, haveEqualInputs } from "./inputs.ts";
import type { Ledger } from "./ledger.ts";
import type { Move } from "./move.ts";
import { parentOf } from "./steps.ts";

/** A delete and a create that look like one resource under two URNs. */
export interface Pair extends Move {
  object: Identity;
  claim: Identity;
  /**
   * `evident`: they keep their logical name, or are the only two with these inputs. `alike`: their inputs are equal, but so are
   * others'. `possible`: they are only of one type.
   */
  match: "evident" | "alike" | "possible";
}

/** Past this many of a kind, comparing each with each costs too much. */
const MAX_COMPARED = 50;

/** Pairs the deletes of each kind with its creates, from the strongest clue to the weakest. */
export function findPairs(evidence: Evidence, ledger: Ledger, deleted: Identity[], created: Identity[]): Pair[] {
  const createdByKind = groupBy(created, ({ kind }) => kind);
  return [...groupBy(deleted, ({ kind }) => kind)].flatMap(([kind, objects]) => {
    const claims = createdByKind.get(kind);
    return claims ? new Pairing(evidence, ledger, objects, claims).pairs() : [];
  });
}

/** The inputs of an object that refer to one which the plan lets go of, with that one. Their values change along with it. */
export function ownersOf(ledger: Ledger, object: Identity): Map<string, Identity> {
  const owners = object.needs.map(({ input, handle }) => [input, input && ledger.releasedAs(handle, object)] as const);
  return new Map(owners.flatMap(([input, owner]) => (input && owner ? [[input, owner]] : [])));
}

class Pairing {
  readonly #evidence: Evidence;
  readonly #ledger: Ledger;
  readonly #deleted: Set<Identity>;
  readonly #created: Set<Identity>;
  readonly #pairs: Pair[] = [];

  constructor(evidence: Evidence, ledger: Ledger, deleted: Group<Identity>, created: Group<Identity>) {
    this.#evidence = evidence;
    this.#ledger = ledger;
    // The engine's order varies from run to run.
    const sorted = (objects: Identity[]): Set<Identity> =>
      new Set(objects.toSorted((a, b) => compareText(a.step.name, b.step.name)));
    this.#deleted = sorted(deleted);
    this.#created = sorted(created);
  }

  pairs(): Pair[] {
    const sole = this.#deleted.size === 1 && this.#created.size === 1;
    this.#byKey(({ step }) => step.name);
    this.#byKey((object) => this.#nameInParent(object));
    for (const [objects, claims] of this.#groups(this.#inputsKey())) this.#byInputs(objects, claims);
    for (const claim of this.#created) {
      const mayBeAny = sole || hiddenNames(claim).length > 0;
      const object = mayBeAny && firstOf(this.#deleted, MAX_COMPARED).find((other) => this.#fits(other, claim));
      if (object) this.#pair(object, claim, this.#areEqual(object, claim) ? "alike" : "possible");
    }
    return this.#pairs;
  }

  #byKey(keyOf: (object: Identity) => string | undefined): void {
    for (const [[object, ...others], [claim, ...rivals]] of this.#groups(keyOf))
      if (others.length + rivals.length === 0) this.#pair(object, claim, "evident");
  }

  /** Among several with equal inputs, a logical name that holds the other tells which is which. */
  #byInputs(objects: Identity[], claims: Identity[]): void {
    const related = (a: Identity, b: Identity): boolean =>
      a.step.name.includes(b.step.name) || b.step.name.includes(a.step.name);
    for (const object of Math.max(objects.length, claims.length) <= MAX_COMPARED ? objects : []) {
      const [claim, ...rivals] = claims.filter((other) => related(object, other));
      if (claim && rivals.length === 0 && objects.filter((other) => related(other, claim)).length === 1)
        this.#pair(object, claim, this.#areEqual(object, claim) ? "evident" : "possible");
    }
    const left = objects.filter((object) => this.#deleted.has(object));
    const free = claims.filter((claim) => this.#created.has(claim));
    for (const [index, object] of left.entries()) {
      const claim = free[index];
      if (claim && this.#areEqual(object, claim))
        this.#pair(object, claim, left.length + free.length === 2 ? "evident" : "alike");
    }
  }

  /** A child of a renamed component: the component's type, and the child's name without the component's. */
  #nameInParent({ step }: Identity): string | undefined {
    const parent = parentOf(this.#evidence, step);
    if (parent?.op !== step.op || !step.name.includes(parent.name)) return undefined;
    return `${parent.type} ${step.name.replace(parent.name, "")}`;
  }

  /** Leaves out each input that is unknown for any of them, or refers to an object that moves too. */
  #inputsKey(): (object: Identity) => string | undefined {
    const all = [...this.#deleted, ...this.#created];
    const inputs = new Map(all.map((object) => [object, [...comparableInputs(object)]]));
    const skipped = new Set([
      ...[...inputs.values()].flat().flatMap(([input, value]) => (value === UNKNOWN_VALUE ? input : [])),
      ...[...this.#deleted].flatMap((object) => [...ownersOf(this.#ledger, object).keys()]),
    ]);
    return (object) => {
      // A Kubernetes object's name is not among its top-level inputs.
      const name = object.object && !hiddenNames(object).includes("name") ? chosenName(object, "name") : "";
      const values = inputs.get(object)?.filter(([input]) => !skipped.has(input));
      return stateOf(object) && JSON.stringify([name, values]);
    };
  }

  #groups(keyOf: (object: Identity) => string | undefined): [Group<Identity>, Group<Identity>][] {
    const created = groupBy(this.#created, keyOf);
    return [...groupBy(this.#deleted, keyOf)].flatMap(([key, objects]) => {
      const claims = created.get(key);
      return claims ? [[objects, claims] as [Group<Identity>, Group<Identity>]] : [];
    });
  }

  #areEqual(object: Identity, claim: Identity): boolean {
    return haveEqualInputs(object, claim, [...ownersOf(this.#ledger, object).keys()]);
  }

  /** False where the program gives the two different names or places: it then asks for another object. */
  #fits(object: Identity, claim: Identity): boolean {
    const moving = ownersOf(this.#ledger, object);
    const differs = (input: string): boolean => {
      const [before, after] = [chosenName(object, input), chosenName(claim, input)];
      return !moving.has(input) && before !== undefined && after !== undefined && before !== after;
    };
    return this.#ledger.compare(object, claim) !== "different" && !Object.keys(claim.names).some(differs);
  }

  #pair(object: Identity, claim: Identity, match: Pair["match"]): void {
    if (!this.#deleted.has(object) || !this.#created.has(claim) || !this.#fits(object, claim)) return;
    this.#deleted.delete(object);
    this.#created.delete(claim);
    this.#pairs.push({ from: object.step, to: claim.step, object, claim, match });
  }
}

/** Undefined for a name that is hidden, or that Pulumi made up. */
export function chosenName(object: Identity, input: string): string | undefined {
  const value = object.names[input];
  return value === undefined || isHidden(value) || isAutoName(object, input, value) ? undefined : value;
}

function firstOf<T>(items: Iterable<T>, count: number): T[] {
  const first: T[] = [];
  for (const item of items) if (first.push(item) === count) break;
  return first;
}
