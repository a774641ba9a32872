import { describe, expect, it } from "vitest";
import { findProject, listProjects, stackFilePath, stackFiles } from "../../../src/pulumi/project.ts";
import { filesOf } from "./reading.ts";

describe("findProject", () => {
  it("looks upward without listing the repository", () => {
    const { read } = filesOf({ "infra/Pulumi.yaml": "name: shop\nruntime: nodejs\n" });
    expect(findProject({ read }, "infra/src/deep").value).toMatchObject({
      name: "shop",
      file: "infra/Pulumi.yaml",
      directory: "infra",
      programDirectory: "infra",
      stackDirectory: "infra",
      language: "typescript",
    });
    expect(findProject({ read }, "other").reason).toBe("there is no Pulumi.yaml in other or above it");
  });

  it("reads every setting from a file that Windows saved", () => {
    const text =
      "\uFEFFname: shop\r\nmain: .\\src\\app.py\r\nstackConfigDir: ../stacks/\r\nbackend:\r\n  url: file://~\r\n" +
      "runtime:\r\n  name: python\r\n  options:\r\n    virtualenv: .venv # shared\r\n";
    expect(findProject(filesOf({ "a/Pulumi.yml": text }), "a").value).toMatchObject({
      programDirectory: "a/src",
      stackDirectory: "stacks",
      backendUrl: "file://~",
      runtime: "python",
      options: { virtualenv: ".venv" },
    });
  });

  it("prefers Pulumi.json, and takes a directory as `main`", () => {
    const files = filesOf({ "Pulumi.json": '{"name":"a","runtime":"rust","main":"bin/"}', "Pulumi.yaml": "name: b" });
    expect(findProject(files, ".").value).toMatchObject({ name: "a", programDirectory: "bin", language: undefined });
  });

  it.each([
    ["name: a\nruntime: [\n", /^a\/Pulumi\.yaml:3: /],
    ["name: a\n", /has no `runtime`/],
    ["", /has no `name`/],
  ])("stops at an invalid file rather than take the project above: %j", (text, reason) => {
    const files = filesOf({ "a/Pulumi.yaml": text, "Pulumi.yaml": "name: top\nruntime: go\n" });
    expect(findProject(files, "a").reason).toMatch(reason);
    expect(listProjects(files).map(({ name }) => name)).toEqual(["top"]);
  });
});

it("finds the stack files that Pulumi would read", () => {
  const names = [
    "Pulumi.dev.yaml",
    "Pulumi.eu.prod.yaml",
    "Pulumi.dev.deploy.yaml",
    "Pulumi.old.yml",
    "x/Pulumi.qa.yaml",
  ];
  const files = filesOf({
    "Pulumi.yaml": "name: a\nruntime: yaml",
    ...Object.fromEntries(names.map((name) => [name, ""])),
  });
  const project = findProject(files, ".").value;
  expect(stackFiles(files, project).map(({ stack }) => stack)).toEqual(["dev", "eu.prod"]);
  expect(stackFilePath(project, "acme/a/prod")).toBe("Pulumi.prod.yaml");
});
