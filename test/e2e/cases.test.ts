import { afterAll, test } from "vitest";
import { loadCases } from "../support/cases.ts";
import { clusterPool } from "../support/clusters.ts";
import { runLive } from "../support/lab.ts";

const live = loadCases(process.env.CASES).filter((entry) => entry.expect.verified);
const clusters = clusterPool();
afterAll(clusters.stop);

test.concurrent.for(live.map((entry) => [entry.id, entry]))(
  "%s is diagnosed and its patch judged on real Pulumi",
  async ([_, entry], { expect }) => {
    const { report, exitCode } = await runLive(entry, { clusters });
    expect(report.findings[0]?.rule).toBe(entry.expect.rules[0]);
    expect(report.patch?.verification, JSON.stringify(report.patch ?? report.findings, null, 1)).toBe(
      entry.expect.verified,
    );
    expect(exitCode).toBe(report.conclusion === "success" ? 0 : 1);
  },
);
