import { spawn } from "node:child_process";
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT, writeFiles } from "./cases.ts";
import { git, withFolder } from "./folders.ts";

export const DIST = resolve(ROOT, process.env.DIST ?? "dist");

function needsCluster(entry) {
  return entry.lab !== "aws" && /kube|k8s|helm/i.test(JSON.stringify([entry.files, entry.before, entry.record]));
}

function labCommand(entry, kubeconfig) {
  if (entry.lab === "aws") return ["lab/run-aws"];
  if (kubeconfig) return ["lab/run", "--kubeconfig", kubeconfig];
  return needsCluster(entry) ? ["lab/run"] : ["lab/run", "--no-cluster"];
}

/** Runs a case's script in a lab of its own, then lends `read` what it left behind. */
export function runInLab(entry, { liveCli = "", kubeconfig = "" }, read) {
  return withFolder(async (folder) => {
    const [repo, before, after, out] = ["shop", "before", "after", "out"].map((name) => join(folder, name));
    for (const path of [join(repo, entry.directory), before, after, out]) mkdirSync(path, { recursive: true });
    const changed = entry.before ?? {};
    writeFiles(before, changed);
    writeFiles(after, Object.fromEntries(Object.entries(entry.files).filter(([path]) => path in changed)));
    writeFiles(repo, entry.files);
    git(repo, ["init", "--quiet"]);
    writeFiles(repo, { ".git/info/exclude": "node_modules\n.venv\nvenv\n__pycache__\n" });

    const script = join(folder, "script.sh");
    writeFileSync(script, `source "$SUPPORT/capture.sh"\nsource "$SUPPORT/../../lab/recipes.sh"\n${entry.record}`);
    const transcript = openSync(join(folder, "transcript"), "w");
    const variables = {
      SUPPORT: import.meta.dirname,
      REPO: repo,
      BEFORE: before,
      AFTER: after,
      OUT: out,
      LIVE_CLI: liveCli,
      NODE: process.execPath,
    };
    const [lab, ...options] = labCommand(entry, kubeconfig);
    const child = spawn(join(ROOT, lab), [...options, "timeout", "850", "bash", script], {
      cwd: join(repo, entry.directory),
      env: { ...process.env, ...variables },
      stdio: ["ignore", transcript, transcript],
    });
    const status = await new Promise((done) => child.on("exit", done));
    closeSync(transcript);
    const result = (name) => (existsSync(join(out, name)) ? readFileSync(join(out, name), "utf8") : undefined);
    if (status !== 0 || result("exit-code") === undefined) {
      throw new Error(
        `${entry.id}: its script ended with ${status}\n${readFileSync(join(folder, "transcript"), "utf8").slice(-4000)}`,
      );
    }
    const env = Object.fromEntries(
      result("env")
        .split("\0")
        .filter(Boolean)
        .map((line) => line.split(/=(.*)/s, 2)),
    );
    return read({ folder, repo, env, cwd: result("cwd").trim(), exitCode: Number(result("exit-code")), result });
  });
}

/** The built CLI's report on a case, verification included. With `clusters`, it borrows one instead of starting its own. */
export function runLive(entry, { dist = DIST, clusters = undefined } = {}) {
  const run = (kubeconfig = "") =>
    runInLab(entry, { liveCli: join(dist, "cli.js"), kubeconfig }, ({ result, exitCode }) => {
      if (exitCode > 1) throw new Error(`${entry.id}: the CLI crashed\n${result("log").slice(-4000)}`);
      return { report: JSON.parse(result("report.json")), log: result("log"), exitCode };
    });
  return clusters && needsCluster(entry) ? clusters.lend(run) : run();
}
