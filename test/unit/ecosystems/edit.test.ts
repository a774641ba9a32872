import fc from "fast-check";
import { parse as parseToml } from "smol-toml";
import { describe, expect, test } from "vitest";
import { editDependencies } from "../../../src/ecosystems/edit.ts";
import type { DependencyIntent } from "../../../src/model/intent.ts";
import type { Ecosystem } from "../../../src/model/versions.ts";
import { withFiles } from "../../../src/text/files.ts";
import { folderWith, pulumiYaml, workspaceAt } from "../../support/workspace.ts";

const RUNTIMES = { npm: "nodejs", pypi: "python", go: "go", nuget: "dotnet", maven: "java", plugin: "yaml" };

const want = (ecosystem: Ecosystem, name: string, version: DependencyIntent["version"]): DependencyIntent => ({
  kind: "set-dependency",
  ecosystem,
  name,
  version,
});
const node = want("npm", "@pulumi/kubernetes", { atLeast: "3.21.2" });
const python = want("pypi", "pulumi-kubernetes", { atLeast: "3.21.3" });
const protobuf = want("pypi", "protobuf", { below: "3.21" });
const typescript = want("npm", "typescript", { atLeast: "5.0.2" });
const GO_SDK = "github.com/pulumi/pulumi/sdk/v3";
const go = want("go", GO_SDK, { atLeast: "3.25.0" });
const nuget = want("nuget", "Pulumi.Kubernetes", { atLeast: "4.11.0" });
const maven = want("maven", "com.pulumi:kubernetes", { atLeast: "4.11.0" });

const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;
const dependency = (version = "") =>
  `<dependencies>\n  <dependency>\n    <groupId>com.pulumi</groupId>\n    <artifactId>kubernetes</artifactId>${version}\n  </dependency>\n</dependencies>`;

