import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bumpsIn } from "../../../src/ecosystems/bumps.ts";
import { sdkName } from "../../../src/ecosystems/packages.ts";
import { readVersions } from "../../../src/ecosystems/versions.ts";
import type { Workspace } from "../../../src/ecosystems/workspace.ts";
import type { Fact } from "../../../src/model/fact.ts";
import { folderWith, pulumiYaml, workspaceAt } from "../../support/workspace.ts";

const json = (value: unknown) => JSON.stringify(value, null, 2);
const show = (fact: Fact<string> | undefined) =>
  fact?.known ? `${fact.value} in ${fact.source}` : fact && `? ${fact.reason}`;

/** One line for each package: declared | locked | installed | elsewhere. */
async function read(workspace: Workspace, thorough = false) {
  const files = { read: workspace.files.read, paths: () => expect.unreachable("listing the repository is slow") };
  const versions = await readVersions({ ...workspace, files }, thorough);
  const rows = versions.packages.map(({ name, declared, locked, installed, elsewhere }) =>
    [
      name,
      declared && `${declared.range} at ${declared.location.path}:${declared.location.line}`,
      show(locked),
      show(installed),
      ...elsewhere.map(({ kind, version, source }) => `${kind} ${version} in ${source}`),
    ]
      .map((cell) => cell ?? "-")
      .join(" | "),
  );
  return { ...versions, rows };
}

