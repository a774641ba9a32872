import { expect, test } from "vitest";
import { project, selected } from "./support.ts";

/** Each row gives the files beside a project in `infra/a`, the paths that select it, and those that do not. */
const check = (runtime) => (_, more, reached, unreached) => {
  const empty = Object.fromEntries([...reached, ...unreached].map((path) => [path, ""]));
  const files = { ...empty, ...project("infra/a", runtime), "docs/a.md": "", ...more };
  const selecting = [...reached, ...unreached, "docs/a.md"].filter((path) => selected(files, [path]).length > 0);
  expect(selecting).toEqual(reached);
};
const MAIN = "infra/a/__main__.py";
const INDEX = "infra/a/index.ts";

test.each([
  [
    "a module, and the packages above it",
    { [MAIN]: "from acme.lib.x import y", "src/acme/lib/x.py": "from ..util import z\nfrom . import near" },
    [
      "src/acme/__init__.py",
      "src/acme/lib/__init__.py",
      "src/acme/lib/x.py",
      "src/acme/util.py",
      "src/acme/lib/near.py",
    ],
    ["src/acme/lib/other.py", "src/acme/apps/b.py"],
  ],
  [
    "every way to write an import",
    {
      [MAIN]:
        "\uFEFFimport os, acme.a as a\r\nfrom acme import (\r\n  b,  # (one)\r\n  c as d,\r\n)\r\nfrom acme import \\\r\n  e\r\nif x: import acme.f\r\n# import acme.g",
    },
    ["acme/a.py", "acme/b.py", "acme/c/__init__.py", "acme/e.py", "acme/f.py"],
    ["acme/d.py", "acme/g.py", "acme/c/inner.py"],
  ],
  [
    "a package on PYTHONPATH",
    { [MAIN]: "import tags.aws", "libs/tags/__init__.py": "" },
    ["libs/tags/aws.py"],
    ["libs/tags/gcp.py"],
  ],
  ["a folder with the name of an SDK", { [MAIN]: "import pulumi" }, [], ["pulumi/notes.md"]],
  [
    "a computed import",
    { [MAIN]: 'import_module(f"acme.policies.{name}")' },
    ["acme/policies/s3.py"],
    ["acme/other.py"],
  ],
  [
    "one file beside a module",
    { [MAIN]: "import acme.x", "acme/x.py": 'Path(__file__)\n  .parent.joinpath("files", "a.hcl").read_text()' },
    ["acme/files/a.hcl"],
    ["acme/files/b.hcl"],
  ],
  [
    "any data beside a module",
    { [MAIN]: "import acme.x", "acme/x.py": "open(os.path.join(os.path.dirname(__file__), name))" },
    ["acme/prod.yaml", "acme/lambda/handler.py"],
    ["acme/y.py"],
  ],
  ["a package's data", { [MAIN]: 'resources.files("acme.data")' }, ["acme/data/a.json"], ["acme/data/b.py"]],
  [
    "a path from a variable",
    {
      [MAIN]:
        'HERE = Path(__file__).resolve().parent\nROOT = HERE.parents[1]\nsys.path.insert(0, str(ROOT))\nchart(ROOT / "charts" / "web")',
    },
    ["charts/web/values.yaml"],
    ["charts/db/values.yaml"],
  ],
  [
    "an editable install of the repository",
    { "infra/a/requirements.txt": "-e ../..", [MAIN]: "import acme.x" },
    ["acme/x.py", "pyproject.toml"],
    ["acme/y.py"],
  ],
  [
    "paths that nothing opens",
    {
      [MAIN]: '"""See ../../docs."""\n# ../../docs/a.md\nif ".." in parts or name.startswith("../"): pass',
      "infra/a/test_a.py": 'def test_a(): open("../../docs/a.md")',
    },
    [],
    ["infra/notes.md"],
  ],
])("Python: %s", check("python"));

