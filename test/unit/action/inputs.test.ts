import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { rejectUnreadInputs } from "../../../src/action/job/command-inputs.ts";
import { Inputs } from "../../../src/action/job/inputs.ts";
import { ACTION, runAction } from "../../support/action.ts";
import { openPullRequest } from "../../support/pull-request.ts";
import { publish, report } from "./reports.ts";

const PROJECT = "name: shop\nruntime: yaml\n";

/** Previews with a Pulumi that notes its arguments, and then runs `script`. */
async function preview(inputs, files = {}, script = "") {
  const github = await openPullRequest({ base: { "Pulumi.yaml": PROJECT } });
  const workspace = github.checkout();
  for (const [path, content] of Object.entries(files)) writeFileSync(join(workspace, path), content);
  const calls = join(github.scratch, "calls");
  writeFileSync(join(github.scratch, "pulumi"), `#!/bin/sh\necho "$*" >> ${calls}\n${script}\n`, { mode: 0o755 });
  const env = { PATH: github.scratch + delimiter + process.env.PATH };
  const step = await runAction(github, { workspace, env, inputs: { "stack-name": "dev", ...inputs } });
  return { ...step, calls: existsSync(calls) ? readFileSync(calls, "utf8") : "" };
}

describe("config-map and upsert", () => {
  test.each([
    [{ "config-map": "size: { value: huge }" }, `${PROJECT}description: "The shop"# by ops\n`],
    [{ upsert: true }, Buffer.from(`\uFEFF${PROJECT}`, "utf16le")],
  ])("%j fails for a project file that only Pulumi can read", async (inputs, text) => {
    const step = await preview(inputs, { "Pulumi.yaml": text });
    expect([step.exitCode, step.errors]).toEqual([1, [expect.stringMatching(/cannot be applied.*Pulumi\.yaml:\d/)]]);
    expect(step.calls).not.toMatch(/^preview/m);
  });

  test.each([
    ["passes", "true"],
    ["fails", "exit 1"],
    ["runs out of time", "exec sleep 30"],
  ])("upsert restores the stack file's bytes when Pulumi %s", async (_, ending) => {
    const bytes = Buffer.from("\uFEFFconfig:\r\n  shop:region: eu\r\n", "utf16le");
    const script = `if [ "$1" = stack ]; then echo 'config: {}' > Pulumi.dev.yaml; ${ending}; fi`;
    const step = await preview({ upsert: true, timeout: "3s" }, { "Pulumi.dev.yaml": bytes }, script);
    expect(step.calls).toContain("stack select --create");
    expect(readFileSync(join(step.workspace, "Pulumi.dev.yaml"))).toEqual(bytes);
  });

  test("a number keeps its digits", async () => {
    const { calls } = await preview({
      "config-map": "v: { value: 1.10 }\nid: { value: 012345678901, secret: 'false' }",
    });
    expect(calls).toContain("--plaintext v=1.10 --plaintext id=012345678901");
  });

  test.each([
    ["a: { value: b, secrets: true }", "more than `value` and `secret`"],
    ["a: { value: b,c }", "quote a value that holds a comma"],
    ["a: { value: b, secret: yes }", "must be `true` or `false`"],
    ["a: { value: b }\n---\nc: { value: d }", "one YAML map"],
  ])("%j is refused", async (text, message) => {
    const step = await preview({ "config-map": text });
    expect([step.exitCode, step.errors, step.calls]).toEqual([1, [expect.stringContaining(message)], ""]);
  });

  test("config-map fails when it is not known where the stack's configuration is", async () => {
    const script = 'if [ "$2" = env ]; then echo "error: [503] Service Unavailable"; exit 1; fi';
    const step = await preview({ "config-map": "a: { value: b }", "cloud-url": "http://127.0.0.1:1" }, {}, script);
    expect([step.exitCode, step.summary]).toEqual([1, expect.stringContaining("503")]);
    expect(step.calls).not.toMatch(/^preview/m);
  });
});

describe("an input of another command", () => {
  const check = (command: string, given = {}) => {
    const values = Object.entries(ACTION.inputs).map(([name, input]) => [
      `INPUT_${name.toUpperCase()}`,
      given[name] ?? input.default,
    ]);
    const inputs = new Inputs(Object.fromEntries(values));
    rejectUnreadInputs(inputs, command);
    inputs.check();
  };

  test.each([
    ["preview", "log-file", "up.log"],
    ["explain", "config-map", "a: { value: b }"],
    ["explain", "expect-no-changes", "true"],
    ["discover", "exclude", "sandbox"],
    ["discover", "stack-name", "prod"],
    ["fix", "check-name", "Preview"],
    ["publish", "default-stacks", "prod"],
  ])("%s refuses %s, and takes the defaults", (command, name, value) => {
    expect(() => check(command, { [name]: value })).toThrow(`\`${name}\` has no effect on \`command: ${command}\``);
    check(command);
  });

  test("fails the gate", async () => {
    const github = await openPullRequest();
    const step = await publish(github, [report(github)], { inputs: { "fail-on": "warning" } });
    expect([step.exitCode, step.errors]).toEqual([1, [expect.stringContaining("`fail-on` has no effect")]]);
  });
});
