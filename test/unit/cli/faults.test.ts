import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { recordingPath, writeFiles } from "../../support/cases.ts";
import { startCli } from "../../support/cli.ts";
import { withFolder } from "../../support/folders.ts";

const SECRET = "Bq4Wm8Er2Ty6Ui1Op5As";
const ENCODED = Buffer.from(SECRET).toString("base64");
const PROJECT = "name: shop\nruntime: yaml\n";
const SECRET_SETTING = "config:\n  shop:licence:\n    secure: v1:x\n";
const GREEN = `cp ${recordingPath("healthy/objects/first-deployment", "jsonl")} "$5"`;
const HANG = "touch hanging; exec sleep 600";

/** Faults that real Pulumi cannot be made to show at a chosen moment. Each of its commands is a line of shell. */
function withScriptedPulumi({ commands, project = PROJECT, settings = SECRET_SETTING, launcher }, work) {
  return withFolder(async (cwd) => {
    writeFiles(cwd, { "Pulumi.dev.yaml": settings });
    writeFileSync(join(cwd, "Pulumi.yaml"), project);
    const [bin, temp] = [join(cwd, "bin"), join(cwd, "temp")];
    for (const folder of [bin, temp]) mkdirSync(folder);
    const cases = Object.entries(commands).map(([name, script]) => `${name}) ${script};;`);
    writeFileSync(join(bin, "pulumi"), `#!/bin/sh\ncase $1 in\n${cases.join("\n")}\nesac\n`, { mode: 0o755 });
    const env = { PATH: `${bin}:${process.env.PATH}`, TMPDIR: temp };
    const { child, done } = startCli(["preview", "--stack", "dev", "--format", "json"], { cwd, env, launcher });
    const interrupt = async (signal) => {
      await vi.waitFor(() => expect(existsSync(join(cwd, "hanging"))).toBe(true), { timeout: 50_000 });
      child.kill(signal);
      return done;
    };
    await work({ done, interrupt });
    expect(readdirSync(temp)).toEqual([]);
  });
}

test.each(["SIGINT", "SIGQUIT", "SIGHUP"])(
  "after %s, a secret that there was no time to learn is not quoted",
  (signal) =>
    withScriptedPulumi({ commands: { preview: `echo "error: rejected ${ENCODED}" >&2; ${HANG}` } }, async (run) => {
      const { code, report, stdout } = await run.interrupt(signal);
      expect([code, report.outcome]).toEqual([1, "cancelled"]);
      expect(stdout).not.toContain(ENCODED);
    }),
);

test("a signal ends the wait for the stack's secrets, and the run does not pass", () =>
  withScriptedPulumi({ commands: { preview: `${GREEN}; echo "warning: old" >&2`, config: HANG } }, async (run) => {
    const { code, report } = await run.interrupt("SIGTERM");
    expect([code, report.outcome]).toEqual([1, "cancelled"]);
  }));

test("the report says so when the stack's secrets could not be learned", () =>
  withScriptedPulumi({ commands: { preview: "echo 'error: no' >&2; exit 1", config: "kill -9 $$" } }, async (run) => {
    expect((await run.done).report.notices).toEqual([expect.stringContaining("did not list the stack's secrets")]);
  }));

test("secret configuration is masked when only Pulumi can read the project's file", () => {
  const commands = {
    preview: `echo "error: rejected ${ENCODED}" >&2; exit 1`,
    config: `echo '{"shop:licence":{"value":"${SECRET}","secret":true}}'`,
  };
  return withScriptedPulumi({ commands, project: Buffer.from(`\uFEFF${PROJECT}`, "utf16le") }, async (run) => {
    expect((await run.done).report.unexplained[0].message).toBe("rejected ***");
  });
});

test("a read-only folder in the scratch copy, as Go's module cache has, goes with it for a user other than root", () => {
  const misspelt = (ending) => recordingPath("stack/config-missing/misspelt-key", ending);
  const preview = `mkdir -p cache/module; touch cache/module/a.go; [ "$PWD" = "\${TMPDIR%/temp}" ] || chmod 555 cache/module
    grep -q shop:region Pulumi.dev.yaml && { ${GREEN}; exit; }; cp ${misspelt("jsonl")} "$5"; exit 1`;
  // Root may write to any folder, but not once it has given up its capabilities.
  const launcher = process.getuid() === 0 ? ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] : [];
  return withScriptedPulumi(
    { commands: { preview }, settings: "config:\n  shop:regoin: eu\n", launcher },
    async (run) => {
      expect((await run.done).report.patch.verification).toBe("passes");
    },
  );
});

test("a report that cannot be written is no success", () => {
  const launcher = ["sh", "-c", 'exec "$@" > /dev/full', "sh"];
  return withScriptedPulumi({ commands: { preview: GREEN }, launcher }, async (run) => {
    const { code, stderr } = await run.done;
    expect([code, stderr]).toEqual([2, expect.stringContaining("The report could not be written: ENOSPC")]);
  });
});
