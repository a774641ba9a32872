import { expect, test } from "vitest";
import { runAction } from "../support/action.ts";
import { openPullRequest } from "../support/pull-request.ts";
import { startPulumiCloud } from "./pulumi-cloud.ts";

const PROJECT = `name: shop
runtime: yaml
config:
  size: { type: string }
  region: { type: string }
outputs:
  both: \${size} in \${region}
`;
const FILE = { "Pulumi.prod.yaml": "environment: [shop/prod]\nconfig:\n  shop:region: the-file\n" };

test.each([
  ["remote configuration", true, {}, "the-cloud"],
  ["remote configuration, and not the file that Pulumi ignores", true, FILE, "the-cloud"],
  ["a stack file that imports an environment", false, FILE, "the-file"],
])("config-map on Pulumi Cloud is laid over %s", async (_, holdsConfig, files, region) => {
  const pulumiConfig = { "shop:size": "small", "shop:region": "the-cloud" };
  const cloud = await startPulumiCloud({ pulumiConfig }, { holdsConfig });
  const github = await openPullRequest({ base: { "Pulumi.yaml": PROJECT, ...files } });
  const step = await runAction(github, {
    inputs: { "stack-name": "acme/shop/prod", "config-map": "size: { value: large }" },
    env: { ...cloud.env, PULUMI_CREDENTIALS_PATH: github.scratch },
  });
  expect([step.exitCode, step.outputs.output], step.log).toEqual([0, expect.stringContaining(`large in ${region}`)]);
  expect(cloud.paths).not.toContain("/api/stacks/acme/shop/prod/config");
});
