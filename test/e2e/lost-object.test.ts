import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const EXAMPLE = resolve("examples/kubernetes/api-version-change");
const CLI = resolve(process.env.DIST ?? "dist", "cli.js");
const RECIPES = resolve("lab/recipes.sh");

/** Deploys the example's certificate at its old apiVersion, then leaves the program at the new one. */
function deployThenChange(stack: string, serverSideApply: boolean) {
  if (!process.env.LAB_SESSION) throw new Error("This test needs the lab: use `npm run test:e2e`.");
  const cwd = mkdtempSync(join(tmpdir(), "lost-object-"));
  // The example itself runs with its type check, which takes two thirds of a preview's time.
  const env = { ...process.env, PULUMI_NODEJS_TRANSPILE_ONLY: "true" };
  const run = (command: string, ...args: string[]) =>
    execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe", timeout: 300_000 });
  const attempt = (command: string, ...args: string[]) =>
    spawnSync(command, args, { cwd, env, encoding: "utf8", timeout: 600_000 });
  onTestFinished(() => {
    run("kubectl", "delete", "namespace", "web", "--ignore-not-found");
    rmSync(cwd, { recursive: true });
  });

  cpSync(EXAMPLE, cwd, { recursive: true, filter: (path) => path !== join(EXAMPLE, "before") });
  cpSync(join(EXAMPLE, "before"), cwd, { recursive: true });
  writeFileSync(join(cwd, ".gitignore"), "node_modules/\n");
  run("git", "init");
  run("git", "add", "--all");
  run("bash", "-c", 'source "$0" && use_node', RECIPES);
  run("kubectl", "apply", "--filename", "crd.yaml");
  run("pulumi", "stack", "init", stack);
  run("pulumi", "config", "set", "kubernetes:enableServerSideApply", String(serverSideApply));
  run("pulumi", "up", "--yes", "--skip-preview");
  cpSync(join(EXAMPLE, "index.ts"), join(cwd, "index.ts"));

  return {
    uid: () =>
      run("kubectl", "get", "certificate/tls", "--namespace=web", "--ignore-not-found", "-o=jsonpath={.metadata.uid}"),
    up: () => attempt("pulumi", "up", "--yes", "--skip-preview"),
    diagnose: (...flags: string[]) =>
      JSON.parse(attempt(process.execPath, CLI, "preview", "--format", "json", ...flags).stdout),
    apply: (diff: string) => execFileSync("git", ["apply"], { cwd, input: diff }),
  };
}

test("server-side, up succeeds and the object is gone, as the finding says", () => {
  const project = deployThenChange("unpatched", true);
  expect(project.uid()).not.toBe("");

  const report = project.diagnose("--no-verify");
  expect(report).toMatchObject({ outcome: "passed", conclusion: "failure" });
  expect(report.findings).toMatchObject([
    { rule: "kubernetes/api-version-conflict", outlook: "`pulumi up` will delete a live object" },
  ]);

  expect(project.up().status).toBe(0);
  expect(project.uid()).toBe("");
});

test("server-side, the object keeps its UID with the patch", () => {
  const project = deployThenChange("patched", true);
  const uid = project.uid();
  expect(uid).not.toBe("");

  const { patch } = project.diagnose();
  expect(patch).toMatchObject({ verification: "passes", safety: "safe" });
  project.apply(patch.diff);

  expect(project.up().status).toBe(0);
  expect(project.uid()).toBe(uid);
});

test("client-side, up fails as the finding says, and succeeds with the patch", () => {
  const project = deployThenChange("client-side", false);
  const uid = project.uid();
  expect(uid).not.toBe("");

  const { findings, patch } = project.diagnose("--no-verify");
  expect(findings).toMatchObject([{ rule: "kubernetes/api-version-conflict", outlook: "`pulumi up` will fail" }]);
  const failed = project.up();
  expect(failed.status).not.toBe(0);
  expect(failed.stdout).toContain('"tls" already exists');

  project.apply(patch.diff);
  expect(project.up().status).toBe(0);
  expect(project.uid()).toBe(uid);
});