describe("Python", () => {
  const venv = (folder: string, packages: string[], site = "lib/python3.11/site-packages", python = "bin/python3") => ({
    [`${folder}/pyvenv.cfg`]: "home = /usr/bin\r\nversion = 3.11.7\r\n",
    [`${folder}/${python}`]: "#!/bin/sh\ntouch ran\n",
    ...Object.fromEntries(packages.map((name) => [`${folder}/${site}/${name}.dist-info/METADATA`, ""])),
  });

  test("`virtualenv` beats the shell, and no process starts", async () => {
    const home = folderWith(venv("shell", ["pulumi-3.3.1"]));
    const root = folderWith({
      "stacks/web/Pulumi.yaml": pulumiYaml("python", { virtualenv: "../../my env" }),
      "stacks/web/requirements.txt": "\uFEFF# SDKs\r\npulumi_kubernetes>=3.7.0\r\nrequests\r\npulumiverse-time\r\n",
      ...venv("my env", ["pulumi-3.1.0", "pulumi_kubernetes-3.7.0", "protobuf-3.20.3", "protobuf-4.21.0", "six-1.0"]),
    });
    const { rows, runtime, environment } = await read(
      workspaceAt(root, "stacks/web", { HOME: home, PATH: join(home, "shell/bin") }),
    );
    expect(rows).toEqual([
      "pulumi | - | - | 3.1.0 in my env | shell 3.3.1 in ~/shell",
      "pulumi-kubernetes | >=3.7.0 at stacks/web/requirements.txt:2 | - | 3.7.0 in my env",
      "pulumiverse-time |  at stacks/web/requirements.txt:4 | - | -",
      "protobuf | - | - | ? my env has records of 3.20.3 and 4.21.0",
    ]);
    expect(runtime).toMatchObject({ value: { name: "Python", version: "3.11.7" } });
    expect(environment).toMatchObject({
      value: {
        manager: "pip",
        name: "../../my env",
        exists: true,
        reinstall: "'../../my env/bin/python' -m pip install -r requirements.txt",
      },
    });
  });

  test("Windows' layout, and uv's lockfile", async () => {
    const root = folderWith({
      "infra/Pulumi.yaml": pulumiYaml("python", { toolchain: "uv" }),
      "infra/pyproject.toml": '[project]\ndependencies = [\n"pulumi>=3",\n]\n',
      "uv.lock": '[[package]]\r\nname = "pulumi"\r\nversion = "3.5.0"\r\n',
      ...venv(".venv", ["pulumi-3.1.0"], "Lib/site-packages", "Scripts/python.exe"),
    });
    const { rows, environment } = await read(workspaceAt(root, "infra"));
    expect(rows).toEqual(["pulumi | >=3 at infra/pyproject.toml:3 | 3.5.0 in uv.lock | 3.1.0 in .venv"]);
    expect(environment).toMatchObject({ value: { manager: "uv", name: "../.venv", reinstall: "uv sync" } });
  });

  test.each([
    ["3.227.0", "uv", "3.5.0 in uv.lock | 3.5.0 in .venv"],
    ["3.226.0", "pip", "- | 3.1.0 in system"],
  ])("with no toolchain and a uv.lock above, Pulumi %s uses %s", async (cli, manager, row) => {
    const root = folderWith({
      "infra/Pulumi.yaml": pulumiYaml("python"),
      "infra/requirements.txt": "pulumi\n",
      "infra/poetry.lock": "",
      "pyproject.toml": '[project]\ndependencies = ["flask"]\n',
      "uv.lock": '[[package]]\nname = "pulumi"\nversion = "3.5.0"\n',
      [`tools/pulumi/${cli}/pulumi`]: "#!/bin/sh\n",
      ...venv(".venv", ["pulumi-3.5.0"]),
      ...venv("system", ["pulumi-3.1.0"]),
    });
    const PATH = [`tools/pulumi/${cli}`, "system/bin"].map((path) => join(root, path)).join(":");
    expect(await read(workspaceAt(root, "infra", { PATH }))).toMatchObject({
      rows: [expect.stringContaining(row)],
      environment: { value: { manager } },
    });
  });

  test("Poetry ignores `virtualenv`, also when only its lockfile selects it", async () => {
    const root = folderWith({
      "Pulumi.yaml": pulumiYaml("python", { virtualenv: "venv" }),
      "pyproject.toml": '[tool.poetry.dependencies]\npulumi = "^3"\n',
      "poetry.lock": "",
      ...venv(".venv", ["pulumi-3.5.0"]),
      ...venv("venv", ["pulumi-3.1.0"]),
    });
    expect((await read(workspaceAt(root))).rows).toEqual([expect.stringContaining("3.5.0 in .venv")]);
  });

  test("an unused constraint and another platform's pin do not make the environment look stale", async () => {
    const root = folderWith({
      "Pulumi.yaml": pulumiYaml("python", { virtualenv: "venv" }),
      "requirements.txt": "-c pins.txt\npulumi\ngrpcio==1.50.0; os_name == 'nt'\ngrpcio==1.60.0; os_name != 'nt'\n",
      "pins.txt": "pulumi==3.2.0\npulumi-aws==6.0.0\n",
      ...venv("venv", ["pulumi-3.1.0", "grpcio-1.60.0"]),
    });
    expect((await read(workspaceAt(root))).rows).toEqual([
      "pulumi | ==3.2.0 at pins.txt:1 | - | 3.1.0 in venv",
      "grpcio | ==1.60.0 at requirements.txt:4 | - | 1.60.0 in venv",
    ]);
  });

  test("an included file that cannot be read is named", async () => {
    const root = folderWith({
      "Pulumi.yaml": pulumiYaml("python", { virtualenv: "venv" }),
      "requirements.txt": "-r base.txt",
      "base.txt": "<<<<<<< HEAD\npulumi==3.1.0\n=======\npulumi==3.2.0\n>>>>>>> main\n",
    });
    expect((await read(workspaceAt(root))).environment).toEqual({
      known: false,
      reason: "base.txt has a merge conflict",
    });
  });

  test("a missing venv has to be made first", async () => {
    const root = folderWith({
      "Pulumi.yaml": pulumiYaml("python", { virtualenv: "venv" }),
      "requirements.txt": "pulumi",
    });
    expect((await read(workspaceAt(root))).environment).toMatchObject({
      value: { exists: false, reinstall: "python3 -m venv venv && venv/bin/python -m pip install -r requirements.txt" },
    });
  });

  test("a shim is unknown until it is asked", async () => {
    const root = folderWith({
      "Pulumi.yaml": pulumiYaml("python"),
      "requirements.txt": "pulumi",
      "shims/py": '#!/bin/sh\n: > ran; echo 3.12.1; echo "$PWD/site"\n',
      "site/pulumi-3.2.0-py3.12.egg-info/PKG-INFO": "",
    });
    const workspace = workspaceAt(root, ".", { PATH: join(root, "shims"), PULUMI_PYTHON_CMD: "py" });
    expect((await read(workspace)).rows).toEqual(["pulumi |  at requirements.txt:1 | - | ? shims/py was not run"]);
    expect(existsSync(join(root, "ran"))).toBe(false);
    expect(await read(workspace, true)).toMatchObject({
      rows: ["pulumi |  at requirements.txt:1 | - | 3.2.0 in site"],
      runtime: { value: { version: "3.12.1" } },
      environment: { value: { reinstall: "py -m pip install -r requirements.txt" } },
    });
  });

  test("Poetry's environment is unknown, not empty, when it cannot be found", async () => {
    const root = folderWith({
      "Pulumi.yaml": pulumiYaml("python", { toolchain: "poetry" }),
      "pyproject.toml": '[tool.poetry.dependencies]\npulumi = "^3"',
    });
    expect((await read(workspaceAt(root, ".", { HOME: root }), true)).rows).toEqual([
      "pulumi | ^3 at pyproject.toml:2 | - | ? Poetry's environment for this project was not found",
    ]);
  });
});

