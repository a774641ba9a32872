import { detached } from "../lines.ts";
import { type Draft, lackedBy, MessageList, RETRY, type Said } from "../messages.ts";
import { ownerOf, type Row } from "./rows.ts";

const MAX_OPENINGS = 1000;

/** What the progress rows say. They repeat the Diagnostics section, so they count only where that is missing. */
export class ProgressText {
  readonly #messages = new MessageList();
  #output: { draft: Draft; name: string } | undefined;
  readonly #openings = new Set<string>();

  add(row: Row): void {
    const [label, severity] = /^ {0,300}(error|warning|debug): ?/.exec(row.text) ?? [];
    if (severity === "debug" || row.text.trim() === "") return;
    if (label || RETRY.test(row.text)) {
      this.#closeOutput();
      this.#messages.add((severity ?? "info") as Said["severity"], ownerOf(row), row.text.slice(label?.length));
      return;
    }
    if (this.#output?.name !== row.name || this.#output.draft.isOutgrownBy(row.text)) {
      this.#closeOutput();
      this.#output = { draft: this.#messages.open("info", ownerOf(row)), name: row.name };
      if (this.#openings.size < MAX_OPENINGS && /^\S/.test(row.text))
        this.#openings.add(detached(row.text.trim().slice(0, 200)));
    }
    // A row is printed again when its status changes.
    if (this.#output.draft.last !== row.text.trimEnd()) this.#output.draft.add(row.text);
  }

  /** Whether a line opened a run of plain output. An error's later lines never get a row. */
  opensOutput(content: string): boolean {
    return this.#openings.size > 0 && this.#openings.has(content.slice(0, 200));
  }

  /** Once Diagnostics has ended, plain output that it lacks was only a passing status. */
  beyond(diagnostics: readonly Said[], ended: boolean): Said[] {
    this.#closeOutput();
    const all = this.#messages.all();
    const isOutput = ({ severity, text }: Said): boolean => severity === "info" && !RETRY.test(text);
    const endOf = (said: Said): Said =>
      isOutput(said) ? { ...said, text: said.text.slice(said.text.lastIndexOf("\n") + 1) } : said;
    const probes = new Map(all.filter((said) => !(ended && isOutput(said))).map((said) => [endOf(said), said]));
    return lackedBy(diagnostics, [...probes.keys()]).flatMap((probe) => probes.get(probe) ?? []);
  }

  #closeOutput(): void {
    this.#messages.close(this.#output?.draft);
    this.#output = undefined;
  }
}
