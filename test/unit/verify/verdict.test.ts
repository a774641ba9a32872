import { describe, expect, test } from "vitest";
import { analyze } from "../../../src/diagnose/analysis.ts";
import { DEFAULT_CONFIG } from "../../../src/model/config.ts";
import { RULES } from "../../../src/rules/catalog.generated.ts";
import { judge, verdictOn } from "../../../src/verify/verdict.ts";
import { create, previewOf, remove, replace, same, UNKNOWN, update } from "../../support/plans.ts";
import { replay } from "../../support/replay.ts";

const BUCKET = "aws:s3/bucket:Bucket";
const BLOCK = "aws:s3/bucketPublicAccessBlock:BucketPublicAccessBlock";
const ROLE = "aws:iam/role:Role";
const bucket = { bucket: "acme", forceDestroy: true };
const role = { name: "worker" };

/** A preview is a list of steps that passed, or the text of an error that failed it. */
async function analysisOf(preview) {
  const { evidence } = await (Array.isArray(preview)
    ? previewOf(preview)
    : replay({ directory: ".", files: {}, exitCode: 1, ...preview }));
  return analyze(evidence, RULES, DEFAULT_CONFIG);
}

const failure = (text) => ({ log: `error: ${text}` });
const MISSING = failure("Missing required configuration variable 'shop:region'");
const THROTTLED = failure("operation error S3: ListBuckets, api error SlowDown: Please reduce your request rate");
const UNCOMPILED = failure("index.ts(3,7): error TS2304: Cannot find name 'pulumi'.");
const CUT = { exitCode: 0, events: [same(ROLE, "role", role)] };

const neighbour = same(ROLE, "role", role, { protect: true });
const RENAMED = [
  neighbour,
  create(BUCKET, "new", bucket),
  create(BLOCK, "new", { bucket: UNKNOWN }),
  remove(BLOCK, "old", { bucket: "acme" }),
  remove(BUCKET, "old", bucket),
];
const kept = [same(BUCKET, "new", bucket), same(BLOCK, "new", { bucket: "acme" })];
const blockLost = [kept[0], create(BLOCK, "new", { bucket: "acme" }), remove(BLOCK, "old", { bucket: "acme" })];
const remade = replace(BUCKET, "new", bucket, bucket, { keys: ["objectLockEnabled"], deleteFirst: true });

describe("whether a remedy helped", () => {
  test.each([
    ["the rename is gone", RENAMED, [neighbour, ...kept], "fixed"],
    ["a neighbour shows that it moved too", RENAMED, [neighbour, ...blockLost], "fixed"],
    ["the rename remains", RENAMED, RENAMED, "rejected"],
    [
      "the new object gets another name, and the old one is still deleted",
      RENAMED,
      RENAMED.with(1, create(BUCKET, "new", { ...bucket, bucket: "other" })),
      "rejected",
    ],
    ["another resource loses `protect`", RENAMED, [same(ROLE, "role", role), ...kept], "rejected"],
    [
      "another resource changes",
      RENAMED,
      [update(ROLE, "role", role, { ...role, description: "x" }, { protect: true }), ...kept],
      "rejected",
    ],
    ["another resource is deleted", RENAMED, [remove(ROLE, "role", role), ...kept], "rejected"],
    ["another resource appears", RENAMED, [neighbour, ...kept, create(ROLE, "more", { name: "more" })], "rejected"],
    ["a passing preview now fails", RENAMED, MISSING, "rejected"],
    ["the preview was throttled", RENAMED, THROTTLED, "unclear"],
    ["the plan cannot be checked", RENAMED, CUT, "unclear"],
    ["the error is gone", MISSING, [neighbour], "fixed"],
    ["the error remains", MISSING, MISSING, "rejected"],
    ["a later error shows", MISSING, failure("Missing required configuration variable 'shop:zone'"), "fixed"],
    ["the program no longer compiles", MISSING, UNCOMPILED, "rejected"],
  ])("%s", async (_, first, second, kind) => {
    const [before, after] = [await analysisOf(first), await analysisOf(second)];
    const [cause] = before.causes;
    const remedy = cause.diagnosis.remedies?.[0] ?? {
      title: "Set it.",
      intents: [{ kind: "set-yaml" }],
      safety: "safe",
    };
    expect(judge({ cause, remedy, before, after, wroteLine: () => false }).kind).toBe(kind);
  });
});

describe("the verdict on the whole patch", () => {
  const asked = remove(BUCKET, "logs", { bucket: "logs" });
  test.each([
    ["nothing is left", RENAMED, kept, "passes", undefined, "the preview passes"],
    ["an attachment is still lost", RENAMED, blockLost, "progresses", "review", "Do not deploy it"],
    ["the alias turns a refusal into a loss", RENAMED, remade, "passes", "review", "replaces the bucket `new`"],
    [
      "a delete that was asked for stays",
      [...RENAMED, asked],
      [...kept, asked],
      "passes",
      undefined,
      "It leaves 1 warning",
    ],
    ["a fixed preview shows a loss", MISSING, blockLost, "progresses", "review", "this remains"],
    ["the preview still fails", MISSING, UNCOMPILED, "progresses", undefined, "this remains"],
  ])("%s", async (_, first, last, verification, safety, words) => {
    const verdict = verdictOn(await analysisOf(first), await analysisOf(last));
    expect([verdict.verification, verdict.safety]).toEqual([verification, safety]);
    expect(verdict.detail).toContain(words);
  });
});
