import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { git } from "../support/folders.ts";
import type { StandIn } from "../support/github/server.ts";
import { openProject, PYTHON_PROJECT } from "./action-project.ts";

const COMPONENTS = {
  ...PYTHON_PROJECT,
  "infra/__main__.py":
    'import pulumi\nfor name in "abc":\n    pulumi.ComponentResource("shop:index:Part", name)\npulumi.export("address", "shop.example")\n',
};
const urn = (name: string) => `urn:pulumi:prod::shop::shop:index:Part::${name}`;
const open = (base: Record<string, string> = COMPONENTS) => openProject(base, { "NOTES.md": "A change\n" });

describe("the inputs of pulumi/actions", () => {
  test("target and exclude take lines and commas", async () => {
    const { preview } = await open();
    const created = async (inputs) =>
      (await preview({ inputs })).report.plan.entries
        .filter(({ type, op }) => op === "create" && type.endsWith("Part"))
        .map(({ name }) => name)
        .sort();
    expect(await created({ target: `${urn("a")}, ${urn("b")},\n`, "target-dependents": true })).toEqual(["a", "b"]);
    expect(await created({ exclude: `${urn("a")}\n${urn("c")}`, "exclude-dependents": true })).toEqual(["b"]);
  });

  test("plan saves a plan, expect-no-changes fails, and output is set either way", async () => {
    const { preview } = await open();
    const saved = await preview({ inputs: { plan: "plan.json", diff: true, color: "always" } });
    expect(readFileSync(join(saved.workspace, "infra/plan.json"), "utf8")).toContain(urn("a"));
    expect(saved.outputs.output).toMatch(/\[urn=.*shop\.example/s);
    expect([saved.log.includes("\u001b["), saved.summary.includes("\u001b["), saved.report.changes]).toEqual([
      true,
      false,
      { create: 4 },
    ]);
    const { exitCode, outputs } = await preview({ inputs: { "expect-no-changes": true } });
    expect([exitCode, outputs.rules, outputs.output]).toEqual([
      1,
      "stack/unexpected-changes",
      expect.stringContaining("4 to create"),
    ]);
  });

  test("the rest are taken by the real CLI, or have no effect", async () => {
    const { preview, deploy } = await open();
    deploy();
    const switches =
      "refresh debug log-flow suppress-outputs suppress-progress remove exclude-protected continue-on-error always-include-summary";
    const inputs = {
      ...Object.fromEntries(switches.split(" ").map((name) => [name, "TRUE"])),
      parallel: 2,
      message: "--a message",
      "log-verbosity": 3,
      replace: urn("a"),
    };
    const step = await preview({ inputs });
    expect([step.exitCode, step.errors]).toEqual([0, []]);
    expect(step.log).toMatch(/^I\d{4} |"level":/m);
    expect(step.outputs.output).not.toContain("shop.example");
  });

  test("policyPacks and policyPackConfigs run a policy", async () => {
    const { preview, checkout, shell } = await open({
      ...COMPONENTS,
      "policy/PulumiPolicy.yaml": "runtime: { name: python, options: { virtualenv: .venv } }\n",
      "policy/__main__.py": `from pulumi_policy import *
PolicyPack("house", policies=[StackValidationPolicy("closed", "No changes", lambda _, report: report("The shop is closed", None))])
`,
      "policy/strict.json": '{ "all": "mandatory" }',
    });
    const workspace = checkout();
    // Policy packs hang under the lab's newest CLI.
    const PATH = shell(
      workspace,
      'use_python ../policy/.venv pulumi pulumi-policy; use_old_cli; printf %s "$PATH:$LAB/conda/bin"',
    );
    const inputs = { policyPacks: "../policy", policyPackConfigs: "../policy/strict.json", timeout: "2m" };
    const step = await preview({ workspace, inputs, env: { PATH } });
    expect([step.exitCode, step.outputs.rules]).toEqual([1, "stack/policy-violation"]);
  });
});

describe("config-map, upsert and cloud-url", () => {
  const CONFIGURED = {
    ...PYTHON_PROJECT,
    "infra/Pulumi.new.yaml": "# Kept as it is\nconfig:\n  shop:size: small\n  shop:region: us\n",
    "infra/__main__.py": `import pulumi
config = pulumi.Config()
print("got", config.require("size"), config.require("region"), config.require_int("count"), config.require("word"))
print("secret:", pulumi.runtime.config.is_config_secret("shop:word"))
`,
  };
  const configMap =
    "region: { value: eu=1 }\nshop:count: { value: 3 }\nword: { value: plum-orchard-lantern, secret: true }";

  test("reach the program, and leave no file, login or secret behind", async () => {
    const { github, preview, env } = await open(CONFIGURED);
    const [other, home] = ["other", "home"].map((name) => join(github.scratch, name));
    for (const folder of [other, home]) mkdirSync(folder);
    const inputs = {
      "stack-name": "new",
      upsert: true,
      "secrets-provider": "passphrase",
      "cloud-url": `file://${other}`,
      "config-map": configMap,
    };
    for (const _ of ["creating the stack", "finding it"]) {
      const step = await preview({ inputs, env: { PULUMI_HOME: home } });
      expect([step.exitCode, step.errors]).toEqual([0, []]);
      expect(step.outputs.output).toMatch(/got small eu=1 3 \S+\s+secret: True/);
      expect(JSON.stringify([step, github.comments])).not.toContain("plum-orchard");
      expect(git(step.workspace, ["status", "--porcelain"])).toBe("");
    }
    expect(existsSync(join(other, ".pulumi/stacks/shop/new.json"))).toBe(true);
    expect(existsSync(join(env.PULUMI_BACKEND_URL.slice(7), ".pulumi/stacks/shop/new.json"))).toBe(false);
    expect(readdirSync(home)).not.toContain("credentials.json");
  });

  test("leave no stack file where there was none", async () => {
    const { preview } = await open();
    for (const inputs of [{ "stack-name": "fresh", upsert: true }, { "config-map": configMap }]) {
      const step = await preview({ inputs });
      expect([step.exitCode, git(step.workspace, ["status", "--porcelain"])]).toEqual([0, ""]);
    }
  });

  test("have their own failures diagnosed", async () => {
    const step = await (await open(CONFIGURED)).preview({ inputs: { "stack-name": "new", "config-map": configMap } });
    expect([step.exitCode, step.outputs.rules]).toEqual([1, "stack/not-found"]);
  });
});

describe("pulumi-version", () => {
  /** Releases the lab's older CLI on the stand-in's mirror. */
  function release(github: StandIn) {
    const name = `pulumi-v3.125.0-linux-${process.arch}.tar.gz`;
    mkdirSync(join(github.scratch, "pulumi"));
    writeFileSync(join(github.scratch, "pulumi/pulumi"), `#!/bin/sh\nexec ${process.env.LAB}/conda/bin/pulumi "$@"\n`, {
      mode: 0o755,
    });
    const archive = execFileSync("tar", ["cz", "pulumi"], { cwd: github.scratch });
    const checksum = createHash("sha256").update(archive).digest("hex");
    Object.assign(github.files, {
      [name]: archive,
      "pulumi-3.125.0-checksums.txt": `${"0".repeat(64)}  pulumi-v3.125.0-darwin-x64.tar.gz\n${checksum}  ${name}\n`,
      "versions.json": JSON.stringify(["v3.124.0", "v3.125.0", "v3.126.0-alpha.1"].map((version) => ({ version }))),
    });
    return name;
  }

  test.each(["v3.125.0", "<3.200", "latest"])(
    "%s is downloaded once, and then comes from the tool cache",
    async (range) => {
      const { github, preview } = await open({ ...COMPONENTS, ".pulumi.version": `\uFEFF${range}\r\n` });
      const name = release(github);
      const first = await preview({ inputs: { "pulumi-version": range } });
      expect([first.exitCode, first.addedPath]).toEqual([
        0,
        join(github.scratch, "tools/pulumi/3.125.0", process.arch),
      ]);
      // The toolkit's own commands are obeyed, and not printed as text.
      const obeyed = first.commands.filter(({ name }) => name === "debug");
      expect(obeyed).toHaveLength(first.log.split("::debug::").length - 1);
      delete github.files[name];
      expect(await preview({ inputs: { "pulumi-version-file": ".pulumi.version" } })).toMatchObject({
        exitCode: 0,
        addedPath: first.addedPath,
      });
    },
  );

  test("is the CLI that runs", async () => {
    const { github, preview } = await open();
    release(github);
    // The older CLI has no such flag.
    const step = await preview({ inputs: { "pulumi-version": "3.125.0", exclude: urn("a") } });
    expect([step.exitCode, step.log]).toEqual([1, expect.stringContaining("unknown flag: --exclude")]);
  });

  test("downloads nothing when the CLI on PATH fits", async () => {
    expect(await (await open()).preview({ inputs: { "pulumi-version": "^3" } })).toMatchObject({
      exitCode: 0,
      addedPath: "",
    });
  });

  test("fails clearly on a wrong checksum, or a version that does not exist", async () => {
    const { github, preview } = await open();
    github.files[release(github)] = "something else";
    const errorsFor = async (range: string) => (await preview({ inputs: { "pulumi-version": range } })).errors;
    expect(await errorsFor("3.125.0")).toEqual([expect.stringContaining("does not match its checksum")]);
    expect(await errorsFor("3.1.0")).toEqual([expect.stringContaining("HTTP 404")]);
    expect(await errorsFor("^9")).toEqual(["No release of Pulumi satisfies `^9`."]);
    expect(existsSync(join(github.scratch, "tools/pulumi"))).toBe(false);
  });
});
