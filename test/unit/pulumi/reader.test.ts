import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { InputError } from "../../../src/model/errors.ts";
import { MAX_JSON_LENGTH } from "../../../src/pulumi/record/engine/json.ts";
import { MAX_MESSAGE_LENGTH } from "../../../src/pulumi/record/messages.ts";
import { eventLog, lines, planned, read } from "./reading.ts";

describe("the outcome", () => {
  const green = "Previewing update (dev):\nResources:\n    1 unchanged\n";
  it.each([
    [{ log: green }, "passed"],
    [{ log: green, exitCode: 1 }, "failed"],
    [{ log: `error: no\n${green}    1 errored\n`, exitCode: 0 }, "passed"],
    [{ log: "Previewing update (dev):\n" }, "failed"],
    [{ log: `${green}error: no changes were expected\n` }, "failed"],
    [{ log: `${green}##[error]Process completed with exit code 1.\n` }, "failed"],
    [{ log: green, live: true }, "failed"],
    [{ log: green, exitCode: 0, interrupted: "killed" }, "failed"],
    [{ log: green, interrupted: "timed-out" }, "timed-out"],
  ])("of %j is %s", (input, outcome) => {
    expect(read(input).outcome).toBe(outcome);
  });
});

describe("limits", () => {
  it.each([
    [{ log: " \n" }, /log is empty/],
    [{ log: Buffer.from("\uFEFFerror: no", "utf16le").toString() }, /not UTF-8.*PowerShell/],
    [{ events: gzipSync(eventLog([{ cancelEvent: {} }])).toString() }, /event log is not UTF-8.*unpack it/],
    [{ events: "" }, /event log is empty/],
    [{ log: JSON.stringify({ sequence: 0, preludeEvent: { config: {} } }, null, 2) }, /not laid out as Pulumi/],
    [{ log: JSON.stringify({ steps: [], changeSummary: { same: 1 } }, null, "\t") }, /not laid out as Pulumi/],
    [{ events: "error: no\n" }, /holds no Pulumi events/],
  ])("refuses bad input %#, unless the run is live", (input, message) => {
    expect(() => read(input)).toThrow(InputError);
    expect(() => read(input)).toThrow(message);
    expect(read({ ...input, live: true, exitCode: 1 }).outcome).toBe("failed");
  });

  it("keeps the ends of long output, and a panic in the middle of it", () => {
    const output = Array.from({ length: 20_000 }, (_, n) => `    line ${n} of the output`).join("\n");
    const { messages } = read({ log: lines("    first", output, "    panic: the cause", output, "    error: last") });
    expect(messages.map(({ text }) => text.split("\n")[0])).toEqual(["first", "panic: the cause", "last"]);
    expect(messages[0].text).toMatch(/lines left out …\n[^…]*line 19999 of the output$/);
    expect(messages[0].text.length).toBeLessThan(MAX_MESSAGE_LENGTH + 1000);
  });

  it("keeps the first and the last of very many errors", () => {
    const { messages } = read({ log: Array.from({ length: 50_000 }, (_, n) => `error: number ${n}\n`).join("") });
    expect([messages[0].text, messages.at(-1).text]).toEqual(["number 0", "number 49999"]);
    expect(messages.length).toBeLessThan(25_000);
  });

  it("holds a long line whole only when it is the engine's JSON", () => {
    const long = "word ".repeat(500_000);
    const step = { op: "create", urn: "urn:pulumi:dev::shop::a:b:C::x", new: { inputs: { long } } };
    expect(planned(read({ log: eventLog([{ resourcePreEvent: { metadata: step } }]) }))).toEqual(["create x"]);
    expect(planned(read({ log: JSON.stringify({ steps: [step] }) }))).toEqual(["create x"]);
    const escaped = JSON.stringify({ output: `${long}\nerror: in the middle\n${long}\nerror: at the end\n` });
    const errors = read({ log: escaped }).messages.filter(({ severity }) => severity === "error");
    expect(errors.map(({ text }) => text)).toEqual(["at the end"]);
  });

  it("refuses an event past its limit, and never takes a live plan without it for whole", () => {
    const planWith = (length) => {
      const step = { op: "delete", urn: "urn:pulumi:dev::shop::a:b:C::x", old: { inputs: { a: "a".repeat(length) } } };
      const summaryEvent = { resourceChanges: { delete: 1 } };
      return eventLog([{ resourcePreEvent: { metadata: step } }, { summaryEvent }, { cancelEvent: {} }]);
    };
    const isWhole = (events) => {
      const { plan } = read({ events, live: true, exitCode: 0 });
      return plan.known && plan.value.complete;
    };
    const tooLong = planWith(MAX_JSON_LENGTH);
    expect(() => read({ events: tooLong })).toThrow("has a line longer than 64 MB, which is past the limit");
    expect([isWhole(planWith(1)), isWhole(tooLong)]).toEqual([true, false]);
  });

  it.each([10_000, 500_000])("cuts a line of %i words between words", (count) => {
    const [{ text }] = read({ log: `error: start ${"whole ".repeat(count)}end\n` }).messages;
    expect(new Set(text.split(" "))).toEqual(new Set(["start", "whole", "…", "end"]));
  });
});
