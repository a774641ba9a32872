import type { Evidence } from "../model/evidence.ts";
import type { Step } from "../model/run.ts";
import { packageOf } from "../pulumi/urn.ts";
import { CloudObjects } from "./cloud.ts";
import { createsObject, type Identity, type Side } from "./identity.ts";
import { KubernetesObjects } from "./kubernetes/identify.ts";
import { comparePlaces, type Sameness } from "./place.ts";

/** The live objects that a plan touches: those that it lets go of, and those that the program declares. */
export class Ledger {
  /** The deployed objects that their resources delete, replace or rename, in the plan's order. */
  readonly released: Identity[] = [];
  /** The objects that a released Helm release lists. */
  readonly listed: Identity[];
  /** The objects that an upgraded release lists. A preview does not show which of them it keeps. */
  readonly upgraded: Identity[];
  /** What the program wants to exist after `up`, in the plan's order. */
  readonly declared: Identity[] = [];

  readonly #positions = new Map<Step, number>();
  readonly #declaredByKey = new Map<string, Identity[]>();
  readonly #createdKinds = new Set<string>();
  readonly #releasedByHandle = new Map<string, Identity[]>();
  /** Whether two providers reach one cluster, as the dry runs of creates have shown. */
  readonly #clusters = new Map<string, Sameness>();

  constructor(evidence: Evidence, steps: Step[]) {
    const [cluster, cloud] = [new KubernetesObjects(evidence), new CloudObjects(evidence)];
    const identify = (step: Step, side: Side): Identity | undefined =>
      (step.type.startsWith("kubernetes:") ? cluster : cloud).identify(step, side);
    for (const step of steps) {
      const { op } = step;
      this.#positions.set(step, this.#positions.size);
      const wanted = op === "delete" || op === "other" ? undefined : identify(step, "new");
      const deployed = op === "delete" || op === "replace" || op === "update" ? identify(step, "old") : undefined;
      if (wanted) this.#declare(wanted);
      if (deployed && (op !== "update" || isRenamed(deployed, wanted))) this.released.push(deployed);
    }
    this.listed = this.released.flatMap((release) => cluster.listedBy(release));
    this.upgraded = this.declared.flatMap((release) => (release.step.op === "update" ? cluster.listedBy(release) : []));
    for (const object of [...this.released, ...this.listed]) {
      for (const handle of object.handles) add(this.#releasedByHandle, handle, object);
      this.#learnCluster(object);
    }
  }

  /** The declared objects that are, or may be, the same as this one. */
  claimsOn(object: Identity): Identity[] {
    const id = object.side === "old" && object.step.old?.id;
    const keys = [...object.keys, ...(id ? [idKey(object, id)] : [])];
    const named = new Set(keys.flatMap((key) => this.#declaredByKey.get(key) ?? []));
    return [...named].filter((claim) => claim !== object && this.compare(object, claim) !== "different");
  }

  /** The released object that another refers to. */
  releasedAs(handle: string, user: Identity): Identity | undefined {
    return this.#releasedByHandle.get(handle)?.find((object) => this.compare(object, user) === "same");
  }

  /** Whether two objects are in one place. */
  compare(deployed: Identity, declared: Identity): Sameness {
    const learnt = this.#clusters.get(clustersKey(deployed, declared));
    const seen = comparePlaces(deployed.place, declared.place);
    return learnt === "same" || seen === "unknown" ? (learnt ?? seen) : seen;
  }

  /** Whether an unknown input most likely holds the id of an object that the plan makes. */
  mayReferToNew({ step, type }: Identity, input: string): boolean {
    return this.#createdKinds.has(`${packageOf(step.type)}:${type.attachedTo?.[input]}`);
  }

  isBefore(first: Step, second: Step): boolean {
    return (this.#positions.get(first) ?? 0) < (this.#positions.get(second) ?? 0);
  }

  #declare(object: Identity): void {
    this.declared.push(object);
    if (createsObject(object.step)) this.#createdKinds.add(object.kind);
    // An import or a read names its object by id.
    const { step } = object;
    const id = !createsObject(step) && (step.new?.id ?? (step.op === "update" && step.adopts && step.old?.id));
    for (const key of [...object.keys, ...(id ? [idKey(object, id)] : [])]) add(this.#declaredByKey, key, object);
  }

  #learnCluster(object: Identity): void {
    for (const claim of object.uid ? object.keys.flatMap((key) => this.#declaredByKey.get(key) ?? []) : []) {
      const key = clustersKey(object, claim);
      if (claim.uid && this.#clusters.get(key) !== "same")
        this.#clusters.set(key, claim.uid === object.uid ? "same" : "different");
    }
  }
}

/** Whether an update gives its object another name, and so frees the old one. */
function isRenamed({ keys: [before] }: Identity, wanted: Identity | undefined): boolean {
  const [after] = wanted?.keys ?? [];
  return before !== undefined && after !== undefined && before !== after;
}

function idKey({ kind }: Identity, id: string): string {
  return `${kind} id ${id}`;
}

function clustersKey(deployed: Identity, declared: Identity): string {
  return `${deployed.place.access} ${declared.place.access}`;
}

function add(index: Map<string, Identity[]>, key: string, object: Identity): void {
  const objects = index.get(key);
  if (objects) objects.push(object);
  else index.set(key, [object]);
}
