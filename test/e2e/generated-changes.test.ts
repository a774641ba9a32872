import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { disagreements } from "../changes/results.ts";
import { ROOT } from "../support/cases.ts";
import { withFolder } from "../support/folders.ts";
import { DIST } from "../support/lab.ts";

test("on a dozen generated changes, the check and the patches agree with a real up", () =>
  withFolder(async (out) => {
    const options = ["--seed", "ci", "--count", "12", "--jobs", "2", "--cli", join(DIST, "cli.js"), "--out", out];
    const command = ["--import", "tsx", "test/changes/main.ts", ...options];
    const ran = await promisify(execFile)(process.execPath, command, { cwd: ROOT }).catch((error) => error);
    expect(ran.code ?? 0, ran.stdout + ran.stderr).toBe(0);

    const lines = readFileSync(join(out, "ci.jsonl"), "utf8").trim().split("\n");
    const results = lines.map((line) => JSON.parse(line));
    expect(results).toHaveLength(12);
    // A heading can tell of a loss that another failure of the same `up` prevents, so only the benchmark counts its words.
    const wrong = results.flatMap(disagreements).filter((flag) => flag !== "wrong words");
    expect(wrong, ran.stdout).toEqual([]);
    // The dozen must hold every kind of result, or agreeing would show little.
    expect(new Set(results.map(({ effect }) => effect.outcome))).toEqual(new Set(["lost", "failed", "harmless"]));
    const patched = results.filter(({ patched }) => patched.length > 0);
    expect(new Set(patched.map(({ cloud }) => cloud))).toEqual(new Set(["kubernetes", "aws"]));
  }));
