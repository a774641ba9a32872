import { expect, test } from "vitest";
import { renderStacks } from "../../../src/render/stacks.ts";
import { parseReport } from "../../../src/report/stored.ts";
import { create, previewOf, provider, remove } from "../../support/plans.ts";

const TOPIC = "aws:sns/topic:Topic";
const CONFIG_MAP = "kubernetes:core/v1:ConfigMap";

const account = (id, region = "eu-west-1") =>
  provider("aws", "home", { region, assumeRoles: `[{"roleArn":"arn:aws:iam::${id}:role/deploy"}]` });
const kubeconfig = (server) => ({
  "current-context": "a",
  contexts: [{ name: "a", context: { cluster: "a" } }],
  clusters: [{ name: "a", cluster: { server } }],
});
const cluster = (server) =>
  provider("kubernetes", "home", server ? { kubeconfig: JSON.stringify(kubeconfig(server)) } : {});
const topic = [TOPIC, "jobs", { name: "jobs" }];
const settings = [CONFIG_MAP, "settings", { metadata: { name: "settings" } }];
const uid = (value) => ({ outputs: { metadata: { name: "settings", namespace: "default", uid: value } } });

test.each([
  ["one account", topic, account("111111111111"), account("111111111111"), true],
  ["two accounts", topic, account("111111111111"), account("222222222222"), false],
  ["two regions", topic, account("111111111111"), account("111111111111", "us-east-1"), false],
  ["accounts that are not shown", topic, provider("aws", "home", {}), provider("aws", "home", {}), false],
  ["one server", settings, cluster("https://a.test"), cluster("https://a.test"), true],
  ["two servers", settings, cluster("https://a.test"), cluster("https://b.test"), false],
  ["servers that are not shown", settings, cluster(), cluster(), false, uid("1"), uid("2")],
  ["a dry run that meets the object", settings, cluster(), cluster(), true, uid("1"), uid("1")],
])("an object that passes between stacks: %s", async (_, object, from, to, warns, old = {}, made = {}) => {
  const reportOf = async (stack, steps) => parseReport(JSON.stringify((await previewOf(steps, { stack })).report));
  const comment = renderStacks(
    [
      await reportOf("old", [from, remove(...object, { via: "home", ...old })]),
      await reportOf("new", [to, create(...object, { via: "home", ...made })]),
    ],
    [],
  );
  expect(comment.split("\n")[0]).toBe(
    warns ? "### ⚠️ All 2 stacks pass, but one deletes what another creates" : "### ✅ All 2 stacks pass",
  );
  expect(/`old` deletes .*, which `new` now declares/.test(comment)).toBe(warns);
});
