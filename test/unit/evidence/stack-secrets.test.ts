import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openCheckout } from "../../../src/evidence/checkout.ts";
import { stackSecrets } from "../../../src/evidence/secrets/stack.ts";
import { known, unknown } from "../../../src/model/fact.ts";

const STACK_FILE = "Pulumi.prod.yaml";
const SECURE = "config:\n  shop:pin:\n    secure: v1:AAAA\n";
const WARNED = { messages: [{ severity: "warning", text: "deprecated", frames: [] }] };
const JSON_CALL = "config --json --show-secrets";

/** The secrets of a green, silent run, unless `run` says more, and the Pulumi commands that were spent on them. */
async function secretsOf({ files = {}, run = {}, env = {}, stdout = "", config = {}, state = {} }) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "stack-secrets-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const all = {
    "Pulumi.yaml": "name: shop\nruntime: python\n",
    "answers/config": JSON.stringify(config),
    "answers/stack": JSON.stringify(state, null, 4),
    "bin/pulumi": '#!/bin/sh\necho "$*" >> calls\ncat "answers/$1"\n',
    ...files,
  };
  for (const [path, text] of Object.entries(all)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode: 0o755 });
  }
  const checkout = openCheckout(root, { HOME: root, PATH: join(root, "bin") + delimiter + process.env.PATH, ...env });
  const green = { stack: "prod", outcome: "passed", messages: [], changes: { same: 1 }, config: {}, plan: unknown("") };
  const { values } = await stackSecrets(checkout, { run: { ...green, ...run }, stdout }, []);
  const calls = existsSync(join(root, "calls")) ? readFileSync(join(root, "calls"), "utf8").trim().split("\n") : [];
  return { values, calls: calls.map((call) => call.replace(/ --non-interactive.*/, "")).sort() };
}

test.each([
  ["it shows nothing", { files: { [STACK_FILE]: SECURE } }],
  ["its stack has no secret", { files: { [STACK_FILE]: "config:\n  shop:size: 3\n" }, run: WARNED }],
  [
    "a plain key has a secret's name",
    { files: { [STACK_FILE]: "config:\n  token: a\n" }, run: { ...WARNED, config: { "shop:token": "[secret]" } } },
  ],
  [
    "its stack has no file on a backend of its own",
    { run: WARNED, env: { PULUMI_BACKEND_URL: "s3://state", PULUMI_ACCESS_TOKEN: "a" } },
  ],
  ["it only plans changes on Pulumi Cloud", { run: { changes: { create: 1 } }, env: { PULUMI_ACCESS_TOKEN: "a" } }],
])("a green preview starts no more processes when %s", async (_, given) => {
  expect((await secretsOf(given)).calls).toEqual([]);
});

test.each([
  ["plans a change", { files: { [STACK_FILE]: SECURE }, run: { changes: { update: 1 } } }],
  ["prints outputs", { files: { [STACK_FILE]: SECURE }, stdout: "Outputs:\n  + pin: 1\n" }],
  ["has a secret that is in no file", { run: { ...WARNED, config: { "shop:pin": "[secret]" } } }],
  ["fails with no stack file", { run: { ...WARNED, outcome: "failed" } }],
])("secret configuration is fetched when a preview %s", async (_, given) => {
  const config = { "shop:pin": { value: "plum-orchard", secret: true }, "shop:size": { value: "large" } };
  expect(await secretsOf({ ...given, config })).toEqual({ values: ["plum-orchard"], calls: [JSON_CALL] });
});

test.each([
  ["imports one", { files: { [STACK_FILE]: '{ "environment": ["shop/prod"] }' } }],
  ["has no file on Pulumi Cloud", { env: { PULUMI_ACCESS_TOKEN: "a" } }],
  ["has no file after a login", { files: { ".pulumi/credentials.json": '{ "current": "https://api.example.com" }' } }],
])("an environment is listed when the stack %s", async (_, given) => {
  expect((await secretsOf({ ...given, run: WARNED })).calls).toEqual([JSON_CALL, "config --show-secrets"]);
});

test("of a structured value, and of the state, only what is not committed in clear is secret", async () => {
  const db = { host: "db1.prod.internal", users: [{ name: "admin", word: "admin" }], pin: "Xk29dkLq0pZz" };
  const file =
    "config:\n  db:\n    host: db1.prod.internal\n    users: [{ name: admin, word: { secure: a } }]\n    pin: { secure: b }\n";
  const { values } = await secretsOf({
    files: { [STACK_FILE]: file },
    run: { ...WARNED, plan: known({ steps: [], complete: false }, "") },
    config: { "shop:db": { objectValue: db, secret: true } },
    state: { plaintext: JSON.stringify({ host: db.host, key: "Zt5nB8wQ1xLe" }) },
  });
  expect(values).toEqual(["admin", "Xk29dkLq0pZz", "Zt5nB8wQ1xLe"]);
});

test("a key that an earlier step set from `secrets` is secret, though the file has it in clear", async () => {
  const { values } = await secretsOf({
    files: {
      [STACK_FILE]: "config:\n  shop:licence: plum-orchard\n  shop:size: large\n",
      ".github/workflows/a.yml":
        'jobs:\n  a:\n    steps:\n      - run: pulumi config set -s prod licence "${{ secrets.X }}"\n',
    },
    env: { GITHUB_WORKFLOW_REF: "acme/shop/.github/workflows/a.yml@main" },
    run: WARNED,
  });
  expect(values).toEqual(["plum-orchard"]);
});
