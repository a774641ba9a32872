// Judges the built CLI by a real `up`, on generated changes. README.md beside this file says how to use it.
import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ROOT, writeFiles } from "../support/cases.ts";
import { withFolder } from "../support/folders.ts";
import { generateChange } from "./generate.ts";
import { describeResult, disagreements, type Result, summarize } from "./results.ts";
import { tryChange } from "./trial.ts";
import { openWorkbench } from "./workbench.ts";

const { values: options } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    from: { type: "string", default: "0" },
    count: { type: "string", default: "200" },
    replay: { type: "string" },
    cli: { type: "string", default: join(ROOT, "dist/cli.js") },
    out: { type: "string", default: join(ROOT, ".changes") },
    // One more than the cores, since a deployment also waits.
    jobs: { type: "string", default: String(availableParallelism() + 1) },
  },
});

function wholeNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  console.error(`"${text}" is not a whole number.`);
  return process.exit(2);
}

const { seed, replay } = options;
const resultsFile = resolve(options.out, `${seed}.jsonl`);
const jobs = Math.max(1, wholeNumber(options.jobs));
const wanted =
  replay?.split(",").map(wholeNumber) ??
  Array.from({ length: wholeNumber(options.count) }, (_, offset) => wholeNumber(options.from) + offset);

/** By index. A replay's result takes the place of the earlier one. */
function savedResults(): Map<number, Result> {
  const lines = existsSync(resultsFile) ? readFileSync(resultsFile, "utf8").split("\n").filter(Boolean) : [];
  return new Map(lines.map((line) => JSON.parse(line)).map((result) => [result.index, result]));
}

/** Returns how many changes could not be judged. */
async function tryAll(indexes: number[]): Promise<number> {
  const workbench = await openWorkbench();
  mkdirSync(dirname(resultsFile), { recursive: true });
  let broken = 0;
  async function work(): Promise<void> {
    for (let index = indexes.shift(); index !== undefined; index = indexes.shift()) {
      const change = generateChange(seed, index);
      const kept = resolve(options.out, `${seed}-${index}`);
      const files = {};
      rmSync(kept, { recursive: true, force: true });
      try {
        const cli = resolve(options.cli);
        const result: Result = await withFolder((folder: string) =>
          tryChange(change, { workbench, cli, folder }, files),
        );
        appendFileSync(resultsFile, `${JSON.stringify(result)}\n`);
        console.log(describeResult(result));
        if (replay || disagreements(result).length > 0) writeFiles(kept, files);
      } catch (error) {
        broken++;
        writeFiles(kept, files);
        console.log(`${index} ${change.edits.join(" + ")} | NOT JUDGED: ${(error as Error).message}. See ${kept}`);
      }
    }
  }
  await Promise.all(Array.from({ length: jobs }, work));
  for (const live of Object.values(workbench.live)) live.close();
  return broken;
}

const saved = savedResults();
const remaining = wanted.filter((index) => replay || !saved.has(index));
if (!existsSync(options.cli)) {
  console.error(`There is no CLI at ${options.cli}.`);
  process.exitCode = 2;
} else if (remaining.length > 0 && !process.env.LAB_AWS) {
  const again = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  process.exitCode = spawnSync(join(ROOT, "lab/run-aws"), ["--cluster", ...again], { stdio: "inherit" }).status ?? 2;
} else {
  const broken = remaining.length > 0 ? await tryAll(remaining) : 0;
  const { text, withinLimits } = summarize([...savedResults().values()]);
  console.log(`\nSeed ${seed}, in ${resultsFile}\n${text}`);
  if (broken > 0) console.log(`\n${broken} more could not be judged. The next run tries them again.`);
  process.exitCode = broken > 0 ? 2 : withinLimits ? 0 : 1;
}
