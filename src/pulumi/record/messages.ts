import type { Message, ResourceName } from "../../model/run.ts";
import { detached, indentOf, joinCut } from "./lines.ts";

/** In characters. Past each limit the start and the end are kept, and the middle is dropped. */
const MAX_MESSAGE_LINE = 16 * 1024;
export const MAX_MESSAGE_LENGTH = 128 * 1024;
const MAX_KEPT = { error: 2 * 1024 * 1024, warning: 1024 * 1024, info: 1024 * 1024 };
const MESSAGE_OVERHEAD = 200;

/** How a crash opens, in the runtimes that Pulumi and its plugins use. */
export const CRASH =
  /^(?:panic: |fatal error: |FATAL ERROR: |Traceback \(most recent|Unhandled exception|<--- Last few GCs)/;

/** The Kubernetes provider's passing status line. On a green preview it can be the only sign of a refusal. */
export const RETRY = /^Retry #\d+; /;

/** A message whose frames are not yet read. */
export type Said = Omit<Message, "frames">;

/** Holds the first and the last items of a sequence, up to a total size. */
class Ends<T> {
  readonly head: T[] = [];
  dropped = 0;
  #tail: { item: T; size: number }[] = [];
  #first = 0;
  #headRoom: number;
  #tailRoom: number;

  constructor(room: number) {
    this.#headRoom = this.#tailRoom = room / 2;
  }

  get full(): boolean {
    return this.#headRoom <= 0;
  }

  get tail(): T[] {
    return this.#tail.slice(this.#first).map(({ item }) => item);
  }

  push(item: T, size: number, onDrop?: (item: T) => void): void {
    if (!this.full) {
      this.head.push(item);
      this.#headRoom -= size;
      return;
    }
    this.#tail.push({ item, size });
    this.#tailRoom -= size;
    for (let old = this.#tail[this.#first]; old && this.#tailRoom < 0; old = this.#tail[++this.#first]) {
      this.#tailRoom += old.size;
      this.dropped++;
      onDrop?.(old.item);
    }
    if (this.#first * 2 > this.#tail.length) [this.#tail, this.#first] = [this.#tail.slice(this.#first), 0];
  }
}

/** A message whose lines are still arriving. */
export class Draft {
  readonly severity: Said["severity"];
  readonly resource: ResourceName | undefined;
  readonly order: number;
  /** The column at which it was printed. */
  readonly indent: number;
  /** The last line that was not blank. */
  last = "";
  readonly #lines = new Ends<string>(MAX_MESSAGE_LENGTH);

  constructor(severity: Said["severity"], resource: ResourceName | undefined, order: number, indent: number) {
    this.severity = severity;
    this.resource = resource;
    this.order = order;
    this.indent = indent;
  }

  add(line: string): void {
    const half = MAX_MESSAGE_LINE / 2;
    const kept = line.length > MAX_MESSAGE_LINE ? detached(joinCut(line.slice(0, half), line.slice(-half))) : line;
    const text = kept.trimEnd();
    if (text !== "") this.last = text;
    this.#lines.push(text, text.length + 1);
  }

  /** After long chatter a crash is a message of its own, so that its first line is not lost in the dropped middle. */
  isOutgrownBy(line: string): boolean {
    return this.#lines.full && this.severity === "info" && CRASH.test(line.trimStart());
  }

  text(): string {
    const { head, dropped, tail } = this.#lines;
    const filled = [...head.slice(1), ...tail].filter(Boolean);
    const shallowest = filled.reduce((least, line) => Math.min(least, indentOf(line)), Number.POSITIVE_INFINITY);
    // An excerpt is often pasted without the indentation of its first line.
    const pasted = this.indent >= 0 && this.indent < 2 && shallowest >= 4 && !/^ +at /.test(filled[0] ?? "");
    const margin = pasted ? 4 : Math.max(0, Math.min(this.indent, shallowest));
    const lines = [...head, ...(dropped > 0 ? [`… ${dropped} lines left out …`] : []), ...tail];
    // `--diff` prints a blank line after each line of a program's output.
    const spaced = this.severity === "info" && lines.every((line, index) => !line || !lines[index + 1]);
    const text = (spaced ? lines.filter(Boolean) : lines)
      .map((line) => line.slice(Math.min(margin, indentOf(line))))
      .join("\n");
    return detached(text.trim());
  }
}

/** Collects messages in the order that they began, each only once, in bounded memory. */
export class MessageList {
  #opened = 0;
  readonly #keys = new Set<string>();
  readonly #kept = {
    error: new Ends<Kept>(MAX_KEPT.error),
    warning: new Ends<Kept>(MAX_KEPT.warning),
    info: new Ends<Kept>(MAX_KEPT.info),
  };

  /** Without `indent`, its lines are taken as they are. */
  open(severity: Said["severity"], resource?: ResourceName, indent = -1): Draft {
    return new Draft(severity, resource, this.#opened++, indent);
  }

  close(draft: Draft | undefined): void {
    const text = draft?.text();
    if (!draft || !text) return;
    const said: Said = { severity: draft.severity, text, ...(draft.resource && { resource: draft.resource }) };
    const key = detached(identityOf(said));
    if (this.#keys.has(key)) return;
    this.#keys.add(key);
    const size = text.length + MESSAGE_OVERHEAD;
    this.#kept[said.severity].push({ said, key, order: draft.order }, size, (old) => this.#keys.delete(old.key));
  }

  add(severity: Said["severity"], resource: ResourceName | undefined, text: string): void {
    const draft = this.open(severity, resource);
    for (const line of text.split("\n")) draft.add(line);
    this.close(draft);
  }

  all(): Said[] {
    return Object.values(this.#kept)
      .flatMap(({ head, tail }) => [...head, ...tail])
      .sort((a, b) => a.order - b.order)
      .map(({ said }) => said);
  }
}

interface Kept {
  said: Said;
  key: string;
  order: number;
}

function identityOf({ severity, resource, text }: Said): string {
  const words = text.replace(RETRY, "").replace(/\s+/g, " ");
  return `${severity} ${resource?.urn ?? resource?.type} ${resource?.name} ${words}`;
}

/** The messages of `extra` that `known` lacks. A table cuts its cells short, so the first line's start has to tell. */
export function lackedBy(known: readonly Said[], extra: readonly Said[]): Said[] {
  const opening = (text: string): string => (text.split("\n", 1)[0] ?? "").trim().slice(0, 60);
  const owners = new Map<string, Set<string | undefined>>();
  for (const { text, resource } of known)
    for (const line of text.split("\n").map(opening))
      owners.set(line, (owners.get(line) ?? new Set()).add(resource?.name));
  return extra.filter(({ text, resource }) => {
    const names = owners.get(opening(text.replace(/^(?:error|warning): /, "")));
    return !names || (resource !== undefined && !names.has(resource.name) && !names.has(undefined));
  });
}
