// Prints the table of docs/performance.md: main.ts [PART]
import { execFileSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { table } from "../src/text/markdown.ts";
import { ROOT } from "../test/support/cases.ts";
import { discovery } from "./discover.ts";
import { hostileLines } from "./hostile-lines.ts";
import type { Row } from "./measure.ts";
import { largePlan, usualLog } from "./saved-logs.ts";
import { updatedPlan } from "./updated-plan.ts";

// Node reads this whole file of certificates as it starts, which would flatter every ratio to an empty start.
delete process.env.NODE_EXTRA_CA_CERTS;

/** The cluster runs only for the parts that preview, so that it takes no time from the others. */
function inLab(part: string): () => Row[] {
  return () => {
    execFileSync(join(ROOT, "lab/setup"), { stdio: "ignore" });
    const command = [process.execPath, "--import", "tsx", join(ROOT, "bench/in-lab.ts"), part];
    return JSON.parse(execFileSync(join(ROOT, "lab/run"), command, { encoding: "utf8" }));
  };
}

const parts = {
  greenPreview: inLab("greenPreview"),
  usualLog,
  noisyProgram: inLab("noisyProgram"),
  largePlan,
  updatedPlan,
  verification: inLab("verification"),
  discovery,
  hostileLines,
};
const wanted = new RegExp(process.argv[2] ?? "", "i");
const rows: Row[] = [];
for (const [name, part] of Object.entries(parts).filter(([name]) => wanted.test(name))) {
  console.error(`measuring ${name}`);
  rows.push(...(await part()));
}
const cells = rows.map(({ work, result, baseline }) => [work, result, baseline]);
console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
console.log(table(["Work", "Result", "Baseline"], cells));
