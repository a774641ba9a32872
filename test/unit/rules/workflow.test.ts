import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { known } from "../../../src/model/fact.ts";
import {
  findJob,
  findPulumiStep,
  grantWrite,
  insertStepBefore,
  setEnv,
  setInput,
} from "../../../src/rules/shared/repository/workflow.ts";
import { editYaml } from "../../../src/syntax/yaml/edit.ts";
import { withFiles } from "../../../src/text/files.ts";

const PATH = ".github/workflows/preview.yml";
const DOCTOR = "acme/preview-doctor@v1";

function workflowWith(job, { top = {}, directory = ".", stack = "dev" } = {}) {
  const text = stringify({ ...top, jobs: { preview: job } });
  const evidence = {
    directory,
    run: { stack },
    job: known({ workflow: PATH, id: "preview" }, "the runner"),
    files: known(withFiles([{ path: PATH, text }]), "the checkout"),
  };
  return { evidence, jobAfter: (intent) => parse(editYaml(text, intent).value).jobs.preview };
}

describe("the step that ran Pulumi", () => {
  const install = { uses: "pulumi/actions@v6" };
  const explain = { uses: DOCTOR, with: { command: "explain" } };
  const inDirectory = (directory) => ({ uses: DOCTOR, with: { "work-dir": directory } });
  const forStack = (stack) => ({ uses: DOCTOR, with: { "stack-name": stack } });

  it.each([
    ["this action, after a step that only installs", [install, { uses: DOCTOR }], 1],
    ["this action, before a deployment", [{ uses: DOCTOR }, { run: "pulumi up --yes" }], 0],
    ["a local action with our inputs", [{ uses: "./setup" }, { uses: "./", with: { "stack-name": "dev" } }], 1],
    ["the command line", [{ run: "pulumi login" }, { run: "npx preview-doctor@1 preview" }], 1],
    ["the step whose log is explained", [install, { run: "pulumi -C infra up --yes > log" }, explain], 1],
    ["the one for this directory", [inDirectory("apps"), inDirectory("./infra/")], 1],
    ["the one for this stack", [forStack("acme/shop/prod"), forStack("acme/shop/dev")], 1, "."],
    ["neither of two that may fit", [inDirectory("${{ matrix.a }}"), inDirectory("infra")], undefined],
    ["none in a job without Pulumi", [{ run: "npm test" }], undefined],
  ])("is %s", (_, steps, index, directory = "infra") => {
    expect(findPulumiStep(workflowWith({ steps }, { directory }).evidence)?.path.at(-1)).toBe(index);
  });

  it("is not looked for in a job that calls another workflow", () => {
    expect(findJob(workflowWith({ uses: "./.github/workflows/pulumi.yml" }).evidence)).toBeUndefined();
  });
});

describe("edits to a step", () => {
  it("adds to a map that is there, and creates one that is not", () => {
    const { evidence, jobAfter } = workflowWith({ steps: [{ uses: DOCTOR, with: { refresh: true } }] });
    const step = findPulumiStep(evidence);
    expect(jobAfter(setInput(step, "work-dir", "infra")).steps[0].with).toEqual({ refresh: true, "work-dir": "infra" });
    expect(jobAfter(setEnv(step, "AWS_REGION", "eu-west-1")).steps[0].env).toEqual({ AWS_REGION: "eu-west-1" });
    expect(jobAfter(insertStepBefore(step, { run: "npm ci" })).steps[0]).toEqual({ run: "npm ci" });
  });

  it("leaves an expression alone", () => {
    const steps = [{ uses: DOCTOR, with: { "work-dir": "${{ matrix.dir }}" }, env: "${{ fromJSON(vars.ENV) }}" }];
    const step = findPulumiStep(workflowWith({ steps }).evidence);
    expect(setInput(step, "work-dir", "infra")).toBeUndefined();
    expect(setEnv(step, "AWS_REGION", "eu-west-1")).toBeUndefined();
  });

  it("gives no input to a `run` step", () => {
    const step = findPulumiStep(workflowWith({ steps: [{ run: "pulumi preview" }] }).evidence);
    expect(setInput(step, "work-dir", "infra")).toBeUndefined();
  });
});

describe("a granted permission", () => {
  it.each([
    ["the job's own", { checks: "write" }, { contents: "write" }, { checks: "write" }],
    ["the workflow's", undefined, { contents: "write" }, { contents: "write" }],
    ["what read-all gave", "read-all", undefined, { contents: "read", actions: "read", statuses: "read" }],
    ["the default", undefined, undefined, { contents: "read", packages: "read", "pull-requests": "write" }],
  ])("keeps %s", (_, own, inherited, kept) => {
    const { evidence, jobAfter } = workflowWith({ permissions: own, steps: [] }, { top: { permissions: inherited } });
    expect(jobAfter(grantWrite(findJob(evidence), "id-token")).permissions).toMatchObject({
      ...kept,
      "id-token": "write",
    });
  });

  it("needs no edit under write-all", () => {
    const { evidence } = workflowWith({ steps: [] }, { top: { permissions: "write-all" } });
    expect(grantWrite(findJob(evidence), "id-token")).toBeUndefined();
  });
});
