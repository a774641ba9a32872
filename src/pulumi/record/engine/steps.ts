import type { Step } from "../../../model/run.ts";
import { isObject, type Json, type JsonObject, stringAt } from "../../../model/source.ts";
import { parseUrn } from "../../urn.ts";
import { readState } from "./state.ts";

const OPS = new Map<string, Step["op"]>([
  ["same", "same"],
  ["create", "create"],
  ["update", "update"],
  ["delete", "delete"],
  ["replace", "replace"],
  ["create-replacement", "replace"],
  ["import-replacement", "replace"],
  ["import", "import"],
  ["read", "read"],
  ["read-replacement", "read"],
]);

/** Folds the engine's steps into one for each resource. */
export class StepList {
  readonly #steps = new Set<Step>();
  /** By the URN of the step and of its old state: the original of an aliased replacement is deleted under its old URN. */
  readonly #byUrn = new Map<string, Step>();
  /** The steps that so far only deleted an original. A replacement that follows one deletes first. */
  readonly #originalsDeleted = new WeakSet<Step>();
  readonly #secrets: Set<string>;

  constructor(secrets: Set<string>) {
    this.#secrets = secrets;
  }

  get size(): number {
    return this.#steps.size;
  }

  /** Takes an event's `metadata`, or an item of a `--json` document's `steps`. */
  add(raw: JsonObject): void {
    const engineOp = stringAt(raw, "op") ?? "";
    const resource = parseUrn(stringAt(raw, "urn") ?? "");
    if (!resource) return;
    const { urn, type, name } = resource;
    const old = readState(raw.old ?? raw.oldState, type, this.#secrets);
    const next = readState(raw.new ?? raw.newState, type, this.#secrets);
    if (engineOp === "refresh") return;

    const earlier = this.#byUrn.get(urn) ?? this.#byUrn.get(old?.urn ?? urn);
    const op = OPS.get(engineOp) ?? "other";
    // What is left of an earlier update's replacement goes away without touching the resource that took its place.
    const leftover = op === "delete" && isObject(raw.old) && raw.old.delete === true;
    if (earlier && (op === "other" || leftover)) return;

    const continued = op === "replace" && earlier?.op === "replace" ? earlier : undefined;
    const step: Step = {
      op: leftover ? "other" : op,
      urn,
      type,
      name,
      old: continued?.old ?? old,
      new: next ?? continued?.new,
      diffs: union(continued?.diffs, raw.diffs ?? raw.diffReasons ?? topLevelKeys(raw.detailedDiff)),
      replaceKeys: union(continued?.replaceKeys, raw.keys ?? raw.replaceReasons),
      deleteBeforeReplace:
        op === "replace" &&
        earlier !== undefined &&
        (earlier.deleteBeforeReplace || this.#originalsDeleted.has(earlier)),
    };
    const kept = earlier ? Object.assign(earlier, step) : step;
    if (engineOp === "delete-replaced") this.#originalsDeleted.add(kept);
    this.#steps.add(kept);
    this.#byUrn.set(urn, kept);
    if (old?.urn && op === "replace") this.#byUrn.set(old.urn, kept);
  }

  all(): Step[] {
    return [...this.#steps];
  }
}

function union(known: string[] = [], more: Json | undefined): string[] {
  const names = Array.isArray(more) ? more.filter((name) => typeof name === "string") : [];
  return [...new Set([...known, ...names])];
}

function topLevelKeys(detailedDiff: Json | undefined): string[] {
  return isObject(detailedDiff) ? Object.keys(detailedDiff).map((path) => path.split(/[.[]/, 1)[0] || path) : [];
}
