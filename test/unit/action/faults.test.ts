import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { explainLog, FAILING_LOG, openPullRequest, PASSING_LOG } from "../../support/pull-request.ts";

const CREATE = /^POST issues\/7\/comments/;
const READ_ONLY = { contents: "read", pull_requests: "read" } as const;

describe("when GitHub refuses", () => {
  test.each([
    [PASSING_LOG, 0],
    [FAILING_LOG, 1],
  ])("the warning names the permission, and the result stands (%#)", async (log, exitCode) => {
    const github = await openPullRequest({ permissions: READ_ONLY });
    const step = await explainLog(github, log, { inputs: { "check-name": "Pulumi" } });
    expect(step.exitCode).toBe(exitCode);
    expect(step.warnings).toEqual([
      expect.stringContaining("`pull-requests: write`"),
      expect.stringContaining("`checks: write`"),
    ]);
    expect(step.summary).toContain("prod");
  });

  test.each([
    ["Unable to create comment because issue is locked.", /is locked\)\.$/],
    ["Resource not accessible by personal access token", /Give that token `pull-requests: write`\.$/],
  ])("with %j, the job's permissions are not blamed", async (message, ending) => {
    const github = await openPullRequest();
    github.fail({ on: CREATE, status: 403, message });
    expect((await explainLog(github, PASSING_LOG)).warnings).toEqual([expect.stringMatching(ending)]);
  });

  test("a fork's run is told of publish, and keeps its summary and annotations", async () => {
    const github = await openPullRequest({ fork: true, permissions: READ_ONLY });
    const step = await explainLog(github, FAILING_LOG);
    expect(step.warnings).toEqual([expect.stringContaining("`command: publish` under `workflow_run`")]);
    expect([step.exitCode, step.errors.length, step.summary.includes("flux")]).toEqual([1, 1, true]);
  });

  test("with no token at all, the summary and annotations still work", async () => {
    const github = await openPullRequest();
    const step = await explainLog(github, FAILING_LOG, { inputs: { "github-token": "" } });
    expect(step.warnings).toContainEqual(expect.stringContaining("`github-token`"));
    expect([step.exitCode, step.errors.length, step.summary.includes("flux")]).toEqual([1, 1, true]);
  });
});

describe("when GitHub fails", () => {
  test.each([
    ["a 502 before the create", { on: CREATE, status: 502, times: 2 }],
    ["a 502 after the create took effect", { on: CREATE, status: 502, afterEffect: true, times: 2 }],
    ["a connection dropped after the create took effect", { on: CREATE, status: 0, afterEffect: true }],
    ["a 500 on the list", { on: /^GET issues/, status: 500, times: 2 }],
    ["a 503 on reading the head", { on: /^GET pulls\/7$/, status: 503 }],
  ])("%s leaves one comment and no warning", async (_, fault) => {
    const github = await openPullRequest();
    github.fail(fault);
    expect(await explainLog(github, PASSING_LOG)).toMatchObject({ exitCode: 0, warnings: [] });
    expect(github.comments).toHaveLength(1);
  });

  const PAGE = { status: 200, body: "<html>Sign in</html>", headers: { "content-type": "text/html" } };

  test.each([
    ["is cut off", { cut: true }],
    ["is a proxy's page", PAGE],
    ["is an empty body", { status: 200, body: "" }],
    ["answers 409", { status: 409 }],
  ])("a list that %s is not taken for an empty one", async (_, fault) => {
    const github = await openPullRequest();
    github.fail({ on: /^GET issues/, times: 99, ...fault });
    const step = await explainLog(github, PASSING_LOG);
    expect([step.exitCode, github.comments, step.warnings]).toEqual([
      0,
      [],
      [expect.stringContaining("Could not comment")],
    ]);
  });

  test("a create whose answer is cut off is looked for, and not repeated", async () => {
    const github = await openPullRequest();
    github.fail({ on: CREATE, cut: true });
    expect([(await explainLog(github, PASSING_LOG)).warnings, github.comments.length]).toEqual([[], 1]);
  });

  test.each([403, 429])("a %i with retry-after is waited out", async (status) => {
    const github = await openPullRequest();
    github.fail({
      on: CREATE,
      status,
      message: "You have exceeded a secondary rate limit",
      headers: { "retry-after": "1" },
    });
    const step = await explainLog(github, PASSING_LOG);
    const [refused, repeated] = step.requests.filter(({ name }) => CREATE.test(name));
    expect(repeated.at - refused.at).toBeGreaterThanOrEqual(990);
    expect([step.warnings, github.comments.length]).toEqual([[], 1]);
  });

  test("a rate limit that lasts an hour is not waited for, and nothing more is sent", async () => {
    const github = await openPullRequest();
    const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Math.round(Date.now() / 1000) + 3600) };
    github.fail({ on: /./, status: 403, message: "API rate limit exceeded", headers, times: 99 });
    const step = await explainLog(github, PASSING_LOG, { inputs: { "check-name": "Pulumi" } });
    expect([step.exitCode, step.requests.length]).toEqual([0, 1]);
    expect(step.warnings.at(-1)).toContain("rate limit");
    expect(step.warnings.join()).not.toContain("permissions");
  });

  test("a list that never works makes no second comment", async () => {
    const github = await openPullRequest();
    await explainLog(github, FAILING_LOG);
    github.fail({ on: /^GET issues/, status: 500, times: 99 });
    const step = await explainLog(github, PASSING_LOG);
    expect([step.exitCode, github.comments.length]).toEqual([0, 1]);
    expect(step.warnings).toEqual([expect.stringContaining("answered 500")]);
  });
});

