import type { ResourceName } from "../../../model/run.ts";
import { BODY_INDENT, CRASH, type MessageBuilder, MessageList, type RawMessage, RETRY } from "../messages.ts";

const LABEL = /^(error|warning|info|debug):(?: |$|(?=[a-z]))/;
/** How Node's warnings, Kubernetes' logger and npm start a line. */
const TOOL_OUTPUT = /^(?:\(node:\d+\) |[EWIF]\d{4} \d\d:|npm (?:ERR!|error|WARN|warn) )/;
const ANNOUNCES_EXCEPTION = /exceptions?(?: occurred)?:$/;
const MAX_BLANK_LINES = 2;

/** Finds where each message of a log starts and ends. */
export class Paragraphs {
  /** Whose messages these are. */
  resource: ResourceName | undefined;
  sawError = false;
  readonly #messages = new MessageList();
  readonly #opensOutput: (content: string) => boolean;
  #builder: MessageBuilder | undefined;
  /** The open message is read to its end and then dropped, as a debug message is. */
  #discarded = false;
  /** The blank lines since the last text, and whether one of them was too short to be part of a message. */
  #blanks = 0;
  #separated = false;

  constructor(opensOutput: (content: string) => boolean) {
    this.#opensOutput = opensOutput;
  }

  /** Whether a line this deep can only be more of the open message, whatever it looks like. */
  holds(indent: number): boolean {
    return this.#builder !== undefined && this.#builder.indent >= BODY_INDENT && indent >= this.#builder.indent;
  }

  get inError(): boolean {
    return this.#builder?.severity === "error";
  }

  blank(width: number): void {
    this.#blanks++;
    this.#separated ||= width < Math.max(BODY_INDENT, this.#builder?.indent ?? 0);
  }

  add(line: string, indent: number, content: string): void {
    const label = this.holds(indent - 1) ? null : LABEL.exec(content);
    if (label) {
      const [{ length }, word] = label;
      this.open(word === "error" || word === "warning" ? word : "info", content.slice(length), indent);
      if (word === "debug") this.discard();
    } else if (!this.#builder || this.#ends(this.#builder, indent, content)) this.open("info", line, indent);
    else {
      for (let count = 0; count < Math.min(this.#blanks, MAX_BLANK_LINES); count++) this.#builder.add("");
      this.#builder.add(line);
      this.#forgetBlanks();
    }
  }

  open(severity: RawMessage["severity"], firstLine: string, indent: number, resource = this.resource): void {
    this.close();
    this.sawError ||= severity === "error";
    this.#builder = this.#messages.open(severity, resource, indent);
    this.#builder.add(firstLine);
  }

  discard(): void {
    this.#discarded = true;
  }

  close(): void {
    if (!this.#discarded) this.#messages.close(this.#builder);
    this.#builder = undefined;
    this.#discarded = false;
    this.#forgetBlanks();
  }

  all(): RawMessage[] {
    this.close();
    return this.#messages.all();
  }

  #forgetBlanks(): void {
    this.#blanks = 0;
    this.#separated = false;
  }

  /**
   * Pulumi ends a message with an empty line and indents the blank lines within one, but editors trim those. So a
   * blank line ends a message only before something that is known to be a program's own output.
   */
  #ends(builder: MessageBuilder, indent: number, content: string): boolean {
    if (RETRY.test(content) || (builder.severity === "info" && RETRY.test(builder.last))) return true;
    const panics = indent === 0 && content.startsWith("panic: ");
    if (builder.severity === "info" && !this.#discarded) return panics || builder.isOutgrownBy(content);
    const opensOutput = this.#opensOutput(content);
    if (this.#separated && opensOutput && !ANNOUNCES_EXCEPTION.test(builder.last)) return true;
    const announcesMore = builder.last === "" || builder.last.endsWith(":");
    if (announcesMore) return false;
    if (indent <= builder.indent - 2 || opensOutput || panics) return true;
    return (this.#separated || builder.severity !== "error") && (CRASH.test(content) || TOOL_OUTPUT.test(content));
  }
}
