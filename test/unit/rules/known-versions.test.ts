import { expect, test } from "vitest";
import { RULES } from "../../../src/rules/catalog.generated.ts";
import { KNOWN_VERSIONS, rangeOf } from "../../../src/rules/shared/versions/known-versions.ts";
import { affects, sdkFloorForPython } from "../../../src/rules/shared/versions/lookup.ts";
import { isBefore } from "../../../src/text/version.ts";

test.each(KNOWN_VERSIONS.map((row) => [`${row.component.name} ${rangeOf(row)} ${row.effect}`, row]))(
  "%s has a range that holds together, and a link",
  (_, row) => {
    expect(row.from ?? row.fixed).toMatch(/^\d+\.\d+\.\d+$/);
    for (const bad of [row.from, row.through].filter(Boolean)) expect(affects(row, bad)).toBe(true);
    for (const good of [row.fixed, row.lastGood].filter(Boolean)) expect(affects(row, good)).toBe(false);
    if (row.kind === "regression" || row.kind === "removal") expect(row.fixed ?? row.lastGood).toBeDefined();
    if (row.explainedBy) expect(RULES.map((rule) => rule.id)).toContain(row.explainedBy);
    expect(row.link).toMatch(/^https:\/\/github\.com\/[\w-]+\/[\w-]+\/(?:(?:issues|pull)\/\d+|commit\/[\da-f]{9,})$/);
  },
);

test("a runtime's rows are in order, since the last one that applies is taken", () => {
  const rows = KNOWN_VERSIONS.filter((row) => row.runtime);
  for (const [index, row] of rows.entries()) {
    const next = rows.slice(index + 1).find((other) => other.component === row.component && !other.from === !row.from);
    if (next) expect(isBefore(row.from ?? row.fixed, next.from ?? next.fixed), row.effect).toBe(true);
  }
});

test.each([
  [{ fixed: "3.2.0" }, "before 3.2.0"],
  [{ from: "3.0.0", fixed: "3.2.0" }, "from 3.0.0, before 3.2.0"],
  [{ from: "3.112.0", through: "3.113.0" }, "3.112.0 to 3.113.0"],
  [{ from: "3.135.0", through: "3.135.0" }, "3.135.0"],
])("the range %j reads %s", (row, words) => {
  expect(rangeOf(row)).toBe(words);
});

test.each([
  ["3.10.13", undefined],
  ["3.12.1", "3.103.0"],
  ["3.15.0", "3.210.0"],
])("on Python %s the SDK must be at least %s", (python, floor) => {
  expect(sdkFloorForPython(python)).toBe(floor);
});
