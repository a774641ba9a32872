import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { withFolder } from "../test/support/folders.ts";

export interface Row {
  work: string;
  result: string;
  baseline: string;
}

export interface Sample {
  ms: number;
  stdout: string;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export async function timed(
  command: string,
  args: string[],
  options: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<Sample> {
  const started = performance.now();
  const child = spawn(command, args, { ...options, stdio: ["ignore", "pipe", "ignore"] });
  const [stdout] = await Promise.all([text(child.stdout), once(child, "exit")]);
  return { ms: performance.now() - started, stdout };
}

/** Each contender's times. They take turns, after one round to warm up, so that a busy moment hits all alike. */
export async function race<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number[]>> {
  const names = Object.keys(contenders) as Name[];
  const times = Object.fromEntries(names.map((name) => [name, [] as number[]])) as Record<Name, number[]>;
  for (let round = 0; round <= rounds; round++) {
    for (const name of round % 2 ? names.toReversed() : names) {
      const ms = await contenders[name]();
      if (round > 0) times[name].push(ms);
    }
  }
  return times;
}

export async function emptyNode(): Promise<number> {
  return (await timed(process.execPath, ["-e", ""])).ms;
}

/** Runs Node, and gives its own peak resident size too, which leaves out its children's. */
export function nodeWithPeak(
  args: string[],
  options: Parameters<typeof timed>[2] = {},
): Promise<Sample & { megabytes: number }> {
  return withFolder(async (folder: string) => {
    const file = join(folder, "peak");
    const hook = `import{readFileSync as r,writeFileSync as w}from"node:fs";process.on("exit",()=>w(${JSON.stringify(file)},r("/proc/self/status")))`;
    const sample = await timed(
      process.execPath,
      ["--import", `data:text/javascript,${encodeURIComponent(hook)}`, ...args],
      options,
    );
    return { ...sample, megabytes: Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(file, "utf8"))?.[1]) / 1024) };
  });
}

export function seconds(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(2)} s`;
}
