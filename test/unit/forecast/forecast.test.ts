import { describe, expect, test } from "vitest";
import { forecastOf } from "../../../src/forecast/forecast.ts";
import { renderTerminal } from "../../../src/render/terminal.ts";
import {
  adopt,
  create,
  engineStep,
  previewOf,
  provider,
  remove,
  replace,
  SECRET,
  same,
  UNKNOWN,
  update,
  urn,
} from "../../support/plans.ts";

const BUCKET = "aws:s3/bucket:Bucket";
const BLOCK = "aws:s3/bucketPublicAccessBlock:BucketPublicAccessBlock";
const ROLE = "aws:iam/role:Role";
const ATTACHMENT = "aws:iam/rolePolicyAttachment:RolePolicyAttachment";
const TOPIC = "aws:sns/topic:Topic";
const SUBSCRIPTION = "aws:sns/topicSubscription:TopicSubscription";
const QUEUE = "aws:sqs/queue:Queue";
const TABLE = "aws:dynamodb/table:Table";
const RECORD = "aws:route53/record:Record";
const GCS = "gcp:storage/bucket:Bucket";
const WIDGET = "acme:index/widget:Widget";
const CONFIG_MAP = "kubernetes:core/v1:ConfigMap";
const RELEASE = "kubernetes:helm.sh/v3:Release";

const rename = (type, inputs, more?) => [create(type, "new", inputs), remove(type, "old", inputs, more)];
const role = (account) => ({ assumeRoles: JSON.stringify([{ roleArn: `arn:aws:iam::${account}:role/deploy` }]) });
const named = (name, more = {}) => ({ metadata: { name, namespace: "web", ...more } });
const CLUSTER = provider("kubernetes", "default", { version: "4.25.0" });
const VIA = { via: "default" };

/** Each row: the steps, then `severity rule` for each finding, then words that the report must hold. */
function expectForecasts(rows) {
  test.each(Object.entries(rows))("%s", async (_, [steps, findings, ...words]) => {
    const { report } = await previewOf(steps);
    const shown = renderTerminal(report, false).replace(/\s+/g, " ");
    expect(report.notices).toEqual([]);
    expect(
      report.findings.map(({ severity, rule }) => `${severity} ${rule}`),
      shown,
    ).toEqual(findings);
    for (const text of words) expect(shown).toContain(text);
    const promisesHarm = /`pulumi up` (?:will|may)/.test(shown.slice(0, shown.indexOf("[")));
    expect(report.conclusion, "the heading and the check agree").toBe(promisesHarm ? "failure" : "success");
  });
}

const RENAMED = ["error stack/resource-renamed"];
const DECLARED = ["error stack/declared-but-deleted"];
const EMPTIED = ["error stack/data-loss"];
const AS_ASKED = ["warning stack/data-loss"];

describe("a renamed resource", () => {
  const record = { zoneId: "Z1", name: "api.example.com", type: "A" };
  expectForecasts({
    "whose second create is refused": [rename(ROLE, { name: "worker" }), RENAMED, "will fail", "one role, `worker`"],
    "whose second create overwrites": [rename(TOPIC, { name: "jobs" }), RENAMED, "will delete a live object"],
    "that an input lets overwrite": [rename(RECORD, { ...record, allowOverwrite: true }), RENAMED, "reports success"],
    "without that input": [rename(RECORD, record), RENAMED, "already exists"],
    "that is retained, and overwritten": [rename(TOPIC, { name: "jobs" }, { retainOnDelete: true }), []],
    "that is retained, and refused": [rename(ROLE, { name: "worker" }, { retainOnDelete: true }), RENAMED, "will fail"],
    "that is a bucket with a fixed name": [rename(BUCKET, { bucket: "acme" }), EMPTIED, "will fail"],
    "that Pulumi names, and that holds nothing": [
      [create(ROLE, "new", { name: "new-1a2b3c4" }), remove(ROLE, "old", { name: "old-9f8e7d6" })],
      [],
    ],
    "that Pulumi names, and that holds data": [
      [create(QUEUE, "new", { name: "new-1a2b3c4" }), remove(QUEUE, "old", { name: "old-9f8e7d6" })],
      RENAMED,
      "The messages in it go with it",
    ],
    "that holds data, and has other inputs": [
      [
        create(TABLE, "new", { name: "new-1a2b3c4", hashKey: "a" }),
        remove(TABLE, "old", { name: "old-9f8e7d6", hashKey: "b" }),
      ],
      AS_ASKED,
      "which is how a rename looks",
    ],
    "that also gets another name in the cloud": [
      [create(TABLE, "new", { name: "orders-2" }), remove(TABLE, "old", { name: "orders" })],
      AS_ASKED,
      "no longer declares `old`",
    ],
    "whose name is secret": [rename(ROLE, { name: SECRET, path: "/" }), RENAMED, "may fail", "does not show `name`"],
    "whose name is unknown, with other inputs": [
      [create(ROLE, "new", { name: UNKNOWN, path: "/a/" }), remove(ROLE, "old", { name: "worker", path: "/" })],
      ["warning stack/resource-renamed"],
    ],
    "behind a create that fails": [
      [...rename(ROLE, { name: "worker" }), ...rename(TOPIC, { name: "jobs" })],
      [...RENAMED, ...RENAMED],
      "will fail",
      "For now `up` fails earlier, on the role `old`",
    ],
    "of a type with no row, with an equal name": [rename(WIDGET, { name: "a" }), RENAMED, "will fail or delete"],
    "of a type with no row, with equal inputs": [rename(WIDGET, { size: 3 }), ["warning stack/resource-renamed"]],
    "of a type with no row, under another parent": [
      [create(WIDGET, "new", { name: "a", shelfId: "1" }), remove(WIDGET, "old", { name: "a", shelfId: "2" })],
      [],
    ],
  });
});