describe("the named check", () => {
  const inputs = { "check-name": "Pulumi / prod" };

  test("is completed from the start, on the head and not the merge commit, even after an unclear create", async () => {
    const github = await openPullRequest();
    github.fail({ on: /^POST check-runs/, status: 502, afterEffect: true });
    await explainLog(github, FAILING_LOG, { inputs });
    expect(github.checkRuns).toMatchObject([
      { name: "Pulumi / prod", head_sha: github.head, status: "completed", conclusion: "failure" },
    ]);
  });

  test("is a commit status for a personal token", async () => {
    const github = await openPullRequest({ login: "deploy-user" });
    const step = await explainLog(github, PASSING_LOG, {
      inputs: { ...inputs, "stack-name": "🚀".repeat(9) + "x".repeat(200) },
    });
    expect(github.statuses).toMatchObject([{ context: "Pulumi / prod", sha: github.head, state: "success" }]);
    expect(step.warnings).toEqual([]);
  });

  test.each([
    ["a check run", {}, (github) => github.checkRuns.at(-1).conclusion],
    ["a status", { login: "deploy-user" }, (github) => github.statuses.at(-1).state],
  ])("as %s, is turned green by a re-run or a later run, and not by a slower one", async (_, options, latest) => {
    const github = await openPullRequest(options);
    const afterPassing = async (env) => {
      await explainLog(github, FAILING_LOG, { inputs });
      await explainLog(github, PASSING_LOG, { inputs, env });
      return latest(github);
    };
    expect(await afterPassing({ GITHUB_RUN_ID: "1" })).toBe("failure");
    expect(await afterPassing({ GITHUB_RUN_ID: "1", GITHUB_RUN_ATTEMPT: "2" })).toBe("success");
    expect(await afterPassing({})).toBe("success");
  });

  test("fails on a wrong input", async () => {
    const github = await openPullRequest();
    await explainLog(github, PASSING_LOG, { inputs: { ...inputs, verify: "maybe", command: "preview" } });
    expect(github.checkRuns).toMatchObject([{ conclusion: "failure" }]);
  });

  test.each(["merge_group", "push", "workflow_dispatch"])(
    "is on the commit of a %s, which has no comment",
    async (name) => {
      const github = await openPullRequest();
      const merge_group = github.enqueue();
      const payload = { merge_group: { merge_group }, push: { before: github.base }, workflow_dispatch: {} }[name];
      const step = await explainLog(github, FAILING_LOG, {
        inputs,
        event: { name, payload, sha: merge_group.head_sha },
      });
      expect([step.exitCode, step.warnings, github.comments]).toEqual([1, [], []]);
      expect(github.checkRuns).toMatchObject([{ head_sha: merge_group.head_sha, conclusion: "failure" }]);
    },
  );
});

