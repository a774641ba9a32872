import { isObject, type JsonObject } from "../../../model/source.ts";
import { STACK_TYPE } from "../../urn.ts";
import { joinCut, KIND_LENGTH } from "../lines.ts";
import type { EngineReader } from "./engine-reader.ts";
import { MAX_JSON_LENGTH, parseObject } from "./json.ts";

const FIRST_KEY = /^\{ ?"(?:sequence|timestamp|\w{1,40}Event)": ?[\d{]/;
const PAYLOAD_KEY = /"(\w{1,40}Event)": ?\{/;
const NEW_OBJECT = /"op": ?"(?:create|import|read)/;

/** The key of an event's payload, such as `diagnosticEvent`, found without parsing it. */
export function eventKind(line: string): string | undefined {
  return PAYLOAD_KEY.exec(line.slice(0, KIND_LENGTH))?.[1];
}

export function isEventLine(line: string): boolean {
  return line.startsWith("{") && FIRST_KEY.test(line) && eventKind(line) !== undefined;
}

/** Reads a line of what `--event-log` writes. `tail` is the end of one whose middle was dropped. */
export function readEventLine(engine: EngineReader, line: string, tail?: string): void {
  const kind = eventKind(line);
  if (kind === "diagnosticEvent" && (tail ?? line).includes('"severity":"debug"')) return;
  // A step's outputs repeat its first event, except for a new object, the stack, and what `--show-secrets` reveals.
  const repeats = kind === "resOutputsEvent" && !NEW_OBJECT.test(line.slice(0, KIND_LENGTH));
  if (repeats && !line.includes('"plaintext"') && !line.includes(`"${STACK_TYPE}"`)) return;
  if (tail !== undefined && kind && kind !== "diagnosticEvent") {
    engine.exceed(`has a line longer than ${MAX_JSON_LENGTH / 2 ** 20} MB`);
    return;
  }
  const event = parseObject(tail === undefined ? line : shortened(line, tail));
  if (event) readEvent(engine, event);
  else engine.damage();
}

/** The payloads are those of pulumi/pulumi's `sdk/go/common/apitype/events.go`. Newer ones are passed over. */
function readEvent(engine: EngineReader, event: JsonObject): void {
  const kind = Object.keys(event).find((key) => key.endsWith("Event"));
  const payload = kind && event[kind];
  if (!isObject(payload)) return;
  engine.heard();
  const { metadata } = payload;
  if (kind === "diagnosticEvent") engine.diagnostic(payload);
  else if (kind === "preludeEvent") engine.begin(payload.config);
  else if (kind === "policyEvent") engine.violation(payload);
  else if (kind === "errorEvent") engine.diagnostic({ severity: "error", message: payload.error ?? "" });
  else if (kind === "resourcePreEvent" && isObject(metadata))
    engine.step(metadata, { planning: payload.planning === true });
  else if (kind === "resOutputsEvent" && isObject(metadata)) engine.outputs(metadata);
  else if (kind === "resOpFailedEvent") engine.fail();
  else if (kind === "summaryEvent") engine.summary(payload);
  else if (kind === "cancelEvent") engine.end();
}

/** A diagnostic event with the middle of its message left out. No JSON escape holds a space, so it stays valid. */
function shortened(head: string, tail: string): string {
  const start = head.indexOf('"message":"') + '"message":"'.length;
  const end = tail.lastIndexOf('","color"');
  return head.slice(0, start) + joinCut(head.slice(start), tail.slice(0, end), [" "]) + tail.slice(end);
}
