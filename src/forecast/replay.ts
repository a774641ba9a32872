import type { Prose } from "../model/diagnosis.ts";
import type { Evidence } from "../model/evidence.ts";
import type { Message } from "../model/run.ts";
import { deleteRefusal, isDeleted } from "./deletes.ts";
import { createsObject, type Identity } from "./identity.ts";
import type { Move } from "./move.ts";
import { secondCreateOf } from "./second-create.ts";

/** One live object that two steps touch: `from` has it now, and `to` wants it. One replacement may be both. */
export interface Collision extends Move {
  object: Identity;
  claim: Identity;
  /** `lost`: `up` succeeds and the object is gone. It `fails` at the create, or is `refused` the delete. `either`: lost or fails. */
  result: "lost" | "fails" | "refused" | "either" | "kept";
  /** Why `up` ends that way: a sentence with no full stop. Absent where `to` only adopts the object. */
  because?: Prose;
  /** Where a name or a place is hidden, it is `likely` if the inputs that can be read are equal, and else `possible`. */
  certainty: "known" | "likely" | "possible";
  /** `from` lets go of the object while `to` makes it, so the result depends on which is first. */
  races: boolean;
  /** What an `up` said when it ran into it. */
  failures: Message[];
}

/**
 * Plays two steps on one object in the engine's order: creates and updates as the program registers them, and deletes last,
 * except in a replacement that deletes first.
 */
export function replay(
  evidence: Evidence,
  object: Identity,
  claim: Identity,
  makes: boolean = createsObject(claim.step),
): Pick<Collision, "result" | "because" | "races"> {
  const deleted = isDeleted(evidence, object);
  const refusal = deleted ? deleteRefusal(object) : undefined;
  const refused = { result: "refused", because: refusal, races: false } as const;
  if (!makes) return refusal ? refused : { result: deleted ? "lost" : "kept", races: false };

  const { effect, because } = secondCreateOf(evidence, object, claim);
  const races = object.step.op === "update" || (deleted && object.step.deleteBeforeReplace);
  if (effect === "fails") return { result: "fails", because, races };
  if (refusal) return refused;
  if (!deleted) return { result: "kept", because, races };
  return { result: effect === "overwrites" ? "lost" : "either", because, races };
}
