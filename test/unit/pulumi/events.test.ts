import { describe, expect, it } from "vitest";
import { UNKNOWN_VALUE } from "../../../src/model/run.ts";
import { eventLog, planned, read, said } from "./reading.ts";

const MAP = "kubernetes:core/v1:ConfigMap";
const urnOf = (name, type = MAP) => `urn:pulumi:dev::shop::${type}::${name}`;
const step = (op, name, more = {}, type = MAP) => ({
  resourcePreEvent: { planning: true, metadata: { op, urn: urnOf(name, type), type, ...more } },
});
const diagnostic = (severity, message, more = {}) => ({
  diagnosticEvent: { message, color: "raw", severity, ...more },
});
const END = [{ summaryEvent: { resourceChanges: { create: 1 } } }, { cancelEvent: {} }];
const secret = (fields) => ({ "4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270", ...fields });

describe("an event log", () => {
  it("joins each stream's lines, and drops debug lines and passing statuses", () => {
    const run = read({
      events: [
        diagnostic("info#err", "Traceback (most recent call last):\n"),
        diagnostic("debug", "registering\n"),
        diagnostic("info", "hello\n"),
        diagnostic("info#err", '  File "/w/__main__.py", line 3, in <module>\n'),
        diagnostic("info", "Waiting\n", { urn: urnOf("a"), ephemeral: true }),
        diagnostic("info", "Retry #0; creation failed: no\n", { urn: urnOf("a"), ephemeral: true }),
        diagnostic("error", "<{%reset%}>it failed<{%reset%}>\n", { urn: urnOf("shop-dev", "pulumi:pulumi:Stack") }),
      ],
    });
    expect(said(run)).toEqual([
      ["info", undefined, 'Traceback (most recent call last):\n  File "/w/__main__.py", line 3, in <module>'],
      ["info", undefined, "hello"],
      ["info", "a", "Retry #0; creation failed: no"],
      ["error", undefined, "it failed"],
    ]);
    expect(run.messages[0].frames).toMatchObject([{ line: 3 }]);
    expect(run).toMatchObject({ project: "shop", stack: "dev", outcome: "failed" });
  });

  it("finds the frames of a trace that Node coloured", () => {
    const trace = "Error: no\n    at build \x1b[90m(/w/\x1b[39msite.ts:3:9\x1b[90m)\x1b[39m";
    const [{ frames }] = read({ events: [diagnostic("error", trace)] }).messages;
    expect(frames).toMatchObject([{ file: "/w/site.ts", line: 3 }]);
  });

  it("folds a replacement into one step, also under an alias", () => {
    const old = { urn: urnOf("before") };
    const run = read({
      events: [
        step("refresh", "first"),
        step("delete-replaced", "first"),
        step("replace", "first", { keys: ["data"], diffs: ["data", "metadata"] }),
        step("create-replacement", "first", { keys: ["data"] }),
        step("create-replacement", "after", { old }),
        step("replace", "after", { old }),
        step("delete-replaced", "before", { old }),
        step("delete-replaced", "leftover"),
        ...END,
      ],
    });
    expect(run.plan.value.steps).toMatchObject([
      { op: "replace", name: "first", deleteBeforeReplace: true, replaceKeys: ["data"], diffs: ["data", "metadata"] },
      { op: "replace", name: "after", deleteBeforeReplace: false },
      { op: "other", name: "leftover" },
    ]);
  });

  it("takes a newer CLI's payloads and operations in its stride", () => {
    const run = read({ events: [{ novelEvent: { a: 1 } }, step("teleport", "a"), diagnostic("hint", "psst"), ...END] });
    expect(planned(run)).toEqual(["other a"]);
    expect(run.plan.value.complete).toBe(true);
  });

  it("words a violation as the text does", () => {
    const policyEvent = {
      resourceUrn: urnOf("a"),
      message: "<{%fg 5%}>Name an owner.<{%reset%}>\n",
      policyName: "owner",
      policyPackName: "rails",
      policyPackVersion: "1.0.0",
      enforcementLevel: "mandatory",
    };
    const log = `Policies:\n    ❌ rails@v1.0.0\n        - [mandatory]  owner  (${MAP}: a)\n          Name an owner.\n`;
    expect(said(read({ events: [{ policyEvent }] }))).toEqual(said(read({ log })));
  });

  it("leaves out a violation that has an exception", () => {
    const policyEvent = { message: "No.", enforcementLevel: "mandatory", exceptions: [{ id: "e1", reason: "Old." }] };
    const logs = [
      "Policies:\n    ✅ rails@v1.0.0\n        · [exempted]  owner  (2 violations)",
      `Policies:\n    ✅ rails@v1.0.0\n        · [exempted] [mandatory]  owner  (${MAP}: a)\n          No.\n          e1: Old.`,
      `    rails@v1.0.0 [exempted: e1, e2] [mandatory]  owner  (${MAP}: a)No.`,
    ].map((policies) => ({ log: `Previewing update (dev):\n${policies}\n\nResources:\n    1 unchanged\n` }));
    for (const input of [{ events: [{ policyEvent }, ...END] }, ...logs])
      expect(read(input)).toMatchObject({ outcome: "passed", messages: [] });
    expect(read({ events: [{ policyEvent: { ...policyEvent, exceptions: [] } }, ...END] }).outcome).toBe("failed");
  });

  it("is complete only when it is whole and the run passed", () => {
    const whole = eventLog([step("create", "a"), ...END]);
    const isComplete = (events, exitCode = 0) => read({ events, exitCode }).plan.value.complete;
    expect(isComplete(`\uFEFF${whole.replaceAll("\n", "\r\n")}`)).toBe(true);
    expect(isComplete(whole, 1)).toBe(false);
    expect(isComplete(whole.slice(0, -5))).toBe(false);
    expect(isComplete(`{"sequence":0,"resourcePre\n${whole}`)).toBe(false);
  });

  it("shortens a huge message rather than lose it", () => {
    const [{ text }] = read({ events: [diagnostic("error", `start ${'"a"\n'.repeat(500_000)} end`)] }).messages;
    expect(text).toBe("start … end");
  });

  it("is also read from the log", () => {
    const events = [step("create", "a"), diagnostic("warning", "careful"), ...END];
    expect(read({ log: eventLog(events) })).toEqual({ ...read({ events }), expectsEvents: false });
  });
});