describe("one name in two places", () => {
  const moved = (type, inputs, east, west) => [
    provider(type.split(":")[0], "east", east),
    provider(type.split(":")[0], "west", west),
    create(type, "new", inputs, { via: "west" }),
    remove(type, "old", inputs, { via: "east" }),
  ];
  const regions = [{ region: "us-east-1" }, { region: "eu-west-1" }];
  expectForecasts({
    "two regions": [moved(TOPIC, { name: "jobs" }, ...regions), []],
    "two regions, for what belongs to the account": [moved(ROLE, { name: "worker" }, ...regions), RENAMED],
    "two accounts": [moved(ROLE, { name: "worker" }, role("111111111111"), role("222222222222")), []],
    "two accounts, for a name that is global": [
      moved(BUCKET, { bucket: "acme" }, role("111111111111"), role("222222222222")),
      EMPTIED,
    ],
    "two profiles": [moved(ROLE, { name: "a" }, { profile: "a" }, { profile: "b" }), RENAMED, "which account"],
    "two projects": [moved("gcp:pubsub/topic:Topic", { name: "a" }, { project: "a" }, { project: "b" }), []],
    "one project": [moved("gcp:pubsub/topic:Topic", { name: "a" }, { project: "a" }, { project: "a" }), RENAMED],
  });
});

describe("an attachment", () => {
  const attach = (name) => ({ role: name, policyArn: "arn:aws:iam::aws:policy/ReadOnlyAccess" });
  const block = (bucket) => ({ bucket, blockPublicAcls: true });
  const subscribe = (topic) => ({ topic, protocol: "sqs", endpoint: "arn:aws:sqs:eu-west-1:1:jobs" });
  expectForecasts({
    "that is renamed": [
      [same(ROLE, "role", { name: "a" }), ...rename(ATTACHMENT, attach("a"))],
      RENAMED,
      "will delete",
    ],
    "that is renamed with its owner is part of the owner's finding": [
      [
        ...rename(BUCKET, { bucket: "acme" }, { id: "acme" }),
        create(BLOCK, "new-block", block(UNKNOWN)),
        remove(BLOCK, "old-block", block("acme")),
      ],
      EMPTIED,
      "`old-block` moves too",
    ],
    "that follows an owner which Pulumi names": [
      [
        create(ROLE, "new", { name: "new-1a2b3c4" }),
        create(ATTACHMENT, "new", attach(UNKNOWN)),
        remove(ATTACHMENT, "old", attach("old-9f8e7d6")),
        remove(ROLE, "old", { name: "old-9f8e7d6" }),
      ],
      [],
    ],
    "whose owner is retained and overwritten": [
      [
        ...rename(TOPIC, { name: "jobs" }, { id: "arn:jobs", retainOnDelete: true }),
        create(SUBSCRIPTION, "new", subscribe(UNKNOWN)),
        remove(SUBSCRIPTION, "old", subscribe("arn:jobs")),
      ],
      RENAMED,
      "will delete",
    ],
    "that leaves one owner while a new one gets its like": [
      [
        same(BUCKET, "logs", { bucket: "logs" }),
        create(BUCKET, "media", { bucket: "media" }),
        create(BLOCK, "media", block(UNKNOWN)),
        remove(BLOCK, "logs", block("logs")),
      ],
      [],
    ],
    "that two resources declare, of which one goes": [
      [same(ATTACHMENT, "kept", attach("a")), remove(ATTACHMENT, "twin", attach("a"))],
      DECLARED,
      "though `kept` still declares it",
    ],
    "that stays while its owner goes": [
      [same(BLOCK, "block", block("acme")), remove(BUCKET, "files", { bucket: "acme" })],
      DECLARED,
      "cannot stay without the bucket `acme`",
    ],
  });
});

