import { expect, test, vi } from "vitest";
import { Parser } from "web-tree-sitter";
import type { Target } from "../../../src/model/intent.ts";
import type { Language } from "../../../src/model/source.ts";
import { editProgram, isLocatable, locateResource } from "../../../src/syntax/program.ts";
import { MAX_SOURCE_DEPTH, MAX_SOURCE_LENGTH } from "../../../src/syntax/read/tree.ts";
import { alias, bucket, CHART_V4, CONFIG_MAP, childOf, deleteFirst, edited, filesOf, projectIn } from "./support.ts";

const ts = (...lines: string[]) =>
  `import * as aws from "@pulumi/aws"; import * as k8s from "@pulumi/kubernetes"; import * as eks from "@pulumi/eks";\n${lines.join("\n")}\n`;

async function place(texts: Record<string, string>, target: Target, language: Language = "typescript") {
  const result = await locateResource(filesOf(texts), projectIn(language, "infra"), target);
  return result.ok ? `${result.value.path}:${result.value.line}` : result.reason;
}

const component = (name: string) =>
  `class ${name} extends Base { constructor(n) { super("my:index:${name}", n); new aws.s3.Bucket(n + "-logs", {}, { parent: this }); } }`;

test.each<[string, Target, string[], number]>([
  [
    "a literal before a template",
    bucket("a-logs"),
    ["new aws.s3.Bucket(`${a}-logs`);", 'new aws.s3.Bucket("a-logs");'],
    3,
  ],
  [
    "the template that says most",
    bucket("a-old-logs"),
    ["new aws.s3.Bucket(`${a}-logs`);", "new aws.s3.Bucket(`${a}-old-logs`);", "new aws.s3.Bucket(a);"],
    3,
  ],
  ["the only call of the type", bucket(), ['new aws.s3.BucketPolicy("logs");', "new aws.s3.Bucket(name());"], 3],
  [
    "a stack frame",
    { ...bucket(), frames: [{ path: "infra/index.ts", line: 4 }] },
    ["new aws.s3.Bucket(a);", "new aws.s3.Bucket(", "b);"],
    3,
  ],
  [
    "the constructor call of Pulumi's own position, whatever the name and the parent suggest",
    {
      ...bucket("a-logs"),
      parents: [{ type: "my:index:B" }],
      frames: [3, 2].map((line) => ({ path: "infra/index.ts", line })),
    },
    [component("B"), "function make(n) { new aws.s3.Bucket(slug(n)); }"],
    3,
  ],
  [
    "a resource at the top level, not a component's child",
    { ...bucket("a-logs"), parents: [] },
    [component("A"), "new aws.s3.Bucket(name());"],
    3,
  ],
  [
    "a parameter that hides a constant",
    bucket(),
    ['const n = "site";', "function make(n) { new aws.s3.Bucket(n); }"],
    3,
  ],
  [
    "the API version",
    { type: "kubernetes:autoscaling/v2:HorizontalPodAutoscaler", name: "a" },
    ["v1", "v2", "v2beta2"].map((v) => `new k8s.autoscaling.${v}.HorizontalPodAutoscaler("a");`),
    3,
  ],
  ["a destructured namespace", CONFIG_MAP, ["const { ConfigMap: Settings } = k8s.core.v1;", 'new Settings("app");'], 3],
  [
    "the enclosing component",
    { ...bucket("a-logs"), parents: [{ type: "my:index:B" }] },
    [component("A"), component("B")],
    3,
  ],
  [
    "a chart, not a namesake of its child",
    { ...CONFIG_MAP, parents: [CHART_V4] },
    ['new k8s.core.v1.ConfigMap("app");', 'new k8s.helm.v4.Chart("web");'],
    3,
  ],
  [
    "a resource whose parent is a chart",
    { ...CONFIG_MAP, parents: [CHART_V4] },
    ['new k8s.helm.v4.Chart("web");', 'new k8s.core.v1.ConfigMap("app", {}, { parent: chart });'],
    3,
  ],
  [
    "a component from a package",
    { ...bucket(), parents: [{ type: "eks:index:NodeGroup" }, { type: "eks:index:Cluster" }] },
    ["new aws.s3.Bucket(n);", 'new eks.Cluster("c");'],
    3,
  ],
  [
    "a ConfigGroup, through the ConfigFile that it makes",
    { ...CONFIG_MAP, parents: [{ type: "kubernetes:yaml:ConfigFile" }, { type: "kubernetes:yaml:ConfigGroup" }] },
    ['new k8s.yaml.ConfigFile("other");', 'new k8s.yaml.ConfigGroup("g");'],
    3,
  ],
  [
    "a resource prefix",
    childOf({ type: "kubernetes:helm.sh/v3:Chart", name: "p-web" }),
    ['new k8s.helm.v3.Chart("web");', 'new k8s.helm.v3.Chart("web", { resourcePrefix: "p" });'],
    3,
  ],
  [
    "a pattern that holds a path",
    { type: "kubernetes:yaml*:Config*", mentions: "infra/crds/a.yaml" },
    [
      'new k8s.yaml.ConfigFile("a", { file: "app/a.yaml" });',
      'new k8s.yaml.v2.ConfigGroup("b", { files: [`${__dirname}/crds/*.yaml`] });',
    ],
    3,
  ],
])("finds %s", async (_, target, lines, line) => {
  expect(await place({ "infra/index.ts": ts(...lines) }, target)).toBe(`infra/index.ts:${line}`);
});

