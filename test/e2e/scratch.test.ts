import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openCheckout } from "../../src/evidence/checkout.ts";
import { unknown } from "../../src/model/fact.ts";
import { ScratchCopy } from "../../src/scratch/copy.ts";
import { scratchEnv } from "../../src/scratch/environment.ts";
import { withPreviewer } from "../../src/scratch/previewer.ts";
import { createRedactor } from "../../src/secrets/redact.ts";
import { snapshot } from "../support/folders.ts";
import { withProject } from "../support/project.ts";
import { folderWith, pulumiYaml } from "../support/workspace.ts";

const signal = new AbortController().signal;
const sh = (cwd, env, script) => execFileSync("bash", ["-ec", script], { cwd, env, encoding: "utf8", stdio: "pipe" });

// Pulumi describes a preview and an update in the same way, and a file backend keeps the description of an update.
test("Pulumi in the copy names no repository and no pull request, and a program can still ask git for the remote", () =>
  withProject({ files: { "Pulumi.yaml": "name: shop\nruntime: yaml\n" } }, async ({ root, temp, env }) => {
    const remote = "https://github.com/acme/shop.git";
    const event = join(folderWith({ event: '{"action":"opened","number":7}' }), "event");
    const job = { ...env, GITHUB_ACTIONS: "true", GITHUB_EVENT_NAME: "pull_request", GITHUB_EVENT_PATH: event };
    const told = (cwd, variables) => {
      const history = sh(
        cwd,
        variables,
        "pulumi up -s dev --yes --skip-preview >&2; pulumi stack history -s dev --json",
      );
      return Object.keys(JSON.parse(history)[0].environment).filter((key) => /^(?:ci|vcs)\./.test(key));
    };
    sh(root, env, `git remote add origin ${remote}`);
    expect(told(root, job)).toEqual(expect.arrayContaining(["ci.pr.number", "vcs.repo"]));

    const { value: copy } = await ScratchCopy.make({ from: root, folder: temp, exclude: [], signal });
    const inCopy = scratchEnv(openCheckout(root, job), copy);
    expect(told(copy.root, inCopy)).toEqual([]);
    expect(sh(copy.root, inCopy, "git remote get-url origin")).toBe(`${remote}\n`);
  }));

/**
 * Previews variants with a script in place of Pulumi, and gives what it printed. The lab's Python host is older than
 * `toolchain: uv`, so the script does what today's hosts do with the real package managers.
 */
async function printedInCopy(root, env, script, variants) {
  const bin = folderWith({ pulumi: `#!/bin/sh\n(${script}) >> "$(dirname "$0")/printed" 2>&1\n` });
  const none = unknown("not needed");
  const options = {
    checkout: openCheckout(root, { ...env, PATH: `${bin}:${env.PATH}` }, root),
    stack: { named: "dev", reported: "dev" },
    args: [],
    exclude: [],
    sources: { cli: none, job: none, variables: none, mayRunTools: false, change: async () => none },
    redactor: createRedactor({}),
    signal,
    progress() {},
  };
  await withPreviewer(options, async (previewer) => {
    for (const variant of variants) expect((await previewer.preview(variant)).reason).toBeUndefined();
  });
  return readFileSync(join(bin, "printed"), "utf8");
}

const PYPROJECT = `[project]
name = "shop"
version = "1"
requires-python = ">=3.9"
dependencies = ["six==1.16.0"]

[build-system]
requires = ["poetry-core"]
build-backend = "poetry.core.masonry.api"
`;
const SHOW = `-B -c 'import shop, six; print(shop.text, six.__version__)'`;

test.each([
  [
    "uv",
    "UV_PROJECT_ENVIRONMENT",
    "uv sync",
    `uv sync --inexact --quiet && "$UV_PROJECT_ENVIRONMENT/bin/python" ${SHOW}`,
  ],
  ["poetry", "POETRY_VIRTUALENVS_PATH", "poetry install", `poetry run python ${SHOW}`],
])(
  "an environment of %s outside the repository is left as it was, and the copy's code runs",
  async (toolchain, variable, install, host) => {
    const outside = folderWith();
    const env = { ...process.env, VIRTUAL_ENV: undefined, CONDA_PREFIX: undefined, [variable]: join(outside, "env") };
    const root = folderWith({
      "Pulumi.yaml": pulumiYaml("python", { toolchain }),
      "pyproject.toml": PYPROJECT,
      "src/shop/__init__.py": 'text = "original"\n',
    });
    sh(root, env, install);
    const before = [snapshot(outside), snapshot(root)];
    const patched = { files: [{ path: "src/shop/__init__.py", text: 'text = "patched"\n' }] };
    expect(await printedInCopy(root, env, host, [patched, { files: [] }])).toBe("patched 1.16.0\noriginal 1.16.0\n");
    expect([snapshot(outside), snapshot(root)]).toEqual(before);
  },
);

test("a package that a patch installed is gone again for the control", async () => {
  const root = folderWith({ "Pulumi.yaml": pulumiYaml("python", { virtualenv: "venv" }), "requirements.txt": "six\n" });
  sh(root, process.env, "python3 -m venv venv; venv/bin/pip install six==1.16.0");
  const patched = { files: [{ path: "requirements.txt", text: "six==1.15.0\n" }], install: ["six"] };
  const show = `venv/bin/python -c 'import six; print(six.__version__)'`;
  expect(await printedInCopy(root, process.env, show, [patched, { files: [], install: [] }])).toBe("1.15.0\n1.16.0\n");
});

test.each(["pnpm", "yarn"])("%s builds a local generated SDK, and runs no other script", async (tool) => {
  const json = JSON.stringify;
  const root = folderWith({
    "Pulumi.yaml": pulumiYaml("nodejs", { packagemanager: tool }),
    "package.json": json({
      name: "shop",
      dependencies: { "@pulumi/widgets": "file:sdks/widgets", other: "file:other" },
    }),
    "other/package.json": json({
      name: "other",
      version: "1.0.0",
      main: "ran.js",
      scripts: { postinstall: "touch ran.js" },
    }),
    // Laid out as `pulumi package add` does: the compiler is a dependency, and only `postinstall` runs it.
    "sdks/widgets/package.json": json({
      name: "@pulumi/widgets",
      version: "1.0.0",
      main: "bin/index.js",
      scripts: { postinstall: "tsc" },
      dependencies: { typescript: "^5" },
      pulumi: { resource: true, name: "widgets" },
    }),
    "sdks/widgets/tsconfig.json": json({
      compilerOptions: { outDir: "bin", lib: ["es5"], types: [] },
      files: ["index.ts"],
    }),
    "sdks/widgets/index.ts": 'export const text: string = "built";\n',
  });
  const show = `node -p 'require("@pulumi/widgets").text'; find . -name ran.js`;
  expect(await printedInCopy(root, process.env, show, [{ files: [], install: [] }])).toBe("built\n");
});
