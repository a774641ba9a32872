import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findExecutable } from "../../../src/host/executable.ts";
import { runAction } from "../../support/action.ts";
import { openPullRequest } from "../../support/pull-request.ts";

const ARCHIVE = `pulumi-v3.2.0-${process.platform}-${process.arch}.tar.gz`;
const CHECKSUMS = "pulumi-3.2.0-checksums.txt";
/** The toolkit's own switch, which takes the wait out of its retries. */
const NO_WAIT =
  "--import=data:text/javascript,globalThis.TEST_DOWNLOAD_TOOL_RETRY_MIN_SECONDS=globalThis.TEST_DOWNLOAD_TOOL_RETRY_MAX_SECONDS=0";

/** A runner with no Pulumi, and a mirror that first answers each file with its `faults`; 0 drops the connection. */
async function bareRunner(faults: Record<string, number[]> = {}) {
  const github = await openPullRequest({ base: { "Pulumi.yaml": "name: shop\nruntime: yaml\n" } });
  const [bin, release] = ["bin", "pulumi"].map((name) => join(github.scratch, name));
  for (const folder of [bin, release]) mkdirSync(folder);
  for (const tool of ["git", "tar", "gzip"]) symlinkSync(findExecutable(tool, process.env, "."), join(bin, tool));
  writeFileSync(join(release, "pulumi"), "#!/bin/sh\necho the released CLI ran\n", { mode: 0o755 });
  const archive = execFileSync("tar", ["cz", "pulumi"], { cwd: github.scratch });
  const files = {
    "versions.json": JSON.stringify(["v4.0.0", "v3.3.0-alpha.1", "v3.2.0", "v3.1.0"].map((version) => ({ version }))),
    [CHECKSUMS]: `${createHash("sha256").update(archive).digest("hex")}  ${ARCHIVE}\n`,
    [ARCHIVE]: archive,
  };
  const requests = [];
  const mirror = createServer((request, response) => {
    const name = request.url.slice(1);
    requests.push(name);
    const status = faults[name]?.shift() ?? 200;
    if (status === 0) response.destroy();
    else response.writeHead(status).end(files[name]);
  });
  await once(mirror.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void mirror.close());
  const preview = (PATH = bin) =>
    runAction(github, {
      inputs: { "stack-name": "prod", "pulumi-mirror": `http://127.0.0.1:${mirror.address().port}` },
      env: { PATH, NODE_OPTIONS: NO_WAIT },
    });
  return { preview, requests, bin, release, tools: join(github.scratch, "tools/pulumi") };
}

test("with no Pulumi and no version, the newest 3.x is installed once", async () => {
  const { preview, requests, tools } = await bareRunner();
  for (const _ of ["from the mirror", "from the tool cache"]) {
    const step = await preview();
    expect(step.addedPath).toBe(join(tools, "3.2.0", process.arch));
    expect(step.outputs.output).toContain("the released CLI ran");
  }
  expect(requests).toEqual(["versions.json", CHECKSUMS, ARCHIVE]);
});

test("with no version, the Pulumi on PATH is used as it is", async () => {
  const { preview, requests, bin, release } = await bareRunner();
  const step = await preview(`${bin}:${release}`);
  expect([step.addedPath, requests]).toEqual(["", []]);
  expect(step.outputs.output).toContain("the released CLI ran");
});

test("each download outlasts a rate limit, a server error and a lost connection", async () => {
  const { preview, requests } = await bareRunner({
    "versions.json": [429, 0],
    [CHECKSUMS]: [429, 503],
    [ARCHIVE]: [0, 429],
  });
  expect((await preview()).outputs.output).toContain("the released CLI ran");
  expect(requests).toHaveLength(9);
});

test("a download that keeps failing fails the step, and says what to do", async () => {
  const { preview, tools } = await bareRunner({ [CHECKSUMS]: [429, 429, 429] });
  const { exitCode, errors } = await preview();
  expect([exitCode, existsSync(tools)]).toEqual([1, false]);
  expect(errors).toEqual([expect.stringMatching(/checksums\.txt`: HTTP 429\..*`pulumi-mirror`/)]);
});
