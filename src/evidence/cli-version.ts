import { open } from "node:fs/promises";
import { findExecutable } from "../host/executable.ts";
import { type Env, runProcess } from "../host/process.ts";
import { type Fact, known, unknown } from "../model/fact.ts";

const SOURCE = "`pulumi` on PATH";
const CHUNK = 1024 * 1024;
// Go keeps its build settings in the data segment, which is at the end of a stripped binary.
const SEARCHED_CHUNKS = 16;
const STAMP = "common/version.Version=";
const VERSION = /^v?(\d+\.\d+\.\d+[\w.+-]*)/;

/** Reads the version that the CLI was linked with, so that a passing preview starts no second process. */
export async function cliVersionFromBinary(env: Env, cwd: string): Promise<Fact<string>> {
  const path = findExecutable("pulumi", env, cwd);
  if (!path) return unknown("`pulumi` is not on PATH");
  const version = await stampIn(path).catch(() => undefined);
  return version ? known(version, SOURCE) : unknown("the CLI's file does not name its version");
}

async function stampIn(path: string): Promise<string | undefined> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    const buffer = Buffer.alloc(CHUNK + 256);
    for (let chunk = 1; chunk <= SEARCHED_CHUNKS && (chunk - 1) * CHUNK < size; chunk++) {
      const { bytesRead } = await file.read(buffer, 0, buffer.length, Math.max(0, size - chunk * CHUNK));
      const at = buffer.subarray(0, bytesRead).indexOf(STAMP);
      const start = at + STAMP.length;
      if (at !== -1 && at < CHUNK) return VERSION.exec(buffer.toString("latin1", start, start + 100))?.[1];
    }
    return undefined;
  } finally {
    await file.close();
  }
}

export async function cliVersion(env: Env, cwd: string): Promise<Fact<string>> {
  const stamped = await cliVersionFromBinary(env, cwd);
  if (stamped.known) return stamped;
  const options = { cwd, env: { ...env, PULUMI_SKIP_UPDATE_CHECK: "true" }, timeoutMs: 10_000 };
  const { stdout, ended } = await runProcess("pulumi", ["version"], options);
  const version = VERSION.exec(stdout.trim())?.[1];
  if (version) return known(version, SOURCE);
  return ended === "not-started" ? stamped : unknown("`pulumi version` gave no version");
}