describe("a delete", () => {
  const table = { name: "orders", hashKey: "id" };
  const rekeyed = { ...table, hashKey: "key" };
  expectForecasts({
    "of what holds nothing": [[remove(ROLE, "worker", { name: "worker" })], []],
    "of a bucket that may not be empty": [
      [remove(BUCKET, "b", { bucket: "b" })],
      AS_ASKED,
      "refused unless the bucket is empty",
    ],
    "of a bucket by force": [
      [remove(BUCKET, "b", { bucket: "b", forceDestroy: true })],
      AS_ASKED,
      "contents go with it",
    ],
    "of a repository": [
      [remove("aws:ecr/repository:Repository", "app", { name: "app" })],
      AS_ASKED,
      "repository `app`",
    ],
    "under deletion protection": [
      [remove(TABLE, "orders", { ...table, deletionProtectionEnabled: true })],
      ["error provider/in-use"],
      "`deletionProtectionEnabled` is on",
    ],
    "that abandons": [[remove("gcp:sql/database:Database", "db", { name: "db", deletionPolicy: "ABANDON" })], []],
    "that goes with another's": [
      [
        remove(GCS, "b", { name: "b" }, { deletedWith: urn(WIDGET, "project") }),
        remove(WIDGET, "project", { size: 1 }),
      ],
      [],
    ],
    "in a replacement that deletes first": [
      replace(TABLE, "orders", table, rekeyed, { keys: ["hashKey"], deleteFirst: true }),
      AS_ASKED,
      "deletes the old one first",
      "`hashKey`, or list that under `ignoreChanges`",
    ],
    "in a replacement that no property forces": [
      replace(TABLE, "orders", table, table, { keys: ["replaceWith"], deleteFirst: true }),
      AS_ASKED,
      "undo what forces the replacement",
    ],
    "in a replacement that creates first under one name": [
      replace(TABLE, "orders", table, rekeyed, { keys: ["hashKey"] }),
      ["error provider/already-exists"],
      "would lose all that the object holds",
    ],
    "of a dependent that has no row in the plan": [
      [
        engineStep("delete-replaced", TABLE, "orders", table),
        engineStep("remove-pending-replace", TABLE, "orders", table),
      ],
      AS_ASKED,
      "no longer declares `orders`",
    ],
    "that is none, when a read becomes an import": [
      ["import-replacement", "replace", "discard-replaced"].map((op) => engineStep(op, TABLE, "orders", table, table)),
      [],
    ],
    "beside an import of the same id": [
      [adopt("import", WIDGET, "new", "w-1"), remove(WIDGET, "old", {}, { id: "w-1" })],
      DECLARED,
      "imported and then deleted",
    ],
    "beside an import that is then updated": [
      [
        adopt("import", WIDGET, "new", "w-1"),
        update(WIDGET, "new", { size: 1 }, { size: 2 }, { id: "w-1" }),
        remove(WIDGET, "old", {}, { id: "w-1" }),
      ],
      DECLARED,
      "Give `new` an alias",
    ],
    "of a name that a replacement takes while the other deletes first": [
      [
        replace(ROLE, "one", { name: "a" }, { name: "b" }, { keys: ["name"], deleteFirst: true }),
        replace(ROLE, "two", { name: "b" }, { name: "a" }, { keys: ["name"], deleteFirst: true }),
      ],
      ["error provider/already-exists"],
      "may fail and leave 2 live objects deleted",
    ],
    "beside a read of the same id": [
      [adopt("read", WIDGET, "new", "w-1"), remove(WIDGET, "old", {}, { id: "w-1" })],
      DECLARED,
      "two deployments",
    ],
    "beside a read of another id": [
      [adopt("read", WIDGET, "new", "w-2"), remove(WIDGET, "old", {}, { id: "w-1" })],
      [],
    ],
    "of a name that an update takes": [
      [
        update("aws:iam/user:User", "user-0", { name: "a" }, { name: "b" }),
        remove("aws:iam/user:User", "user-1", { name: "b" }),
      ],
      ["error provider/already-exists"],
      "passed from one resource to another",
    ],
  });
});

