// Prints the table of docs/performance.md: each figure beside its baseline from the same run. An argument picks parts by name.
import { availableParallelism, cpus } from "node:os";
import { table } from "../src/text/markdown.ts";
import { hostileLines } from "./hostile-lines.ts";
import type { Row } from "./measure.ts";
import { greenPreview, noisyProgram, verification } from "./previews.ts";
import { largePlan, usualLog } from "./saved-logs.ts";

// Node reads this whole file of certificates as it starts, which would flatter every ratio to an empty start.
delete process.env.NODE_EXTRA_CA_CERTS;

const parts = { greenPreview, usualLog, noisyProgram, largePlan, verification, hostileLines };
const rows: Row[] = [];
for (const [name, part] of Object.entries(parts).filter(([name]) =>
  new RegExp(process.argv[2] ?? "", "i").test(name),
)) {
  console.error(`measuring ${name}`);
  rows.push(...(await part()));
}
console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
console.log(
  table(
    ["Work", "Result", "Baseline", "Limit", "Met"],
    rows.map((row) => [
      row.work,
      row.result,
      row.baseline,
      ...(row.target ? [row.target, row.met ? "yes" : "**no**"] : ["", ""]),
    ]),
  ),
);
process.exitCode = rows.some((row) => row.met === false) ? 1 : 0;
