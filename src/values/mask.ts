import { pairName, SIGNATURE } from "../model/property.ts";
import { SECRET_VALUE, UNKNOWN_VALUE } from "../model/run.ts";
import { isObject, type Json, stringAt } from "../model/source.ts";
import { isSecretName } from "../secrets/names.ts";
import { MASK, type Redactor } from "../secrets/redact.ts";

export const COMPUTED_BY_UP = "[computed by up]";

/** Settings that are named like a secret, and only refer to one or say how one is used. */
const NOT_A_SECRET = /(?:existing|pull|tls)[-_]?secrets?$|tokens$|^(?:s3|object|tag|label)[-_]key$/i;
const NO_CREDENTIAL = /^(?:true|false|\d{0,5})$/i;

export function hasMask(text: string): boolean {
  return text.includes(MASK) || text.includes(SECRET_VALUE);
}

function holdsSecret(name: string): boolean {
  return (isSecretName(name) || /[a-z](?:Pass|Pwd)$/.test(name)) && !NOT_A_SECRET.test(name);
}

/** Turns raw values into text that may be shown. */
export class Masker {
  /** The values that it hid and that the redactor does not know. Pulumi's own output may hold them too. */
  readonly hidden = new Set<string>();
  readonly #redactor: Redactor;
  /** A large plan repeats most of its keys and values. */
  readonly #redacted = new Map<string, string>();

  constructor(redactor: Redactor) {
    this.#redactor = redactor;
  }

  redact(text: string): string {
    const redacted = this.#redacted.get(text) ?? this.#redactor.text(text);
    this.#redacted.set(text, redacted);
    return redacted;
  }

  hide(value: Json): string {
    if (typeof value === "string") this.hidden.add(value);
    return MASK;
  }

  /** A string as itself, and a list or an object as JSON. `name` is the key that it stands under. */
  text(value: Json, name: string): string {
    const masked = this.#masked(value, name);
    return typeof masked === "string" ? masked : JSON.stringify(masked);
  }

  #masked(value: Json, name: string): Json {
    if (value === UNKNOWN_VALUE) return COMPUTED_BY_UP;
    if (value === SECRET_VALUE || value === null || typeof value === "boolean") return value;
    if (Array.isArray(value)) return value.map((item) => this.#masked(item, name));
    if (isObject(value)) {
      if (SIGNATURE in value) return this.redact(describeSpecial(value));
      const entries = Object.entries(value).filter(([key]) => key !== "__defaults");
      return Object.fromEntries(
        entries.map(([key, item]) => [this.redact(key), this.#masked(item, pairName(value, key) ?? key)]),
      );
    }
    const text = String(value);
    if (holdsSecret(name) && !NO_CREDENTIAL.test(text)) return this.hide(text);
    const redacted = this.redact(text);
    return redacted === text ? value : redacted;
  }
}

/** An asset, an archive or a reference to a resource. */
function describeSpecial(value: Json): string {
  const source = stringAt(value, "path") ?? stringAt(value, "uri") ?? stringAt(value, "urn");
  const hash = stringAt(value, "hash")?.slice(0, 7);
  return `[${[source, hash && `contents ${hash}`].filter(Boolean).join(", ") || "contents"}]`;
}

/** The parts of a text that the redactor took out. They are only ever compared. */
export function maskedParts(text: string, redacted: string): string[] {
  const [first = "", ...rest] = redacted.split(MASK);
  let position = first.length;
  return rest.map((clear, index) => {
    const end = index === rest.length - 1 ? text.length - clear.length : text.indexOf(clear, position + 1);
    const part = text.slice(position, end);
    position = end + clear.length;
    return part;
  });
}
