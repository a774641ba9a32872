import { spawn } from "node:child_process";
import { join } from "node:path";
import { DIST } from "./lab.ts";

/** Starts the built CLI. `done` gives its exit code, both streams and, for `--format json`, its report. */
export function startCli(args, { cwd = ".", env = process.env, input = "", launcher = [] } = {}) {
  const [program, ...words] = [...launcher, process.execPath, join(DIST, "cli.js"), ...args];
  const child = spawn(program, words, {
    cwd,
    env: { ...env, FORCE_COLOR: undefined, GITHUB_ACTIONS: env.TEST_GITHUB_ACTIONS },
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  child.stdin.on("error", () => {}).end(input);
  const done = new Promise((resolve) => {
    child.on("close", (code) => {
      const report = args.includes("json") && output.stdout ? JSON.parse(output.stdout) : undefined;
      resolve({ code, ...output, report });
    });
  });
  return { child, output, done };
}

export function runCli(args, options) {
  return startCli(args, options).done;
}
