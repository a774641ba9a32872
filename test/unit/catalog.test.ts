import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { RULES } from "../../src/rules/catalog.generated.ts";
import { loadCases, ROOT } from "../support/cases.ts";

const cases = loadCases();
const ids = RULES.map((rule) => rule.id);

test("a rule's id is its path, and it has a page and a case that finds it", () => {
  const found = new Set(cases.flatMap((entry) => entry.expect.rules));
  expect(ids.filter((id) => !existsSync(join(ROOT, `src/rules/${id}.ts`)))).toEqual([]);
  expect(ids.filter((id) => !existsSync(join(ROOT, `docs/rules/${id}.md`)))).toEqual([]);
  expect(ids.filter((id) => !found.has(id))).toEqual([]);
  expect(new Set(cases.map((entry) => entry.id)).size).toBe(cases.length);
});

test("a rule's file and its folder are imported by nothing else but the catalog", () => {
  const folder = join(ROOT, "src/rules");
  const ownerOf = (path) => ids.find((id) => path === `${id}.ts` || path.startsWith(`${id}/`));
  const trespasses = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".ts") && path !== "catalog.generated.ts")
    .flatMap((path) =>
      [...readFileSync(join(folder, path), "utf8").matchAll(/ from "(\.[^"]+)";$/gm)]
        .map(([, name]) => posix.join(posix.dirname(path), name))
        .filter((imported) => ownerOf(imported) && ownerOf(imported) !== ownerOf(path))
        .map((imported) => `${path} imports ${imported}`),
    );
  expect(trespasses).toEqual([]);
});

test("a rule that promises a patch has a case that gets one", () => {
  const patched = new Set(cases.filter((entry) => entry.expect.patch).flatMap((entry) => entry.expect.rules));
  expect(RULES.filter((rule) => rule.patch && !patched.has(rule.id)).map((rule) => rule.id)).toEqual([]);
});

test("real runs cover at least 65 rules and 15 healthy plans", () => {
  const recorded = cases.filter((entry) => entry.record);
  expect(new Set(recorded.flatMap((entry) => entry.expect.rules)).size).toBeGreaterThanOrEqual(65);
  expect(
    recorded.filter((entry) => entry.group.startsWith("healthy/") && entry.expect.rules.length === 0).length,
  ).toBeGreaterThanOrEqual(15);
});
