import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { findExecutable, windowsCommand } from "../../../src/host/executable.ts";
import { runProcess } from "../../../src/host/process.ts";
import { withFolder } from "../../support/folders.ts";
import { processesIn } from "../../support/project.ts";

const node = (script, options) =>
  runProcess(process.execPath, ["-e", script], { cwd: ".", env: process.env, ...options });
const ORPHAN = 'require("child_process").spawn("sleep", ["600"], { detached: true, stdio: "inherit" }).unref();';

test("gives the exit code and both streams, whole", async () => {
  const result = await node('process.stdout.write("é".repeat(300000)); console.error("e"); process.exitCode = 3');
  expect(result).toEqual({ ended: "exited", exitCode: 3, stdout: "é".repeat(300_000), stderr: "e\n" });
});

test("a program that is not there is not a crash", async () => {
  expect(await runProcess("no-such-program", [], { cwd: ".", env: process.env })).toMatchObject({
    ended: "not-started",
    exitCode: null,
  });
});

test("a child in a session of its own does not outlive its parent", () =>
  withFolder(async (cwd) => {
    expect((await node(ORPHAN, { cwd })).exitCode).toBe(0);
    expect(processesIn(cwd)).toEqual([]);
  }));

test("a program that ignores SIGINT is stopped, and an exit code of 0 then counts for nothing", () =>
  withFolder(async (cwd) => {
    for (const onSignal of ["", "process.exit(0)"]) {
      const cancel = new AbortController();
      const script = `${ORPHAN} process.on("SIGINT", () => { ${onSignal} }); console.log("ready"); setInterval(() => {}, 1000)`;
      const result = await node(script, { cwd, signal: cancel.signal, onOutput: () => cancel.abort() });
      expect([result.ended, result.exitCode, processesIn(cwd)]).toEqual(["cancelled", null, []]);
    }
  }));

test("a batch file's arguments are escaped for both of cmd.exe's readings", () => {
  expect(windowsCommand("C:\\n\\npm.cmd", ["a@>=1 & b"], {})).toEqual({
    file: "cmd.exe",
    args: ["/d", "/s", "/c", '"C:\\n\\npm.cmd ^^^"a@^^^>=1^^^ ^^^&^^^ b^^^""'],
    verbatim: true,
  });
  expect(windowsCommand("C:\\n\\pulumi.exe", ["a & b"], {}).args).toEqual(["a & b"]);
});

test("on Windows a command is found through `Path`, with an ending from PATHEXT", () =>
  withFolder((folder) => {
    const platform = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
    onTestFinished(() => platform.mockRestore());
    for (const name of ["npm", "npm.CMD"]) writeFileSync(join(folder, name), "", { mode: 0o755 });
    expect(findExecutable("npm", { Path: folder, PATHEXT: ".EXE;.CMD" }, folder)).toBe(join(folder, "npm.CMD"));
  }));
