import fc from "fast-check";
import { expect, test } from "vitest";
import { lowestAllowed, satisfies } from "../../../src/ecosystems/ranges/read.ts";
import { restyle } from "../../../src/ecosystems/ranges/restyle.ts";
import { isBefore } from "../../../src/text/version.ts";

test.each([
  ["npm", "^3.21.1", "3.21.1", ["3.21.1", "3.30.0", "3.22.0-alpha.1"], ["3.21.0", "4.0.0"]],
  ["npm", "3.x || >=5.1 <6", "3.0.0", ["3.9.0", "5.1.0"], ["4.0.0"]],
  ["npm", ">3.1.0", "3.1.1", ["3.2"], ["3.1.0"]],
  ["npm", "latest", undefined, ["1.0.0"], []],
  ["pypi", ">=3.0.0, <4.0.0", "3.0.0", ["3.1.0", "3.2.0a1"], ["4.0.0", "4.0.0a1", "2.9"]],
  ["pypi", "~=3.1", "3.1", ["3.9.0"], ["4.0", "3.0.9"]],
  ["pypi", "==3.1.*,!=3.1.2", "3.1.0", ["3.1.1"], ["3.1.2", "3.2.0"]],
  ["pypi", "<3.21", undefined, ["3.20.3"], ["3.21.0"]],
  ["pypi", "", undefined, ["1"], []],
  ["pypi", "^0.2.3", "0.2.3", ["0.2.9"], ["0.3.0"]],
  ["pypi", "~3.1 || 4.0.1", "3.1", ["3.1.5", "4.0.1"], ["3.2.0", "4.0.2"]],
  ["pypi", ">= 3.1 < 4", "3.1", ["3.5"], ["4.0"]],
  ["go", "v3.1.0", "3.1.0", ["3.1.0", "v3.2.0"], ["3.0.9", "3.1.0-0.2021-abc"]],
  ["nuget", "3.*", "3.0.0", ["3.60.0"], ["4.0.0"]],
  ["nuget", "[3.1.0]", "3.1.0", ["3.1"], ["3.1.1"]],
  ["nuget", "[3.*, 4)", "3.0", ["3.5.0"], ["4.0.0"]],
  ["maven", "(,1.0]", undefined, ["0.9.9", "1.0.0"], ["1.0.1"]],
  ["maven", "[1.0,1.2),(1.2,2.0[", "1.0", ["1.1", "1.3"], ["1.2", "2.0"]],
  ["maven", "4.+", "4.0.0", ["4.9.0"], ["5.0.0"]],
] as const)("%s %j", (ecosystem, range, lowest, inside, outside) => {
  expect(lowestAllowed(ecosystem, range)).toBe(lowest);
  for (const version of inside) expect(satisfies(ecosystem, version, range), version).toBe(true);
  for (const version of outside) expect(satisfies(ecosystem, version, range), version).toBe(false);
});

test.each([
  ["npm", "workspace:*"],
  ["npm", "github:pulumi/pulumi"],
  ["npm", "dev"],
  ["pypi", "@ file:///sdk"],
  ["nuget", "$(PulumiVersion)"],
  ["maven", "${pulumi.version}"],
  ["pypi", ">=1,".repeat(250_000)],
] as const)("a range that is not of versions is neither met nor broken (%#)", (ecosystem, range) => {
  expect(satisfies(ecosystem, "3.1.0", range)).toBeUndefined();
  expect(lowestAllowed(ecosystem, range)).toBeUndefined();
});

const RAISED = [
  ["npm", "3.1.0", "3.21.4"],
  ["npm", "^3.1.0", "^3.21.4"],
  ["npm", "~3.1.0", "~3.21.4"],
  ["npm", "3.x", "^3.21.4"],
  ["npm", "3.1", "~3.21.4"],
  ["npm", "*", ">=3.21.4"],
  ["npm", ">=2.0.0 <3.0.0", ">=3.21.4 <4.0.0"],
  ["pypi", "== 3.1.0", "== 3.21.4"],
  ["pypi", ">=3.0.0, <4.0.0", ">=3.21.4, <4.0.0"],
  ["pypi", "<4,>=3,!=3.5.0,!=3.30.0", "<4,>=3.21.4,!=3.30.0"],
  ["pypi", "~=3.1.0", "~=3.21.4"],
  ["pypi", "~=3.1", "~=3.21,>=3.21.4"],
  ["pypi", "==3.*", ">=3.21.4,<4.0.0"],
  ["pypi", "^3.1", "^3.21.4"],
  ["pypi", "3.1.0", "3.21.4"],
  ["pypi", "", ">=3.21.4"],
  ["nuget", "[3.1.0]", "[3.21.4]"],
  ["nuget", "3.*", "[3.21.4,4.0.0)"],
  ["maven", "[3.0, 4.0)", "[3.21.4, 4.0)"],
  ["maven", "(,1.0]", "[3.21.4,4.0.0)"],
  ["maven", "3.1.0!!", "3.21.4!!"],
  ["go", "v3.1.0", "v3.21.4"],
] as const;

test.each(RAISED)("%s %j is raised to %j", (ecosystem, range, raised) => {
  expect(restyle(ecosystem, range, { atLeast: "3.21.4" })).toBe(raised);
});

test.each([
  ["pypi", "", undefined, "<3.21"],
  ["pypi", ">=3.6,!=3.9.0", "3.20.3", ">=3.6,!=3.9.0,<3.21"],
  ["pypi", "==4.21.0", "3.20.3", "==3.20.3"],
  ["pypi", "==4.21.0", undefined, "<3.21"],
  ["npm", "^4.0.0", "3.20.3", "<3.21.0"],
  ["npm", "~4.0.0", "3.20.3", "~3.20.3"],
  ["nuget", "3.*", undefined, "[3.0.0,3.21)"],
  ["nuget", "4.0.0", undefined, undefined],
  ["go", "v3.30.0", "3.20.3", "v3.20.3"],
] as const)("%s %j under 3.21, whose last release is %s, is %j", (ecosystem, range, highest, capped) => {
  expect(restyle(ecosystem, range, { below: "3.21" }, highest)).toBe(capped);
});

test("a raised range of any style allows its floor and nothing under it", () => {
  const version = fc.tuple(fc.integer({ min: 3, max: 5 }), fc.nat(29), fc.nat(3)).map((parts) => parts.join("."));
  fc.assert(
    fc.property(fc.constantFrom(...RAISED), version, version, ([ecosystem, range], floor, other) => {
      const raised = restyle(ecosystem, range, { atLeast: floor }) ?? "";
      expect(satisfies(ecosystem, floor, raised)).toBe(true);
      if (isBefore(other, floor)) expect(satisfies(ecosystem, other, raised)).toBe(false);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