test.each([
  [
    "a directory's index",
    { [INDEX]: 'import { a } from "../../lib";', "lib/index.ts": 'export * from "./used.js";' },
    ["lib/used.ts"],
    ["lib/unused.ts"],
  ],
  [
    "an alias",
    {
      [INDEX]: 'import "@acme/net";\nimport "~/x";',
      "infra/a/tsconfig.json": '{"extends":"../../tsconfig.base"}',
      "tsconfig.base.json":
        '{"compilerOptions":{"paths":{"@acme/net":["libs/net/index.ts"],"@acme/ui":["libs/ui"],"~/*":["./*"]}}}',
    },
    ["libs/net/index.ts", "x.ts"],
    ["libs/ui/index.ts", "y.ts"],
  ],
  [
    "a base URL",
    { [INDEX]: 'import "lib/x";', "infra/a/tsconfig.json": '{"compilerOptions":{"baseUrl":"../.."}}' },
    ["lib/x.ts"],
    ["lib/y.ts"],
  ],
  [
    "a package.yaml",
    { "infra/a/package.yaml": "dependencies: { x: 'workspace:*' }", "lib/x/package.yaml": "name: x" },
    ["lib/x/a.ts"],
    ["lib/y/a.ts"],
  ],
  [
    "a file beside a shared module",
    {
      [INDEX]: 'import "../../lib/a";',
      "lib/a.ts": 'read(`${__dirname}/run.sh`); read(path.join(__dirname, "files", "a.json"))',
    },
    ["lib/run.sh", "lib/files/a.json"],
    ["lib/other.sh"],
  ],
  [
    "a path from the program's directory, in a shared module at another depth",
    { [INDEX]: 'import "../../lib/a";', "lib/a.ts": 'chart("../../charts/web")' },
    ["charts/web/a.yaml"],
    ["charts/db/a.yaml"],
  ],
  ["the source of a build that git ignores", { [INDEX]: 'new FileArchive("../../site/dist")' }, ["site/src/a.vue"], []],
  [
    "`..` in tests and tools",
    {
      "infra/a/test/helper.ts": 'const root = path.join(cwd, "..", "..");\nimport "../../../lib/a";',
      "infra/a/index.test.ts": 'import "../../lib/b";',
      "infra/a/jest.config.js": 'module.exports = { rootDir: "../.." };',
      "infra/a/deploy.sh": "cd ../..",
    },
    ["lib/a.ts"],
    ["lib/b.ts", "infra/notes.md"],
  ],
  [
    "an overlay named `test`",
    { [INDEX]: 'kustomize("../../k8s/test")', "k8s/test/kustomization.yaml": "resources: [../base]" },
    ["k8s/base/a.yaml"],
    ["k8s/prod/a.yaml"],
  ],
  [
    "the workflow's version file, and a local action",
    {
      ".github/workflows/a.yml": "pulumi-version-file: ./.versions/cli",
      ".github/actions/a/action.yml": "run: pulumi",
    },
    [".versions/cli", ".github/actions/a/action.yml"],
    [".versions/helm"],
  ],
])("TypeScript: %s", check("nodejs"));

test.each([
  [
    "a package, without those below it or its tests",
    {
      "go.mod": "module example.com/shop",
      "infra/a/main.go": 'import (\r\n\t"example.com/shop"\r\n\tn "example.com/shop/net"\r\n)',
      "net/a.go": "//go:embed files/*.yaml policy.json",
    },
    ["shop.go", "net/b.go", "net/files/a.yaml", "net/policy.json"],
    ["net/inner/a.go", "net/a_test.go", "net/README.md"],
  ],
  [
    "a replaced module",
    {
      "infra/a/go.mod": "replace example.com/x => ../..",
      "go.mod": "module x",
      "infra/a/main.go": 'import "example.com/x/net"',
    },
    ["net/a.go", "go.sum"],
    ["api/a.go"],
  ],
])("Go: %s", check("go"));

test("a path in a shared file starts at each program that runs it", () => {
  const service = (name, text) => ({
    ...project(`${name}/infra`, "nodejs"),
    [`${name}/infra/index.ts`]: text,
    [`${name}/app/a.js`]: "",
  });
  const uses = 'import "../../lib/image";';
  const files = {
    ...service("a", uses),
    ...service("b", uses),
    ...service("c", ""),
    "lib/image.ts": 'build("../app")',
  };
  expect(["a", "b", "c"].map((name) => selected(files, [`${name}/app/a.js`]))).toEqual([
    ["a/infra:dev"],
    ["b/infra:dev"],
    [],
  ]);
});

test("Go projects with one module name stay apart", () => {
  const module = (name) => ({
    ...project(name, "go"),
    [`${name}/go.mod`]: "module infra",
    [`${name}/main.go`]: 'import "infra/net"',
    [`${name}/net/a.go`]: "",
  });
  expect(selected({ ...module("a"), ...module("b") }, ["a/net/a.go"])).toEqual(["a:dev"]);
});

test("a project in a folder named `test` keeps its build context", () => {
  const files = { ...project("test/infra", "nodejs"), "test/infra/index.ts": 'build({ context: ".." })' };
  expect(selected(files, ["test/Dockerfile"])).toEqual(["test/infra:dev"]);
});

test.each([
  ["nodejs", { "a/yarn.lock": "@pulumi/pulumi" }, "package-lock.json", { "package.json": '{"workspaces": ["a"]}' }],
  ["python", { "a/uv.lock": 'name = "pulumi"' }, "uv.lock", { "pyproject.toml": "[tool.uv.workspace]" }],
  ["go", { "a/go.mod": "require github.com/pulumi/pulumi/sdk/v3 v3.1.0" }, "go.mod", { "go.work": "use ./a" }],
])("a %s project with its own lockfile depends on one above only in a workspace", (runtime, own, above, workspace) => {
  const files = { ...project("a", runtime), ...own };
  expect(selected(files, [above])).toEqual([]);
  expect(selected(files, [".tool-versions"])).toEqual(["a:dev"]);
  expect(selected({ ...files, ...workspace }, [above])).toEqual(["a:dev"]);
});
