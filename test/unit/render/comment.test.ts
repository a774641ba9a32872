import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { renderComment } from "../../../src/render/comment.ts";
import { renderStacks } from "../../../src/render/stacks.ts";
import { renderTerminal } from "../../../src/render/terminal.ts";
import { code } from "../../../src/text/prose.ts";
import { rendered } from "../../support/gfm.ts";
import { hostileText, REPRODUCIBLE } from "../../support/hostile.ts";
import { aFinding, aPatch, aReport } from "../../support/reports.ts";

const OPTIONS = {
  repositoryUrl: "https://github.example/acme/shop",
  runUrl: "https://github.example/run/1",
  fixCommand: true,
};
const passing = (fields) => aReport({ conclusion: "success", outcome: "passed", findings: [], ...fields });

function reportNaming(name) {
  const prose = `is ${name} and ${code(name)} here`;
  const advice = { text: prose, code: `echo ${name}`, language: name };
  const change = { path: name, before: name, after: `${name}!`, name, replaces: true };
  const cell = { version: name, source: name };
  return aReport({
    project: `p${name}`,
    directory: `d${name}`,
    stack: name,
    findings: [
      aFinding({
        rule: `r${name}`,
        headline: prose,
        cause: prose,
        steps: [advice, advice],
        otherFixes: [advice],
        facts: [prose],
        excerpt: `x${name}`,
        location: { path: `f${name.replaceAll("/", "")}`, line: 1 },
      }),
      aFinding({ waiver: { kind: "ignored", reason: prose } }),
    ],
    unexplained: [{ message: name, location: null }],
    patch: aPatch({ verification: "progresses", detail: prose, titles: [prose], diff: `+${name}` }),
    plan: {
      entries: [
        { op: "delete", type: name, name, why: prose },
        { op: "replace", type: name, name, why: prose, changes: [change], location: { path: "a.ts", line: 1 } },
        { op: "create", type: name, name, why: null, changes: [change], location: { path: "a.ts", line: 2 } },
      ],
      outputs: [change],
      omitted: 0,
      complete: true,
    },
    warnings: [{ message: name, resource: name }],
    output: `o${name}`,
    versions: [{ name: `v${name}`, declared: cell, locked: cell, installed: cell, note: prose }],
    notices: [prose],
  });
}