describe("a live run", () => {
  const log =
    "Previewing update (dev):\n +  a:b:C x create \nDiagnostics:\n  a:b:C (x):\n    warning: careful\n\nResources:\n";

  it("takes from the log only what the events lack", () => {
    const events = [diagnostic("warning", "careful\n", { urn: urnOf("x"), prefix: "warning: " }), ...END];
    expect(said(read({ log, events, stderr: "error: no changes were expected\n", live: true, exitCode: 7 }))).toEqual([
      ["warning", "x", "careful"],
      ["error", undefined, "no changes were expected"],
    ]);
  });

  it("has no plan without events", () => {
    expect(read({ log, live: true, exitCode: 0 }).plan.reason).toMatch(/event log is missing/);
    expect(read({ log, events: "", exitCode: 0 }).plan.known).toBe(false);
  });
});

it("takes a failed update's plan from its preview, whose events were overwritten", () => {
  const log = "Previewing update (dev):\n +  a:b:C new create \n -  a:b:C old delete \nUpdating (dev):\n";
  expect(planned(read({ log, events: [step("create", "new"), ...END], exitCode: 1 }))).toEqual([
    "create new",
    "delete old",
  ]);
});

describe("a --json document", () => {
  const document = {
    config: { "shop:region": "eu" },
    steps: [{ op: "replace", urn: urnOf("a"), newState: { urn: urnOf("a"), inputs: {} }, replaceReasons: ["data"] }],
    diagnostics: [{ urn: urnOf("a"), message: "warning: careful\n", severity: "warning" }],
    duration: 1,
    changeSummary: { replace: 1 },
  };

  it.each([4, 2, 0])("is read with an indentation of %i, among other lines", (indentation) => {
    const run = read({ log: `warning: first\n${JSON.stringify(document, null, indentation)}\n` });
    expect(run).toMatchObject({ outcome: "passed", changes: { replace: 1 }, config: document.config });
    expect(run.plan.value).toMatchObject({ complete: true, steps: [{ op: "replace", replaceKeys: ["data"] }] });
    expect(said(run)).toEqual([
      ["warning", "a", "careful"],
      ["warning", undefined, "first"],
    ]);
  });

  it("gives what it has when it is cut", () => {
    const text = JSON.stringify(document, null, 4);
    const run = read({ log: text.slice(0, text.indexOf("careful")) });
    expect([run.outcome, planned(run)]).toEqual(["failed", ["replace a"]]);
  });

  it("is not taken for other JSON", () => {
    expect(said(read({ log: '{\n  "config": "x",\n  "error": "denied"\n}' }))[0][2]).toContain("denied");
  });
});

