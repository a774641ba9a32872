/** Something known, with where it was read, or unknown, with the reason. "Could not look" never reads as "not there". */
export type Fact<T> = Known<T> | Unknown;

export interface Known<T> {
  known: true;
  value: T;
  source: string;
}

export interface Unknown {
  known: false;
  reason: string;
}

export function known<T>(value: T, source: string): Known<T> {
  return { known: true, value, source };
}

export function unknown(reason: string): Unknown {
  return { known: false, reason };
}

export function knownValue<T>(fact: Fact<T> | undefined): T | undefined {
  return fact?.known ? fact.value : undefined;
}

/** The result of work that may decline, with a reason that the user can read. */
export type Attempt<T> = { ok: true; value: T } | Declined;

export interface Declined {
  ok: false;
  reason: string;
}

export function done<T>(value: T): Attempt<T> {
  return { ok: true, value };
}

export function declined(reason: string): Declined {
  return { ok: false, reason };
}
