import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { runAction } from "../../support/action.ts";
import { openPullRequest } from "../../support/pull-request.ts";

const SECRET = "plum-orchard-lantern";
const WORKFLOW = `jobs:
  preview:
    steps:
      - uses: preview-doctor/preview-doctor@v1
        with:
          cloud-url: \${{ secrets.BACKEND }}
          pulumi-mirror: "\${{ secrets.MIRROR }}"
          config-map: |
            region: { value: eu-central-one }
            vendor: { value: \${{ toJSON(secrets.VENDOR) }} }
            shop:licence:
              value: \${{ secrets['LICENCE'] }}
`;

/** Previews with a Pulumi that fails, and quotes all that it was given. */
async function preview(inputsFor: (url: string) => Record<string, string>) {
  const github = await openPullRequest({
    base: { ".github/workflows/preview.yml": WORKFLOW, "Pulumi.yaml": "name: shop\nruntime: yaml\n" },
  });
  const script = '#!/bin/sh\necho "error: refused $PULUMI_BACKEND_URL" $(echo "$*" | tr = " ") >&2\nexit 1\n';
  writeFileSync(join(github.scratch, "pulumi"), script, { mode: 0o755 });
  const step = await runAction(github, {
    inputs: { "stack-name": "prod", ...inputsFor(github.url) },
    env: { HOME: github.scratch, PATH: github.scratch + delimiter + process.env.PATH },
  });
  return JSON.stringify([step.summary, step.outputs, step.report, step.annotations, step.requests]);
}

test.each([
  ["cloud-url", () => ({ "cloud-url": `file:///${SECRET}` }), "refused"],
  ["pulumi-mirror", (url) => ({ "pulumi-mirror": `${url}/files/${SECRET}`, "pulumi-version": "3.1.0" }), "HTTP 404"],
  ["config-map, on the key's line", () => ({ "config-map": `vendor: { value: ${SECRET} }` }), "refused"],
  ["config-map, on the next line", () => ({ "config-map": `shop:licence: { value: ${SECRET} }` }), "refused"],
])("what the workflow sets from its secrets is redacted: %s", async (_, inputsFor, shown) => {
  const said = await preview(inputsFor);
  expect(said).toContain(shown);
  expect(said).not.toContain("plum-orchard");
});

test("an ordinary value of config-map stays readable", async () => {
  expect(await preview(() => ({ "config-map": "region: { value: eu-central-one }" }))).toContain("eu-central-one");
});

test("a random value of config-map whose origin the workflow does not show is redacted", async () => {
  const said = await preview(() => ({ "config-map": "other: { value: 4mT8vKq2Zx7Rw9Lb }" }));
  expect(said).toContain("refused");
  expect(said).not.toContain("4mT8vKq2Zx7Rw9Lb");
});
