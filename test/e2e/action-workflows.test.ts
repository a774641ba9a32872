import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { ACTION } from "../support/action.ts";
import { ROOT } from "../support/cases.ts";

const read = (path: string) => readFileSync(join(ROOT, path), "utf8");
const filesIn = (folder: string) =>
  readdirSync(join(ROOT, folder)).map((name) => [`${folder}/${name}`, read(`${folder}/${name}`)]);
const inReadme = () =>
  [...read("README.md").matchAll(/^```ya?ml\n(.*?)^```/gms)]
    .map(([, text]) => text)
    .filter((text) => /^jobs:/m.test(text));
const SOURCES = {
  examples: () => filesIn("examples/workflows"),
  "the repository's own": () => filesIn(".github/workflows"),
  "the README's": () => inReadme().map((text, index) => [`README.md ${index + 1}`, text]),
};

function actionlint(text: string) {
  const { status, stdout, error } = spawnSync("actionlint", ["-"], { cwd: ROOT, input: text, encoding: "utf8" });
  if (error) throw error;
  return { status, stdout };
}

/** The inputs and outputs that a workflow uses and action.yml does not declare. actionlint knows only popular actions'. */
function undeclared(text: string) {
  const steps = Object.values<{ steps?: { id?: string; uses?: string; with?: object }[] }>(parse(text).jobs)
    .flatMap((job) => job.steps ?? [])
    .filter(({ uses = "" }) => /^(?:YOUR_ORG\/preview-doctor@|\.\/$)/.test(uses));
  const outputs = [...text.matchAll(/steps\.([\w-]+)\.outputs\.([\w-]+)/g)].filter(([, id]) =>
    steps.some((step) => step.id === id),
  );
  return [
    ...steps.flatMap((step) => Object.keys(step.with ?? {})).filter((name) => !(name in ACTION.inputs)),
    ...outputs.map(([, , name]) => name).filter((name) => !(name in ACTION.outputs)),
  ];
}

describe("workflows", () => {
  test.each(Object.entries(SOURCES))(
    "%s pass actionlint, agree with action.yml, and limit their token",
    (_, workflows) => {
      expect(workflows()).not.toEqual([]);
      for (const [name, text] of workflows()) {
        expect(actionlint(text), name).toEqual({ status: 0, stdout: "" });
        expect(undeclared(text), name).toEqual([]);
        expect(text, name).toMatch(/^ *permissions:/m);
      }
    },
  );

  test("with a mistake do not", () => {
    const text = read("examples/workflows/preview.yml");
    expect(actionlint(text.replace("pull-requests:", "pull-request:")).status).toBe(1);
    expect(undeclared(text.replace("stack-name:", "stack:").replace("outputs.artifact-name", "outputs.name"))).toEqual([
      "stack",
      "name",
    ]);
  });
});
