import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { editDependencies } from "../../src/ecosystems/edit.ts";
import { install } from "../../src/ecosystems/install.ts";
import { readVersions } from "../../src/ecosystems/versions.ts";
import type { Attempt } from "../../src/model/fact.ts";
import type { DependencyIntent } from "../../src/model/intent.ts";
import { writeFiles } from "../support/cases.ts";
import { snapshot } from "../support/folders.ts";
import { folderWith, pulumiYaml, workspaceAt } from "../support/workspace.ts";

const ENV = { ...process.env, YARN_ENABLE_TELEMETRY: "0", YARN_ENABLE_IMMUTABLE_INSTALLS: "false" };
const signal = new AbortController().signal;

const sh = (cwd: string, script: string, env: NodeJS.ProcessEnv = ENV) =>
  execFileSync("bash", ["-ec", script], { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();
const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;
const want = (ecosystem: DependencyIntent["ecosystem"], name: string, version: DependencyIntent["version"]) =>
  ({ kind: "set-dependency", ecosystem, name, version }) as const;

function succeeded<T>(attempt: Attempt<T>): T {
  if (!attempt.ok) throw new Error(attempt.reason);
  return attempt.value;
}

function sourcesIn(root: string) {
  return Object.fromEntries(
    Object.entries(snapshot(root)).filter(([path]) => !/node_modules|venv|\.yarn\//.test(path)),
  );
}

function copyOf(original: string) {
  const folder = folderWith();
  const [root, scratch] = [join(folder, "copy"), join(folder, "scratch")];
  cpSync(original, root, { recursive: true, verbatimSymlinks: true });
  mkdirSync(scratch);
  return { root, scratch, read: (path: string) => readFileSync(join(root, path), "utf8") };
}

/** What verification does: edit, copy, install the control, apply, install. The original must not change. */
async function patch(original: string, intent: DependencyIntent, directory = ".", env: NodeJS.ProcessEnv = ENV) {
  const before = snapshot(original);
  const edited = succeeded(await editDependencies(workspaceAt(original, directory, env), [intent], { online: true }));
  const copy = copyOf(original);
  const { root, scratch } = copy;
  const sources = sourcesIn(root);
  const control = succeeded(await install(workspaceAt(root, directory, env), { scratch, changed: [], signal }));
  expect(control.lockfiles).toEqual([]);
  expect(sourcesIn(root)).toEqual(sources);

  writeFiles(root, Object.fromEntries(edited.map(({ path, text }) => [path, text])));
  const result = succeeded(
    await install(workspaceAt(root, directory, env), { scratch, changed: [intent.name], signal }),
  );
  const changed = Object.entries(sourcesIn(root)).flatMap(([path, hash]) => (hash === sources[path] ? [] : path));
  expect(changed.sort()).toEqual([...new Set([...edited.map(({ path }) => path), ...result.lockfiles])].sort());
  expect(snapshot(original)).toEqual(before);
  return { ...copy, changed, run: (script: string) => sh(join(root, directory), script, result.env) };
}

describe("Node", () => {
  // No 2.0.1 was ever released, and the newest 2.x is 2.1.3.
  const raiseMs = want("npm", "ms", { atLeast: "2.0.1" });
  const installedMs = `node -p 'require("ms/package.json").version'`;
  const scripts = { preinstall: "touch script-ran", postinstall: "touch script-ran" };
  const project = (dependencies: object, more = {}) => ({
    "Pulumi.yaml": pulumiYaml("nodejs"),
    "package.json": json({ name: "demo", version: "1.0.0", scripts, dependencies, ...more }),
  });
  const widen = (file = "package.json") => `sed -i.bak 's/"2\\.0\\.0"/"^2.0.0"/' ${file}; rm ${file}.bak`;

  test("npm locks the smallest release, keeps the caret and CRLF, and runs no script", async () => {
    const original = folderWith(project({ ms: "2.0.0" }));
    sh(original, `npm install --ignore-scripts; ${widen()}; npm install --ignore-scripts`);
    for (const path of ["package.json", "package-lock.json"]) {
      writeFiles(original, { [path]: readFileSync(join(original, path), "utf8").replaceAll("\n", "\r\n") });
    }
    const copy = await patch(original, raiseMs, ".", {
      ...ENV,
      npm_config_global: "true",
      npm_config_prefix: original,
    });
    expect(copy.changed).toEqual(["package-lock.json", "package.json"]);
    expect(copy.read("package.json")).toContain('"ms": "^2.1.0"\r\n');
    expect(copy.read("package-lock.json")).toContain('"ms": "^2.1.0"\r\n');
    expect(copy.run(`npm ci --ignore-scripts --global=false --silent; ${installedMs}`)).toBe("2.1.0");
  });

  test("npm moves the pin that a peer range forces, makes no lockfile, and leaves a linked node_modules alone", async () => {
    const shared = folderWith(project({ ajv: "6.5.5", "ajv-keywords": "3.2.0" }));
    sh(shared, "npm install --ignore-scripts");
    const original = folderWith(project({ ajv: "6.5.5", "ajv-keywords": "3.2.0" }));
    symlinkSync(join(shared, "node_modules"), join(original, "node_modules"));
    const before = snapshot(shared);
    const copy = await patch(original, want("npm", "ajv-keywords", { atLeast: "3.4.1" }));
    expect(copy.changed).toEqual(["package.json"]);
    expect(JSON.parse(copy.read("package.json")).dependencies).toEqual({ ajv: "6.9.1", "ajv-keywords": "3.4.1" });
    expect(copy.run(`node -p 'require("ajv/package.json").version'`)).toBe("6.9.1");
    expect(snapshot(shared)).toEqual(before);
  });

  test("npm's control repairs a stale workspace, and a version that does not exist is declined in a line", async () => {
    const original = folderWith({
      "package.json": json({ private: true, workspaces: ["stacks/*"] }),
      "stacks/web/Pulumi.yaml": pulumiYaml("nodejs"),
      "stacks/web/package.json": json({ name: "web", dependencies: { ms: "2.1.1" } }),
    });
    sh(
      original,
      "npm install; npm install --no-save --prefix other ms@2.0.0; cp -R other/node_modules/ms node_modules/",
    );
    const { root, scratch } = copyOf(original);
    const workspace = workspaceAt(root, "stacks/web", ENV);
    expect(sh(join(root, "stacks/web"), installedMs)).toBe("2.0.0");
    succeeded(await install(workspace, { scratch, changed: [], signal }));
    expect(sh(join(root, "stacks/web"), installedMs)).toBe("2.1.1");

    expect(await editDependencies(workspace, [want("npm", "ms", { atLeast: "2.99.0" })], { online: true })).toEqual({
      ok: false,
      reason: "the registry does not have `ms` 2.99.0 or any later 2.x",
    });
    writeFiles(root, { "stacks/web/package.json": json({ name: "web", dependencies: { ms: "2.99.0" } }) });
    const failed = await install(workspace, { scratch, changed: ["ms"], signal });
    expect(failed).toEqual({
      ok: false,
      reason: expect.stringMatching(/^`npm install` failed: .*No matching version found for ms@2.99.0.{0,200}$/),
    });
  });

  test("pnpm edits a workspace's catalog", async () => {
    const original = folderWith({
      "package.json": json({ private: true, scripts }),
      "pnpm-workspace.yaml": 'packages:\n  - infra\ncatalog:\n  ms: "2.0.0" # shared\n',
      "infra/Pulumi.yaml": pulumiYaml("nodejs"),
      "infra/package.json": json({ name: "infra", dependencies: { ms: "catalog:" } }),
    });
    const pnpm = "pnpm install --ignore-scripts --no-frozen-lockfile";
    sh(original, `${pnpm}; ${widen("pnpm-workspace.yaml")}; ${pnpm}`);
    const copy = await patch(original, raiseMs, "infra", { ...ENV, CI: "true" });
    expect(copy.changed).toEqual(["pnpm-lock.yaml", "pnpm-workspace.yaml"]);
    expect(copy.read("pnpm-workspace.yaml")).toContain('ms: "^2.1.0" # shared');
    expect(copy.run(`pnpm install --frozen-lockfile --ignore-scripts --silent; ${installedMs}`)).toBe("2.1.0");
  });

  test("Yarn classic", async () => {
    const original = folderWith(project({ ms: "2.0.0" }));
    sh(original, "yarn install --ignore-scripts");
    const copy = await patch(original, raiseMs);
    expect(copy.read("yarn.lock")).toContain('ms@2.1.0:\n  version "2.1.0"');
    expect(copy.run(installedMs)).toBe("2.1.0");
  });

  test("Yarn Berry, which a classic Yarn may not stand in for", async () => {
    const tools = folderWith();
    sh(tools, "npm install --prefix . --ignore-scripts @yarnpkg/cli-dist@4");
    const env = { ...ENV, PATH: `${join(tools, "node_modules/.bin")}:${process.env.PATH}` };
    const original = folderWith({
      ...project({ ms: "2.0.0" }),
      ".yarnrc.yml": `nodeLinker: node-modules\nnpmRegistryServer: ${sh(tools, "npm config get registry")}\n`,
    });
    sh(original, "yarn install --mode=skip-build", env);
    const copy = await patch(original, raiseMs, ".", { ...env, YARN_ENABLE_IMMUTABLE_INSTALLS: "true" });
    expect(copy.read("yarn.lock")).toContain('"ms@npm:2.1.0":\n  version: 2.1.0');
    expect(copy.run(installedMs)).toBe("2.1.0");
    expect(await install(workspaceAt(copy.root, ".", ENV), { scratch: copy.scratch, changed: ["ms"], signal })).toEqual(
      {
        ok: false,
        reason: expect.stringMatching(/^the Yarn on PATH, 1\.[\d.]+, is not the project's$/),
      },
    );
  });
});

describe("Python", () => {
  // This release needs pyasn1 0.4.6.
  const raiseModules = want("pypi", "pyasn1-modules", { atLeast: "0.2.7" });
  const installed = (python: string) =>
    `${python} -c 'from importlib.metadata import version as v; print(v("pyasn1-modules"), v("pyasn1"))'`;

  test("pip moves a constraint along, in the copied venv and not the original", async () => {
    const original = folderWith({
      "infra/Pulumi.yaml": pulumiYaml("python", { virtualenv: "../.venv" }),
      "infra/requirements.txt": "-c ../constraints.txt\npyasn1_modules==0.2.2  # certificates\n",
      "constraints.txt": "pyasn1==0.4.4\n",
    });
    sh(original, "python3 -m venv .venv; .venv/bin/python -m pip install -r infra/requirements.txt");
    const copy = await patch(original, raiseModules, "infra", { ...ENV, PIP_TARGET: original, PIP_USER: "1" });
    expect(copy.read("infra/requirements.txt")).toContain("pyasn1_modules==0.2.7  # certificates");
    expect(copy.read("constraints.txt")).toBe("pyasn1==0.4.6\n");
    expect(copy.run(installed("../.venv/bin/python"))).toBe("0.2.7 0.4.6");
  });

  test("pip writes real hashes, and a Python on PATH gets a fresh environment", async () => {
    const outside = folderWith();
    const original = folderWith({
      "Pulumi.yaml": pulumiYaml("python"),
      "requirements.in": "pyasn1-modules==0.2.2\npyasn1<0.4.5\n",
    });
    sh(original, `uv pip compile --generate-hashes requirements.in -o requirements.txt; uv venv ${outside}/venv`);
    const before = snapshot(outside);
    const copy = await patch(original, raiseModules, ".", { ...ENV, PULUMI_PYTHON_CMD: `${outside}/venv/bin/python` });
    expect(copy.read("requirements.txt")).toMatch(/\npyasn1==0\.4\.6 \\\n {4}--hash=sha256:\w{64}\n {4}# via/);
    expect(copy.read("requirements.in")).toBe("pyasn1-modules==0.2.7\npyasn1<0.5.0,>=0.4.6\n");
    expect(copy.run(installed('"$PULUMI_PYTHON_CMD"'))).toBe("0.2.7 0.4.6");
    expect(snapshot(outside)).toEqual(before);
  });

  test("pip replaces a venv that is a link out of the copy, and adds a ceiling", async () => {
    const outside = folderWith();
    sh(outside, "python3 -m venv venv");
    const original = folderWith({
      "Pulumi.yaml": pulumiYaml("python", { virtualenv: "venv" }),
      "requirements.txt": "pyasn1-modules==0.2.2",
    });
    symlinkSync(join(outside, "venv"), join(original, "venv"));
    const before = snapshot(outside);
    const copy = await patch(original, want("pypi", "pyasn1", { below: "0.4.5" }));
    expect(copy.read("requirements.txt")).toBe("pyasn1-modules==0.2.2\npyasn1<0.4.5");
    expect(copy.run(installed("venv/bin/python"))).toBe("0.2.2 0.4.4");
    expect(snapshot(outside)).toEqual(before);
  });

  test("uv raises a floor and the pin that it forces, and keeps out of UV_PROJECT_ENVIRONMENT", async () => {
    const pyproject = (range: string) =>
      `[project]\nname = "demo"\nversion = "1"\nrequires-python = ">=3.9"\ndependencies = [\n  "pyasn1-modules${range}",\n  "pyasn1==0.4.4",\n]\n`;
    const outside = folderWith();
    const env = { ...ENV, UV_PROJECT_ENVIRONMENT: join(outside, "venv") };
    const original = folderWith({
      "Pulumi.yaml": pulumiYaml("python", { toolchain: "uv" }),
      "pyproject.toml": pyproject("==0.2.2"),
    });
    sh(original, "uv lock", env);
    writeFiles(original, { "pyproject.toml": pyproject(">=0.2.2") });
    sh(original, "uv sync", env);
    const before = snapshot(outside);
    const copy = await patch(original, raiseModules, ".", env);
    expect(copy.read("pyproject.toml")).toBe(pyproject(">=0.2.7").replace("0.4.4", "0.4.6"));
    expect(copy.run(`uv lock --check --quiet; ${installed('"$UV_PROJECT_ENVIRONMENT/bin/python"')}`)).toBe(
      "0.2.7 0.4.6",
    );
    expect(snapshot(outside)).toEqual(before);
    expect(
      await editDependencies(workspaceAt(original, ".", env), [want("pypi", "pyasn1", { atLeast: "0.99" })], {
        online: true,
      }),
    ).toEqual({
      ok: false,
      reason: "the registry does not have `pyasn1` 0.99 or any later 0.x",
    });
  });

  test("Poetry keeps the caret, and its cached environment is read but not written", async () => {
    const pyproject = (range: string) =>
      `[tool.poetry]\npackage-mode = false\n\n[tool.poetry.dependencies]\npython = "^3.9"\npyasn1-modules = "${range}"\npyasn1 = "0.4.4"\nsetuptools = "75.1.0"\n`;
    const outside = folderWith();
    const env = { ...ENV, POETRY_VIRTUALENVS_PATH: outside, VIRTUAL_ENV: undefined, CONDA_PREFIX: undefined };
    const original = folderWith({
      "Pulumi.yaml": pulumiYaml("python", { toolchain: "poetry" }),
      "pyproject.toml": pyproject("0.2.2"),
    });
    sh(original, "poetry lock", env);
    writeFiles(original, { "pyproject.toml": pyproject("^0.2.2") });
    sh(original, "poetry lock; poetry install", env);
    const { packages } = await readVersions(workspaceAt(original, ".", env), false);
    expect(packages).toMatchObject([
      {
        name: "setuptools",
        locked: { value: "75.1.0" },
        installed: { value: "75.1.0", source: sh(original, "poetry env info --path", env) },
      },
    ]);
    const before = snapshot(outside);
    const copy = await patch(original, raiseModules, ".", env);
    expect(copy.read("pyproject.toml")).toBe(pyproject("^0.2.7").replace("0.4.4", "0.4.6"));
    expect(copy.run(`poetry check --lock --quiet; ${installed('"$(poetry env info --path)/bin/python"')}`)).toBe(
      "0.2.7 0.4.6",
    );
    expect(snapshot(outside)).toEqual(before);
  });
});

test("Go takes the next release that exists, and writes go.sum", async () => {
  const original = folderWith({
    "Pulumi.yaml": pulumiYaml("go"),
    "go.mod": "module demo\n\ngo 1.21\n\nrequire github.com/google/uuid v1.3.0\n",
    "main.go": 'package main\n\nimport _ "github.com/google/uuid"\n\nfunc main() {}\n',
  });
  sh(original, "go mod tidy");
  const copy = await patch(original, want("go", "github.com/google/uuid", { atLeast: "1.3.2" }));
  expect(copy.read("go.mod")).toBe("module demo\n\ngo 1.21\n\nrequire github.com/google/uuid v1.4.0\n");
  expect(copy.read("go.sum")).not.toContain("v1.3.0");
  expect(copy.run("go mod verify")).toBe("all modules verified");
});
