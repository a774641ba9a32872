import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { caseById, recordingPath, writeFiles } from "../test/support/cases.ts";
import { git, withFolder } from "../test/support/folders.ts";
import { DIST } from "../test/support/lab.ts";
import { emptyNode, median, nodeWithPeak, type Row, race, seconds, timed } from "./measure.ts";

const CLI = join(DIST, "cli.js");
const USUAL_CASE = "kubernetes/crd-status-field/crd-in-a-chart-on-an-old-sdk";

export function usualLog(): Promise<Row[]> {
  return withFolder(async (folder: string) => {
    const [empty, checkout] = [join(folder, "empty"), join(folder, "checkout")];
    mkdirSync(empty);
    writeFiles(checkout, caseById(USUAL_CASE).files);
    for (const args of [["init"], ["add", "--all"], ["commit", "--message", "A project"]]) git(checkout, args);
    const explain = async (cwd: string): Promise<number> => {
      const { ms, stdout } = await timed(process.execPath, [CLI, "explain", recordingPath(USUAL_CASE, "log")], { cwd });
      const expected = cwd === checkout ? "+++ b/" : "kubernetes/crd-status-field";
      if (!stdout.includes(expected)) throw new Error(`The report lacks ${expected}:\n${stdout}`);
      return ms;
    };
    const times = await race(101, {
      node: emptyNode,
      usual: () => explain(empty),
      patched: () => explain(checkout),
    });
    const node = median(times.node);
    const row = (work: string, samples: number[]): Row => ({
      work,
      result: `${seconds(median(samples))}, ${(median(samples) / node).toFixed(1)} Node starts`,
      baseline: `an empty Node start: ${seconds(node)}`,
    });
    return [
      row("`explain` on a usual log", times.usual),
      row("The same in the project's checkout, with its line and a patch", times.patched),
    ];
  });
}

/** A plan of custom resources, of which one in ten has moved to a new API version with no alias. */
function eventLog(resources: number): string {
  const prefix = "urn:pulumi:prod::shop::";
  const provider = `${prefix}pulumi:providers:kubernetes::default_4_25_0::8a1f0c52-6f0e-4b53-9d55-0d6a3c1e7b90`;
  const events = (op: string, index: number, version: string): object[] => {
    const type = `kubernetes:widgets.example.com/${version}:Widget`;
    const urn = `${prefix}${type}::widget-${index}`;
    const metadata = {
      name: `widget-${index}`,
      namespace: `team-${index % 40}`,
      labels: { app: `app-${index}`, tier: "backend" },
    };
    const inputs = {
      apiVersion: `widgets.example.com/${version}`,
      kind: "Widget",
      metadata,
      spec: { replicas: 3, image: `example.com/app:${index}` },
    };
    const state = {
      type,
      urn,
      custom: true,
      id: `${metadata.namespace}/${metadata.name}`,
      parent: `${prefix}pulumi:pulumi:Stack::shop-prod`,
      provider,
      inputs,
      outputs: inputs,
    };
    const step = {
      metadata: { op, urn, type, provider, old: op === "create" ? null : state, new: op === "delete" ? null : state },
      planning: true,
    };
    return [{ resourcePreEvent: step }, { resOutputsEvent: step }];
  };
  const all = Array.from({ length: resources }, (_, index) => index);
  const moved = all.filter((index) => index % 10 === 0);
  return [
    { preludeEvent: { config: {} } },
    ...all.flatMap((index) => events(index % 10 === 0 ? "create" : "same", index, "v1")),
    ...moved.flatMap((index) => events("delete", index, "v1beta1")),
    {
      summaryEvent: { resourceChanges: { create: moved.length, delete: moved.length, same: resources - moved.length } },
    },
    { cancelEvent: {} },
  ]
    .map((event, sequence) => `${JSON.stringify({ sequence, timestamp: 1_700_000_000, ...event })}\n`)
    .join("");
}

export function largePlan(): Promise<Row[]> {
  return withFolder(async (cwd: string) => {
    const measure = async (
      resources: number,
    ): Promise<{ ms: number; megabytes: number; parseMs: number; found: number }> => {
      const file = join(cwd, "events.jsonl");
      writeFileSync(file, eventLog(resources));
      const samples = [];
      for (let round = 0; round < 3; round++)
        samples.push(await nodeWithPeak([CLI, "explain", "--events", file, "--format", "json"], { cwd }));
      const parse = `for await (const line of require("readline").createInterface(require("fs").createReadStream(${JSON.stringify(file)}))) JSON.parse(line)`;
      const findings: { subjects: string[] }[] = JSON.parse(samples[0]?.stdout ?? "").findings;
      return {
        ms: median(samples.map((sample) => sample.ms)),
        megabytes: median(samples.map((sample) => sample.megabytes)),
        parseMs: (await timed(process.execPath, ["-e", `(async () => { ${parse} })()`])).ms,
        found: findings.flatMap((finding) => finding.subjects).length,
      };
    };
    const [small, large] = [await measure(10_000), await measure(100_000)];
    return [
      {
        work: "An event log of 10,000 resources with 1,000 conflicts",
        result: `${seconds(small.ms)}, ${small.megabytes} MB, ${small.found} conflicts found`,
        baseline: `only parsing its JSON: ${seconds(small.parseMs)}`,
      },
      {
        work: "Ten times that",
        result: `${(large.ms / small.ms).toFixed(1)} times the time, ${(large.megabytes / small.megabytes).toFixed(1)} times the memory, ${large.found} conflicts found`,
        baseline: `only parsing its JSON: ${(large.parseMs / small.parseMs).toFixed(1)} times`,
      },
    ];
  });
}