test("looks in the program's directory, then in shared code, and never in tests or other projects", async () => {
  const text = ts('new aws.s3.Bucket("logs");');
  const decoys = { "other/Pulumi.yaml": "", "other/src/index.ts": text, "infra/index.test.ts": text, "lib/a.js": text };
  expect(await place({ ...decoys, "lib/a.ts": text, "infra/b.ts": text }, bucket())).toBe("infra/b.ts:2");
  expect(await place({ ...decoys, "lib/a.ts": text, "infra/b.ts": ts("new aws.s3.Bucket(n);") }, bucket())).toBe(
    "lib/a.ts:2",
  );
});

test("does not take another package's class, or the user's own, for the type", async () => {
  const text =
    'import * as gcp from "@pulumi/gcp";\nimport { Bucket } from "./parts";\nnew gcp.storage.Bucket("logs");\nnew Bucket("logs");';
  expect(await place({ "infra/index.ts": text }, bucket())).toContain("no declaration");
});

test("finds a YAML program's resource, and a chart for its child", async () => {
  const texts = {
    "infra/Pulumi.yaml":
      "resources:\n  logs:\n    type: aws:s3:Bucket\n  web:\n    type: kubernetes:helm.sh/v4:Chart\n",
  };
  expect(await place(texts, bucket(), "yaml")).toBe("infra/Pulumi.yaml:2");
  expect(await place(texts, childOf(CHART_V4), "yaml")).toBe("infra/Pulumi.yaml:4");
});

test.each([
  ["size", " ".repeat(MAX_SOURCE_LENGTH)],
  ["depth", `${"[".repeat(MAX_SOURCE_DEPTH)}${"]".repeat(MAX_SOURCE_DEPTH)};`],
])("names a file that is past the limit on %s", async (_, filler) => {
  expect(await place({ "infra/index.ts": ts('new aws.s3.Bucket("logs");', filler) }, bucket())).toContain(
    "`infra/index.ts` was not read",
  );
});

test("names a file that is saved as UTF-16", async () => {
  expect(await place({ "infra/index.ts": [...ts('new aws.s3.Bucket("logs");')].join("\0") }, bucket())).toContain(
    "`infra/index.ts` was not read, as it is not UTF-8 text",
  );
});

test("a thousand resources are located and edited with two parses", async () => {
  const names = Array.from({ length: 1000 }, (_, index) => `b${index}`);
  const files = filesOf({
    "index.ts": ts(...names.map((name) => `new aws.s3.Bucket("${name}");`)),
    "unrelated.ts": "let a;",
  });
  const project = projectIn("typescript");
  const parse = vi.spyOn(Parser.prototype, "parse");
  for (const [index, name] of names.entries())
    expect(await locateResource(files, project, bucket(name))).toEqual({
      ok: true,
      value: { path: "index.ts", line: index + 2 },
    });
  const result = await editProgram(files, project, ...names.map((name) => alias(bucket(name))));
  expect(result.ok && result.value[0]?.text.match(/aliases/g)).toHaveLength(1000);
  expect(parse).toHaveBeenCalledTimes(2);
  parse.mockRestore();
});

test("a position still holds after the first of two edits has added an import above it", async () => {
  const text = "import pulumi_aws as aws\naws.s3.Bucket(first())\naws.s3.Bucket(second())\n";
  const target = { ...bucket(), frames: [{ path: "__main__.py", line: 3 }] };
  const after = await edited("python", { "__main__.py": text }, alias(target), deleteFirst(target));
  expect(after["__main__.py"]).toMatch(/first\(\)\)\n.*second\(\).*aliases.*delete_before_replace/);
});

test.each([
  ["a written name beside a computed one", ['new aws.s3.Bucket("a-logs");', "new aws.s3.Bucket(a);"], true],
  ["one computed name", ["new aws.s3.Bucket(a);"], true],
  ["two computed names that both fit", ["new aws.s3.Bucket(`${a}-logs`);", "new aws.s3.Bucket(b);"], false],
])("knows whether it needs a position: %s", async (_, lines, expected) => {
  const files = filesOf({ "index.ts": ts(...lines) });
  expect(await isLocatable(files, projectIn("typescript"), bucket("a-logs"))).toBe(expected);
});
