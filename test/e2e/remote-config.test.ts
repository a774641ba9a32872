import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { findExecutable } from "../../src/host/executable.ts";
import { runAction } from "../support/action.ts";
import { openPullRequest } from "../support/pull-request.ts";

/** As much of Pulumi Cloud as `pulumi config` needs. It runs no preview. */
async function startCloud(config) {
  const answers = {
    "/api/user": { githubLogin: "acme", organizations: [] },
    "/api/capabilities": { capabilities: [] },
    "/api/stacks/acme/shop/prod": { orgName: "acme", projectName: "shop", stackName: "prod", config },
  };
  const server = createServer((request, response) => {
    const answer = answers[request.url];
    response.writeHead(answer ? 200 : 404).end(JSON.stringify(answer ?? { code: 404, message: "Not found" }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

const REMOTE = { environment: "shop/prod" };
const FILE = { "Pulumi.prod.yaml": "environment: [shop/base]\nconfig:\n  shop:region: eu\n" };
const IMPORTED = { environment: ["shop/prod"], config: { "shop:size": "large" } };

test.each([
  ["remote configuration", REMOTE, {}, IMPORTED],
  ["remote configuration, and not the file that Pulumi ignores", REMOTE, FILE, IMPORTED],
  [
    "a stack file",
    undefined,
    FILE,
    { environment: ["shop/base"], config: { "shop:region": "eu", "shop:size": "large" } },
  ],
])("config-map on Pulumi Cloud adds to %s", async (_, config, files, expected) => {
  const github = await openPullRequest({ base: { "Pulumi.yaml": "name: shop\nruntime: yaml\n", ...files } });
  const kept = join(github.scratch, "previewed.yaml");
  // The real CLI runs all but the preview, whose settings are kept.
  const script = `#!/bin/sh
[ "$1" = preview ] || exec ${findExecutable("pulumi", process.env, ".")} "$@"
for last; do :; done
cp "$last" ${kept}
`;
  writeFileSync(join(github.scratch, "pulumi"), script, { mode: 0o755 });
  const step = await runAction(github, {
    inputs: {
      "stack-name": "acme/prod",
      "cloud-url": await startCloud(config),
      "config-map": "size: { value: large }",
    },
    env: { PATH: github.scratch + delimiter + process.env.PATH, PULUMI_ACCESS_TOKEN: "stand-in-token" },
  });
  expect(parse(readFileSync(kept, "utf8")), step.log).toEqual(expected);
});