describe("Node", () => {
  const manifest = (version: string, dependencies = {}) => json({ version, dependencies });
  const needsCore = { "@pulumi/pulumi": "*" };

  test("a workspace's hoisted, own and nested copies", async () => {
    const root = folderWith({
      "package.json": json({ workspaces: ["stacks/*"] }),
      "package-lock.json": json({
        packages: {
          "node_modules/@pulumi/pulumi": { version: "3.1.0" },
          "stacks/a/node_modules/@pulumi/pulumi": { version: "3.9.0" },
          "node_modules/@pulumi/aws": { version: "6.0.0" },
        },
      }),
      "stacks/a/Pulumi.yaml": pulumiYaml("nodejs"),
      "stacks/a/package.json": json({ dependencies: { "@pulumi/pulumi": "^3.9.0", "@pulumi/tls": "5", parts: "1" } }),
      "stacks/a/node_modules/@pulumi/pulumi/package.json": manifest("3.9.0"),
      "node_modules/@pulumi/aws/package.json": manifest("6.0.0"),
      "node_modules/parts/package.json": manifest("1.0.0", needsCore),
      "node_modules/parts/node_modules/@pulumi/pulumi/package.json": manifest("2.0.0"),
    });
    const { rows, environment } = await read(workspaceAt(root, "stacks/a"));
    expect(rows).toEqual([
      "@pulumi/pulumi | ^3.9.0 at stacks/a/package.json:3 | 3.9.0 in package-lock.json | 3.9.0 in stacks/a/node_modules/@pulumi/pulumi | nested 2.0.0 in node_modules/parts/node_modules/@pulumi/pulumi",
      "@pulumi/aws | - | 6.0.0 in package-lock.json | 6.0.0 in node_modules/@pulumi/aws",
      "@pulumi/tls | 5 at stacks/a/package.json:4 | - | -",
    ]);
    expect(environment).toMatchObject({
      value: { manager: "npm", exists: true, reinstall: "(cd ../.. && npm install)" },
    });
  });

  test("pnpm's links lead to what is only installed transitively", async () => {
    const store = "node_modules/.pnpm/aws/node_modules/@pulumi";
    const root = folderWith({
      "Pulumi.yaml": pulumiYaml("nodejs", { packagemanager: "pnpm" }),
      "package.json": json({ dependencies: { "@pulumi/aws": "6" } }),
      [`${store}/aws/package.json`]: manifest("6.0.0", needsCore),
      [`${store}/pulumi/package.json`]: manifest("3.1.0"),
    });
    mkdirSync(join(root, "node_modules/@pulumi"));
    symlinkSync(join(root, store, "aws"), join(root, "node_modules/@pulumi/aws"));
    expect((await read(workspaceAt(root))).rows).toEqual([
      `@pulumi/pulumi | - | - | 3.1.0 in ${store}/pulumi`,
      "@pulumi/aws | 6 at package.json:3 | - | 6.0.0 in node_modules/@pulumi/aws",
    ]);
  });

  test.each([
    ["package-lock.json", json({ lockfileVersion: 1, dependencies: { "@pulumi/pulumi": { version: "3.2.0" } } })],
    [
      "yarn.lock",
      '"@pulumi/pulumi@^2":\n  version "2.0.0"\n\n"@pulumi/pulumi@3.2.0", "@pulumi/pulumi@^3":\n  version "3.2.0"\n',
    ],
    [
      "yarn.lock",
      '\n__metadata:\n  version: 8\n\n"@pulumi/pulumi@npm:^2":\n  version: 2.0.0\n\n"@pulumi/pulumi@npm:3.2.0, @pulumi/pulumi@npm:^3":\n  version: 3.2.0\n',
    ],
    [
      "pnpm-lock.yaml",
      "specifiers:\n  '@pulumi/pulumi': 3\ndependencies:\n  '@pulumi/pulumi': 3.2.0_abc\npackages:\n  /@pulumi/pulumi/2.0.0:\n",
    ],
    [
      "pnpm-lock.yaml",
      "dependencies:\n  '@pulumi/pulumi':\n    specifier: 3\n    version: 3.2.0\npackages:\n  /@pulumi/pulumi@2.0.0:\n",
    ],
    [
      "pnpm-lock.yaml",
      "importers:\n  .:\n    dependencies:\n      '@pulumi/pulumi':\n        version: 3.2.0(a@1.0.0)\n  b:\n    dependencies:\n      '@pulumi/pulumi':\n        version: 2.0.0\npackages:\n  '@pulumi/pulumi@2.0.0':\n",
    ],
  ])("the project's own version in %s (%#), with CRLF", async (path, text) => {
    const root = folderWith({
      "Pulumi.yaml": pulumiYaml("nodejs"),
      "package.json": json({ dependencies: { "@pulumi/pulumi": "^3" } }),
      [path]: text.replaceAll("\n", "\r\n"),
    });
    expect((await read(workspaceAt(root))).rows).toEqual([
      `@pulumi/pulumi | ^3 at package.json:3 | 3.2.0 in ${path} | -`,
    ]);
  });

  test("what cannot be read is unknown", async () => {
    const project = {
      "Pulumi.yaml": pulumiYaml("nodejs"),
      "package.json": json({ dependencies: { typescript: "5" } }),
    };
    const rowsWith = async (files: Record<string, string>) =>
      (await read(workspaceAt(folderWith({ ...project, ...files })))).rows;
    expect(await rowsWith({ "yarn.lock": "a\n<<<<<<< HEAD\n", ".pnp.cjs": "" })).toEqual([
      "typescript | 5 at package.json:3 | ? yarn.lock has a merge conflict | ? Yarn's Plug'n'Play has no node_modules",
    ]);
    const conflicted = '"@pulumi/aws@6":\n  version "6.0.0"\n\ntypescript@5:\n<<<<<<< HEAD\n  version "5.0.2"\n';
    expect(await rowsWith({ "yarn.lock": conflicted })).toContain(
      "typescript | 5 at package.json:3 | ? yarn.lock has a merge conflict | -",
    );
    expect(await rowsWith({ "package-lock.json": '{ "packages": {' })).toEqual([
      "typescript | 5 at package.json:3 | ? package-lock.json is not valid JSON | -",
    ]);
    const broken = await read(workspaceAt(folderWith({ ...project, "package.json": "{,}" })));
    expect(broken.environment).toEqual({ known: false, reason: "package.json is not valid JSON" });
  });
});

