import { expect, test } from "vitest";
import { parseDuration } from "../../../src/parse/duration.ts";

test("a duration has a unit, or is seconds", () => {
  expect(["90", "90s", "10m", "1.5h", " 2 m "].map(parseDuration)).toEqual([
    90_000, 90_000, 600_000, 5_400_000, 120_000,
  ]);
});

test("one that no timer can hold is the longest that one can", () => {
  expect(parseDuration("9999h")).toBe(2 ** 31 - 1);
});

test.each(["", "0", "-1", "10 minutes", "1e3", "5ms"])("%j is not one", (text) => {
  expect(parseDuration(text)).toBeUndefined();
});
