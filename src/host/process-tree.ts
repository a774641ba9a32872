import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { Env } from "./executable.ts";

export interface Descendants {
  /** The environment to start the process with. */
  env: Env;
  /** Notes who descends from the process, while it still lives. */
  record(pid: number | undefined): void;
  kill(pid: number | undefined): void;
}

/**
 * Pulumi's plugins have process groups of their own and outlive it, so killing its group is not enough. On Linux they
 * are found by a variable that they inherit, even after Pulumi was killed; elsewhere, by their parentage.
 */
export function trackDescendants(env: Env): Descendants {
  const mark = `PREVIEW_DOCTOR_RUN_${randomUUID().replaceAll("-", "")}`;
  let recorded: number[] = [];
  let running = false;
  return {
    env: { ...env, [mark]: "1" },
    record(pid) {
      running = true;
      if (pid !== undefined && process.platform !== "win32") recorded = childrenOf(pid);
    },
    kill(pid) {
      if (pid === undefined) return;
      if (process.platform === "win32") {
        if (running) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
        running = false;
        return;
      }
      for (const target of [-pid, ...recorded, ...(process.platform === "linux" ? marked(mark) : [])]) {
        try {
          process.kill(target, "SIGKILL");
        } catch {
          // It has ended already.
        }
      }
    },
  };
}

function marked(mark: string): number[] {
  return readdirSync("/proc")
    .map(Number)
    .filter((pid) => {
      try {
        return pid > 0 && readFileSync(`/proc/${pid}/environ`).includes(mark);
      } catch {
        return false;
      }
    });
}

function childrenOf(root: number): number[] {
  const table = spawnSync("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" }).stdout ?? "";
  const rows = table.split("\n").map((row) => row.trim().split(/ +/).map(Number));
  const family = new Set([root]);
  for (const parent of family) for (const [pid, ppid] of rows) if (ppid === parent && pid) family.add(pid);
  family.delete(root);
  return [...family];
}
