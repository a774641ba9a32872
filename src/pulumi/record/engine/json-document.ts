import { isObject, type Json } from "../../../model/source.ts";
import { indentOf } from "../lines.ts";
import { type EngineReader, MAX_JSON_LINE, parseObject } from "./events.ts";

const FIRST_MEMBER = /^\s{0,16}"(?:(?:config|changeSummary)": ?\{|(?:steps|diagnostics)": ?\[|duration": ?\d)/;

/**
 * Reads the document that `--json` prints. It is taken a step at a time, by its indentation, so that a large one needs
 * little memory and a cut one still gives what it has.
 */
export class DocumentReader {
  readonly #engine: EngineReader;
  readonly #onText: (line: string) => void;
  /** A lone `{`, held until the next line shows whether it opens a document. */
  #brace: string | undefined;
  #margin: number | undefined;
  #list: string | undefined;
  #value: { member: string; indent: number; text: string } | undefined;

  /** `onText` gets the lines that are no part of a document. */
  constructor(engine: EngineReader, onText: (line: string) => void) {
    this.#engine = engine;
    this.#onText = onText;
  }

  line(line: string): void {
    const indent = indentOf(line);
    if (this.#brace !== undefined && FIRST_MEMBER.test(line)) {
      [this.#margin, this.#brace] = [indentOf(this.#brace), undefined];
      this.#engine.begin();
    }
    this.end();
    if (this.#margin !== undefined) this.#inside(line, indent, this.#margin);
    else if (line[indent] !== "{" || indent > 2) this.#onText(line);
    else if (line.trim() === "{") this.#brace = line;
    else if (!this.#oneLine(line.trim())) this.#onText(line);
  }

  end(): void {
    if (this.#brace !== undefined) this.#onText(this.#brace);
    this.#brace = undefined;
  }

  #oneLine(line: string): boolean {
    const document = FIRST_MEMBER.test(line.slice(1, 40)) ? parseObject(line) : undefined;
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
      [this.#margin, this.#list, this.#value] = [undefined, undefined, undefined];
      if (content === "}") this.#engine.end();
      else this.#onText(line);
    } else if (value && indent === value.indent && content.startsWith("}")) {
      this.#value = undefined;
      const parsed = parseObject(`${value.text}}`);
      if (parsed) this.#take(value.member, parsed);
      else this.#engine.damage();
    } else if (value) {
      if (value.text.length < MAX_JSON_LINE) value.text += content;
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
    else if (member === "steps" && isObject(value)) this.#engine.step(value, true);
    else if (member === "diagnostics" && isObject(value)) this.#engine.diagnostic(value);
    else if (member === "changeSummary") this.#engine.summary(value);
  }
}