test("Node: a package.yaml means pnpm, and a bun.lockb means Bun", async () => {
  const at = (files) => read(workspaceAt(folderWith({ "Pulumi.yaml": pulumiYaml("nodejs"), ...files })));
  expect(await at({ "package.yaml": "dependencies:\n  '@pulumi/pulumi': ^3.1.0\n", "yarn.lock": "" })).toMatchObject({
    rows: [expect.stringContaining("^3.1.0 at package.yaml:2")],
    environment: { value: { reinstall: "pnpm install" } },
  });
  const manifest = json({ dependencies: { "@pulumi/pulumi": "^3.1.0" } });
  expect(await at({ "package.json": manifest, "bun.lockb": "\0\u0001" })).toMatchObject({
    rows: [expect.stringContaining("? bun.lockb is binary")],
    environment: { value: { reinstall: "bun install" } },
  });
});

test("Go: a workspace does not raise a module that it does not list", async () => {
  const core = "github.com/pulumi/pulumi/sdk/v3";
  const root = folderWith({
    "infra/Pulumi.yaml": pulumiYaml("go"),
    "infra/go.mod": `require ${core} v3.1.0\n`,
    "lib/go.mod": `require ${core} v3.5.0\n`,
    "go.work": "use ./lib\n",
  });
  expect((await read(workspaceAt(root, "infra"))).rows).toEqual([expect.stringContaining("3.1.0 in infra/go.mod")]);
});

