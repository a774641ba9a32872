import { type ResourceName, type Run, SECRET_VALUE } from "../../../model/run.ts";
import { isObject, type Json, type JsonObject, stringAt, valueAt } from "../../../model/source.ts";
import { isSecretName } from "../../../text/secret-patterns.ts";
import { parseUrn, STACK_TYPE } from "../../urn.ts";
import { MAX_STEPS, type RunRecord, TOO_MANY_STEPS } from "../account.ts";
import { withoutColour } from "../colour.ts";
import { joinCut } from "../lines.ts";
import { type Draft, MessageList, RETRY } from "../messages.ts";
import { collectSettings, readState } from "./state.ts";
import { StepList } from "./steps.ts";

/** In characters. A longer line of text loses its middle; a longer line of JSON is refused. */
const MAX_TEXT_LINE = 1024 * 1024;
export const MAX_JSON_LINE = 64 * 1024 * 1024;
const MAX_OPEN_OUTPUTS = 32;

export interface EngineRecord extends RunRecord, Pick<Run, "config"> {
  /** It runs to its end, and nothing in it was unreadable. */
  whole: boolean;
}

function payloadOf(line: string): string | undefined {
  return /"(\w{1,40})Event": ?\{/.exec(line.slice(0, 200))?.[1];
}

export function lineLimitFor(start: string): number {
  return start.includes('{"') && payloadOf(start) !== "diagnostic" ? MAX_JSON_LINE : MAX_TEXT_LINE;
}

export function parseObject(text: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Reads the engine's own account of a run: events, or the parts of a `--json` document, which hold the same things. */
export class EngineReader {
  readonly #secrets: Set<string>;
  readonly #steps: StepList;
  readonly #messages = new MessageList();
  /** Output arrives a line at a time, for each resource and stream. */
  readonly #outputs = new Map<string, Draft>();
  readonly #record: Omit<EngineRecord, "messages" | "steps" | "whole"> = {
    changes: {},
    config: {},
    summarised: false,
    failed: false,
  };
  #seen = false;
  #ended = false;
  #damaged = false;

  constructor(secrets: Set<string>) {
    this.#secrets = secrets;
    this.#steps = new StepList(secrets);
  }

  /** `tail` is the end of a line whose middle was dropped. */
  line(line: string, tail?: string): void {
    const payload = payloadOf(line);
    if (payload === "diagnostic" && (tail ?? line).includes('"severity":"debug"')) return;
    // A step's outputs repeat its first event, except for what `--show-secrets` reveals.
    if (payload === "resOutputs" && !line.includes('"plaintext"')) return;
    if (tail !== undefined && payload !== "diagnostic") {
      this.#record.pastLimit = `has a line longer than ${MAX_JSON_LINE / 2 ** 20} MB`;
      this.#seen = true;
      return;
    }
    const event = parseObject(tail === undefined ? line : shortened(line, tail));
    if (event) this.#event(event);
    else this.damage();
  }

  #event(event: JsonObject): void {
    const [kind, payload] = Object.entries(event).find(([key]) => key.endsWith("Event")) ?? [];
    if (!isObject(payload)) return;
    this.#seen = true;
    const { metadata } = payload;
    if (kind === "preludeEvent") this.begin(payload.config);
    else if (kind === "diagnosticEvent") this.diagnostic(payload);
    else if (kind === "policyEvent") this.#policy(payload);
    else if (kind === "errorEvent") this.diagnostic({ severity: "error", message: payload.error ?? "" });
    else if (kind === "resourcePreEvent" && isObject(metadata)) this.step(metadata, payload.planning === true);
    else if (kind === "resOutputsEvent") readState(valueAt(metadata, "new"), "", this.#secrets);
    else if (kind === "resOpFailedEvent") this.#record.failed = true;
    else if (kind === "cancelEvent") this.end();
    else if (kind === "summaryEvent") {
      this.summary(payload.resourceChanges);
      if (payload.result === "failed" || payload.result === "canceled") this.#record.failed = true;
      if (payload.isPreview === true) this.#record.command ??= "preview";
    }
  }

  begin(config?: Json): void {
    this.#seen = true;
    this.#ended = this.#record.summarised = false;
    if (!isObject(config)) return;
    collectSettings(config, this.#secrets);
    const entries = Object.entries(config).map(([key, value]) => {
      const text = typeof value === "string" ? value : JSON.stringify(value);
      return [key, isSecretName(key) ? SECRET_VALUE : text];
    });
    this.#record.config = Object.fromEntries(entries);
  }

  step(metadata: JsonObject, planning: boolean): void {
    const record = this.#record;
    if (planning) record.command ??= "preview";
    else if (record.command !== "destroy") record.command = commandOf(metadata, record.command);
    this.#resourceOf(stringAt(metadata, "urn"));
    if (this.#steps.size < MAX_STEPS) this.#steps.add(metadata);
    else record.pastLimit = TOO_MANY_STEPS;
  }

  diagnostic(payload: JsonObject): void {
    const { severity, ephemeral } = payload;
    if (severity === "debug") return;
    const urn = stringAt(payload, "urn");
    const resource = this.#resourceOf(urn);
    const text = withoutColour(stringAt(payload, "message") ?? "");
    if (severity === "error" || severity === "warning") {
      if (severity === "error" && !ephemeral) this.#record.failed = true;
      this.#closeOutput(`${urn} info`);
      // A `--json` document has the label in the message.
      this.#messages.add(severity, resource, payload.prefix ? text : text.replace(/^(?:error|warning): /, ""));
    } else if (RETRY.test(text)) this.#messages.add("info", resource, text);
    else if (!ephemeral)
      for (const line of text.trimEnd().split("\n")) this.#output(`${urn} ${severity}`, resource, line);
  }

  summary(changes: Json | undefined): void {
    const counts = Object.entries(isObject(changes) ? changes : {});
    this.#record.changes = Object.fromEntries(counts.flatMap(([op, n]) => (typeof n === "number" ? [[op, n]] : [])));
    this.#record.summarised = true;
  }

  end(): void {
    this.#ended = true;
  }

  damage(): void {
    this.#damaged = true;
  }

  /** Undefined when there was no event. */
  finish(): EngineRecord | undefined {
    if (!this.#seen) return undefined;
    for (const key of this.#outputs.keys()) this.#closeOutput(key);
    const whole = this.#record.summarised && this.#ended && !this.#damaged;
    return { ...this.#record, messages: this.#messages.all(), steps: this.#steps.all(), whole };
  }

  #output(key: string, resource: ResourceName | undefined, line: string): void {
    if (this.#outputs.get(key)?.isOutgrownBy(line)) this.#closeOutput(key);
    const draft = this.#outputs.get(key) ?? this.#messages.open("info", resource);
    this.#outputs.set(key, draft);
    draft.add(line);
    if (this.#outputs.size > MAX_OPEN_OUTPUTS) this.#closeOutput(this.#outputs.keys().next().value ?? key);
  }

  #closeOutput(key: string): void {
    this.#messages.close(this.#outputs.get(key));
    this.#outputs.delete(key);
  }

  /** Worded as `pulumi preview --diff` words it, which is the Policies section's line with its pack in front. */
  #policy(payload: JsonObject): void {
    const field = (name: string): string => withoutColour(stringAt(payload, name) ?? "");
    const level = field("enforcementLevel");
    const subject = parseUrn(field("resourceUrn"));
    const heading = [
      `${field("policyPackName")}@v${field("policyPackVersion")} [${level}]${field("severity") && ` [severity: ${field("severity")}]`}`,
      field("policyName"),
      ...(subject ? [`(${subject.type}: ${subject.name})`] : []),
    ];
    if (level === "mandatory") this.#record.failed = true;
    const text = `${heading.join("  ")}\n${field("message")}`;
    this.#messages.add(level === "mandatory" ? "error" : "warning", this.#resourceOf(subject?.urn), text);
  }

  /** The stack is not a message's resource. Any URN names the project and the stack. */
  #resourceOf(text: string | undefined): ResourceName | undefined {
    const urn = parseUrn(text ?? "");
    if (!urn) return undefined;
    this.#record.project ??= urn.project;
    this.#record.stack ??= urn.stack;
    return urn.type === STACK_TYPE ? undefined : { type: urn.type, name: urn.name, urn: urn.urn };
  }
}

/** A diagnostic event with the middle of its message left out. No JSON escape holds a space, so it stays valid. */
function shortened(head: string, tail: string): string {
  const start = head.indexOf('"message":"') + '"message":"'.length;
  const end = tail.lastIndexOf('","color"');
  return head.slice(0, start) + joinCut(head.slice(start), tail.slice(0, end)) + tail.slice(end);
}

/** Events do not name their command. Only `destroy` deletes the stack itself, and `refresh` does nothing else. */
function commandOf({ op, type }: JsonObject, soFar: Run["command"]): Run["command"] {
  if (op === "delete" && type === STACK_TYPE) return "destroy";
  return op === "refresh" && soFar !== "up" ? "refresh" : "up";
}