describe("states", () => {
  const stateOf = (inputs, type) => {
    const run = read({ events: [step("create", "a", { new: { inputs } }, type)] });
    return { ...run.plan.value.steps[0].new, secrets: run.secrets };
  };

  it("keep only what rules read", () => {
    const state = stateOf({
      kind: "ConfigMap",
      script: "x".repeat(1000),
      password: secret({ ciphertext: "[secret]" }),
      metadata: { name: UNKNOWN_VALUE, annotations: { "pulumi.com/autonamed": "true", other: "x" } },
      data: { "a.b": ["Calling [toString] on an [Output<T>] is not supported."] },
    });
    expect(state.inputs).toEqual({
      kind: "ConfigMap",
      password: "[secret]",
      metadata: { name: UNKNOWN_VALUE, annotations: { "pulumi.com/autonamed": "true" } },
    });
    expect(state.stringifiedOutputs).toEqual(['data["a.b"][0]']);
  });

  const kubeconfig = {
    clusters: [{ cluster: { server: "https://127.0.0.1" } }],
    users: [{ user: { token: "made-up-1" } }],
  };
  it.each([[kubeconfig], [JSON.stringify(kubeconfig)], ["users:\n- user:\n    token: made-up-1\n"]])(
    "keep a provider's kubeconfig whole, and give its token as a secret %#",
    (value) => {
      const state = stateOf({ kubeconfig: value, context: "prod" }, "pulumi:providers:kubernetes");
      expect(state.inputs.kubeconfig).toEqual(value);
      expect(state.secrets).toEqual(["made-up-1"]);
    },
  );

  it("give a Secret's data and what --show-secrets reveals", () => {
    const inputs = { data: { a: btoa("made-up-2") }, stringData: secret({ plaintext: '{"b":"made-up-3"}' }) };
    expect(stateOf(inputs, "kubernetes:core/v1:Secret").secrets.sort()).toEqual([
      btoa("made-up-2"),
      "made-up-2",
      "made-up-3",
    ]);
  });

  it("hide a config value whose name says that it is secret", () => {
    const run = read({ events: [{ preludeEvent: { config: { "shop:apiToken": "made-up-4", "shop:zone": "eu" } } }] });
    expect([run.config, run.secrets]).toEqual([{ "shop:apiToken": "[secret]", "shop:zone": "eu" }, ["made-up-4"]]);
  });

  it("survive any depth", () => {
    const deep = `${"[".repeat(100_000)}${"]".repeat(100_000)}`;
    const events = eventLog([step("create", "a", { new: { inputs: { deep: 0 } } })]).replace(
      '"deep":0',
      `"deep":${deep}`,
    );
    expect(planned(read({ events }))).toEqual(["create a"]);
  });
});
