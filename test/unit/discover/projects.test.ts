import { describe, expect, it } from "vitest";
import { matrix, project, selected } from "./support.ts";

const FILES = {
  ...project("web", "nodejs"),
  ...project("dns", "nodejs", "", []),
  "dns/index.ts": 'import "../lib/a";',
};

describe("a project with no stack file", () => {
  it.each([[["dns/index.ts"]], [["lib/a.ts"]], [["dns/Pulumi.dev.yaml"]], [undefined]])("fails for %j", (changed) => {
    expect(() => selected(FILES, changed)).toThrow(/project in `dns`.*`default-stacks: dev, prod`.*`discover.exclude`/);
  });

  it("does not fail a change that cannot reach it", () => {
    expect(selected(FILES, ["web/index.ts"])).toEqual(["web:dev"]);
  });

  it("gets the default stacks, which a project with a stack file does not", () => {
    const config = "discover:\n  stacks: [{ directory: '**', stack: prod, matrix: { role: admin } }]";
    expect(matrix(FILES, undefined, config, ["qa", "acme/prod"])).toEqual([
      { "work-dir": "dns", "stack-name": "acme/prod", role: "admin" },
      { "work-dir": "dns", "stack-name": "qa" },
      { "work-dir": "web", "stack-name": "dev" },
    ]);
  });

  it.each(["exclude: [dns]", "exclude: ['dns:*']", "include: [web]"])("is exempt under %s", (setting) => {
    expect(selected(FILES, ["dns/index.ts"], `discover:\n  ${setting}`)).toEqual([]);
  });

  it.each(["exclude: ['dns:dev']", "include: ['**:prod']"])("is not exempt under %s", (setting) => {
    expect(() => selected(FILES, ["dns/index.ts"], `discover:\n  ${setting}`)).toThrow("project in `dns`");
  });

  it.each([
    "name: x\nruntime: go\ntemplate:\n  description: A service\n",
    "name: ${PROJECT}\nruntime: go\n",
    "name: {{ cookiecutter.name }}\nruntime: go\n",
  ])("is exempt as a template: %j", (text) => {
    for (const defaults of [[], ["dev"]])
      expect(selected({ "t/Pulumi.yaml": text }, ["t/main.go"], "", defaults)).toEqual([]);
  });

  it("is no template if it has a stack file", () => {
    expect(selected(project("a", "go", "template: { description: x }"), ["a/main.go"])).toEqual(["a:dev"]);
  });
});

describe("a project that the change breaks", () => {
  const VALID = "name: x\nruntime: go\n";

  it.each([
    [
      "a syntax error hides its stack directory",
      { "a/Pulumi.yaml": `${VALID}stackConfigDir: s\ndescription: A: b`, "a/s/Pulumi.dev.yaml": "" },
      ["a/Pulumi.yaml"],
      "a/Pulumi.yaml:4",
    ],
    [
      "its extension changes, and that of one stack file does not",
      { "a/Pulumi.yml": VALID, "a/Pulumi.dev.yml": "", "a/Pulumi.prod.yaml": "" },
      ["a/Pulumi.yml", "a/Pulumi.yaml", "a/Pulumi.dev.yml", "a/Pulumi.dev.yaml"],
      "does not read `a/Pulumi.prod.yaml`",
    ],
    [
      "a new stack file has another extension",
      { ...project("a", "go"), "a/Pulumi.prod.yml": "" },
      ["a/Pulumi.prod.yml"],
      "does not read `a/Pulumi.prod.yml`",
    ],
    ["its file is in lower case", { "a/pulumi.yaml": VALID }, ["a/pulumi.yaml"], "project in `a/pulumi.yaml`"],
    ["its file is renamed", { "a/project.yaml": VALID }, ["a/Pulumi.yaml", "a/project.yaml"], "`a/project.yaml`"],
    ["only its file is deleted", { "a/s/Pulumi.dev.yaml": "" }, ["a/Pulumi.yaml"], "`a` no longer has"],
  ])("fails when %s", (_, files, changed, message) => {
    expect(() => selected(files, changed, "", ["dev"])).toThrow(message);
    expect(selected(files, changed, "discover:\n  exclude: [a]")).toEqual([]);
  });

  it.each([
    ["it is deleted", { ...project("a/inner", "go"), "a/README.md": "" }, ["a/Pulumi.yaml", "a/Pulumi.dev.yaml"]],
    [
      "a workflow has its name",
      { ".github/workflows/pulumi.yaml": "name: x\non: push" },
      [".github/workflows/pulumi.yaml"],
    ],
  ])("passes when %s", (_, files, changed) => {
    expect(selected(files, changed)).toEqual([]);
  });
});
