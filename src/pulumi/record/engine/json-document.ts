import { isObject, type Json } from "../../../model/source.ts";
import { indentOf } from "../lines.ts";
import type { EngineReader } from "./engine-reader.ts";
import { MAX_JSON_LENGTH, parseObject } from "./json.ts";

/** The members of pulumi/pulumi's `PreviewDigest`, of which any can come first. */
const MEMBER = String.raw`\s{0,16}"(?:(?:config|changeSummary)": ?\{|(?:steps|diagnostics)": ?\[|duration": ?\d)`;
const FIRST_MEMBER = new RegExp(`^${MEMBER}`);
const DOCUMENT_START = new RegExp(String.raw`\{${MEMBER}`);
/** A brace deeper than this is in a message. */
const MAX_MARGIN = 2;

/** Whether a line's start, prefixes and all, is that of a whole document on one line. */
export function holdsDocument(start: string): boolean {
  return DOCUMENT_START.test(start);
}

/**
 * Reads the document that `--json` prints. It is taken a step at a time, by its indentation, so that a large one needs
 * little memory and a cut one still gives what it has.
 */
export class DocumentReader {
  readonly #engine: EngineReader;
  readonly #onText: (line: string) => void;
  /** A lone `{`, held until the next line shows whether it opens a document. */
  #brace: string | undefined;
  /** The column of the open document's braces. */
  #margin: number | undefined;
  /** The member whose array is open. */
  #list: string | undefined;
  /** The object that is being collected: an item of that array, or a member's value. */
  #value: { member: string; indent: number; text: string } | undefined;

  /** `onText` gets the lines that are no part of a document. */
  constructor(engine: EngineReader, onText: (line: string) => void) {
    this.#engine = engine;
    this.#onText = onText;
  }

  line(line: string): void {
    const indent = indentOf(line);
    if (this.#brace !== undefined && FIRST_MEMBER.test(line)) {
      this.#margin = indentOf(this.#brace);
      this.#brace = undefined;
      this.#engine.begin();
    }
    this.end();
    if (this.#margin !== undefined) this.#inside(line, indent, this.#margin);
    else if (indent > MAX_MARGIN || !line.startsWith("{", indent)) this.#onText(line);
    else if (line.trim() === "{") this.#brace = line;
    else if (!this.#oneLine(line.trim())) this.#onText(line);
  }

  /** Gives up a held brace as text. */
  end(): void {
    if (this.#brace !== undefined) this.#onText(this.#brace);
    this.#brace = undefined;
  }

  /** Whether the line was a whole document, as `jq -c` prints it. */
  #oneLine(line: string): boolean {
    const document = FIRST_MEMBER.test(line.slice(1)) ? parseObject(line) : undefined;
    if (!document || !("steps" in document || "diagnostics" in document || "changeSummary" in document)) return false;
    this.#engine.begin();
    for (const [member, value] of Object.entries(document)) for (const item of [value].flat()) this.#take(member, item);
    this.#engine.end();
    return true;
  }

  #inside(line: string, indent: number, margin: number): void {
    const content = line.trim();
    const value = this.#value;
    if (content === "") return;
    if (indent <= margin) {
      this.#margin = this.#list = this.#value = undefined;
      if (content === "}") this.#engine.end();
      else this.#onText(line);
    } else if (value && indent === value.indent && content.startsWith("}")) {
      this.#value = undefined;
      const parsed = parseObject(`${value.text}}`);
      if (parsed) this.#take(value.member, parsed);
      else this.#engine.damage();
    } else if (value) {
      if (value.text.length < MAX_JSON_LENGTH) value.text += content;
    } else if (this.#list) {
      if (content === "{") this.#value = { member: this.#list, indent, text: "{" };
      else if (content.startsWith("]")) this.#list = undefined;
    } else {
      const member = /^"(\w+)"/.exec(content)?.[1] ?? "";
      if (content.endsWith("[")) this.#list = member;
      else if (content.endsWith("{")) this.#value = { member, indent, text: "{" };
      else this.#take(member, null);
    }
  }

  #take(member: string, value: Json): void {
    if (member === "config") this.#engine.begin(value);
    else if (member === "steps" && isObject(value)) this.#engine.step(value, { planning: true });
    else if (member === "diagnostics" && isObject(value)) this.#engine.diagnostic(value);
    else if (member === "changeSummary") this.#engine.summary({ resourceChanges: value });
  }
}
