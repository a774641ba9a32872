import type { Run } from "../../../model/run.ts";
import { STACK_TYPE } from "../../urn.ts";
import { type RunRecord, TOO_MANY_STEPS } from "../account.ts";
import { detached, indentOf } from "../lines.ts";
import { DumpReader } from "./dumps.ts";
import { Paragraphs } from "./paragraphs.ts";
import { TextPlan } from "./plan.ts";
import { ProgressText } from "./progress.ts";
import { ownerOf, parseHeader, parseRow, TYPE } from "./rows.ts";
import { WrapperReader } from "./wrappers.ts";

const OPENING =
  /^(?:Previewing (update|refresh|destroy|import)|(Updating|Refreshing|Destroying|Importing))(?: \(([^()\s]{1,300})\):?| (?:of )?stack '([^']{1,300})')$/;
const COMMANDS: Record<string, Run["command"]> = {
  update: "preview",
  refresh: "refresh",
  destroy: "destroy",
  import: "import",
  Updating: "up",
  Refreshing: "refresh",
  Destroying: "destroy",
  Importing: "import",
};
const SECTION =
  /^(Diagnostics|Outputs|Resources|Policies|Policy Violations|Policy Packs run|Configuration):$|^(Diagnostics): /;
const DOTS = /^ {0,8}@ [A-Za-z ]{1,30}\.{3,1000}[|/\\-]?/;
const FURNITURE =
  /^(?:Type {2,300}Name {2}|Duration: \d|(?:Permalink|View Live|View in Browser(?: \(Ctrl\+O\))?): |Loading policy packs\.\.\.$|(?:Previewing|Performing) changes:$)/;
