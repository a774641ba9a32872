import { withoutBom } from "../../edits/edit.ts";
import type { EngineReader } from "./engine/engine-reader.ts";
import { eventKind, isEventLine, readEventLine } from "./engine/event-log.ts";
import { MAX_JSON_LENGTH } from "./engine/json.ts";
import { DocumentReader, holdsDocument } from "./engine/json-document.ts";
import { joinCut, LineSplitter, type OnLine } from "./lines.ts";
import type { PartialRun } from "./partial-run.ts";
import { PrefixStripper } from "./text/prefixes.ts";
import { TextLog } from "./text/text-log.ts";

/** In characters. */
const MAX_TEXT_LINE = 1024 * 1024;
const SNIFFED_LENGTH = 512;

/** A stream or a file, split into lines. It notes what a refusal of it would have to say. */
export class Source extends LineSplitter {
  /** It was written to, if only with nothing. */
  given = false;
  blank = true;
  #start = "";

  constructor(onLine: OnLine) {
    super(lineLimitFor, onLine);
  }

  get binary(): boolean {
    return this.#start.includes("\0");
  }

  override write(chunk: string): void {
    this.given = true;
    this.blank &&= chunk.trim() === "";
    this.#start += chunk.slice(0, SNIFFED_LENGTH - this.#start.length);
    super.write(chunk);
  }
}

/** Only the engine's JSON is of no use unless it is whole. Anything else, a diagnostic too, can lose its middle. */
function lineLimitFor(start: string): number {
  const kind = eventKind(start);
  const neededWhole = kind ? kind !== "diagnosticEvent" : holdsDocument(start);
  return neededWhole ? MAX_JSON_LENGTH : MAX_TEXT_LINE;
}

export function eventSource(engine: EngineReader): Source {
  return new Source((line, tail) => {
    if (line.trim() !== "") readEventLine(engine, withoutBom(line), tail);
  });
}

/** A log can mix text with events and with a `--json` document. Those two go to `engine`, and `finish` returns the rest. */
export function logSource(engine: EngineReader): { source: Source; finish(): PartialRun } {
  const prefixes = new PrefixStripper();
  const text = new TextLog();
  const document = new DocumentReader(engine, (line) => text.line(line));

  function route(raw: string, tail?: string): void {
    const line = prefixes.strip(raw);
    if (isEventLine(line)) readEventLine(engine, line, tail);
    else document.line(tail === undefined ? line : joinCut(line, tail));
  }

  const source = new Source((line, tail) => {
    if (!line.includes("\r")) return route(line, tail);
    // A lone carriage return redraws the line, as a download's progress bar does.
    const parts = line.split("\r").filter((part, index) => index === 0 || part !== "");
    for (const [index, part] of parts.entries()) route(part, index === parts.length - 1 ? tail : undefined);
  });
  return {
    source,
    finish() {
      source.end();
      document.end();
      return text.finish();
    },
  };
}
