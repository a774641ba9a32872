import { describe, expect, test } from "vitest";
import { EDITS } from "../changes/edits.ts";
import { generateChange } from "../changes/generate.ts";
import { effectOf } from "../changes/observe.ts";
import { render } from "../changes/render.ts";
import { disagreements, summarize } from "../changes/results.ts";

test("a seed and an index always give the same change, and one round has every edit", () => {
  const names = Object.keys(EDITS);
  const round = names.map((_, index) => generateChange("unit", index));
  expect(round.map(({ edits }) => edits[0]).sort()).toEqual(names.sort());
  expect(round.filter(({ base, head }) => render(base) === render(head))).toEqual([]);
  expect(generateChange("unit", 7)).toEqual(round[7]);
  expect(generateChange("other", 7).base).not.toEqual(round[7].base);
});

describe("what up did", () => {
  const [full, empty] = [{ data: "seeded" }, { data: null }];
  const objects = (object) => new Map([["orders", object]]);

  test.each([
    ["a table that is kept", { kind: "Table" }, false, full, full, "harmless"],
    ["a table that is gone", { kind: "Table" }, false, null, null, "lost"],
    ["a table that is made anew", { kind: "Table" }, false, null, empty, "lost"],
    ["a table that is made anew as asked", { kind: "Table", dataGivenUp: true }, false, empty, empty, "harmless"],
    ["a new table beside the retained one", { kind: "Table" }, false, full, empty, "harmless"],
    ["a topic that is made anew", { kind: "Topic" }, false, null, empty, "harmless"],
    ["a failure that leaves the old table", { kind: "Table" }, true, full, null, "failed"],
    ["a failure after a delete", { kind: "Topic" }, true, null, null, "lost"],
  ])("%s", (_, resource, failed, after, declared, outcome) => {
    const head = { resources: [{ key: "orders", ...resource }] };
    const seen = { failed, before: objects(full), after: objects(after), declared: objects(declared) };
    expect(effectOf(head, seen).outcome).toBe(outcome);
  });
});

describe("the comparison with the report", () => {
  const harmless = { outcome: "harmless", failed: false, lost: [], deleted: [] };
  const lost = { outcome: "lost", failed: false, lost: ["orders is gone"], deleted: ["orders"] };
  const quiet = {
    edits: [],
    preview: "passed",
    check: "success",
    findings: [],
    effect: harmless,
    patched: [],
    cpuSeconds: {},
  };
  const alarm = (outlook) => ({ check: "failure", findings: [{ severity: "error", outlook }] });

  test.each([
    [{}, [], true],
    [{ effect: lost }, ["SILENT LOSS"], false],
    [{ effect: lost, findings: [{ severity: "warning" }] }, ["only warned"], true],
    [{ effect: lost, ...alarm("`pulumi up` will delete a table"), patched: [harmless, harmless] }, [], true],
    [{ effect: lost, ...alarm(null), patched: [harmless, lost] }, ["PATCH LOSES"], false],
    [{ effect: lost, ...alarm("`pulumi up` will fail") }, ["wrong words"], true],
    [alarm(null), ["FALSE ALARM"], false],
    [{ ...alarm(null), preview: "failed" }, ["Pulumi's preview fails"], true],
  ])("%j", (difference, flags, withinLimits) => {
    const result = { ...quiet, ...difference };
    expect([disagreements(result), summarize([result]).withinLimits]).toEqual([flags, withinLimits]);
  });

  test("allows one false alarm in fifty", () => {
    const withAlarm = (others) => summarize([{ ...quiet, ...alarm(null) }, ...Array(others).fill(quiet)]).withinLimits;
    expect([withAlarm(48), withAlarm(49)]).toEqual([false, true]);
  });
});