describe("in a cluster", () => {
  const patch = (manager) => named("a", { annotations: manager && { "pulumi.com/patchFieldManager": manager } });
  const release = (name, objects) => [
    { name, namespace: "web", chart: "shop" },
    { ...VIA, outputs: { resourceNames: objects } },
  ];
  const crd = {
    metadata: { name: "topics.bus.example.com" },
    spec: { group: "bus.example.com", names: { kind: "Topic" } },
  };
  const swap = (name, from, to) =>
    replace(CONFIG_MAP, name, named(from), named(to), { keys: ["metadata.name"], ...VIA });
  const rows = {
    "two names are swapped": [[swap("one", "a", "b"), swap("two", "b", "a")], DECLARED, "will delete 2 live objects"],
    "a rename also changes a field": [
      [
        create(CONFIG_MAP, "new", { ...named("a"), data: { size: "2" } }, VIA),
        remove(CONFIG_MAP, "old", { ...named("a"), data: { size: "1" } }, VIA),
      ],
      ["error kubernetes/object-renamed"],
      "will fail or delete",
      "is a conflict",
    ],
    "a replacement that creates first changes a label": [
      replace(CONFIG_MAP, "a", named("a", { labels: { tier: "web" } }), named("a", { labels: { tier: "db" } }), {
        keys: ["metadata"],
        ...VIA,
      }),
      DECLARED,
      "will fail or delete",
    ],
    "a replacement that creates first adds a label": [
      replace(CONFIG_MAP, "a", named("a", { labels: {} }), named("a", { labels: { tier: "db" } }), {
        keys: ["metadata"],
        ...VIA,
      }),
      DECLARED,
      "will delete a live object",
    ],
    "a Patch with a field manager of its own is renamed": [
      [
        create(`${CONFIG_MAP}Patch`, "new", patch("team"), VIA),
        remove(`${CONFIG_MAP}Patch`, "old", patch("team"), VIA),
      ],
      ["error kubernetes/object-renamed"],
    ],
    "an object gives way to its Patch": [
      [create(`${CONFIG_MAP}Patch`, "a", patch(), VIA), remove(CONFIG_MAP, "a", named("a"), VIA)],
      DECLARED,
    ],
    "a CRD goes, and an object of its kind stays": [
      [
        same("kubernetes:bus.example.com/v1:Topic", "t", named("t"), VIA),
        remove("kubernetes:apiextensions.k8s.io/v1:CustomResourceDefinition", "crd", crd, VIA),
      ],
      DECLARED,
      "every object of its kind",
    ],
    "a release gives way to one of its objects": [
      [
        create(CONFIG_MAP, "a", named("a"), VIA),
        remove(RELEASE, "shop", ...release("shop", { "ConfigMap/v1": ["a"] })),
      ],
      DECLARED,
      "deleted with Release `web/shop`",
    ],
    "the same, where Helm keeps that object": [
      [
        create(CONFIG_MAP, "a", named("a", { annotations: { "helm.sh/resource-policy": "keep" } }), VIA),
        remove(RELEASE, "shop", ...release("shop", { "ConfigMap/v1": ["a"] })),
      ],
      [],
    ],
    "an upgraded release may give up an object to a resource": [
      [
        create(CONFIG_MAP, "a", named("a"), VIA),
        update(RELEASE, "shop", release("shop")[0], ...release("shop", { "ConfigMap/v1": ["a"] })),
      ],
      ["warning stack/declared-but-deleted"],
    ],
    "a release with a claim is removed": [
      [remove(RELEASE, "db", ...release("db", { "PersistentVolumeClaim/v1": ["web/data"] }))],
      ["warning kubernetes/cascading-delete"],
      "the Helm release `db`, which owns `web/data`",
    ],
    "an auto-named release with a fixed object is renamed": [
      [
        create(RELEASE, "new", release("new-1a2b3c4d")[0], VIA),
        remove(RELEASE, "old", ...release("old-9f8e7d6c", { "ConfigMap/v1": ["a"] })),
      ],
      ["error helm/release-name-in-use"],
      "will fail",
    ],
  };
  expectForecasts(
    Object.fromEntries(Object.entries(rows).map(([name, [steps, ...rest]]) => [name, [[CLUSTER, ...steps], ...rest]])),
  );
});

test("several holders of data with equal inputs are never paired by chance", async () => {
  const bucket = (step, name, ending) => step(BUCKET, name, { bucket: `${name}-${ending}` });
  const pairsOf = async (before, after) => {
    const steps = [
      ...after.map((name) => bucket(create, name, "1a2b3c4")),
      ...before.map((name) => bucket(remove, name, "9f8e7d6")),
    ];
    const { evidence, report } = await previewOf(steps);
    expect(report.conclusion).toBe("failure");
    return forecastOf(evidence).emptied.map(({ from, to, match }) => `${from.name} ${to.name} ${match}`);
  };
  expect(await pairsOf(["logs", "media"], ["z-logs", "a-media"])).toEqual([
    "logs z-logs evident",
    "media a-media evident",
  ]);
  expect(await pairsOf(["logs", "media"], ["audit", "images"])).toEqual(["logs audit alike", "media images alike"]);
});