/** The project is in `infra`. In a file, «old→new» is what the edit must do, and all else must stay. */
const CASES: [string, DependencyIntent, Record<string, string>][] = [
  [
    "npm: tabs",
    node,
    { "infra/package.json": '{\n\t"devDependencies": { "@pulumi/kubernetes": "^«3.0.0→3.21.2»" }\n}\n' },
  ],
  [
    "pnpm: package.yaml",
    node,
    { "infra/package.yaml": "dependencies:\n  '@pulumi/kubernetes': ^«3.0.0→3.21.2» # ours\n" },
  ],
  [
    "npm: already satisfied",
    node,
    { "infra/package.json": json({ dependencies: { "@pulumi/kubernetes": "^4.0.0" } }) },
  ],
  ...(["3.21.1", "3.30.0"] as const).map((version): (typeof CASES)[number] => [
    `npm: the range allows it, and the lockfile holds ${version}`,
    node,
    {
      "infra/package.json": json({
        dependencies: { "@pulumi/kubernetes": version === "3.30.0" ? "^3.0.0" : "^«3.0.0→3.21.2»" },
      }),
      "infra/package-lock.json": json({ packages: { "node_modules/@pulumi/kubernetes": { version } } }),
    },
  ]),
  [
    "npm: the workspace's root declares and overrides it",
    node,
    {
      "package.json": json({
        workspaces: ["./*"],
        dependencies: { "@pulumi/kubernetes": "«3.1.0→3.21.2»" },
        overrides: { "@pulumi/kubernetes": "«3.1.0→3.21.2»" },
      }),
      "infra/package.json": "{}",
    },
  ],
  [
    "npm: a package above that is no workspace is not touched",
    node,
    {
      "package.json": json({ overrides: { "@pulumi/kubernetes": "3.1.0" } }),
      "infra/package.json": json({ dependencies: { "@pulumi/kubernetes": "«3.1.0→3.21.2»" } }),
    },
  ],
  [
    "npm: of a section or a key that is there twice, the last",
    node,
    {
      "infra/package.json":
        '{ "dependencies": {},\n"dependencies": { "@pulumi/kubernetes": "3.0.0", "@pulumi/kubernetes": "^«3.1.0→3.21.2»" } }',
    },
  ],
  [
    "npm: fills an empty section",
    typescript,
    { "infra/package.json": '{\n  "dependencies": {«→\n    "typescript": "^5.0.2"\n  »}\n}\n' },
  ],
  [
    "npm: adds in order",
    typescript,
    {
      "infra/package.json":
        '{\n  "dependencies": {\n    "a": "^1.0.0",\n    «→"typescript": "^5.0.2",\n    »"z": "1.0.0"\n  }\n}\n',
    },
  ],
  [
    "npm: adds a pin among pins",
    typescript,
    {
      "infra/package.json":
        '{\n    "dependencies": {\n        "a": "1.0.0"«→,\n        "typescript": "5.0.2"»\n    }\n}',
    },
  ],
  [
    "npm: adds the section",
    typescript,
    { "infra/package.json": '{\n  "name": "a"«→,\n  "dependencies": {\n    "typescript": "^5.0.2"\n  }»\n}\n' },
  ],
  [
    "pnpm: a named catalog, whose new range needs quotes",
    node,
    {
      "pnpm-workspace.yaml":
        "packages: [infra]\ncatalogs:\n  k8s:\n    '@pulumi/kubernetes': «latest→\">=3.21.2\"» # why\n",
      "infra/package.json": json({ dependencies: { "@pulumi/kubernetes": "catalog:k8s" } }),
    },
  ],
  [
    "Yarn: only the resolution is in the way",
    node,
    {
      "infra/yarn.lock": "",
      "infra/package.json": json({
        dependencies: { "@pulumi/kubernetes": "^3.0.0" },
        resolutions: { "**/@pulumi/kubernetes": "«3.1.0→3.21.2»" },
      }),
    },
  ],
  [
    "Yarn: a forced floor moves a range whose lock would stay behind",
    { ...node, forced: true },
    {
      "infra/yarn.lock": '"@pulumi/kubernetes@^3.0.0":\n  version "3.1.0"\n',
      "infra/package.json": json({ dependencies: { "@pulumi/kubernetes": "^«3.0.0→3.21.2»" } }),
    },
  ],
  [
    "Bun: its lockfile holds a good version",
    node,
    {
      "infra/bun.lock": '{\n  "packages": {\n    "@pulumi/kubernetes": ["@pulumi/kubernetes@3.30.0", ""],\n  }\n}\n',
      "infra/package.json": json({ dependencies: { "@pulumi/kubernetes": "^3.0.0" } }),
    },
  ],
  [
    "pip: extras, a marker and a comment",
    python,
    { "infra/requirements.txt": "Pulumi_Kubernetes[x] == «3.7.0→3.21.3» ; python_version >= '3.7'  # ==3.7.0\n" },
  ],
  [
    "pip: no range",
    python,
    {
      "infra/requirements.txt":
        "# pulumi-kubernetes==1\npulumi-kubernetes«→>=3.21.3» # any\npulumi-kubernetes-cert-manager\n",
    },
  ],
  ["pip: a continued line", python, { "infra/requirements.txt": "pulumi-kubernetes \\\n  >=«3.0.0→3.21.3»,<4.0.0\n" }],
  [
    "pip: includes in a circle, and only the constraint is in the way",
    python,
    {
      "infra/requirements.txt": "--requirement=../shared/base.txt\n",
      "shared/base.txt": "-r ../infra/requirements.txt\n-c pins.txt\npulumi-kubernetes>=3\n",
      "shared/pins.txt": "pulumi-kubernetes==«3.7.0→3.21.3»\n",
    },
  ],
  ["pip: a file above the project", protobuf, { "requirements.txt": "pulumi==3.24.1\n«→protobuf<3.21\n»" }],
  [
    "pip: beside an application's own Poetry project",
    python,
    {
      "infra/requirements.txt": "pulumi-kubernetes==«3.7.0→3.21.3»\n",
      "infra/pyproject.toml": '[tool.poetry.dependencies]\nflask = "^3"\n',
      "infra/poetry.lock": "",
    },
  ],
  [
    "pip: an indented pyproject.toml",
    python,
    { "infra/pyproject.toml": '[project]\n  dependencies = ["pulumi-kubernetes==«3.7.0→3.21.3»"]\n' },
  ],
  ["pip: no final line end", protobuf, { "infra/requirements.txt": "six\npulumi==3.24.1«→\nprotobuf<3.21»" }],
  [
    "pip: a forced pin in the way",
    { ...python, forced: true },
    { "infra/requirements.txt": "pulumi-kubernetes==«3.7.0→3.21.3»\n" },
  ],
  [
    "pip: a forced range with room",
    { ...python, forced: true },
    { "infra/requirements.txt": "pulumi-kubernetes>=3,<4\n" },
  ],
  ["pip: a forced package that is not declared", { ...python, forced: true }, { "infra/requirements.txt": "pulumi\n" }],
  [
    "pip: an exact version",
    want("pypi", "pulumi", { exactly: "3.91.1" }),
    { "infra/requirements.txt": "pulumi«>=3,<4→==3.91.1»\n" },
  ],
  [
    "uv: a dependency group",
    python,
    {
      "infra/uv.lock": "",
      "infra/pyproject.toml":
        '[project]\ndescription = """\n[x]\npulumi-kubernetes==1"""\n[dependency-groups]\ninfra = [{ include-group = \'a\' }, \'pulumi-kubernetes~=«3.7.0→3.21.3»\']\n',
    },
  ],
  [
    "uv: adds below a comment",
    protobuf,
    {
      "infra/uv.lock": "",
      "infra/pyproject.toml":
        '[project]\ndependencies = [\n    "pulumi==3.24.1", # core ]\n«→    "protobuf<3.21",\n»]\n',
    },
  ],
  [
    "uv: adds on one line",
    protobuf,
    { "infra/uv.lock": "", "infra/pyproject.toml": "[project]\ndependencies = ['pulumi'«→, 'protobuf<3.21'»]\n" },
  ],
  [
    "Poetry: PEP 621 with parentheses",
    python,
    {
      "infra/poetry.lock": "",
      "infra/pyproject.toml": '[project]\ndependencies = ["pulumi-kubernetes (>=«3.7.0→3.21.3»,<4.0.0)"]\n',
    },
  ],
  [
    "Poetry: an inline table in a group",
    python,
    {
      "infra/pyproject.toml":
        '[tool.poetry.group.k8s.dependencies]\n"pulumi_kubernetes" = { extras = ["a"], version = "^«3.7→3.21.3»" }\n',
    },
  ],
  [
    "Poetry: adds after a value of several lines",
    protobuf,
    {
      "infra/pyproject.toml":
        '[tool.poetry.dependencies]\npython = "^3.9"\nfoo = [\n  { version = "1", python = "<3.10" },\n]\n«→protobuf = "<3.21"\n»\n[build-system]\nrequires = []\n',
    },
  ],
  [
    "Go: a block",
    go,
    {
      "go.mod": `module a\n\nrequire (\n\t// ${GO_SDK} v3.0.0\n\t${GO_SDK} v«3.1.0→3.25.0» // v3.1.0\n)\n\nexclude ${GO_SDK} v3.0.1\n`,
    },
  ],
  [
    "Go: a replacement by another release",
    go,
    { "infra/go.mod": `module a\nrequire ${GO_SDK} v3.30.0\nreplace ${GO_SDK} => ${GO_SDK} v«3.1.0→3.25.0»\n` },
  ],
  [
    "Go: adds",
    go,
    { "infra/go.mod": `module a\nrequire (\n\ta.example/a v1.0.0\n«→\t${GO_SDK} v3.25.0\n»\tz.example/z v1.0.0\n)\n` },
  ],
  [
    "NuGet: an attribute",
    nuget,
    {
      "infra/a.csproj":
        '<Project>\n<!-- <PackageReference Include="Pulumi.Kubernetes" Version="1" /> -->\n<PackageReference Version=\'«4.0.0→4.11.0»\' Include="pulumi.kubernetes" /></Project>',
    },
  ],
  [
    "NuGet: an element, through a property above",
    nuget,
    {
      "infra/a.fsproj":
        '<Project><ItemGroup><PackageReference Include="Pulumi.Kubernetes"><Version>$(K8s)</Version></PackageReference></ItemGroup></Project>',
      "Directory.Build.props": "<Project><PropertyGroup><K8s> [«4.0→4.11.0»,5.0) </K8s></PropertyGroup></Project>",
    },
  ],
  [
    "NuGet: any case, and space inside the quotes",
    nuget,
    {
      "infra/a.csproj":
        '<Project><packagereference Include="Pulumi.Kubernetes " VERSION=" «4.0.0→4.11.0» " /></Project>',
    },
  ],
  [
    "NuGet: central versions",
    nuget,
    {
      "infra/a.vbproj": '<Project><ItemGroup><PackageReference Include="Pulumi.Kubernetes" /></ItemGroup></Project>',
      "Directory.Packages.props":
        '<Project><ItemGroup><PackageVersion Include="Pulumi.Kubernetes" Version="«4.0.0→4.11.0»" /></ItemGroup></Project>',
    },
  ],
  [
    "NuGet: adds to both files",
    nuget,
    {
      "infra/a.csproj":
        '<Project>\n  <PropertyGroup />«→\n  <ItemGroup>\n    <PackageReference Include="Pulumi.Kubernetes" />\n  </ItemGroup>»\n</Project>\n',
      "Directory.Packages.props":
        '<Project>\n<PropertyGroup><ManagePackageVersionsCentrally>true</ManagePackageVersionsCentrally></PropertyGroup>\n<ItemGroup>\n\t<PackageVersion Include="Pulumi" Version="3.0.0" /> <!-- core -->«→\n\t<PackageVersion Include="Pulumi.Kubernetes" Version="4.11.0" />»\n</ItemGroup></Project>',
    },
  ],
  [
    "Maven: in place",
    maven,
    { "infra/pom.xml": `<?xml version="1.0"?>\n<project>${dependency("<version>«4.0.0→4.11.0»</version>")}</project>` },
  ],
  [
    "Maven: managed by the parent, with a property that the child overrides",
    maven,
    {
      "pom.xml": `<project><artifactId>top</artifactId><properties><k8s.version>3.0.0</k8s.version></properties><dependencyManagement>${dependency("<version>${k8s.version}</version>")}</dependencyManagement></project>`,
      "infra/pom.xml": `<project><parent><artifactId>top</artifactId></parent><properties><k8s.version>«4.0.0→4.11.0»</k8s.version></properties>${dependency()}</project>`,
    },
  ],
  [
    "Maven: managed by a BOM",
    maven,
    { "infra/pom.xml": `<project>${dependency("«→\n    <version>4.11.0</version>»")}</project>` },
  ],
  [
    "Maven: adds",
    want("maven", "com.pulumi:pulumi", { atLeast: "1.0.0" }),
    {
      "infra/pom.xml": `<project>\n${dependency().replace("</dependency>", "</dependency>«→\n  <dependency>\n    <groupId>com.pulumi</groupId>\n    <artifactId>pulumi</artifactId>\n    <version>1.0.0</version>\n  </dependency>»")}</project>`,
    },
  ],
  [
    "Gradle: Groovy, in one of the subprojects",
    maven,
    {
      "infra/settings.gradle": "include 'app', ':cloud'\n",
      "infra/app/build.gradle": "group 'com.pulumi.example'\n",
      "infra/cloud/build.gradle":
        "maven { url 'https://repo.example' }\n// 'com.pulumi:kubernetes:1.0.0'\nimplementation 'com.pulumi:kubernetes:«4.0.0→4.11.0»'\n",
    },
  ],
  [
    "Gradle: named arguments",
    maven,
    {
      "infra/build.gradle":
        "ext { k8s = '«4.0.0→4.11.0»' }\nimplementation group: 'com.pulumi', name: 'kubernetes', version: k8s\n",
    },
  ],
  [
    "Gradle: aligned in columns",
    maven,
    {
      "infra/build.gradle":
        "ext {\n  k8s      = '«4.0.0→4.11.0»'\n}\nimplementation group:  'com.pulumi', name:  'kubernetes', version:  k8s\n",
    },
  ],
  [
    "Gradle: Kotlin, with a property",
    maven,
    {
      "infra/build.gradle.kts": 'val k8s: String by project\nimplementation("com.pulumi:kubernetes:$k8s")\n',
      "gradle.properties": "k8s = «4.0.0→4.11.0»\n",
    },
  ],
  [
    "Gradle: the version catalog",
    maven,
    {
      "infra/build.gradle.kts": "implementation(libs.pulumi.k8s)\n",
      "gradle/libs.versions.toml":
        '[versions]\nk8s = "«4.0.0→4.11.0»"\n[libraries]\npulumi-k8s = { module = "com.pulumi:kubernetes", version.ref = "k8s" }\nunused = "com.pulumi:kubernetes:3.0.0"\n',
    },
  ],
  [
    "Gradle: adds",
    maven,
    {
      "infra/build.gradle":
        "dependencies {\n«→  implementation 'com.pulumi:kubernetes:4.11.0'\n»  implementation 'a:b:1'\n}\n",
    },
  ],
  [
    "YAML: a plugin's pin",
    want("plugin", "kubernetes", { atLeast: "4.11.0" }),
    { "infra/Pulumi.yaml": "name: a\nruntime: yaml\npackages:\n  kubernetes: kubernetes@«4.0.0→4.11.0»\n" },
  ],
];

