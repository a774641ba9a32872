import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { TRIALS } from "../../../lab/aws-proof/trials.ts";
import { RESOURCE_TYPES, resourceTypeOf, unversioned } from "../../../src/forecast/types/index.ts";
import { ROOT } from "../../support/cases.ts";

const rows = Object.entries(RESOURCE_TYPES).flatMap(([provider, types]) =>
  Object.entries(types).map(([key, row]) => ({ type: `${provider}:${key}`, provider, ...row })),
);
const typesWhere = (holds) => rows.filter(holds).map(({ type }) => type);

test("each row can be looked up, since its key has no version", () => {
  expect(typesWhere(({ type }) => !/^[\w-]+:\w+:\w+$/.test(type) || unversioned(type) !== type)).toEqual([]);
});

test("an identity names each input once", () => {
  expect(typesWhere(({ identity }) => new Set(identity).size < identity.length)).toEqual([]);
});

test("a row attaches by inputs of its identity, to types that have rows", () => {
  const isLoose = ({ provider, identity, attachedTo = {} }) =>
    Object.entries(attachedTo).some(([input, owner]) => !identity.includes(input) || !RESOURCE_TYPES[provider][owner]);
  expect(typesWhere(isLoose)).toEqual([]);
});

test("a row has no field that its other fields leave without meaning", () => {
  expect(typesWhere((row) => row.identity.length === 0 && (row.secondCreate || row.overwritesWith))).toEqual([]);
  expect(typesWhere((row) => row.overwritesWith && row.secondCreate === "overwrites")).toEqual([]);
  expect(typesWhere((row) => row.forceDelete && !row.holds)).toEqual([]);
});

test("a row that is unique everywhere does not depend on a place, which the forecast would then ignore", () => {
  const places = ["project", "region", "location", "zone"];
  expect(typesWhere((row) => row.scope === "global" && row.identity.some((input) => places.includes(input)))).toEqual(
    [],
  );
});

test("the rows marked as run are those that the proof renames", () => {
  const renamed = TRIALS.filter(({ change }) => change === "rename").map(({ type }) => unversioned(`aws:${type}`));
  expect(typesWhere(({ source }) => source === "run").sort()).toEqual([...new Set(renamed)].sort());
});

test("each type that the lab serves has a row", () => {
  const [, table] = readFileSync(join(ROOT, "lab/aws-plugin/tokens.go"), "utf8").split(
    /const resourceTable = `|`\n\nconst/,
  );
  const served = [...table.matchAll(/^\S+ (\w+)\/(\w+)/gm)].map(([, module, kind]) => `aws:${module}:${kind}`);
  expect(served).toContain("aws:s3:Bucket");
  expect(served.filter((type) => !resourceTypeOf(type))).toEqual([]);
});

test.each([
  ["aws:s3/bucketV2:BucketV2", "bucket"],
  ["aws:s3/bucketObjectv2:BucketObjectv2", "S3 object"],
  ["aws:apigatewayv2/api:Api", "API"],
  ["aws:ecr:Repository", "image repository"],
  ["gcp:storage/bucketIAMMember:BucketIAMMember", "IAM member"],
  ["azure-native:storage/v20230101:StorageAccount", "storage account"],
  ["google-native:container/v1:Cluster", "GKE cluster"],
  ["docker-build:index:Image", "image"],
  ["aws:s3/unheardOf:UnheardOf", undefined],
])("%s is called %s", (type, noun) => {
  expect(resourceTypeOf(type)?.noun).toBe(noun);
});
