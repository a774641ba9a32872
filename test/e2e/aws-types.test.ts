import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { ROOT } from "../support/cases.ts";

// The types that the provider never waits for. `npm run prove:aws` tries them all.
const QUICK = ["iam:Role", "iam:RolePolicy", "ssm:Parameter", "sns:Topic", "cloudwatch:LogGroup", "ecr:Repository"];

test("the rows of AWS types say what a real up does", () => {
  const proof = [process.execPath, "--import=tsx", "lab/aws-proof/main.ts", ...QUICK];
  const { status, stdout, stderr } = spawnSync("lab/run-aws", proof, { cwd: ROOT, encoding: "utf8", timeout: 600_000 });
  expect(status, stdout + stderr).toBe(0);
  for (const outcome of ["create fails", "object is lost", "second object", "delete fails", "deleted", "kept"])
    expect(stdout).toContain(`: ${outcome}\n`);
});
