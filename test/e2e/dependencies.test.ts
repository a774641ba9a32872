import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { splitDiff } from "../../src/edits/diff-parts.ts";
import { git, snapshot } from "../support/folders.ts";
import { NOTHING_LEFT, pythonProject, withProject } from "../support/project.ts";

/** Gets a verified patch, checks that nothing of the user's changed, and then uses the patch as its reader would. */
function proves({ files, setup, rule, changes, reinstall }, check) {
  return withProject({ files, setup }, async ({ cli, root, sh, leftovers }) => {
    await sh("! pulumi preview --non-interactive");
    const before = snapshot(root);
    const { code, report, stderr } = await cli(["preview", "--format", "json"]);
    expect([code, report.findings[0]?.rule], stderr).toEqual([1, rule]);
    expect(report.patch?.verification, JSON.stringify(report.patch)).toBe("passes");
    expect(
      splitDiff(report.patch.diff)
        .map(({ path }) => path)
        .sort(),
    ).toEqual(changes);
    expect(snapshot(root)).toEqual(before);
    expect(leftovers()).toEqual(NOTHING_LEFT);

    git(root, ["apply", "-"], report.patch.diff);
    await sh(`${reinstall}\npulumi preview --non-interactive`);
    await check({ read: (path) => readFileSync(join(root, path), "utf8"), sh });
  });
}

const CRASHING_SDK = {
  "Pulumi.yaml": "name: addons\nruntime: nodejs\n",
  "package.json": `{
  "name": "addons",
  "dependencies": {
    "@pulumi/kubernetes": "3.21.1",
    "@pulumi/pulumi": "^3.142.0"
  }
}
`,
  "index.js": `const k8s = require("@pulumi/kubernetes");

const cluster = new k8s.core.v1.ConfigMap("cluster");
const provider = new k8s.Provider("workload", { kubeconfig: cluster.id.apply(() => process.env.KUBECONFIG) });
new k8s.yaml.ConfigFile("dns", { file: "dns.yaml" }, { provider });
`,
  "dns.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: { name: dns, namespace: default }\n",
};

test.each([
  ["npm", "package-lock.json", "npm install --ignore-scripts", "npm ci --ignore-scripts"],
  [
    "pnpm",
    "pnpm-lock.yaml",
    "pnpm install --ignore-scripts --no-frozen-lockfile",
    "pnpm install --ignore-scripts --frozen-lockfile",
  ],
])(
  "%s: a caret range that is locked at the crashing SDK is raised to the first release with the fix",
  (_name, lockfile, install, reinstall) =>
    proves(
      {
        files: CRASHING_SDK,
        setup: `${install}\nsed -i 's/"3.21.1"/"^3.21.1"/' package.json\n${install}`,
        rule: "kubernetes/kubeconfig-unknown",
        changes: [lockfile, "package.json"].sort(),
        reinstall,
      },
      async ({ read, sh }) => {
        const installed = (await sh(`node -p 'require("@pulumi/kubernetes/package.json").version'`)).trim();
        // A registry may lack 3.21.2 itself.
        expect(installed).toMatch(/^v?3\.21\.[234]$/);
        expect(read("package.json")).toBe(
          CRASHING_SDK["package.json"].replace("3.21.1", `^${installed.replace("v", "")}`),
        );
      },
    ),
);

test("pip: protobuf is held back", () =>
  proves(
    {
      files: { ...pythonProject("import pulumi\n"), "requirements.txt": "# The SDK\r\npulumi==3.24.1\r\n" },
      setup: "use_python .venv pulumi==3.24.1",
      rule: "drift/sdk-too-old",
      changes: ["requirements.txt"],
      reinstall: ".venv/bin/python -m pip install -r requirements.txt",
    },
    ({ read }) => expect(read("requirements.txt")).toBe("# The SDK\r\npulumi==3.24.1\r\nprotobuf<3.21\r\n"),
  ));

// The lab's Python host is older than `toolchain: uv`, so it needs `virtualenv` and pip.
test("uv: protobuf is held back, in the lockfile too", () =>
  proves(
    {
      files: {
        ...pythonProject("import pulumi\n"),
        "pyproject.toml":
          '[project]\nname = "shop"\nversion = "1"\nrequires-python = ">=3.11"\ndependencies = ["pip", "pulumi==3.24.1"]\n',
      },
      setup: "uv sync",
      rule: "drift/sdk-too-old",
      changes: ["pyproject.toml", "uv.lock"],
      reinstall: "uv sync --locked",
    },
    ({ read }) => {
      expect(read("pyproject.toml")).toContain('dependencies = ["pip", "pulumi==3.24.1", "protobuf<3.21"]');
      expect(read("uv.lock")).toContain('name = "protobuf"\nversion = "3.20.');
    },
  ));