test("Go: a workspace raises the version in use, and a local replacement has none", async () => {
  const [core, aws] = ["github.com/pulumi/pulumi/sdk/v3", "github.com/pulumi/pulumi-aws/sdk/v6"];
  const root = folderWith({
    "infra/Pulumi.yaml": pulumiYaml("go"),
    "infra/go.mod": `require (\n\t${core} v3.1.0\n\t${aws} v6.0.0\n)\nreplace ${aws} => ../aws\n`,
    "infra/go.sum": `${core} v3.1.0 h1:a\n${core} v3.5.0 h1:b\n`,
    "lib/go.mod": `require ${core} v3.5.0\n`,
    "go.work": "use (\n\t./infra\n\t./lib\n)\n",
    "go/bin/go": "#!/bin/sh\n",
    "go/VERSION": "go1.22.1\ntime 2024\n",
  });
  expect(await read(workspaceAt(root, "infra", { PATH: join(root, "go/bin") }))).toMatchObject({
    rows: [
      `${core} | v3.1.0 at infra/go.mod:2 | 3.5.0 in infra/go.sum | 3.5.0 in lib/go.mod`,
      `${aws} | v6.0.0 at infra/go.mod:3 | - | ? infra/go.mod replaces it with other code`,
    ],
    runtime: { value: { name: "Go", version: "1.22.1" } },
  });
});

test(".NET: the lockfile, the last restore, and the SDK that global.json picks", async () => {
  const root = folderWith({
    "Pulumi.yaml": pulumiYaml("dotnet"),
    "a.csproj": '<Project>\n<PackageReference Include="Pulumi.AzureNative" Version="2.*" /></Project>',
    "packages.lock.json": json({ dependencies: { "net8.0": { "Pulumi.AzureNative": { resolved: "2.5.0" } } } }),
    "obj/project.assets.json": json({ libraries: { "Pulumi/3.60.0": {}, "Pulumi.AzureNative/2.4.0": {} } }),
    "global.json": '{ "sdk": { "version": "8.0.100" } }',
    "dotnet/dotnet": "#!/bin/sh\n",
    "dotnet/sdk/8.0.204/x": "",
    "dotnet/sdk/10.0.100/x": "",
  });
  expect(await read(workspaceAt(root, ".", { PATH: join(root, "dotnet") }))).toMatchObject({
    rows: [
      "Pulumi | - | - | 3.60.0 in obj/project.assets.json",
      "Pulumi.AzureNative | 2.* at a.csproj:2 | 2.5.0 in packages.lock.json | 2.4.0 in obj/project.assets.json",
    ],
    runtime: { value: { name: ".NET", version: "8.0.204" } },
  });
});

