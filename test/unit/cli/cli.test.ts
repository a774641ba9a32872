import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { readCommands } from "../../support/action.ts";
import { ROOT, writeFiles } from "../../support/cases.ts";
import { runCli } from "../../support/cli.ts";
import { withFolder } from "../../support/folders.ts";

const LOCKED = "error: the stack is currently locked by 1 lock(s).\n";
const inFolder = (files, args, options = {}) =>
  withFolder((cwd) => {
    writeFiles(cwd, files);
    return runCli(args, { cwd, ...options });
  });

test("explain reads a file, or standard input, and its report follows the published schema", async () => {
  const fromFile = await inFolder({ "a.log": LOCKED }, ["explain", "a.log", "--format", "json", "--stack", "prod"]);
  const fromInput = await inFolder({}, ["explain", "-", "--format", "json", "--stack", "prod"], { input: LOCKED });
  expect([fromFile.code, fromFile.report.stack, fromFile.report.findings[0].rule]).toEqual([1, "prod", "stack/locked"]);
  expect(fromInput.report).toEqual(fromFile.report);
  const validate = new Ajv({ strict: false }).compile(
    JSON.parse(readFileSync(join(ROOT, "docs/schemas/report.schema.json"), "utf8")),
  );
  expect([validate(fromFile.report), validate({ ...fromFile.report, conclusion: "fine" })]).toEqual([true, false]);
});

test.each([
  [["previw"], "The command must be preview, explain"],
  [["preview", "--refresh"], "Pulumi's own arguments go after `--`"],
  [["preview", "--stak", "a"], "Did you mean --stack?"],
  [["preview", "--fail-on", "errors"], "--fail-on must be error, warning, preview or never"],
  [["preview", "--timeout", "soon"], "--timeout takes a time"],
  [["preview", "--cwd", "nowhere"], "is not a directory"],
  [["preview", "--", "--event-log", "x"], "sets --event-log itself"],
  [["explain", "missing.log"], "missing.log does not exist"],
  [["explain", "empty.log"], "The log is empty"],
  [["explain", "powershell.log"], "not UTF-8"],
  [["explain", "a.log", "--exit-code", "one"], "--exit-code takes a whole number"],
  [["versions", "--stack", "dev"], "`versions` has no --stack"],
  [["rules", "--fail-on", "never"], "`rules` has no --fail-on"],
  [["preview", "--stack", ""], "--stack is empty"],
  [["preview", "--stack", "dev", "--", "-s", "prod"], "Give only one"],
  [["explain", "a.log", "--no-verify"], "`explain` has no --no-verify"],
  [["rules", "stack/lockd"], "Did you mean `stack/locked`?"],
  [[], "Usage: preview-doctor COMMAND"],
])("%j is a wrong call", async (args, words) => {
  const files = { "a.log": LOCKED, "empty.log": "", "powershell.log": Buffer.from(`\uFEFF${LOCKED}`, "utf16le") };
  const { code, stdout, stderr } = await inFolder(files, args);
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(words);
  expect(stderr).not.toContain("    at ");
});

test("the bundle finds a resource's line, and says so when the project here is of no use", async () => {
  const input = "Diagnostics:\n  aws:s3:Bucket (logs):\n    error: the bucket is shy\n";
  const program = { "__main__.py": 'import pulumi_aws as aws\n\naws.s3.Bucket("logs")\n' };
  const explained = async (project) =>
    (await inFolder({ ...program, "Pulumi.yaml": project }, ["explain", "-", "--format", "json"], { input })).report;
  expect(await explained("name: shop\nruntime: python\n")).toMatchObject({
    unexplained: [{ location: { path: "__main__.py", line: 3 } }],
    notices: [],
  });
  expect((await explained("name: shop\nruntime:\n\tname: python\n")).notices).toEqual([
    expect.stringContaining("Pulumi.yaml"),
  ]);
});

test("versions names a manifest that it cannot read", async () => {
  const { stdout } = await inFolder({ "Pulumi.yaml": "name: shop\nruntime: nodejs\n", "package.json": "{ , }" }, [
    "versions",
  ]);
  expect(stdout).toContain("package.json is not valid JSON");
});

test("a typo in the configuration is shown with its line", async () => {
  const files = { ".github/preview-doctor.yml": "ignore:\n  - rule: stack/lockd\n    reason: Known.\n" };
  const { code, stderr } = await inFolder(files, ["explain", "-"], { input: LOCKED });
  expect([code, stderr]).toEqual([2, expect.stringMatching(/preview-doctor\.yml:2: .*stack\/locked/)]);
});

test.each(["preview", "explain", "fix", "versions", "rules"])("%s has its own help", async (command) => {
  const { code, stdout } = await runCli([command, "--help"]);
  expect([code, stdout]).toEqual([0, expect.stringContaining(`Usage: preview-doctor ${command}`)]);
});

test("rules lists every rule, and prints the page that the docs have", async () => {
  const { stdout } = await runCli(["rules", "stack/locked"]);
  expect(readFileSync(join(ROOT, "docs/rules/stack/locked.md"), "utf8")).toContain(stdout);
  expect((await runCli(["rules"])).stdout).toMatch(/^stack\/locked {2,}\S/m);
});

test("versions shows what is declared beside what Pulumi's own environment has", async () => {
  const files = {
    "Pulumi.yaml": "name: shop\nruntime: { name: python, options: { virtualenv: env } }\n",
    "requirements.txt": "pulumi>=3.2.0\n",
    "env/pyvenv.cfg": "version = 3.11.7\n",
    "env/lib/python3.11/site-packages/pulumi-3.1.0.dist-info/METADATA": "Name: pulumi\nVersion: 3.1.0\n",
  };
  const { code, report } = await inFolder(files, ["versions", "--format", "json"]);
  expect(code).toBe(0);
  expect(report.versions.find((row) => row.name === "pulumi")).toMatchObject({
    declared: { version: ">=3.2.0", source: "requirements.txt:1" },
    installed: { version: "3.1.0", source: expect.stringContaining("env") },
  });
});

test.each(["text", "json", "markdown"])(
  "in a workflow's step, the %s report gives the runner no command",
  async (format) => {
    const input = "error: odd\n::add-mask::x\nand ##[error]y\n";
    const { stdout } = await inFolder({}, ["explain", "-", "--format", format], {
      input,
      env: { ...process.env, TEST_GITHUB_ACTIONS: "true" },
    });
    expect(stdout).toContain("add-mask");
    expect(readCommands(stdout)).toEqual([]);
  },
);

test("a settings file with the other extension is named, and not silently passed over", async () => {
  const files = { "a.log": LOCKED, ".github/preview-doctor.yaml": "" };
  expect((await inFolder(files, ["explain", "a.log"])).stdout).toContain("`.github/preview-doctor.yaml` is not read");
});

test("a long report arrives whole through a pipe that does not block, and a reader may leave early", async () => {
  const unblocked = "import os, sys; os.set_blocking(1, False); os.execvp(sys.argv[1], sys.argv[1:])";
  const slowly = ["sh", "-c", '"$@" | (sleep 2; cat)', "sh", "python3", "-c", unblocked];
  const { stdout, report } = await runCli(["rules", "--format", "json"], { launcher: slowly });
  expect([stdout.length > 65_536, report.at(-1).id]).toEqual([true, "stack/unexpected-changes"]);
  const early = ["bash", "-o", "pipefail", "-c", '"$@" | true', "bash"];
  expect(await runCli(["rules", "--format=json"], { launcher: early })).toMatchObject({ code: 0, stderr: "" });
});
