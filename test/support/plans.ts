// Written plans, for what the lab cannot produce or would take long to. They have the form of the engine's events.
import { UNKNOWN_VALUE } from "../../src/model/run.ts";
import { replay } from "./replay.ts";

export const UNKNOWN = UNKNOWN_VALUE;
export const SECRET = {
  "4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270",
  ciphertext: "[secret]",
};

export const urn = (type, name) => `urn:pulumi:prod::shop::${type}::${name}`;

const stateOf = (type, name, inputs, { via, ...more } = {}) => ({
  urn: urn(type, name),
  custom: true,
  inputs,
  ...(via && { provider: `${urn(`pulumi:providers:${type.split(":")[0]}`, via)}::1` }),
  ...more,
});

const event = (op, type, name, states) => ({
  resourcePreEvent: { planning: true, metadata: { op, urn: urn(type, name), type, ...states } },
});

/** `more` holds further fields of the state, and `via` the name of its provider. */
export const create = (type, name, inputs, more?) =>
  event("create", type, name, { new: stateOf(type, name, inputs, more) });

export const remove = (type, name, inputs, more?) =>
  event("delete", type, name, { old: stateOf(type, name, inputs, more) });

export function same(type, name, inputs, more?) {
  const state = stateOf(type, name, inputs, more);
  return event("same", type, name, { old: state, new: state });
}

export function update(type, name, before, after, more?) {
  const diffs = Object.keys(after).filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
  return event("update", type, name, {
    old: stateOf(type, name, before, more),
    new: stateOf(type, name, after, more),
    diffs,
  });
}

export function replace(type, name, before, after, { keys, deleteFirst = false, ...more }) {
  const states = { old: stateOf(type, name, before, more), new: stateOf(type, name, after, { via: more.via }), keys };
  const ops = ["create-replacement", "replace", "delete-replaced"];
  return (deleteFirst ? ops.reverse() : ops).map((op) =>
    event(op, type, name, op === "delete-replaced" ? { old: states.old } : states),
  );
}

/** An import's or a read's id comes only with its result. */
export function adopt(op, type, name, id, inputs = {}) {
  const first = event(op, type, name, { new: stateOf(type, name, inputs) });
  const metadata = { ...first.resourcePreEvent.metadata, new: stateOf(type, name, inputs, { id }) };
  return [first, { resOutputsEvent: { planning: true, metadata } }];
}

/** A step under one of the engine's own names. */
export const engineStep = (op, type, name, before, after?) =>
  event(op, type, name, { old: stateOf(type, name, before), new: after && stateOf(type, name, after) });

export const provider = (pack, name, inputs) => same(`pulumi:providers:${pack}`, name, inputs);

/** The report and the evidence of a passing preview with these steps. */
export function previewOf(steps, more = {}) {
  const events = [...steps.flat(), { summaryEvent: { resourceChanges: {} } }, { cancelEvent: {} }];
  return replay({ directory: ".", files: {}, events, exitCode: 0, ...more });
}
