import { describe, expect, test } from "vitest";
import { replay } from "../../support/replay.ts";

const urn = (type: string, name: string) => `urn:pulumi:prod::shop::${type}::${name}`;
const CONFIG_MAP = "kubernetes:core/v1:ConfigMap";
const PROVIDER = "pulumi:providers:kubernetes";

function step(op: string, type: string, name: string, state: object) {
  const whole = { urn: urn(type, name), custom: true, ...state };
  const states = { old: op === "create" ? null : whole, new: op === "delete" ? null : whole };
  return { resourcePreEvent: { planning: true, metadata: { op, urn: whole.urn, type, ...states } } };
}

function object(op: string, type: string, name: string, metadata: object, provider = "cluster") {
  return step(op, type, name, { inputs: { metadata }, provider: `${urn(PROVIDER, provider)}::1` });
}

async function findingsOf(steps: object[], more = {}) {
  const events = [...steps, { summaryEvent: { resourceChanges: {} } }, { cancelEvent: {} }];
  const { report } = await replay({ directory: ".", files: {}, events, exitCode: 0, ...more });
  expect(report.notices).toEqual([]);
  // Some of these versions also have known bugs.
  return report.findings.filter(({ rule }) => !rule.startsWith("drift/"));
}

const rename = (from: object, to: object, providers = ["cluster", "cluster"]) => [
  object("create", CONFIG_MAP, "new", to, providers[1]),
  object("delete", CONFIG_MAP, "old", from, providers[0]),
];

describe("what up does with an object that is created and deleted", () => {
  const [DELETES, FAILS] = ["`pulumi up` will delete a live object", "`pulumi up` will fail"];
  test.each([
    [{ version: "3.21.4" }, {}, FAILS],
    [{ version: "3.21.4", enableServerSideApply: "true" }, {}, DELETES],
    [{ version: "3.22.0" }, {}, DELETES],
    [{ version: "3.22.1" }, {}, FAILS],
    [{ version: "4.0.0" }, {}, DELETES],
    [{ version: "4.28.1" }, {}, DELETES],
    [{ version: "4.25.0", enableServerSideApply: false }, {}, FAILS],
    [{ version: "4.25.0" }, { PULUMI_K8S_ENABLE_SERVER_SIDE_APPLY: "false" }, FAILS],
    [{ version: "4.25.0", enableServerSideApply: "true" }, { PULUMI_K8S_ENABLE_SERVER_SIDE_APPLY: "false" }, DELETES],
    [{ version: "4.29.0" }, {}, FAILS],
    [{ version: "4.29.0", upsertExistingObjects: "true" }, {}, DELETES],
    [{ version: "4.34.2" }, { PULUMI_K8S_UPSERT_EXISTING_OBJECTS: "true" }, DELETES],
    [{}, {}, "`pulumi up` will fail or delete a live object"],
  ])("provider %j with variables %j", async (inputs, variables, outlook) => {
    const steps = [step("same", PROVIDER, "cluster", { inputs }), ...rename({ name: "a" }, { name: "a" })];
    expect(await findingsOf(steps, { variables })).toMatchObject([{ rule: "kubernetes/object-renamed", outlook }]);
  });
});

describe("whether two resources are one object", () => {
  const kubeconfig = (server: string, token: string) =>
    JSON.stringify({
      "current-context": "main",
      contexts: [{ name: "main", context: { cluster: "main" } }],
      clusters: [{ name: "main", cluster: { server } }],
      users: [{ name: "ci", user: { token } }],
    });
  const secret = { "4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270", ciphertext: "[secret]" };

  test.each([
    ["one server", kubeconfig("https://a.test", "one"), kubeconfig("https://a.test:443", "two"), 1],
    ["two servers", kubeconfig("https://a.test", "one"), kubeconfig("https://b.test", "one"), 0],
    ["two secrets", secret, secret, 1],
  ])("under two providers with %s", async (_, east, west, count) => {
    const providers = Object.entries({ east, west }).map(([name, value]) =>
      step("same", PROVIDER, name, { inputs: { kubeconfig: value } }),
    );
    const steps = [...providers, ...rename({ name: "a" }, { name: "a" }, ["east", "west"])];
    expect(await findingsOf(steps)).toHaveLength(count);
  });

  test.each([
    [{}, { name: "a", namespace: "default" }, { name: "a" }, 1],
    [{ namespace: "web" }, { name: "a", namespace: "web" }, { name: "a" }, 1],
    [{ namespace: "web" }, { name: "a", namespace: "default" }, { name: "a" }, 0],
    [{}, { name: "a" }, { name: "a", namespace: "04da6b54-80e4-46f7-96ec-b56ff0331ba9" }, 1],
    [{}, { name: secret }, { name: secret }, 1],
  ])("provider %j, from %j to %j", async (inputs, from, to, count) => {
    expect(await findingsOf([step("same", PROVIDER, "cluster", { inputs }), ...rename(from, to)])).toHaveLength(count);
  });

  test.each([
    ["extensions/v1beta1:Ingress", "networking.k8s.io/v1:Ingress", 1],
    ["core/v1:Service", "serving.knative.dev/v1:Service", 0],
  ])("from %s to %s", async (from, to, count) => {
    const steps = [
      object("create", `kubernetes:${to}`, "web", { name: "web" }),
      object("delete", `kubernetes:${from}`, "web", { name: "web" }),
    ];
    expect(await findingsOf(steps)).toHaveLength(count);
  });
});

test("a thousand conflicts are one finding for each cause, with a subject for each object", async () => {
  const steps = Array.from({ length: 1000 }, (_, index) => {
    const metadata = { name: `topic-${index}`, namespace: "bus" };
    const [version, name] = index % 2 ? ["v1beta1", `t${index}`] : ["v1", `old-${index}`];
    return [
      object("create", "kubernetes:queues.example.com/v1:Topic", `t${index}`, metadata),
      object("delete", `kubernetes:queues.example.com/${version}:Topic`, name, metadata),
    ];
  });
  const findings = await findingsOf(steps.flat());
  expect(findings.map(({ rule, subjects }) => [rule, new Set(subjects).size])).toEqual([
    ["kubernetes/api-version-conflict", 500],
    ["kubernetes/object-renamed", 500],
  ]);
});

test("an old provider with an object for a kubeconfig is reported before it panics", async () => {
  const provider = (version: string) =>
    step("create", PROVIDER, "cluster", { inputs: { version, kubeconfig: { clusters: [] } } });
  expect(await findingsOf([provider("2.6.3")])).toMatchObject([{ rule: "kubernetes/kubeconfig-object" }]);
  expect(await findingsOf([provider("2.7.0")])).toEqual([]);
});
