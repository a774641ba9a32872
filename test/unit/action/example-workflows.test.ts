import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { ROOT } from "../../support/cases.ts";

const read = (path: string) => readFileSync(join(ROOT, path), "utf8");
const TEXTS = {
  ...Object.fromEntries(
    readdirSync(join(ROOT, "examples/workflows")).map((name) => [name, read(`examples/workflows/${name}`)]),
  ),
  "README.md": /^```yaml\n(.*?)^```/ms.exec(read("README.md"))[1],
};
const WORKFLOWS = Object.entries(TEXTS).map(([name, text]) => [name, parse(text)]);
const stepsOf = (workflow) => Object.values<{ steps }>(workflow.jobs).flatMap((job) => job.steps);
const isOurs = ({ uses = "" }) => uses.includes("preview-doctor");
const isPreview = (step) => isOurs(step) && (step.with.command ?? "preview") === "preview";

test.each(WORKFLOWS)("%s names the team's own copy, and leaves no token in the checkout", (_, workflow) => {
  const steps = stepsOf(workflow);
  expect(new Set(steps.filter(isOurs).map(({ uses }) => uses))).toEqual(new Set(["YOUR_ORG/preview-doctor@main"]));
  for (const step of steps.filter(({ uses }) => uses?.startsWith("actions/checkout")))
    expect(step.with["persist-credentials"]).toBe(false);
});

test.each(WORKFLOWS.filter(([, workflow]) => !workflow.on.workflow_call && stepsOf(workflow).some(isPreview)))(
  "%s runs again for the acceptance label, is not cancelled by a label, and may read its pull request",
  (_, workflow) => {
    expect(workflow.on.pull_request).toEqual({ types: ["opened", "synchronize", "reopened", "labeled", "unlabeled"] });
    expect(workflow.concurrency?.["cancel-in-progress"] ?? "synchronize").toContain("synchronize");
    for (const job of Object.values<{ permissions }>(workflow.jobs)) {
      const { contents, "pull-requests": pulls } = job.permissions ?? workflow.permissions;
      expect([contents, pulls]).toEqual(["read", expect.stringMatching(/^(?:read|write)$/)]);
    }
  },
);

test("the workflow that runs Pulumi itself installs it first", () => {
  const steps = stepsOf(parse(TEXTS["explain.yml"]));
  const before = steps.slice(
    0,
    steps.findIndex(({ run }) => run?.startsWith("pulumi ")),
  );
  expect(before).toContainEqual({ uses: expect.stringMatching(/^pulumi\/actions@/) });
});

test("the gate runs in a cancelled run, as a skipped job would pass, but does not comment", () => {
  const { gate } = parse(TEXTS["many-stacks.yml"]).jobs;
  expect(gate.if).toBe("always()");
  expect(gate.steps.find(isOurs).with["comment-on-pr"]).toContain("!contains(needs.*.result, 'cancelled')");
});
