import type { ResourceName } from "../../../model/run.ts";
import { CRASH, type Draft, MessageList, RETRY, type Said } from "../messages.ts";

const LABEL = /^(error|warning|info|debug):(?: |$|(?=[a-z]))/;
const OUTPUT = /^(?:\(node:\d+\) |[EWIF]\d{4} \d\d:|npm (?:ERR!|error|WARN|warn) )/;
/** What a section indents its messages by. */
const BODY = 4;

/** Finds where each message of a log starts and ends. */
export class Paragraphs {
  /** Whose messages these are. */
  resource: ResourceName | undefined;
  readonly #messages = new MessageList();
  readonly #opensOutput: (content: string) => boolean;
  #draft: Draft | undefined;
  #debugging = false;
  /** The blank lines since the last text, and whether one of them was too short to be part of a message. */
  #blanks = 0;
  #separated = false;

  constructor(opensOutput: (content: string) => boolean) {
    this.#opensOutput = opensOutput;
  }

  /** Whether a line this deep can only be more of the open message, whatever it looks like. */
  holds(indent: number): boolean {
    return this.#draft !== undefined && this.#draft.indent >= BODY && indent >= this.#draft.indent;
  }

  get inError(): boolean {
    return this.#draft?.severity === "error";
  }

  blank(width: number): void {
    this.#blanks++;
    this.#separated ||= width < Math.max(BODY, this.#draft?.indent ?? 0);
  }

  add(line: string, indent: number, content: string): void {
    const [label, word] = (!this.holds(indent - 1) && LABEL.exec(content)) || [];
    if (label) {
      const severity = word === "error" || word === "warning" ? word : "info";
      this.open(severity, content.slice(label.length), indent);
      this.#debugging = word === "debug";
      return;
    }
    if (!this.#draft || this.#ends(this.#draft, indent, content)) this.open("info", line, indent);
    else {
      for (let count = 0; count < Math.min(this.#blanks, 2); count++) this.#draft.add("");
      this.#draft.add(line);
      [this.#blanks, this.#separated] = [0, false];
    }
  }

  open(severity: Said["severity"], firstLine: string, indent: number, resource = this.resource): void {
    this.close();
    this.#draft = this.#messages.open(severity, resource, indent);
    this.#draft.add(firstLine);
  }

  close(): void {
    if (!this.#debugging) this.#messages.close(this.#draft);
    [this.#draft, this.#debugging, this.#blanks, this.#separated] = [undefined, false, 0, false];
  }

  all(): Said[] {
    this.close();
    return this.#messages.all();
  }

  /**
   * Pulumi ends a message with an empty line and indents the blank lines within one, but editors trim those. So a
   * blank line ends a message only before something that is known to be a program's own output.
   */
  #ends(draft: Draft, indent: number, content: string): boolean {
    if (RETRY.test(content) || (draft.severity === "info" && RETRY.test(draft.last))) return true;
    if (draft.severity === "info" && !this.#debugging)
      return draft.isOutgrownBy(content) || (indent === 0 && content.startsWith("panic: "));
    const announced = draft.last === "" || draft.last.endsWith(":");
    if (this.#separated && this.#opensOutput(content) && !/exceptions?(?: occurred)?:$/.test(draft.last)) return true;
    if (announced) return false;
    if (indent <= draft.indent - 2 || this.#opensOutput(content)) return true;
    if (indent === 0 && content.startsWith("panic: ")) return true;
    return (this.#separated || draft.severity !== "error") && (CRASH.test(content) || OUTPUT.test(content));
  }
}
