import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "../test/support/cases.ts";
import { withFolder } from "../test/support/folders.ts";
import { DIST } from "../test/support/lab.ts";
import { median, nodeWithPeak, type Row, seconds, timed } from "./measure.ts";

const RESOURCES = 10_000;
const PROJECT = {
  "Pulumi.yaml": "name: shop\nruntime: nodejs\n",
  "index.ts":
    'import * as k8s from "@pulumi/kubernetes";\nfor (const id of ids) new k8s.apps.v1.Deployment(`app-${id}`, args(id));\n',
};

/** Each Deployment gets a label and an image of its own. The last one is scaled to zero too. */
function eventsOf(index: number): object[] {
  const type = "kubernetes:apps/v1:Deployment";
  const urn = `urn:pulumi:prod::shop::${type}::app-${index}`;
  const isOdd = index === RESOURCES - 1;
  const state = (changed: boolean): object => {
    const labels = { app: `app-${index}` };
    const env = ["A", "B", "C"].map((name) => ({ name, value: `${name}-${index}` }));
    const containers = [{ name: "main", image: `example.com/app-${index}:${changed ? 2 : 1}`, env }];
    const inputs = {
      apiVersion: "apps/v1",
      kind: "Deployment",
      metadata: { name: `app-${index}`, namespace: "shop", labels: { ...labels, billing: changed ? "2026" : "2025" } },
      spec: {
        replicas: changed && isOdd ? 0 : 3,
        selector: { matchLabels: labels },
        template: { metadata: { labels }, spec: { containers } },
      },
    };
    return { type, urn, custom: true, id: `shop/app-${index}`, inputs, outputs: inputs };
  };
  const paths = [
    "metadata.labels.billing",
    "spec.template.spec.containers[0].image",
    ...(isOdd ? ["spec.replicas"] : []),
  ];
  const detailedDiff = Object.fromEntries(paths.map((path) => [path, { diffKind: "update", inputDiff: false }]));
  const step = {
    metadata: { op: "update", urn, type, old: state(false), new: state(true), detailedDiff },
    planning: true,
  };
  return [{ resourcePreEvent: step }, { resOutputsEvent: step }];
}

export function updatedPlan(): Promise<Row[]> {
  return withFolder(async (cwd: string) => {
    writeFiles(cwd, PROJECT);
    const file = join(cwd, "events.jsonl");
    const events = [
      ...Array.from({ length: RESOURCES }, (_, index) => eventsOf(index)).flat(),
      { summaryEvent: { resourceChanges: { update: RESOURCES } } },
      { cancelEvent: {} },
    ];
    writeFileSync(file, events.map((event) => `${JSON.stringify(event)}\n`).join(""));
    const args = [join(DIST, "cli.js"), "explain", "--events", file, "--format", "markdown"];
    const samples = [];
    for (let round = 0; round < 3; round++) samples.push(await nodeWithPeak(args, { cwd }));
    const comment = samples[0]?.stdout ?? "";
    if (!comment.includes("spec.replicas: 0")) throw new Error(`The comment lacks the odd change:\n${comment}`);
    const parse = `for await (const line of require("readline").createInterface(require("fs").createReadStream(${JSON.stringify(file)}))) JSON.parse(line)`;
    const baseline = await timed(process.execPath, ["-e", `(async () => { ${parse} })()`]);
    const [ms, megabytes] = [samples.map((sample) => sample.ms), samples.map((sample) => sample.megabytes)].map(median);
    return [
      {
        work: "The comment on 10,000 updated resources, with values and lines",
        result: `${seconds(ms ?? 0)}, ${megabytes} MB, a comment of ${Math.round(Buffer.byteLength(comment) / 1000)} KB`,
        baseline: `only parsing its JSON: ${seconds(baseline.ms)}`,
      },
    ];
  });
}
