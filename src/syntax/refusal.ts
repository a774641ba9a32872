import { type Attempt, declined, done } from "../model/fact.ts";

class Refusal extends Error {}

/** Gives up on an edit from any depth. The reason is prose for the user. */
export function refuse(reason: string): never {
  throw new Refusal(reason);
}

export function attempt<T>(work: () => T): Attempt<T> {
  try {
    return done(work());
  } catch (error) {
    if (error instanceof Refusal) return declined(error.message);
    throw error;
  }
}

export function orRefuse<T>(result: Attempt<T>): T {
  return result.ok ? result.value : refuse(result.reason);
}
