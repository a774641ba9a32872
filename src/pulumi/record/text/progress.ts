import { groupBy } from "../../../model/groups.ts";
import { detached } from "../lines.ts";
import { type MessageBuilder, MessageList, missingFrom, type RawMessage, RETRY } from "../messages.ts";
import { ownerOf, type Row } from "./rows.ts";

const MAX_OPENINGS = 1000;
const MAX_COMPARED = 100;
const OPENING_LENGTH = 200;
const LABEL = /^ {0,300}(error|warning|debug): ?/;

/** What the progress rows say. They repeat the Diagnostics section, so they count only where that is missing. */
export class ProgressText {
  readonly #messages = new MessageList();
  #output: { builder: MessageBuilder; name: string } | undefined;
  readonly #openings = new Set<string>();

  add(row: Row): void {
    const label = LABEL.exec(row.text);
    const word = label?.[1];
    if (word === "debug" || row.text.trim() === "") return;
    if (label || RETRY.test(row.text)) {
      this.#closeOutput();
      const severity = word === "error" || word === "warning" ? word : "info";
      this.#messages.add(severity, ownerOf(row), row.text.slice(label?.[0].length));
      return;
    }
    if (this.#output?.name !== row.name || this.#output.builder.isOutgrownBy(row.text)) {
      this.#closeOutput();
      this.#output = { builder: this.#messages.open("info", ownerOf(row)), name: row.name };
      if (this.#openings.size < MAX_OPENINGS && /^\S/.test(row.text))
        this.#openings.add(detached(row.text.trim().slice(0, OPENING_LENGTH)));
    }
    // A row is printed again when its status changes.
    if (this.#output.builder.last !== row.text.trimEnd()) this.#output.builder.add(row.text);
  }

  /** Whether a line opened a run of plain output. An error's later lines never get a row. */
  opensOutput(content: string): boolean {
    return this.#openings.size > 0 && this.#openings.has(content.slice(0, OPENING_LENGTH));
  }

  /** What the Diagnostics section lacks. Once that has ended, plain output that it lacks was only a passing status. */
  beyond(diagnostics: readonly RawMessage[], { summarised }: { summarised: boolean }): RawMessage[] {
    this.#closeOutput();
    const byResource = groupBy(diagnostics, ({ resource }) => resource?.name ?? "");
    // A terminal's table cuts a message off at the window's edge.
    const isCut = ({ resource, text }: RawMessage): boolean =>
      byResource
        .get(resource?.name ?? "")
        ?.slice(0, MAX_COMPARED)
        .some((whole) => whole.text.startsWith(text)) ?? false;
    const candidates = this.#messages.all().filter((message) => !(summarised && isOutput(message)) && !isCut(message));
    const byProbe = new Map(candidates.map((message) => [probeFor(message), message]));
    return missingFrom(diagnostics, [...byProbe.keys()]).flatMap((probe) => byProbe.get(probe) ?? []);
  }

  #closeOutput(): void {
    this.#messages.close(this.#output?.builder);
    this.#output = undefined;
  }
}

function isOutput({ severity, text }: RawMessage): boolean {
  return severity === "info" && !RETRY.test(text);
}

/** A cut Diagnostics section can have the start of some output and lack its end, so output is sought by its last line. */
function probeFor(message: RawMessage): RawMessage {
  return isOutput(message) ? { ...message, text: message.text.slice(message.text.lastIndexOf("\n") + 1) } : message;
}
