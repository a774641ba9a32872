// What users have stored with a release must open in every later one. These samples were written by that release: never edit them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readMarker } from "../../src/github/marker.ts";
import { parseReport } from "../../src/report/stored.ts";
import { caseById, ROOT } from "../support/cases.ts";
import { replay } from "../support/replay.ts";

const REPORT = readFileSync(join(ROOT, "test/released/report-1.json"), "utf8");

test("a report of schema 1 opens whole", () => {
  expect(parseReport(REPORT)).toMatchObject(JSON.parse(REPORT));
});

test("a finding keeps the fingerprint by which it was accepted", async () => {
  const { report } = await replay(caseById("kubernetes/object-renamed/new-name-yaml"));
  expect(report.findings[0].fingerprints).toEqual(JSON.parse(REPORT).findings[0].fingerprints);
});

test("a comment's marker of version 1 opens whole", () => {
  const commit = "3f2a9c1".padEnd(40, "0");
  const marker = `<!-- preview-doctor:report v=1&directory=infra%2Feu+west&stack=acme%2Fprod&key=blue&commit=${commit}&run=42&attempt=2&shown=0123456789abcdef -->`;
  expect(readMarker(marker)).toMatchObject({
    directory: "infra/eu west",
    stack: "acme/prod",
    key: "blue",
    commit,
    run: 42,
    attempt: 2,
    shown: ["0123456789abcdef"],
  });
});