describe("the runner", () => {
  test("takes no command from a log's text", async () => {
    const github = await openPullRequest();
    const hostile =
      "::set-output name=x::1\n    ::add-mask::error\n    see ##[warning]forged\n    ::stop-commands::mine";
    const step = await explainLog(github, `${FAILING_LOG}    ${hostile}\n`);
    expect(step.log).toContain("##[warning]forged");
    expect(step.commands.map(({ name }) => name)).toEqual(["error"]);
  });

  test("never sees the token, nor does GitHub in a body", async () => {
    const github = await openPullRequest();
    const step = await explainLog(github, `${FAILING_LOG}    ${github.token} runtime-token-of-this-job\n`, {
      inputs: { "check-name": "x" },
    });
    const said = JSON.stringify([step.log, step.summary, step.outputs, step.report, step.requests]);
    expect(said).toContain("flux capacitor");
    expect(said).not.toMatch(/standIn\.token|runtime-token-of/);
  });

  test("passes no token to git, which runs whatever the checkout's settings name", async () => {
    const github = await openPullRequest();
    const dump = join(github.scratch, "environment");
    writeFileSync(join(github.scratch, "git"), `#!/bin/sh\n/usr/bin/env >> ${dump}\nexit 1\n`, { mode: 0o755 });
    await explainLog(github, FAILING_LOG, { env: { PATH: github.scratch } });
    expect(new Set(readFileSync(dump, "utf8").match(/^(?:INPUT_|ACTIONS_RUNTIME_|GITHUB_SHA)/gm))).toEqual(
      new Set(["GITHUB_SHA"]),
    );
  });

  test("gets the result even when no file can be written", async () => {
    const github = await openPullRequest();
    const absent = join(github.scratch, "absent", "file");
    const step = await explainLog(github, PASSING_LOG, { env: { RUNNER_TEMP: absent } });
    expect(step).toMatchObject({ exitCode: 0, outputs: { conclusion: "success", "report-path": "" } });
    expect(step.warnings).toEqual([expect.stringContaining("Could not save the report")]);
  });

  test.each(["SIGINT", "SIGTERM", "SIGHUP"] as const)(
    "cancels with %s, which ends a wait and posts nothing",
    async (signal) => {
      const github = await openPullRequest();
      let action: ChildProcess;
      github.fail({
        on: /^GET issues/,
        status: 429,
        headers: { "retry-after": "80" },
        before: () => action.kill(signal),
      });
      const step = await explainLog(github, FAILING_LOG, {
        inputs: { "check-name": "Pulumi" },
        onStart: (child) => (action = child),
      });
      expect([step.exitCode, github.comments, github.checkRuns, step.requests.at(-1).name]).toEqual([
        1,
        [],
        [],
        "GET issues/7/comments",
      ]);
    },
  );

  test("cancels a request that GitHub does not answer", async () => {
    const github = await openPullRequest();
    let action: ChildProcess;
    github.fail({ on: /^GET issues/, before: () => action.kill("SIGINT") && new Promise(() => {}) });
    const step = await explainLog(github, FAILING_LOG, { onStart: (child) => (action = child) });
    expect([step.exitCode, step.warnings, github.comments]).toEqual([1, [], []]);
  });

  test("gets a failure, and the pull request too, when the action itself crashes", async () => {
    const github = await openPullRequest();
    await explainLog(github, PASSING_LOG);
    const fault = join(github.scratch, "fault.cjs");
    writeFileSync(fault, 'process.on("SIGUSR2", () => { throw new TypeError("a stray error"); });');
    let action: ChildProcess;
    github.fail({ on: /^GET contents/, before: () => action.kill("SIGUSR2") });
    const step = await explainLog(github, PASSING_LOG, {
      env: { NODE_OPTIONS: `--require ${fault}` },
      onStart: (child) => (action = child),
    });
    expect([step.exitCode, step.errors]).toEqual([1, ["Preview Doctor crashed: a stray error"]]);
    expect(github.comments[0].body).toMatch(/❌.*a stray error/s);
  });
});

test("GitHub Enterprise Server's URLs work, through the runner's proxy", async () => {
  const github = await openPullRequest({ enterprise: true });
  let tunnels = 0;
  const proxy = createServer().on("connect", (_, socket) => {
    tunnels++;
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket
      .on("error", () => {})
      .pipe(connect(github.port, "127.0.0.1").on("error", () => {}))
      .pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  // The stand-in's own address, in a spelling for which the proxy is not bypassed.
  const urls = Object.entries(github.env).map(([name, url]) => [name, url.replace("127.0.0.1", "[::ffff:127.0.0.1]")]);
  const http_proxy = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const env = { ...Object.fromEntries(urls), http_proxy, no_proxy: undefined, NO_PROXY: undefined };
  await explainLog(github, FAILING_LOG, { env });
  const step = await explainLog(github, PASSING_LOG, { env });
  expect([step.warnings, github.comments.length, tunnels > 1]).toEqual([[], 1, true]);
  expect(github.comments[0].body).toContain(`:${github.port}/example/platform/actions/runs/`);
});
