import { randomUUID } from "node:crypto";
import { Writable } from "node:stream";
import { endGroup, error, notice, startGroup, warning } from "@actions/core";
import type { Annotation } from "../../render/annotations.ts";

/**
 * The job's log. The runner obeys `##[command]` anywhere in a line, so it is told to ignore commands while any text is
 * printed, and to obey them again only for ours.
 */
export class Log {
  readonly #redact: (text: string) => string;
  #resumeToken: string | undefined;
  #midLine = false;
  readonly #warnings = new Set<string>();

  /** For text that is redacted already. Both of Pulumi's streams come through it, so that their order holds. */
  readonly stream = new Writable({
    decodeStrings: false,
    write: (chunk: string | Buffer, _, done) => this.#print(chunk, () => done()),
  });

  constructor(redact: (text: string) => string) {
    this.#redact = redact;
  }

  info(text: string): void {
    this.#endLine();
    this.#print(`${this.#redact(text)}\n`);
  }

  /** The report is posted twice, and one warning about it is enough. */
  warn(message: string): void {
    if (this.#warnings.has(message)) return;
    this.#warnings.add(message);
    this.annotate({ level: "warning", title: "Preview Doctor", message, location: null });
  }

  error(message: string): void {
    this.annotate({ level: "error", title: "Preview Doctor", message, location: null });
  }

  annotate({ level, title, message, location }: Annotation): void {
    this.obeyCommands();
    const issue = { error, warning, notice }[level];
    issue(this.#redact(message), { title: this.#redact(title), file: location?.path, startLine: location?.line });
  }

  async group<T>(title: string, work: () => Promise<T>): Promise<T> {
    this.obeyCommands();
    startGroup(this.#redact(title));
    try {
      return await work();
    } finally {
      this.obeyCommands();
      endGroup();
    }
  }

  obeyCommands(): void {
    this.#endLine();
    if (this.#resumeToken) process.stdout.write(`::${this.#resumeToken}::\n`);
    this.#resumeToken = undefined;
  }

  #endLine(): void {
    if (this.#midLine) this.#print("\n");
  }

  #print(text: string | Buffer, done?: () => void): void {
    if (!this.#resumeToken) {
      this.#resumeToken = randomUUID();
      process.stdout.write(`::stop-commands::${this.#resumeToken}\n`);
    }
    if (text.length > 0) this.#midLine = text.slice(-1).toString() !== "\n";
    process.stdout.write(text, done);
  }
}
