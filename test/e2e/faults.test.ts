import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { NOTHING_LEFT, processesIn, pythonProject, withProject } from "../support/project.ts";

const PREVIEW = ["preview", "--format", "json"];
const python = (program) => ({ files: pythonProject(program), setup: "use_python .venv" });

/** It ignores SIGINT, and starts a child in a session of its own that does too. */
const STUBBORN = python(`import os, signal, subprocess, time
signal.signal(signal.SIGINT, signal.SIG_IGN)
subprocess.Popen(["sleep", "600"], start_new_session=True)
print("waiting for ever", flush=True)
open(os.environ["OUTSIDE"] + "/started", "w").close()
time.sleep(600)
`);
const started = (folder) =>
  vi.waitFor(() => expect(existsSync(join(folder, "started"))).toBe(true), { timeout: 300_000, interval: 200 });

test("a hung preview times out, fails, and leaves nothing", () =>
  withProject(STUBBORN, async ({ cli, leftovers }) => {
    const { code, report } = await cli([...PREVIEW, "--timeout", "15s"]);
    expect([code, report.outcome, report.findings]).toEqual([1, "timed-out", []]);
    expect(report.unexplained[0].message).toBe("The preview had not finished after 15 s, so it was stopped.");
    expect(leftovers()).toEqual(NOTHING_LEFT);
  }));

test.each(["SIGINT", "SIGTERM"])("%s cancels it, and the log was live until then", (signal) =>
  withProject(STUBBORN, async ({ start, folder, leftovers }) => {
    const { child, output, done } = start([...PREVIEW, "--fail-on", "never"]);
    await started(folder);
    await vi.waitFor(() => expect(output.stderr).toContain("waiting for ever"), { timeout: 60_000 });
    child.kill(signal);
    const { code, report } = await done;
    expect([code, report.outcome, report.conclusion]).toEqual([1, "cancelled", "failure"]);
    expect(leftovers()).toEqual(NOTHING_LEFT);
  }),
);

test("a killed Pulumi never passes, and its plugins do not outlive it", () =>
  withProject(STUBBORN, async ({ start, folder, leftovers }) => {
    const { done } = start([...PREVIEW, "--fail-on", "preview"]);
    await started(folder);
    process.kill(processesIn(folder).find(({ command }) => command.includes("/pulumi preview")).pid, "SIGKILL");
    const { code, report } = await done;
    expect([code, report.outcome]).toEqual([1, "failed"]);
    expect(report.unexplained[0].message).toContain("killed by SIGKILL");
    expect(leftovers()).toEqual(NOTHING_LEFT);
  }));

test("a missing pulumi is named", () =>
  withProject(python("import pulumi\n"), async ({ cli, folder }) => {
    mkdirSync(join(folder, "bin"));
    symlinkSync("/usr/bin/git", join(folder, "bin/git"));
    const { code, report } = await cli(PREVIEW, { env: { PATH: join(folder, "bin") } });
    expect([code, report.findings[0].rule, report.findings[0].headline]).toEqual([
      1,
      "program/tool-missing",
      expect.stringContaining("`pulumi`"),
    ]);
  }));

test("an error from before the engine starts is diagnosed", () =>
  withProject(python("import pulumi\n"), async ({ cli }) => {
    const { code, report } = await cli([...PREVIEW, "--stack", "dve"]);
    expect([code, report.stack, report.findings.map((finding) => finding.rule)]).toEqual([
      1,
      "dve",
      ["stack/not-found"],
    ]);
  }));

test("the event log is private while it exists, and gone afterwards", () =>
  withProject(
    python(
      'import glob, os, tempfile\nprint("mode", [oct(os.stat(f).st_mode)[-3:] for f in glob.glob(tempfile.gettempdir() + "/preview-doctor-*")])\n',
    ),
    async ({ cli, leftovers }) => {
      const { code, stderr } = await cli(PREVIEW);
      expect([code, stderr]).toEqual([0, expect.stringContaining("mode ['700']")]);
      expect(leftovers()).toEqual(NOTHING_LEFT);
    },
  ));

test("a full disk cuts the event log, so a green preview fails unless only its own result counts", () => {
  const resources = Array.from(
    { length: 40 },
    (_, index) => `  map${index}:\n    type: kubernetes:core/v1:ConfigMap\n`,
  ).join("");
  return withProject(
    { files: { "Pulumi.yaml": `name: shop\nruntime: yaml\nresources:\n${resources}` } },
    async ({ cli }) => {
      const launcher = [
        "unshare",
        "--map-root-user",
        "--mount",
        "sh",
        "-c",
        'mount -t tmpfs -o size=8k tmpfs "$TMPDIR" && exec "$@"',
        "sh",
      ];
      const { code, report } = await cli(PREVIEW, { launcher });
      expect([code, report.outcome, report.unchecked]).toEqual([1, "passed", expect.stringMatching(/cut|full/)]);
      expect((await cli([...PREVIEW, "--fail-on", "preview"], { launcher })).code).toBe(0);
    },
  );
});

test("a program that prints 50 MB and then fails gets its real cause", () =>
  withProject(
    python('import pulumi\nfor _ in range(50_000): print("x" * 1000)\npulumi.Config().require("region")\n'),
    async ({ cli }) => {
      const { report } = await cli(PREVIEW, { launcher: ["sh", "-c", 'exec "$@" 2> /dev/null', "sh"] });
      expect(report.findings.map((finding) => finding.rule)).toEqual(["stack/config-missing"]);
    },
  ));

test("a CLI with a known fault is a warning on a clean preview, known by its folder in the tool cache", () =>
  withProject(python("import pulumi\n"), async ({ cli, sh, folder, env }) => {
    const cached = join(folder, "tools/pulumi/3.225.0/x64");
    await sh(
      `mkdir -p ${cached} && printf '#!/bin/sh\\nexec "$LAB/bin/pulumi" "$@"\\n' > ${cached}/pulumi && chmod +x ${cached}/pulumi`,
    );
    const { code, report } = await cli(PREVIEW, { env: { PATH: `${cached}:${env.PATH}` } });
    expect([code, report.findings]).toMatchObject([0, [{ rule: "drift/known-regression", severity: "warning" }]]);
  }));
