import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { describe, expect, test, vi } from "vitest";
import { DEFAULT_CONFIG } from "../../src/model/config.ts";
import { unknown } from "../../src/model/fact.ts";
import { preview } from "../../src/pipeline/preview.ts";
import { RULES } from "../../src/rules/catalog.generated.ts";
import { git } from "../support/folders.ts";
import { NOTHING_LEFT, pythonProject, withProject } from "../support/project.ts";

const JSON_REPORT = ["--format", "json"];
const PROTOBUF_CLASH = {
  files: { ...pythonProject("import pulumi\n"), "requirements.txt": "pulumi==3.24.1\n" },
  setup: "use_python .venv pulumi==3.24.1",
};

/** A misspelt key, whose patch edits the stack file. `first` runs before the program reads it. */
const misspeltKey = (first = "") => ({
  files: pythonProject(`import os, time, pulumi\n${first}\npulumi.Config().require("region")\n`),
  setup: "use_python .venv pulumi\npulumi config set regoin eu",
});
const countRuns =
  'with open(os.environ["OUTSIDE"] + "/runs", "a") as tally: tally.write("x")\nrun = os.path.getsize(os.environ["OUTSIDE"] + "/runs")';
const runsIn = (folder) => readFileSync(join(folder, "runs"), "utf8").length;

test("a source patch costs two more previews, and a clean preview none", () =>
  withProject(misspeltKey(countRuns), async ({ cli, folder, leftovers, root }) => {
    const { code, report } = await cli(["preview", ...JSON_REPORT]);
    expect([code, report.conclusion, report.patch.verification, runsIn(folder)]).toEqual([1, "failure", "passes", 3]);
    expect(leftovers()).toEqual(NOTHING_LEFT);

    const unverified = await cli(["preview", "--no-verify", ...JSON_REPORT]);
    expect([unverified.report.patch.verification, unverified.report.patch.id, runsIn(folder)]).toEqual([
      "not-run",
      report.patch.id,
      4,
    ]);

    git(root, ["apply", "-"], report.patch.diff);
    expect([(await cli(["preview"])).code, runsIn(folder)]).toEqual([0, 5]);
  }));