test("Java: Maven's repository with what a provider's SDK brings, and Gradle's lockfile", async () => {
  const pom = (artifact: string, version: string) =>
    `<project><dependencies><dependency><groupId>com.pulumi</groupId><artifactId>${artifact}</artifactId>\n<version>${version}</version></dependency></dependencies></project>`;
  const home = folderWith({
    ".m2/repository/com/pulumi/aws/6.1.0/aws-6.1.0.jar": "",
    ".m2/repository/com/pulumi/aws/6.1.0/aws-6.1.0.pom": pom("pulumi", "0.9.9"),
    ".m2/repository/com/pulumi/aws/6.2.0/aws-6.2.0.pom.lastUpdated": "",
    ".m2/repository/com/pulumi/pulumi/0.9.9/pulumi-0.9.9.jar": "",
    "jdk/release": 'JAVA_VERSION="17.0.15"\n',
  });
  const inProject = (files: Record<string, string>) =>
    read(
      workspaceAt(folderWith({ "Pulumi.yaml": pulumiYaml("java"), ...files }), ".", {
        HOME: home,
        JAVA_HOME: join(home, "jdk"),
      }),
    );
  expect(await inProject({ "pom.xml": pom("aws", "[6.0,7.0)") })).toMatchObject({
    rows: [
      "com.pulumi:pulumi | - | - | 0.9.9 in ~/.m2/repository",
      "com.pulumi:aws | [6.0,7.0) at pom.xml:2 | - | 6.1.0 in ~/.m2/repository",
    ],
    runtime: { value: { name: "Java", version: "17.0.15" }, source: "~/jdk" },
  });
  const gradle = await inProject({
    "build.gradle": "implementation 'com.pulumi:aws:6.+'",
    "gradle.lockfile": "com.pulumi:aws:6.1.0=compileClasspath\n",
  });
  expect(gradle.rows[0]).toContain(
    "com.pulumi:aws | 6.+ at build.gradle:1 | 6.1.0 in gradle.lockfile | ? it has not been fetched",
  );
});

test("Java: settings.xml moves Maven's repository, whatever comments stand before the setting", async () => {
  const home = folderWith({
    ".m2/settings.xml":
      "<!-- Licence -->\n<settings>\n<!-- <localRepository>/a</localRepository> -->\n<localRepository>${user.home}/jars</localRepository></settings>",
  });
  const root = folderWith({ "Pulumi.yaml": pulumiYaml("java"), "pom.xml": "<project />" });
  expect((await read(workspaceAt(root, ".", { HOME: home }))).environment).toMatchObject({ value: { name: "~/jars" } });
});

test("YAML: the plugins that the program pins", async () => {
  const program =
    "name: a\nruntime: yaml\npackages:\n  tls: { source: tls, version: 5.0.0 }\nresources:\n  a:\n    type: aws:s3:Bucket\n    options:\n      version: 6.1.0\n";
  expect((await read(workspaceAt(folderWith({ "Pulumi.yaml": program })))).packages).toMatchObject([
    { sdk: "aws", declared: { range: "6.1.0", location: { line: 9 } }, installed: { known: false } },
    { sdk: "tls", declared: { range: "5.0.0", location: { line: 4 } } },
  ]);
});

test("YAML: with no pin, the newest plugin that is installed", async () => {
  const plugins = ["aws-v6.9.0/x", "aws-v6.10.0/x", "aws-v7.0.0.lock", "aws-native-v9.0.0/x", "tls-v5.0.0/x"];
  const home = folderWith(Object.fromEntries(plugins.map((name) => [`.pulumi/plugins/resource-${name}`, ""])));
  const root = folderWith({ "Pulumi.yaml": "name: a\nruntime: yaml\nresources:\n  a: { type: 'aws:s3:Bucket' }\n" });
  expect((await read(workspaceAt(root, ".", { HOME: home }))).rows).toEqual([
    "aws | - | - | 6.10.0 in ~/.pulumi/plugins",
  ]);
});