const ADVERTISEMENT = /^(?:\[Pulumi (?:Neo|Copilot)\] |https:\/\/\S{1,500}\?explainFailure$|Or run `pulumi neo)/;
const TOTAL = /^(?:[-+~=<>]{1,2} ?)?(\d{1,9}) (?:to )?([a-z-]{1,30})(?:\. (\d{1,9}) unchanged)?$/;
const PAST_TENSE = /^(?:(create|update|delete|replace)d|(import|refresh|discard)ed)$/;
const PACK = /^(?:✅|❌|⚠️?) {1,2}(\S{1,200}@v\S{1,50})/u;
const VIOLATION = /^(?:- |(\S{1,200}@v\S{1,50}) )?(\[(mandatory|advisory)\] .*)/;
const VIOLATOR = new RegExp(String.raw`\((${TYPE}): ([^()]{1,300})\)`);

/** Reads what Pulumi prints for people, a line at a time. The lines come with no prefix or colour. */
export class TextLog {
  readonly #record: Omit<RunRecord, "messages" | "steps"> = { changes: {}, summarised: false, failed: false };
  readonly #plan = new TextPlan();
  readonly #progress = new ProgressText();
  readonly #paragraphs = new Paragraphs((content) => this.#progress.opensOutput(content));
  readonly #dumps = new DumpReader();
  readonly #wrappers = new WrapperReader(this.#paragraphs);
  #section: { name: string; indent: number } | undefined;
  #headerIndent = -1;
  #pack: string | undefined;
  #stackResource: string | undefined;

  line(line: string): void {
    for (const part of this.#dumps.linesOf(line, () => this.#isPulumis(line)) ?? [line]) {
      const own = this.#wrappers.unwrap(part);
      if (own === undefined) continue;
      const dots = DOTS.exec(own)?.[0];
      if (dots === undefined) this.#read(own);
      else if (own.length > dots.length) this.#read(own.slice(dots.length));
    }
  }

  finish(): RunRecord {
    const record = this.#record;
    const printed = this.#paragraphs.all();
    const messages = [...this.#progress.beyond(printed, record.summarised), ...printed];
    const stack = record.stack ?? this.#plan.urn?.stack ?? this.#wrappers.stack;
    const suffix = `-${stack?.split("/").at(-1)}`;
    const named = this.#stackResource?.endsWith(suffix) ? this.#stackResource.slice(0, -suffix.length) : undefined;
    const command = record.command ?? this.#wrappers.command;
    return {
      ...record,
      command,
      stack,
      project: this.#plan.urn?.project ?? named,
      messages: messages.length > 0 ? messages : this.#wrappers.messages(),
      steps: command === "refresh" ? [] : this.#plan.all(),
      failed: record.failed || this.#wrappers.failed || messages.some(({ severity }) => severity === "error"),
      pastLimit: this.#plan.overflowed ? TOO_MANY_STEPS : undefined,
    };
  }

  #read(line: string): void {
    const content = line.trim();
    const indent = indentOf(line);
    if (content === "") return void this.#paragraphs.blank(line.length);
    if (ADVERTISEMENT.test(content)) return void this.#paragraphs.close();
    if (this.#violation(content, indent) || this.#sectionLine(content, indent)) return;
    if (!this.#inBody(indent)) {
      if (this.#plan.diffLine(line)) return void this.#leave();
      if (this.#heading(content, indent) || this.#header(content, indent) || this.#row(line)) return;
      if (indent < this.#headerIndent) this.#leave();
    }
    this.#paragraphs.add(line, indent, content);
  }

  /** Under a resource's heading, where nothing but messages can stand. */
  #inBody(indent: number): boolean {
    return this.#headerIndent >= 2 && indent >= this.#headerIndent + 2;
  }

  /** In what Pulumi itself prints, a literal `\n` is part of the message. */
  #isPulumis(line: string): boolean {
    const indent = indentOf(line);
    const inError = this.#paragraphs.inError && this.#paragraphs.holds(indent);
    return !this.#wrappers.inDump && (inError || this.#inBody(indent) || parseRow(line, false) !== undefined);
  }

  #leave(): void {
    this.#paragraphs.close();
    this.#paragraphs.resource = undefined;
    this.#headerIndent = -1;
  }

  #heading(content: string, indent: number): boolean {
    const opening = OPENING.exec(content);
    const section = SECTION.exec(content);
    if (!opening && !section && !FURNITURE.test(content)) return false;
    // Such a word deep in an error's text is part of it.
    if (section && indent > 2 && this.#paragraphs.inError && section[1] !== "Diagnostics") return false;
    this.#leave();
    const name = section?.[1] ?? section?.[2];
    this.#section = name === undefined ? undefined : { name, indent };
    const record = this.#record;
    if (opening) {
      record.command = COMMANDS[opening[1] ?? opening[2] ?? ""];
      record.stack = detached(opening[3] ?? opening[4] ?? "");
      record.summarised = false;
    }
    if (name === "Resources") Object.assign(record, { changes: {}, summarised: true });
    if (section?.[2] && !this.#header(content.slice(section[0].length).trim(), indent)) {
      const rest = content.slice(section[0].length);
      this.#paragraphs.add(rest, 0, rest.trim());
    }
    return true;
  }

  /** Whether the line belongs to a section that holds no messages. */
  #sectionLine(content: string, indent: number): boolean {
    const section = this.#section;
    if (!section || section.name === "Diagnostics") return false;
    if (section.name === "Resources") {
      if (this.#total(content)) return true;
    } else if (section.name === "Policies" || section.name === "Policy Violations") {
      const pack = PACK.exec(content)?.[1];
      if (pack || content.startsWith("- [remediate]")) {
        this.#paragraphs.close();
        this.#pack = pack ?? this.#pack;
        return true;
      }
      if (indent > section.indent) return false;
    } else if (indent > section.indent || /^[-+~] /.test(content)) return true;
    this.#section = undefined;
    return false;
  }

  #total(content: string): boolean {
    const [, count, word = "", unchanged] = TOTAL.exec(content) ?? [];
    if (count === undefined) return false;
    const { changes } = this.#record;
    if (unchanged) changes.same = Number(unchanged);
    if (word === "errored") this.#record.failed = true;
    else if (word === "unchanged") changes.same = Number(count);
    else if (!word.startsWith("change")) changes[word.replace(PAST_TENSE, "$1$2")] = Number(count);
    return true;
  }

  #violation(content: string, indent: number): boolean {
    const [, pack = this.#pack, text = "", level] = VIOLATION.exec(content) ?? [];
    if (!level) return false;
    const [clause = "", type, name] = VIOLATOR.exec(text.slice(0, 1000)) ?? [];
    const resource = type && name ? ownerOf({ type, name }) : undefined;
    // With --diff, the description follows on the same line.
    const end = clause ? text.indexOf(clause) + clause.length : text.length;
    const column = content.startsWith("- ") ? indent + 2 : indent;
    const heading = [pack, text.slice(0, end)].filter(Boolean).join(" ");
    this.#plan.endEntry();
    this.#paragraphs.open(level === "mandatory" ? "error" : "warning", heading, column, resource);
    if (end < text.length) this.#paragraphs.add(" ".repeat(column) + text.slice(end), column, text.slice(end).trim());
    return true;
  }

  #header(content: string, indent: number): boolean {
    const header = parseHeader(content, this.#section?.name === "Diagnostics" && indent === this.#section.indent + 2);
    if (!header) return false;
    this.#leave();
    this.#paragraphs.resource = ownerOf(header);
    this.#headerIndent = indent;
    if (header.type === STACK_TYPE) this.#stackResource ??= detached(header.name);
    if (header.rest) this.#paragraphs.add(header.rest, 0, header.rest);
    return true;
  }

  #row(line: string): boolean {
    const row = parseRow(line, this.#record.command !== undefined);
    if (!row) return false;
    this.#leave();
    this.#plan.row(row);
    this.#progress.add(row);
    this.#record.failed ||= row.failed;
    if (row.type === STACK_TYPE) this.#stackResource ??= detached(row.name);
    return true;
  }
}