test.each([
  ["one stack", (report) => renderComment(report, OPTIONS)],
  ["one stack that passes", (report) => renderComment({ ...report, outcome: "passed" }, OPTIONS)],
  ["many stacks that pass", (report) => renderStacks([{ ...report, outcome: "passed" }], [], OPTIONS)],
  ["many stacks", (report) => renderStacks([report, report], [report], OPTIONS)],
])("no name changes the structure of the comment on %s", (_, render) => {
  const shape = (name) => {
    const page = rendered(render(reportNaming(name)));
    expect(page.live).not.toMatch(/@\w|#\d/);
    expect(page.links.filter((url) => !url.startsWith("https://github.example/"))).toEqual([]);
    return page.tags.filter((tag) => tag !== "code");
  };
  const plain = shape("plain");
  fc.assert(
    fc.property(hostileText, (name) => void expect(shape(name)).toEqual(plain)),
    { ...REPRODUCIBLE, numRuns: 80 },
  );
});

describe("the title", () => {
  const title = (report) => renderComment(report).split("\n")[0];
  test.each([
    [aReport(), "### ❌ `shop/prod`: the preview failed"],
    [aReport({ command: "up" }), "### ❌ `shop/prod`: `pulumi up` failed"],
    [aReport({ outcome: "timed-out" }), "### ❌ `shop/prod`: the preview timed out"],
    [aReport({ conclusion: "success", failOn: "never" }), "### ⚠️ `shop/prod`: the preview failed"],
    [passing({ changes: { create: 2, delete: 1, same: 9 } }), "### ✅ `shop/prod`: 1 delete, 2 creates"],
    [passing({ changes: { same: 9 } }), "### ✅ `shop/prod`: the preview passes: no changes"],
    [
      passing({ conclusion: "failure", unchecked: "cut" }),
      "### ❌ `shop/prod`: the preview passes, but its plan could not be checked",
    ],
    [
      passing({ conclusion: "failure", findings: [aFinding({ outlook: "`pulumi up` will fail" })] }),
      "### ❌ `shop/prod`: the preview passes, but `pulumi up` will fail",
    ],
  ])("%#", (report, expected) => expect(title(report)).toBe(expected));
});

test("no value passes for a line of the plan's diff", () => {
  const change = { path: "a\n- delete A a", before: null, after: "b\n- delete B b\r- delete C c", replaces: false };
  const entries = [{ op: "update", type: "T", name: "n\n- delete D d", why: null, changes: [change] }];
  expect(renderComment(passing({ plan: { entries, omitted: 0, complete: true } }))).not.toMatch(/^- delete/m);
});

test("the fix command stands only beside a patch that it would apply", () => {
  const offers = (fields) =>
    renderComment(aReport({ patch: aPatch(fields) }), OPTIONS).includes("/doctor fix 0123456789ab");
  const workflow = [{ path: ".github/workflows/a.yml", before: null, after: "b", lockfile: false }];
  expect([{}, { safety: "review" }, { verification: "progresses" }, { files: workflow }].map(offers)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test("a lockfile's part of the diff is left to the patch file", () => {
  const { diff, files } = aPatch();
  const patch = aPatch({
    diff: diff + diff.replaceAll("a.txt", "uv.lock").replace("+new", "+locked"),
    files: [...files, { path: "uv.lock", lockfile: true }],
  });
  const comment = renderComment(aReport({ patch }));
  expect(comment).toContain("+new");
  expect(comment).toContain("also updates `uv.lock`");
  expect(comment).not.toContain("+locked");
});

test("a huge report fits, with its first cause and its totals", () => {
  const long = "é<*".repeat(5000);
  const findings = Array.from({ length: 500 }, (_, index) =>
    aFinding({ headline: `cause ${index} ${long}`, cause: long, excerpt: long }),
  );
  const entries = Array.from({ length: 500 }, () => ({ op: "delete", type: long, name: long, why: long }));
  const report = aReport({
    findings,
    changes: { delete: 9000 },
    plan: { entries, omitted: 8500, complete: true },
    patch: aPatch({ diff: long.repeat(20) }),
  });
  const comment = renderComment(report, OPTIONS);
  expect(Buffer.byteLength(comment)).toBeLessThan(60_000);
  for (const words of ["cause 0", "9000 deletes", "too long for a comment"]) expect(comment).toContain(words);
});

describe("many stacks", () => {
  const stacks = (count, make) =>
    Array.from({ length: count }, (_, index) =>
      make({ directory: `services/service-${index}`, stack: "production" }, index),
    );

  test("the worst come first, and a shared cause is told once", () => {
    const comment = renderStacks(
      [passing({ stack: "a" }), aReport({ stack: "b" }), aReport({ stack: "c" })],
      [{ directory: "infra", stack: "d" }],
    );
    expect(comment).toContain("### ❌ 3 of 4 stacks fail");
    expect([...comment.matchAll(/^\| \S+ \| `infra: (\w)`/gm)].map((row) => row[1])).toEqual(["d", "b", "c", "a"]);
    expect(comment.match(/It took the lock first/g)).toHaveLength(1);
  });

  test.each([20, 200, 256])("with %i of 256 failing, each in its own way, every failure has its row", (failing) => {
    const reports = stacks(256, (name, index) =>
      index < failing
        ? aReport({
            ...name,
            findings: [aFinding({ headline: `${index} ${"long ".repeat(60)}`, cause: "why ".repeat(400) })],
          })
        : passing(name),
    );
    const comment = renderStacks(reports, [], OPTIONS);
    expect(Buffer.byteLength(comment)).toBeLessThan(60_000);
    expect(comment.match(/^\| ❌ /gm)).toHaveLength(failing);
  });
});

test("the terminal gets colour only when asked, and never a name's own control codes", () => {
  const report = reportNaming("\u001b]0;title\u0007");
  expect(renderTerminal(report, false)).not.toContain("\u001b");
  expect(renderTerminal(report, true)).toContain("\u001b[31merror[");
  expect(renderTerminal(report, true)).not.toContain("\u001b]");
});
