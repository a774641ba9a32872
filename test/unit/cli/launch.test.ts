import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli } from "../../support/cli.ts";
import { withFolder } from "../../support/folders.ts";

const input = "error: the stack is currently locked by 1 lock(s).\n";

function withCache(work) {
  return withFolder((cwd) => {
    const explain = (more) => runCli(["explain", "-"], { cwd, input, env: { XDG_CACHE_HOME: cwd, ...more } });
    return work(explain, join(cwd, "preview-doctor"));
  });
}

test("explain keeps its bytecode, privately, and does not write it again", () =>
  withCache(async (explain, cache) => {
    const first = await explain();
    expect(first).toMatchObject({ code: 1, stderr: "", stdout: expect.stringContaining("stack/locked") });
    expect(statSync(cache).mode & 0o777).toBe(0o700);
    const inodes = () => readdirSync(cache).map((name) => statSync(join(cache, name)).ino);
    const written = inodes();
    expect(await explain()).toEqual(first);
    expect(inodes()).toEqual(written);
  }));

test.each([
  ["is cut short", (bytes) => bytes.subarray(0, -100)],
  ["ends in zeros", (bytes) => bytes.fill(0, Math.max(0, bytes.length - 4096))],
  ["is empty", () => ""],
  ["is of another release", (bytes) => bytes.toString("latin1").replaceAll("stack/locked", "stack/closed")],
])("a cache that %s is not used", (_, damaged) =>
  withCache(async (explain, cache) => {
    const first = await explain();
    for (const name of readdirSync(cache))
      writeFileSync(join(cache, name), damaged(readFileSync(join(cache, name))), "latin1");
    expect(await explain()).toEqual(first);
  }),
);

test("explain is the same with no cache, or none that can be written", () =>
  withCache(async (explain, cache) => {
    const uncached = await explain({ NODE_DISABLE_COMPILE_CACHE: "1" });
    expect([uncached.code, existsSync(cache)]).toEqual([1, false]);
    expect(await explain({ XDG_CACHE_HOME: "/dev/null" })).toEqual(uncached);
  }));
