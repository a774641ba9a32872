import { describe, expect, it } from "vitest";
import { matrix, project, selected } from "./support.ts";

describe("discoverStacks", () => {
  const FILES = {
    ...project("app", "nodejs", "", ["dev", "prod"]),
    ...project("app/db", "python"),
    ...project("application", "yaml"),
    "app/Pulumi.prod.yaml": "config:\n  x:values: ../values/prod.yaml\n",
    "values/prod.yaml": "",
    ".github/workflows/preview.yml": "- run: pulumi install",
    ".github/workflows/lint.yml": "- run: make",
  };
  const ALL = ["app:dev", "app:prod", "app/db:dev", "application:dev"];

  it.each([
    [undefined, ALL],
    [[], []],
    [["README.md", ".github/workflows/lint.yml"], []],
    [["app/deleted.ts"], ["app:dev", "app:prod"]],
    [["app/Pulumi.prod.yaml"], ["app:prod"]],
    [["app/Pulumi.removed.yaml"], []],
    [["values/prod.yaml"], ["app:prod"]],
    [["app/db/__main__.py"], ["app/db:dev"]],
    [["package-lock.json"], ["app:dev", "app:prod"]],
    [["uv.lock"], ["app/db:dev"]],
    [[".pulumi.version"], ALL],
    [[".github/workflows/preview.yml"], ALL],
  ])("selects for a change of %j", (changed, expected) => {
    expect(selected(FILES, changed)).toEqual(expected);
  });

  it("selects a project whose file is broken", () => {
    expect(selected({ ...FILES, "application/Pulumi.yaml": "name: [" }, ["application/Pulumi.yaml"])).toEqual([
      "application:dev",
    ]);
  });

  it("follows `main` and `stackConfigDir` out of the project", () => {
    const files = {
      ...project("a", "go", "main: ../cmd/a\nstackConfigDir: ../stacks\n", []),
      "stacks/Pulumi.dev.yaml": "",
      "stacks/Pulumi.qa.yaml": "",
    };
    expect(selected(files, ["cmd/a/main.go"])).toEqual(["a:dev", "a:qa"]);
    expect(selected(files, ["stacks/Pulumi.qa.yaml"])).toEqual(["a:qa"]);
  });

  it.each([
    [
      "a workspace package's dependency",
      "nodejs",
      "lib/y/index.ts",
      {
        "a/package.json": '\uFEFF{"dependencies":{"@shop/x":"workspace:*"}}',
        "lib/x/package.json": '{"name":"@shop/x","dependencies":{"y":"file:../y"}}',
      },
    ],
    [
      "a package that is imported and not declared",
      "nodejs",
      "lib/x/a.ts",
      { "a/index.ts": 'import "x/a";', "lib/x/package.json": '{"name":"x"}' },
    ],
    [
      "an import of an import",
      "nodejs",
      "lib/two.ts",
      { "a/index.ts": 'import { a } from "../lib/one.js";', "lib/one.ts": 'export * from "./two";' },
    ],
    [
      "a tsconfig's alias",
      "nodejs",
      "lib/x.ts",
      { "tsconfig.json": '// c\n{"compilerOptions":{"paths":{"@/*":["lib/*"]},}}', "a/index.ts": 'import "@/x";' },
    ],
    [
      "a chart in a joined path",
      "nodejs",
      "charts/web/values.yaml",
      { "a/index.ts": 'path.join(__dirname, "..", "charts", "web")' },
    ],
    [
      "a chart's own dependency",
      "yaml",
      "charts/base/x.tpl",
      { "a/Main.yaml": "chart: ../charts/web", "charts/web/Chart.yaml": "- repository: file://../base\r\n" },
    ],
    ["a glob of manifests", "python", "k8s/new.yaml", { "a/src/x.py": 'ConfigGroup("g", files=["../k8s/*.yaml"])' }],
    [
      "a path from __file__",
      "python",
      "k8s/x.yaml",
      { "a/__main__.py": 'Path(__file__).resolve().parent.parent / "k8s"' },
    ],
    [
      "included requirements",
      "python",
      "lib/x/a.py",
      { "a/requirements.txt": "\uFEFF-r ../requirements/base.txt\r\n", "requirements/base.txt": "-e ../lib/x[extra]" },
    ],
    ["a path source", "python", "lib/x/a.py", { "pyproject.toml": '[tool.uv.sources]\nx = { path = "lib/x" }' }],
    [
      "a uv workspace member",
      "python",
      "lib/x/a.py",
      { "a/pyproject.toml": 'dependencies = ["Shop_X>=1"]', "lib/x/pyproject.toml": '[project]\nname = "shop-x"' },
    ],
    ["a module above", "python", "common/tags.py", { "a/__main__.py": "from common.tags import TAGS" }],
    ["a replaced Go module", "go", "lib/x/x.go", { "a/go.mod": "replace example.com/x => ../lib/x" }],
    [
      "a package of the Go module above",
      "go",
      "pkg/net/net.go",
      { "go.mod": "module example.com/shop", "a/main.go": 'import "example.com/shop/pkg/net"' },
    ],
    [
      "a ProjectReference",
      "dotnet",
      "lib/X/A.cs",
      { "a/a.csproj": '<ProjectReference Include="..\\lib\\X\\X.csproj" />' },
    ],
    ["central package versions", "dotnet", "Directory.Packages.props", {}],
    [
      "a Maven parent",
      "java",
      "parent/pom.xml",
      { "a/pom.xml": "<parent><relativePath>../parent/pom.xml</relativePath></parent>" },
    ],
    [
      "a Maven module",
      "java",
      "lib/x/A.java",
      {
        "a/pom.xml":
          "<parent><artifactId>top</artifactId></parent><artifactId>a</artifactId><artifactId>x</artifactId>",
        "lib/x/pom.xml": "<parent><artifactId>top</artifactId></parent><artifactId>x</artifactId>",
        "pom.xml": "<artifactId>top</artifactId>",
      },
    ],
    [
      "a Gradle project",
      "java",
      "lib/x/A.java",
      { "settings.gradle": "include ':a'", "a/build.gradle": "implementation project(':lib:x')" },
    ],
  ])("follows %s, and no further", (_, runtime, changed, more) => {
    const files = { ...project("a", runtime), ...more, "other/x.txt": "" };
    expect(selected(files, [changed])).toEqual(["a:dev"]);
    expect(selected(files, ["other/x.txt"])).toEqual([]);
  });

  it.each([
    ["include: [app]", ["app:dev", "app:prod", "app/db:dev"]],
    ["include: ['**:prod', 'applic*']", ["app:prod", "application:dev"]],
    ["exclude: [app/db/, 'app:dev']", ["app:prod", "application:dev"]],
  ])("narrows by %s", (setting, expected) => {
    expect(selected(FILES, undefined, `discover:\n  ${setting}`)).toEqual(expected);
  });

  it("watches further paths, for all stacks or for one", () => {
    const config =
      "discover:\n  watch: [policy]\n  stacks:\n    - { directory: app, stack: dev, watch: ['seed/*.sql'] }";
    expect(selected(FILES, ["policy/a/b.ts"], config)).toEqual(ALL);
    expect(selected(FILES, ["seed/a.sql"], config)).toEqual(["app:dev"]);
  });

  it("adds stacks that have no file, and matrix values", () => {
    const config = `discover:
  stacks:
    - { directory: "**", stack: prod, matrix: { role: admin, region: eu } }
    - { directory: app, stack: acme/prod, matrix: { region: us } }
    - { directory: app, stack: qa }`;
    expect(matrix(FILES, ["app/index.ts", "application/x"], config)).toEqual([
      { "work-dir": "app", "stack-name": "acme/prod", role: "admin", region: "us" },
      { "work-dir": "app", "stack-name": "dev" },
      { "work-dir": "app", "stack-name": "qa" },
      { "work-dir": "application", "stack-name": "dev" },
    ]);
  });

  it("refuses an include list that matches no stack, unless the change removes one", () => {
    const config = "discover:\n  include: [ap]";
    expect(() => matrix(FILES, ["app/index.ts"], config)).toThrow("matches no stack: `ap`");
    expect(selected(FILES, ["ap/Pulumi.yaml"], config)).toEqual([]);
  });

  it("refuses a misspelt directory, unless the change removes that project", () => {
    const config = "discover:\n  stacks:\n    - { directory: aplication, stack: qa }";
    expect(() => matrix(FILES, [], config)).toThrow("Did you mean `application`?");
    expect(selected(FILES, ["aplication/Pulumi.yaml"], config)).toEqual([]);
  });
});