test("the protobuf clash and the status error behind it get one patch that goes green", () => {
  const crd = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: stacks.stacked.example.com }
spec:
  group: stacked.example.com
  scope: Namespaced
  names: { kind: Stack, plural: stacks }
  versions: [{ name: v1, served: true, storage: true, schema: { openAPIV3Schema: { type: object } } }]
status:
  storedVersions: []
`;
  const files = {
    ...pythonProject('import pulumi_kubernetes as k8s\n\nk8s.yaml.ConfigFile("crds", file="crd.yaml")\n'),
    "crd.yaml": crd,
    "requirements.txt": "pulumi==3.25.0\npulumi-kubernetes==3.21.1\nsetuptools<80\n",
  };
  return withProject(
    { files, setup: "use_python .venv pulumi==3.25.0 pulumi-kubernetes==3.21.1 'setuptools<80'" },
    async ({ cli, sh }) => {
      const { code, report, stderr } = await cli(["fix", ...JSON_REPORT]);
      expect(report.findings.map((finding) => finding.rule)).toEqual([
        "drift/sdk-too-old",
        "kubernetes/crd-status-field",
      ]);
      expect(report.patch, stderr).toMatchObject({ verification: "passes", fixes: [0, 1] });
      expect(code).toBe(0);
      await sh(report.patch.commands.join("\n"));
      expect((await cli(["preview"])).code).toBe(0);
    },
  );
});

test("a patch that fixes one error and meets another gets further, and says what is next", () => {
  const project = misspeltKey();
  project.files["__main__.py"] += 'raise ValueError("no such zone")\n';
  return withProject(project, async ({ cli, root }) => {
    const { code, report, stderr } = await cli(["fix", ...JSON_REPORT]);
    expect(report.patch).toMatchObject({ verification: "progresses", detail: expect.stringContaining("no such zone") });
    expect([code, git(root, ["status", "--porcelain"])]).toEqual([1, ""]);
    expect(stderr).toContain("Nothing was written");
  });
});

describe("a wrong patch", () => {
  const rename = (to) => ({
    title: `Rename it to ${to}.`,
    safety: "safe",
    intents: [{ kind: "rename-yaml-key", file: "Pulumi.dev.yaml", path: ["config", "shop:regoin"], to }],
  });
  const breakIt = {
    title: "Break the program.",
    safety: "safe",
    intents: [{ kind: "replace-lines", file: "__main__.py", line: 2, count: 0, lines: ["raise OSError('new')"] }],
  };
  const withRemedies = (id, change) =>
    RULES.map((rule) => {
      const altered = (found) => found && { ...found, remedies: change(found.remedies) };
      if (rule.id !== id) return rule;
      return {
        ...rule,
        explain: (...args) => altered(rule.explain?.(...args)),
        inspect: (evidence) => rule.inspect?.(evidence).map(altered) ?? [],
      };
    });
  const previewWith = (rules, { root, env }) =>
    preview({
      cwd: root,
      env,
      rules,
      args: [],
      failOn: "error",
      config: DEFAULT_CONFIG,
      job: unknown("none"),
      verify: true,
      output: new PassThrough().resume(),
      progress() {},
    });

  test("is rejected and never shown, and the next remedy is tried", () =>
    withProject(misspeltKey(), async (project) => {
      const alone = await previewWith(
        withRemedies("stack/config-missing", () => [rename("shop:zone"), breakIt]),
        project,
      );
      expect([alone.patch, alone.findings[0].rule]).toEqual([null, "stack/config-missing"]);
      expect(JSON.stringify(alone)).not.toMatch(/shop:zone|Break the program/);

      const second = await previewWith(
        withRemedies("stack/config-missing", () => [rename("shop:zone"), rename("shop:region")]),
        project,
      );
      expect(second.patch).toMatchObject({ verification: "passes", titles: ["Rename it to shop:region."] });
      expect(JSON.stringify(second)).not.toContain("shop:zone");
    }));

  test("that hides the pair and leaves the delete is rejected", () => {
    const program = (name) =>
      `name: shop\nruntime: yaml\nresources:\n  ${name}:\n    type: kubernetes:core/v1:ConfigMap\n    properties:\n      metadata:\n        name: refuted-pair\n`;
    const setup = "pulumi up --yes --skip-preview\nsed -i 's/  old:/  new:/' Pulumi.yaml";
    const otherObject = {
      title: "Use another name.",
      safety: "safe",
      intents: [
        {
          kind: "set-yaml",
          file: "Pulumi.yaml",
          path: ["resources", "new", "properties", "metadata", "name"],
          value: "another",
        },
      ],
    };
    return withProject({ files: { "Pulumi.yaml": program("old") }, setup }, async (project) => {
      const report = await previewWith(
        withRemedies("kubernetes/object-renamed", (real) => [otherObject, ...real]),
        project,
      );
      expect(report.patch).toMatchObject({ verification: "passes", diff: expect.stringContaining("aliases") });
      expect(report.patch.diff).not.toContain("another");
    });
  });
});

test("a failure that comes and goes is inconclusive, and still fails the check", () =>
  withProject(misspeltKey(`${countRuns}\nif run > 1: pulumi.Config.require = lambda *_: "eu"`), async ({ cli }) => {
    const { code, report } = await cli(["preview", ...JSON_REPORT]);
    expect([code, report.findings[0].rule, report.patch.verification]).toEqual([
      1,
      "stack/config-missing",
      "inconclusive",
    ]);
  }));

test("when a reinstall alone fixes it, no version is changed", () => {
  const files = {
    ...pythonProject("import pulumi\n"),
    "requirements.txt": "pulumi==3.24.1\n./vendored\n",
    "vendored/pyproject.toml": '[project]\nname = "vendored"\nversion = "1"\ndependencies = ["protobuf<3.21"]\n',
  };
  return withProject({ ...PROTOBUF_CLASH, files }, async ({ cli }) => {
    const { report } = await cli(["preview", ...JSON_REPORT]);
    expect(report.patch).toBeNull();
    expect(report.findings[0].steps).toEqual([
      { text: expect.stringContaining("a reinstall alone"), code: expect.stringContaining("pip install") },
    ]);
  });
});

describe("costs only the label:", () => {
  const expectLabelOnly = ({ code, report }, rule, why) => {
    expect([code, report.findings[0].rule]).toEqual([1, rule]);
    expect(report.patch).toMatchObject({ verification: "not-run", detail: expect.stringMatching(why) });
  };

  test("a failed install", () =>
    withProject(PROTOBUF_CLASH, async ({ cli, leftovers }) => {
      expectLabelOnly(
        await cli(["preview", ...JSON_REPORT], { env: { PIP_NO_INDEX: "1" } }),
        "drift/sdk-too-old",
        /install failed/,
      );
      expect(leftovers()).toEqual(NOTHING_LEFT);
    }));

  test("a full disk", () =>
    withProject(misspeltKey(), async ({ cli }) => {
      const launcher = [
        "unshare",
        "--map-root-user",
        "--mount",
        "sh",
        "-c",
        'mount -t tmpfs -o size=4m tmpfs "$TMPDIR" && exec "$@"',
        "sh",
      ];
      expectLabelOnly(await cli(["preview", ...JSON_REPORT], { launcher }), "stack/config-missing", /disk is too full/);
    }));

  const hangsInTheCopy = misspeltKey(`${countRuns}\nif run > 1: time.sleep(600)`);

  test("the time budget", () =>
    withProject(hangsInTheCopy, async ({ cli, leftovers }) => {
      expectLabelOnly(
        await cli(["preview", "--verify-timeout", "10s", ...JSON_REPORT]),
        "stack/config-missing",
        /out of time/,
      );
      expect(leftovers()).toEqual(NOTHING_LEFT);
    }));

  test.each(["SIGINT", "SIGHUP"])("%s during verification", (signal) =>
    withProject(hangsInTheCopy, async ({ start, folder, leftovers }) => {
      const { child, done } = start(["preview", ...JSON_REPORT]);
      await vi.waitFor(() => expect(runsIn(folder)).toBe(2), { timeout: 300_000, interval: 200 });
      child.kill(signal);
      expectLabelOnly(await done, "stack/config-missing", /interrupted/);
      expect(leftovers()).toEqual(NOTHING_LEFT);
    }),
  );
});

describe("fix", () => {
  test("writes the verified patch, says what to run, and then has nothing to do", () =>
    withProject(misspeltKey(), async ({ cli, root }) => {
      const first = await cli(["fix"]);
      expect([first.code, git(root, ["status", "--porcelain"])]).toEqual([0, " M Pulumi.dev.yaml\n"]);
      expect(first.stderr).toMatch(/Wrote Pulumi.dev.yaml[\s\S]*git diff/);
      const second = await cli(["fix"]);
      expect([second.code, second.stderr]).toEqual([0, expect.stringContaining("nothing is wrong")]);
    }));

  test("refuses when the file changed while the patch was being verified", () =>
    withProject(
      misspeltKey(
        `${countRuns}\nif run == 3: open(os.environ["OUTSIDE"] + "/shop/Pulumi.dev.yaml", "a").write("# mine\\n")`,
      ),
      async ({ cli, root }) => {
        const { code, stderr } = await cli(["fix"]);
        expect([code, stderr]).toEqual([1, expect.stringContaining("has changed since")]);
        expect(readFileSync(join(root, "Pulumi.dev.yaml"), "utf8")).toMatch(/regoin: eu\n# mine\n$/);
      },
    ));
});

test.each([
  [
    "Python",
    "__main__.py",
    "use_python .venv",
    pythonProject(`import pathlib
import pulumi_kubernetes as k8s

first, second = pathlib.Path("names").read_text().split()
k8s.core.v1.ConfigMap(first, metadata={"name": "computed-py-a"})
k8s.core.v1.ConfigMap(second, metadata={"name": "computed-py-b"})
`),
  ],
  [
    "TypeScript",
    "index.ts",
    "use_node",
    {
      "Pulumi.yaml": "name: shop\nruntime: nodejs\n",
      "index.ts": `import * as fs from "fs";
import * as k8s from "@pulumi/kubernetes";

const [first, second] = fs.readFileSync("names", "utf8").trim().split(" ");
new k8s.core.v1.ConfigMap(first, { metadata: { name: "computed-ts-a" } });
new k8s.core.v1.ConfigMap(second, { metadata: { name: "computed-ts-b" } });
`,
    },
  ],
])(
  "a resource whose name is computed at run time is found by Pulumi's source position: %s",
  (_, path, install, files) => {
    const setup = `${install}\necho api old > names\npulumi up --yes --skip-preview\necho api new > names`;
    return withProject({ files, setup }, async ({ cli, sh }) => {
      const uids = () => sh("kubectl get configmaps -o custom-columns=:.metadata.name,:.metadata.uid | grep computed-");
      const before = await uids();
      const { report, stderr } = await cli(["fix", ...JSON_REPORT]);
      expect(report.patch?.verification, stderr + JSON.stringify(report.findings)).toBe("passes");
      expect(report.findings[0].location).toEqual({ path, line: 6 });
      await sh("pulumi up --yes --skip-preview");
      expect(await uids()).toBe(before);
    });
  },
);
