import type { Message, ResourceName } from "../../model/run.ts";
import { HeadAndTail } from "./head-and-tail.ts";
import { detached, indentOf, joinCut } from "./lines.ts";

/** In characters. Past each limit the start and the end are kept, and the middle is dropped. */
const MAX_MESSAGE_LINE = 16 * 1024;
export const MAX_MESSAGE_LENGTH = 128 * 1024;
const MAX_KEPT = { error: 2 * 1024 * 1024, warning: 1024 * 1024, info: 1024 * 1024 };
/** What a message counts for beside its text, so that very many short ones are bounded too. */
const MESSAGE_OVERHEAD = 200;
/** How much of a first line tells one message from another. A table cuts its cells short. */
const OPENING_LENGTH = 60;

/** What a section of a text log indents its messages by. */
export const BODY_INDENT = 4;

/** How a crash opens, in the runtimes that Pulumi and its plugins use. */
export const CRASH =
  /^(?:panic: |fatal error: |FATAL ERROR: |Traceback \(most recent|Unhandled exception|<--- Last few GCs)/;

/** The Kubernetes provider's passing status line. On a green preview it can be the only sign of a refusal. */
export const RETRY = /^Retry #\d+; /;

/** A message whose frames are not yet read. */
export type RawMessage = Omit<Message, "frames">;

/** A message whose lines are still arriving. */
export class MessageBuilder {
  readonly severity: RawMessage["severity"];
  readonly resource: ResourceName | undefined;
  readonly order: number;
  /** The column at which it was printed, or -1 for one that comes with no margin. */
  readonly indent: number;
  /** The last line that was not blank. */
  last = "";
  readonly #lines = new HeadAndTail<string>(MAX_MESSAGE_LENGTH, sizeOfLine);

  constructor(severity: RawMessage["severity"], resource: ResourceName | undefined, order: number, indent: number) {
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
    this.#lines.push(text);
  }

  /** After long output a crash is a message of its own, so that its first line is not lost in the dropped middle. */
  isOutgrownBy(line: string): boolean {
    return this.#lines.headIsFull && this.severity === "info" && CRASH.test(line.trimStart());
  }

  text(): string {
    const { head, dropped, tail } = this.#lines;
    const margin = this.#margin([...head.slice(1), ...tail].filter(Boolean));
    const lines = [...head, ...(dropped > 0 ? [`… ${dropped} lines left out …`] : []), ...tail];
    // `--diff` prints a blank line after each line of a program's output.
    const spaced = this.severity === "info" && lines.every((line, index) => !line || !lines[index + 1]);
    const text = (spaced ? lines.filter(Boolean) : lines)
      .map((line) => line.slice(Math.min(margin, indentOf(line))))
      .join("\n");
    return detached(text.trim());
  }

  /** The indentation that belongs to the log and not to the message, going by the lines after the first. */
  #margin(later: string[]): number {
    if (this.indent < 0) return 0;
    const shallowest = later.reduce((least, line) => Math.min(least, indentOf(line)), Number.POSITIVE_INFINITY);
    // An excerpt is often pasted without the indentation of its first line.
    const pasted = this.indent < 2 && shallowest >= BODY_INDENT && !/^ +at /.test(later[0] ?? "");
    return pasted ? BODY_INDENT : Math.min(this.indent, shallowest);
  }
}

function sizeOfLine(line: string): number {
  return line.length + 1;
}

/** Collects messages in the order that they began, each only once, in bounded memory. */
export class MessageList {
  #opened = 0;
  readonly #keys = new Set<string>();
  readonly #kept = {
    error: new HeadAndTail(MAX_KEPT.error, sizeOfKept),
    warning: new HeadAndTail(MAX_KEPT.warning, sizeOfKept),
    info: new HeadAndTail(MAX_KEPT.info, sizeOfKept),
  };

  /** Without `indent`, its lines are taken as they are. */
  open(severity: RawMessage["severity"], resource?: ResourceName, indent = -1): MessageBuilder {
    return new MessageBuilder(severity, resource, this.#opened++, indent);
  }

  close(builder: MessageBuilder | undefined): void {
    const text = builder?.text();
    if (!builder || !text) return;
    const message: RawMessage = {
      severity: builder.severity,
      text,
      ...(builder.resource && { resource: builder.resource }),
    };
    const key = detached(identityOf(message));
    if (this.#keys.has(key)) return;
    this.#keys.add(key);
    this.#kept[message.severity].push({ message, key, order: builder.order }, (old) => this.#keys.delete(old.key));
  }

  add(severity: RawMessage["severity"], resource: ResourceName | undefined, text: string): void {
    const builder = this.open(severity, resource);
    for (const line of text.split("\n")) builder.add(line);
    this.close(builder);
  }

  all(): RawMessage[] {
    return Object.values(this.#kept)
      .flatMap(({ head, tail }) => [...head, ...tail])
      .sort((a, b) => a.order - b.order)
      .map(({ message }) => message);
  }
}

interface Kept {
  message: RawMessage;
  key: string;
  order: number;
}

function sizeOfKept({ message }: Kept): number {
  return message.text.length + MESSAGE_OVERHEAD;
}

function identityOf({ severity, resource, text }: RawMessage): string {
  const words = text.replace(RETRY, "").replace(/\s+/g, " ");
  return `${severity} ${resource?.urn ?? resource?.type} ${resource?.name} ${words}`;
}

export function withoutLabel(text: string): string {
  return text.replace(/^(?:error|warning): /, "");
}

/** The messages of `extra` whose opening is no line of a `known` message about the same resource, or about none. */
export function missingFrom(known: readonly RawMessage[], extra: readonly RawMessage[]): RawMessage[] {
  if (extra.length === 0) return [];
  const owners = new Map<string, Set<string | undefined>>();
  for (const { text, resource } of known) {
    for (const line of text.split("\n").map(openingOf))
      owners.set(line, (owners.get(line) ?? new Set()).add(resource?.name));
  }
  return extra.filter(({ text, resource }) => {
    const names = owners.get(openingOf(withoutLabel(text)));
    return !names || (resource !== undefined && !names.has(resource.name) && !names.has(undefined));
  });
}

function openingOf(text: string): string {
  return (text.split("\n", 1)[0] ?? "").trim().slice(0, OPENING_LENGTH);
}
