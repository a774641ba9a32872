import { type ResourceName, type Run, SECRET_VALUE } from "../../../model/run.ts";
import { isObject, type Json, type JsonObject, stringAt } from "../../../model/source.ts";
import { isSecretName } from "../../../secrets/names.ts";
import { parseUrn, STACK_TYPE } from "../../urn.ts";
import { withoutColour } from "../colour.ts";
import { type MessageBuilder, MessageList, RETRY, withoutLabel } from "../messages.ts";
import { MAX_STEPS, type PartialRun, TOO_MANY_STEPS } from "../partial-run.ts";
import { collectSettings, readState } from "./state.ts";
import { StepList } from "./steps.ts";

const MAX_OPEN_OUTPUTS = 32;

export interface EngineRun extends PartialRun, Pick<Run, "config"> {
  /** It runs to its end, and nothing in it was unreadable. */
  whole: boolean;
  /** It holds several commands, which ran on different stacks. */
  severalStacks?: boolean;
}

/** Builds a partial run from events, or from the parts of a `--json` document, which hold the same. */
export class EngineReader {
  readonly #secrets: Set<string>;
  readonly #steps: StepList;
  readonly #messages = new MessageList();
  /** Output arrives a line at a time, for each resource and stream. */
  readonly #outputs = new Map<string, MessageBuilder>();
  readonly #run: Omit<EngineRun, "messages" | "steps" | "whole"> = {
    changes: {},
    config: {},
    summarised: false,
    failed: false,
  };
  #heard = false;
  #ended = false;
  #damaged = false;
  /** A URN has named the stack since the last command began. */
  #named = false;

  constructor(secrets: Set<string>) {
    this.#secrets = secrets;
    this.#steps = new StepList(secrets);
  }

  /** Notes that the engine spoke at all. */
  heard(): void {
    this.#heard = true;
  }

  begin(config?: Json): void {
    this.#heard = true;
    this.#ended = this.#run.summarised = this.#named = false;
    if (!isObject(config)) return;
    collectSettings(config, this.#secrets);
    const entries = Object.entries(config).map(([key, value]) => {
      const text = typeof value === "string" ? value : JSON.stringify(value);
      return [key, isSecretName(key) ? SECRET_VALUE : text];
    });
    this.#run.config = Object.fromEntries(entries);
  }

  step(metadata: JsonObject, { planning }: { planning: boolean }): void {
    const run = this.#run;
    if (planning) run.command ??= "preview";
    else if (run.command !== "destroy") run.command = commandOf(metadata, run.command);
    if (!this.#named) this.#resourceOf(stringAt(metadata, "urn"));
    if (this.#steps.size < MAX_STEPS) this.#steps.add(metadata);
    else this.exceed(TOO_MANY_STEPS);
  }

  /** A step's resulting state. */
  outputs(metadata: JsonObject): void {
    const { urn, type, new: state } = metadata;
    const result = readState(state, "", this.#secrets);
    if (type === STACK_TYPE) this.#steps.addStackOutputs(metadata);
    else if (result) this.#steps.addResult(String(urn), result);
  }

  diagnostic(payload: JsonObject): void {
    const { severity, ephemeral } = payload;
    if (severity === "debug") return;
    const urn = stringAt(payload, "urn");
    const text = withoutColour(stringAt(payload, "message") ?? "");
    if (severity === "error" || severity === "warning") {
      if (severity === "error" && !ephemeral) this.fail();
      this.#closeOutput(`${urn} info`);
      // A `--json` document has the label in the message.
      this.#messages.add(severity, this.#resourceOf(urn), payload.prefix ? text : withoutLabel(text));
    } else if (RETRY.test(text)) this.#messages.add("info", this.#resourceOf(urn), text);
    else if (!ephemeral) this.#output(`${urn} ${severity}`, urn, text.trimEnd());
  }

  /** Worded as `pulumi preview --diff` words it, which is the Policies section's line with its pack in front. */
  violation(payload: JsonObject): void {
    // The pack's owners have exempted it, so it blocks nothing.
    if (Array.isArray(payload.exceptions) && payload.exceptions.length > 0) return;
    const field = (name: string): string => withoutColour(stringAt(payload, name) ?? "");
    const level = field("enforcementLevel");
    const subject = parseUrn(field("resourceUrn"));
    const pack = `${field("policyPackName")}@v${field("policyPackVersion")}`;
    const severity = field("severity") && ` [severity: ${field("severity")}]`;
    const violator = subject ? `  (${subject.type}: ${subject.name})` : "";
    const text = `${pack} [${level}]${severity}  ${field("policyName")}${violator}\n${field("message")}`;
    if (level === "mandatory") this.fail();
    this.#messages.add(level === "mandatory" ? "error" : "warning", this.#resourceOf(subject?.urn), text);
  }

  summary({ resourceChanges, result, isPreview }: JsonObject): void {
    const counts = Object.entries(isObject(resourceChanges) ? resourceChanges : {});
    this.#run.changes = Object.fromEntries(counts.flatMap(([op, n]) => (typeof n === "number" ? [[op, n]] : [])));
    this.#run.summarised = true;
    if (result === "failed" || result === "canceled") this.fail();
    if (isPreview === true) this.#run.command ??= "preview";
  }

  fail(): void {
    this.#run.failed = true;
  }

  end(): void {
    this.#ended = true;
  }

  /** Notes that a part could not be read. */
  damage(): void {
    this.#damaged = true;
  }

  exceed(limit: string): void {
    this.heard();
    this.#run.pastLimit = limit;
  }

  /** Undefined when the engine never spoke. */
  finish(): EngineRun | undefined {
    if (!this.#heard) return undefined;
    for (const key of this.#outputs.keys()) this.#closeOutput(key);
    // Totals with no step behind them: a newer CLI may tell its steps in events that this does not know.
    const missedSteps =
      this.#steps.size === 0 && Object.entries(this.#run.changes).some(([op, n]) => op !== "same" && n > 0);
    const whole = this.#run.summarised && this.#ended && !this.#damaged && !missedSteps;
    return { ...this.#run, messages: this.#messages.all(), steps: this.#steps.all(), whole };
  }

  #output(key: string, urn: string | undefined, text: string): void {
    let builder = this.#outputs.get(key);
    // Nearly always there is one line, and `split` is slow to find that out.
    for (const line of text.includes("\n") ? text.split("\n") : [text]) {
      if (!builder || builder.isOutgrownBy(line)) builder = this.#openOutput(key, urn);
      builder.add(line);
    }
  }

  #openOutput(key: string, urn: string | undefined): MessageBuilder {
    this.#closeOutput(key);
    const [oldest] = this.#outputs.keys();
    if (oldest && this.#outputs.size >= MAX_OPEN_OUTPUTS) this.#closeOutput(oldest);
    const builder = this.#messages.open("info", this.#resourceOf(urn));
    this.#outputs.set(key, builder);
    return builder;
  }

  #closeOutput(key: string): void {
    this.#messages.close(this.#outputs.get(key));
    this.#outputs.delete(key);
  }

  /** The stack is not a message's resource. Any URN names the project and the stack. */
  #resourceOf(text: string | undefined): ResourceName | undefined {
    const urn = parseUrn(text ?? "");
    if (!urn) return undefined;
    this.#run.project ??= urn.project;
    this.#run.stack ??= urn.stack;
    if (!this.#named && urn.stack !== this.#run.stack) this.#run.severalStacks = true;
    this.#named = true;
    return urn.type === STACK_TYPE ? undefined : { type: urn.type, name: urn.name, urn: urn.urn };
  }
}

/** Events do not name their command. Only `destroy` deletes the stack itself, and `refresh` does nothing else. */
function commandOf({ op, type }: JsonObject, soFar: Run["command"]): Run["command"] {
  if (op === "delete" && type === STACK_TYPE) return "destroy";
  return op === "refresh" && soFar !== "up" ? "refresh" : "up";
}
