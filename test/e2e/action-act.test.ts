import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { ROOT } from "../support/cases.ts";

/** Runs a script beside this file in a network namespace of its own, and gives the JSON that it prints. */
async function isolated(name: string) {
  const asRoot = process.getuid?.() === 0 ? [] : ["--map-root-user"];
  const script = [
    'ip link set lo up && exec "$0" --import tsx "$1"',
    process.execPath,
    join(import.meta.dirname, name),
  ];
  const { stdout } = await promisify(execFile)("unshare", ["-n", ...asRoot, "bash", "-c", ...script], { cwd: ROOT });
  return JSON.parse(stdout);
}

test("many-stacks.yml fails its gate for a project with no stack, and passes with default stacks in batches", async () => {
  const { plain, batched } = await isolated("many-stacks-act.ts");
  expect(plain, plain.log).toMatchObject({ gate: "failure", comments: [expect.stringMatching(/dns.*default-stacks/)] });
  expect(batched, batched.log).toMatchObject({ gate: "success", comments: [expect.stringMatching(/✅.*2 stacks/)] });
});

test("a real workflow under act fails with the cause, and passes once it is fixed", async () => {
  const { broken, fixed, violations } = await isolated("action-act.ts");
  const said = (run) => run.records.map(({ msg }) => msg).join("\n");

  expect([broken.exitCode, fixed.exitCode, violations], said(broken) + said(fixed)).toEqual([1, 0, []]);
  expect(said(broken)).toContain("next step sees failure program/compile-error");
  expect(broken.records.find(({ command }) => command === "error")?.kvPairs).toMatchObject({
    file: "infra/Pulumi.yaml",
    line: "6",
  });
  expect(broken.records.find(({ command }) => command === "summary")?.content).toContain("regoin");
  expect(broken.comments).toEqual([expect.stringMatching(/❌.*regoin/s)]);
  expect(said(fixed)).toContain("next step sees success");
  expect(fixed.comments).toEqual([expect.stringMatching(/✅.*1 create/)]);
});