test.each([
  ["npm", "@pulumiverse/time", "time"],
  ["npm", "@lbrlabs/pulumi-grafana", "grafana"],
  ["npm", "@pulumi/policy", undefined],
  ["pypi", "Pulumi_Azure_Native", "azure-native"],
  ["pypi", "protobuf", undefined],
  ["go", "github.com/pulumiverse/pulumi-time/sdk", "time"],
  ["go", "github.com/pulumi/pulumi/pkg/v3", undefined],
  ["nuget", "Pulumi.AzureNative", "azure-native"],
  ["nuget", "Pulumi.GitLab", "gitlab"],
] as const)("%s's %s is the SDK of %s", (ecosystem, name, sdk) => {
  expect(sdkName(ecosystem, name)).toBe(sdk);
});

describe("bumpsIn", () => {
  const FILES = [
    ["infra/package.json", '{ "dependencies": {\n"@pulumi/aws": "^V", "left-pad": "V" } }'],
    ["pnpm-workspace.yaml", "catalog:\n  '@pulumi/aws': ^V\n"],
    ["package-lock.json", '{ "packages": { "node_modules/@pulumi/aws": {\n"version": "V" } } }'],
    ["yarn.lock", '"@pulumi/aws@*":\n  version "V"\n'],
    ["pnpm-lock.yaml", "packages:\n  '@pulumi/aws@V':\n"],
    ["requirements/prod.txt", "six==V\npulumi_aws>=V,<7\n"],
    ["pyproject.toml", '[tool.poetry.dependencies]\npulumi-aws = "^V"\n'],
    ["uv.lock", '\nname = "pulumi-aws"\nversion = "V"\n', 3],
    ["go.mod", "module a\nrequire github.com/pulumi/pulumi-aws/sdk/v6 vV\n"],
    ["Directory.Packages.props", '<Project>\n<PackageVersion Include="Pulumi.Aws" Version="V" /></Project>'],
    ["packages.lock.json", '{ "dependencies": { "net8.0": { "Pulumi.Aws": {\n"resolved": "V" } } } }'],
    [
      "pom.xml",
      "<project>\n<properties><v>V</v></properties>\n<dependencies><dependency><groupId>com.pulumi</groupId><artifactId>aws</artifactId><version>${v}</version></dependency></dependencies></project>",
    ],
    ["build.gradle.kts", '\nimplementation("com.pulumi:aws:V")'],
    ["gradle/libs.versions.toml", '[libraries]\naws = "com.pulumi:aws:V"'],
    ["gradle.lockfile", "\ncom.pulumi:aws:V=compileClasspath"],
    ["Pulumi.yaml", "packages:\n  aws: aws@V\n"],
  ] as [string, string, number?][];

  test.each(FILES)("%s", (path, template, line = 2) => {
    const at = (version: string) => template.replace(/V(?![a-z])/g, version);
    expect(bumpsIn(path, at("6.1.0"), at("6.2.0"))).toMatchObject([
      { sdk: "aws", from: "6.1.0", to: "6.2.0", location: { path, line } },
    ]);
    expect(bumpsIn(path, at("6.1.0"), `\uFEFF${at("6.1.0").replaceAll("\n", "\r\n")}`)).toEqual([]);
    expect(bumpsIn(path, "", at("6.1.0"))).toEqual([]);
  });

  test("a new major of a Go module is a bump, though its path changes", () => {
    const at = (major: number) => `require github.com/pulumi/pulumi-aws/sdk/v${major} v${major}.0.0\n`;
    expect(bumpsIn("go.mod", at(5), at(6))).toMatchObject([
      { name: "github.com/pulumi/pulumi-aws/sdk/v6", from: "5.0.0", to: "6.0.0" },
    ]);
  });

  // A pattern that took quadratic time would run past the test's limit.
  test.each(FILES)("a hostile line of 1 MB in %s holds no bump", (path) => {
    for (const piece of [" ", "a", "[", "<a ", "/*", "\\", "'a:", ' a="']) {
      expect(bumpsIn(path, "", piece.repeat(2 ** 20 / piece.length))).toEqual([]);
    }
  });
});