const side = (text: string, group: "$1" | "$2") => text.replace(/«([^→]*)→([^»]*)»/g, group);
const mapTexts = (files: Record<string, string>, change: (text: string) => string) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text)]));

function projectWith({ ecosystem }: DependencyIntent, files: Record<string, string>) {
  return workspaceAt(folderWith({ "infra/Pulumi.yaml": pulumiYaml(RUNTIMES[ecosystem]), ...files }), "infra");
}

describe.each([
  ["plain", (text: string) => text],
  ["with a BOM and CRLF", (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
])("%s", (_style, saved) => {
  test.each(CASES)("%s", async (_name, intent, files) => {
    const workspace = projectWith(
      intent,
      mapTexts(files, (text) => saved(side(text, "$1"))),
    );
    const expected = Object.entries(files).flatMap(([path, text]) =>
      text.includes("«") ? { path, text: saved(side(text, "$2")) } : [],
    );
    const result = await editDependencies(workspace, [intent], { online: false });
    expect(result).toEqual({ ok: true, value: expected });
    const again = { ...workspace, files: withFiles(expected, workspace.files) };
    expect(await editDependencies(again, [intent], { online: false })).toEqual({ ok: true, value: [] });
  });
});

test.each<[string, DependencyIntent, Record<string, string>]>([
  ["the project has no file that lists its dependencies", python, {}],
  ["infra/package.json is not valid JSON", node, { "infra/package.json": '{ "dependencies": {}, }' }],
  ["infra/requirements.txt is saved as UTF-16", python, { "infra/requirements.txt": [..."pulumi\n"].join("\0") }],
  [
    "infra/base.txt is saved as UTF-16",
    python,
    { "infra/requirements.txt": "-r base.txt\n", "infra/base.txt": [..."pulumi-kubernetes==3.7.0\n"].join("\0") },
  ],
  [
    "infra/pyproject.toml is not valid TOML at line 2",
    python,
    { "infra/pyproject.toml": '[project]\nname = "shop\ndependencies = ["pulumi-kubernetes==3.7.0"]\n' },
  ],
  [
    "after the edit, infra/pyproject.toml is not valid TOML",
    protobuf,
    { "infra/pyproject.toml": "[tool.poetry.dependencies]\nsix = '1'\nprotobuf.optional = true\n" },
  ],
  ["has a merge conflict", python, { "infra/requirements.txt": "<<<<<<< HEAD\npulumi\n" }],
  [
    "does not ask for `@pulumi/kubernetes` by a version",
    node,
    { "infra/package.json": json({ dependencies: { "@pulumi/kubernetes": "file:../sdk" } }) },
  ],
  [
    "does not ask for `pulumi-kubernetes` by a version",
    python,
    { "infra/requirements.txt": "pulumi-kubernetes @ file:///sdk\n" },
  ],
  [
    "from a source",
    python,
    {
      "infra/pyproject.toml":
        '[project]\ndependencies = ["pulumi-kubernetes"]\n[tool.uv.sources]\npulumi-kubernetes = { path = "sdk" }\n',
    },
  ],
  [
    "pins hashes, and for `pulumi-kubernetes==3.21.3` nothing was downloaded",
    python,
    { "infra/requirements.txt": "pulumi-kubernetes==3.7.0 \\\n  --hash=sha256:ab\n" },
  ],
  ["with other code", go, { "infra/go.mod": `require ${GO_SDK} v3.1.0\nreplace ${GO_SDK} => ../sdk\n` }],
  [
    "so the imports must change too",
    want("go", GO_SDK, { atLeast: "4.0.0" }),
    { "infra/go.mod": `require ${GO_SDK} v3.1.0\n` },
  ],
  [
    "before 3.1.0 is not known",
    want("go", GO_SDK, { below: "3.1.0" }),
    { "infra/go.mod": `require ${GO_SDK} v3.1.0\n` },
  ],
  [
    "`V` is set in several places",
    nuget,
    {
      "infra/a.csproj":
        '<Project><PropertyGroup><V>4.0.0</V><V Condition="a > b">4.1.0</V></PropertyGroup><PackageReference Include="Pulumi.Kubernetes" Version="$(V)" /></Project>',
    },
  ],
  ["is not a package's name", { ...python, name: "--index-url=x" }, { "infra/requirements.txt": "" }],
  ["is not a version", { ...python, version: { atLeast: "1\nsix" } }, { "infra/requirements.txt": "" }],
])("declines: %s", async (reason, intent, files) => {
  const result = await editDependencies(projectWith(intent, files), [intent], { online: false });
  expect(result).toEqual({ ok: false, reason: expect.stringContaining(reason) });
});

test("a registry that cannot be asked leaves the floor", async () => {
  const workspace = projectWith(node, {
    "infra/package.json": json({ dependencies: { "@pulumi/kubernetes": "3.1.0" } }),
  });
  const result = await editDependencies(workspace, [node], { online: true });
  expect(result).toMatchObject({ value: [{ text: json({ dependencies: { "@pulumi/kubernetes": "3.21.2" } }) }] });
});

describe("whatever the layout, a real parser sees the one change", () => {
  const names = fc.uniqueArray(fc.stringMatching(/^[a-z]{1,6}$/), { maxLength: 5 });
  const lineEnd = fc.constantFrom("\n", "\r\n");
  const editor = (intent: DependencyIntent, path: string, more = {}) => {
    const workspace = projectWith(intent, { [path]: "", ...more });
    return async (text: string) => {
      const result = await editDependencies(
        { ...workspace, files: withFiles([{ path, text }], workspace.files) },
        [intent],
        { online: false },
      );
      if (!result.ok) throw new Error(result.reason);
      return result.value[0]?.text ?? "";
    };
  };

  test("package.json", async () => {
    const edit = editor(typescript, "infra/package.json");
    const layouts = fc.constantFrom<string | number>(0, 2, 4, "\t");
    const property = fc.asyncProperty(
      names,
      fc.string(),
      layouts,
      lineEnd,
      fc.boolean(),
      async (others, description, indent, end, has) => {
        const dependencies = Object.fromEntries(
          [...others, ...(has ? ["typescript"] : [])].map((name) => [name, "^1.0.0"]),
        );
        const edited = await edit(JSON.stringify({ description, dependencies }, null, indent).replaceAll("\n", end));
        expect(JSON.parse(edited)).toEqual({ description, dependencies: { ...dependencies, typescript: "^5.0.2" } });
        expect(edited.replaceAll(end, "")).not.toMatch(/[\r\n]/);
      },
    );
    await fc.assert(property, { seed: 2, numRuns: 200 });
  });

  test("pyproject.toml", async () => {
    const edit = editor(protobuf, "infra/pyproject.toml", { "infra/uv.lock": "" });
    const gaps = fc.constantFrom("", " ", "\n  ", ' # "a", ]\n\t');
    const property = fc.asyncProperty(
      names,
      fc.string(),
      gaps,
      gaps,
      lineEnd,
      fc.boolean(),
      async (others, description, gap, last, end, comma) => {
        const items =
          others.map((name) => `${gap}"${name}[a,b]>=1; os_name == 'nt'"`).join(",") +
          (comma && others.length > 0 ? "," : "");
        const text =
          `[project]\ndescription = ${JSON.stringify(description)}\ndependencies = [${items}${last}]\n[[a]]\ndependencies = []\n`.replaceAll(
            "\n",
            end,
          );
        const expected = parseToml(text) as { project: { dependencies: string[] } };
        expected.project.dependencies.push("protobuf<3.21");
        expect(parseToml(await edit(text))).toEqual(expected);
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 200 });
  });

  test("requirements.txt", async () => {
    const edit = editor(python, "infra/requirements.txt");
    const lines = fc.array(
      fc.oneof(
        fc.string().map((text) => `# ${text}`),
        fc.constantFrom("", "six", "--pre", "a==1 \\\n ; os_name == 'nt'"),
      ),
    );
    const property = fc.asyncProperty(lines, lines, lineEnd, async (above, below, end) => {
      const text = (version: string) =>
        [...above, `pulumi_kubernetes==${version}`, ...below].join("\n").replaceAll("\n", end);
      expect(await edit(text("3.7.0"))).toBe(text("3.21.3"));
    });
    await fc.assert(property, { seed: 4, numRuns: 200 });
  });
});
