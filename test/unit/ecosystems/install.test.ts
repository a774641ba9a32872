import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { install } from "../../../src/ecosystems/install.ts";
import { folderWith, pulumiYaml, workspaceAt } from "../../support/workspace.ts";

/** Installs with a script in place of the manager. test/e2e/managers.test.ts runs the real ones. */
async function installWith(root: string, tools: Record<string, string>, changed: string[] = []) {
  const bin = folderWith(
    Object.fromEntries(
      Object.entries(tools).map(([name, body]) => [name, `#!/bin/sh\necho "$*" >> "$CALLS"\n${body}`]),
    ),
  );
  const calls = join(bin, "calls");
  const workspace = workspaceAt(root, ".", { PATH: bin, CALLS: calls });
  const result = await install(workspace, { scratch: folderWith(), changed, signal: new AbortController().signal });
  return { result, calls: existsSync(calls) ? readFileSync(calls, "utf8").replaceAll(root, ".") : "" };
}

const NODE = { "Pulumi.yaml": pulumiYaml("nodejs"), "package.json": "{}" };
const python = (options: Record<string, string>, requirements = "pulumi") => ({
  "Pulumi.yaml": pulumiYaml("python", options),
  "requirements.txt": requirements,
});

test.each<[string, Record<string, string>]>([
  ["`pnpm` is not on PATH", { ...NODE, "pnpm-lock.yaml": "" }],
  ["`uv` is not on PATH", { ...python({ toolchain: "uv" }), "pyproject.toml": "" }],
  ["installing with Bun is not supported", { ...NODE, "bun.lock": "" }],
  [
    "`virtual-store-dir` in `.npmrc` may lead out of the repository",
    { ...NODE, ".npmrc": "virtual-store-dir=../store\n" },
  ],
  ["`virtualenv: ../venv` is outside the repository, where nothing is installed", python({ virtualenv: "../venv" })],
  ["`virtualenv: lib` is not a virtual environment", { ...python({ virtualenv: "lib" }), "lib/a.py": "" }],
  ["building `../lib` would write outside the repository", python({}, "-e ../lib")],
  [
    "the modules are vendored, and a patch cannot carry `vendor`",
    { "Pulumi.yaml": pulumiYaml("go"), "go.mod": "", "vendor/modules.txt": "" },
  ],
])("declines: %s", async (reason, files) => {
  expect((await installWith(folderWith(files), {}, ["a"])).result).toEqual({ ok: false, reason });
});

test("a lockfile that is a link to outside is not written through", async () => {
  const root = folderWith(NODE);
  symlinkSync(join(folderWith({ lock: "{}" }), "lock"), join(root, "package-lock.json"));
  expect(await installWith(root, { npm: "" }, ["a"])).toEqual({
    result: { ok: false, reason: "`package-lock.json` is a link to a file outside the repository" },
    calls: "",
  });
});

test("pip's own configuration cannot send the install elsewhere", async () => {
  const root = folderWith({
    ...python({ virtualenv: "venv" }),
    "venv/pyvenv.cfg": "",
    "venv/bin/python": "#!/bin/sh\necho \"global.target='/opt/lib'\"\n",
  });
  expect((await installWith(root, {})).result).toMatchObject({
    reason: expect.stringContaining("pip's configuration sets `target`"),
  });
});

test("a lockfile is put back after the control, and after a manager of another format", async () => {
  const lock = "lockfileVersion: '6.0'\n";
  const root = folderWith({ ...NODE, "pnpm-lock.yaml": lock });
  const pnpm = `echo "lockfileVersion: '9.0'" > pnpm-lock.yaml`;
  expect((await installWith(root, { pnpm })).result).toMatchObject({ ok: true, value: { lockfiles: [] } });
  expect((await installWith(root, { pnpm }, ["a"])).result).toMatchObject({
    reason: "the pnpm on PATH would rewrite `pnpm-lock.yaml` in another format",
  });
  expect(readFileSync(join(root, "pnpm-lock.yaml"), "utf8")).toBe(lock);
});

test("a failure is told in its own lines, with no address and no path of the copy", async () => {
  const lines = [
    "npm warn deprecated a",
    "npm error code E401",
    "npm error 401 https://me:hunter2@registry.example/a",
    "npm error in $PWD/package.json",
    "npm error more",
  ];
  const npm = `${lines.map((line) => `echo "${line}" >&2`).join("\n")}\nexit 1`;
  expect((await installWith(folderWith(NODE), { npm })).result).toEqual({
    ok: false,
    reason: "`npm install` failed: `401 <url>; in ./package.json`",
  });
});

test.each([
  [
    "dotnet",
    "dotnet",
    { "a.csproj": "", "packages.lock.json": "{}" },
    "restore ./a.csproj --force-evaluate -p:RestoreLockedMode=false",
    ["packages.lock.json"],
  ],
  ["mvn", "java", { "pom.xml": "" }, "dependency:resolve --batch-mode --quiet", []],
  [
    "gradle",
    "java",
    { "build.gradle": "", "gradle.lockfile": "" },
    "dependencies --no-daemon --console=plain --update-locks a:b",
    ["gradle.lockfile"],
  ],
])("%s is asked to resolve", async (tool, runtime, files, call, lockfiles) => {
  const root = folderWith({ "Pulumi.yaml": pulumiYaml(runtime), ...files });
  expect(await installWith(root, { [tool]: "" }, ["a:b"])).toMatchObject({
    result: { value: { lockfiles } },
    calls: `${call}\n`,
  });
});

test.each([
  [
    "ERROR: Cannot install a==2 and b==1 because these package versions have conflicting dependencies.\n\nThe conflict is caused by:\n    The user requested b==1\n    a 2 depends on b>=2\nERROR: ResolutionImpossible",
    "The user requested b==1; a 2 depends on b>=2",
  ],
  [
    'npm error ERESOLVE unable to resolve dependency tree\nnpm error\nnpm error Found: b@1.0.0\nnpm error Could not resolve dependency:\nnpm error peer b@"^2" from a@2.0.0',
    'Found: b@1.0.0; peer b@"^2" from a@2.0.0',
  ],
  [
    "[ERROR] Could not find artifact a:b:jar:9\n[ERROR] \n[ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.",
    "Could not find artifact a:b:jar:9",
  ],
  [
    "Collecting a\nERROR: Could not install packages due to an OSError: [Errno 28] No space left on device",
    "Could not install packages due to an OSError: [Errno 28] No space left on device",
  ],
])("of a manager's output, the lines that name the cause are kept (%#)", async (output, kept) => {
  const { result } = await installWith(folderWith(NODE), { npm: `echo '${output}'; exit 1` });
  expect(result).toEqual({ ok: false, reason: `\`npm install\` failed: \`${kept}\`` });
});
