import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { renderComment } from "../../../src/render/comment.ts";
import { renderStacks } from "../../../src/render/stacks.ts";
import { linkIn } from "../../../src/report/pulumi-output.ts";
import { caseById, ROOT } from "../../support/cases.ts";
import { create, remove, replace, UNKNOWN, update } from "../../support/plans.ts";
import { outputs, reportOf } from "../../support/previews.ts";
import { replay } from "../../support/replay.ts";
import { aReport } from "../../support/reports.ts";

const PART = "shop:index/part:Part";
const range = (count) => Array.from({ length: count }, (_, index) => index);
const recorded = async (name) => (await replay(caseById(`plans/${name}`))).report;

test("the README shows the comment of a recorded plan", async () => {
  const [shown] = renderComment(await recorded("kubernetes/scaled-to-zero")).split("\n\n<sub>");
  expect(readFileSync(join(ROOT, "README.md"), "utf8").replace(/^> ?/gm, "")).toContain(shown);
});

describe("a change that many resources share", () => {
  const relabelled = (count, label) =>
    range(count).map((index) =>
      update(PART, `part-${index}`, { size: 3, team: "a" }, { size: index === count - 1 ? 0 : 3, team: label(index) }),
    );

  test.each([120, 3000])("is told once for %i, below the odd one", async (count) => {
    const comment = renderComment(await reportOf(relabelled(count, () => "b")));
    expect(comment).toContain(
      `! update Part part-${count - 1}\n-   size: 3\n+   size: 0\n! update ${count} Part resources:`,
    );
    expect(comment.match(/team: b/g)).toHaveLength(1);
    expect(comment).not.toContain("more changes");
  });

  test("is not cut for the sake of the changes that each resource has alone", async () => {
    const steps = range(700).map((index) =>
      update(PART, `part-${index}`, {}, { own: `${"x ".repeat(90)}${index}`, team: "b" }),
    );
    expect(renderComment(await reportOf(steps))).toMatch(/! update at least 500 Part resources: .*\n\+ {3}team: b/);
  });

  test("does not hide the odd one when each has a value of its own", async () => {
    const comment = renderComment(await reportOf(relabelled(3000, (index) => `${"team ".repeat(40)}${index}`)));
    expect(comment).toMatch(/```diff\n! update Part part-2999\n- {3}size: 3/);
    expect(comment).toMatch(/# and more changes, to \d+ resources/);
    expect(Buffer.byteLength(comment)).toBeLessThan(58_000);
  });
});

test("rows come in one order, whatever the engine's, and leave out default providers", async () => {
  const steps = [
    create(PART, "b", {}),
    create("pulumi:providers:shop", "default_1_0_0", {}),
    remove(PART, "z", { a: 1 }),
    create(PART, "a", {}),
  ];
  const [one, other] = [await reportOf(steps), await reportOf(steps.toReversed())];
  expect(one.plan.entries.map(({ op, name }) => `${op} ${name}`)).toEqual(["delete z", "create a", "create b"]);
  expect(other.plan).toEqual(one.plan);
});

test("a row has its line, also through a name template, unless two places could declare it", async () => {
  const files = {
    "Pulumi.yaml": "name: shop\nruntime: python\n",
    "__main__.py": `import pulumi_aws as aws
aws.sns.Topic("orders")
for team in teams: aws.sns.Topic(f"{team}-alerts")
for name in one: aws.sqs.Queue(name)
for name in other: aws.sqs.Queue(name)
`,
  };
  const topics = ["orders", "red-alerts"].map((name) => create("aws:sns/topic:Topic", name, {}));
  const { plan } = await reportOf([...topics, create("aws:sqs/queue:Queue", "jobs", {})], { files });
  expect(plan.entries.map(({ location }) => location?.line)).toEqual([2, 3, undefined]);
});

describe("a replacement's reason", () => {
  test("is the Secret that a StatefulSet uses", async () => {
    const comment = renderComment(await recorded("kubernetes/secret-rotated"));
    expect(comment).toMatch(
      /StatefulSet `orders`.*\*\*deleted and then created\*\*, because each depends on Secret `login`, which is replaced/,
    );
    expect(comment).not.toMatch(/selector|hunter/);
  });

  test("is the resource that an unknown value comes from", async () => {
    const dependent = replace(PART, "user", { source: "id-1" }, { source: UNKNOWN }, { keys: ["source"] });
    const cause = replace(PART, "source", { size: 1 }, { size: 2 }, { keys: ["size"], id: "id-1" });
    const { plan } = await reportOf([cause, dependent]);
    expect(plan.entries.map(({ why }) => why)).toEqual([
      "`size` changes; the new one is created first",
      "`source` comes from Part `source`, which is replaced; the new one is created first",
    ]);
  });
});

describe("what is kept out", () => {
  const steps = () => [
    outputs({ domain: "old.example" }, { host: "new.example" }),
    update(PART, "web", { image: "v-one" }, { image: "v-two" }),
  ];

  test.each([
    [{}, ["domain", "new.example", "web", "image", "v-two"]],
    [{ suppressOutputs: true }, ["web", "image", "v-two"]],
    [{ planDetails: "names" }, ["domain", "web", "image"]],
    [{ planDetails: "none" }, []],
  ])("under %j", async (request, shown) => {
    const report = await reportOf(steps(), request);
    const comment = renderComment(report);
    for (const text of [JSON.stringify(report), comment])
      expect(["domain", "new.example", "web", "image", "v-two"].filter((word) => text.includes(word))).toEqual(shown);
    expect(comment).toContain("### ✅ `shop/prod`: 1 update, 2 output changes");
  });

  test("`hideDiffs` hides a path inside a change too", async () => {
    const step = update(
      PART,
      "web",
      { spec: { a: "hush-1", b: 1 } },
      { spec: { a: "hush-2", b: 2 } },
      { hideDiffs: ["spec.a"] },
    );
    const { plan } = await reportOf([step]);
    expect(plan.entries[0].changes).toEqual([{ path: "spec.b", before: "1", after: "2", replaces: false }]);
  });
});

test("the link is the CLI's own, and never one that the program printed", () => {
  const url = "https://app.pulumi.com/acme/shop/prod/previews/1";
  const heading = "Previewing update (acme/prod)\n\n";
  expect(linkIn(`${heading}View Live: ${url}\n\nView Live: https://other.example\n`, { messages: [] })).toBe(url);
  expect(linkIn(`${heading}Diagnostics:\nView Live: ${url}\n`, { messages: [] })).toBeUndefined();
  expect(linkIn(`${heading}View Live: ${url}\n`, { messages: [{ text: `View Live: ${url}` }] })).toBeUndefined();
});

test("a green comment has Pulumi's output, the warnings and the link, and no version table", () => {
  const comment = renderComment(
    aReport({
      conclusion: "success",
      outcome: "passed",
      findings: [],
      versions: [
        {
          name: "Pulumi CLI",
          declared: null,
          locked: null,
          installed: { version: "3.1.0", source: "PATH" },
          note: null,
        },
      ],
      warnings: [{ message: "It is deprecated", resource: "web" }],
      output: "Resources:\n    4 unchanged",
      url: "https://app.pulumi.com/acme/1",
    }),
  );
  expect(comment).toMatch(/web: It is deprecated.*Pulumi's own output.*4 unchanged.*\[Pulumi Cloud\]\(https:/s);
  expect(comment).not.toContain("3.1.0");
});

describe("guard", () => {
  const steps = () => [remove("aws:sns/topic:Topic", "orders", {}), update(PART, "web", { a: 1 }, { a: 2 })];

  test.each([
    ["[{}]", "prod", true],
    ['[{ type: "aws:*" }]', "prod", true],
    ['[{ type: "aws:sns:Topic", stack: "{prod,staging}" }]', "acme/shop/prod", true],
    ['[{ stack: "acme/*/prod" }]', "prod", true],
    ['[{ stack: "acme/*/prod" }]', "other/shop/prod", false],
    ['[{ type: "shop:*" }]', "prod", false],
    ['[{ type: "shop:*", steps: [update] }]', "prod", true],
  ])("%s in %s", async (guard, stack, fails) => {
    const report = await reportOf(steps(), { settings: `guard: ${guard}`, stack });
    expect(report.conclusion).toBe(fails ? "failure" : "success");
    expect(renderComment(report).includes("add the label `preview-doctor: accept`")).toBe(fails);
  });

  test("passes once the label accepts it", async () => {
    const accepted = async (fingerprints) => ({ fingerprints, reason: "A maintainer added the label." });
    expect((await reportOf(steps(), { settings: "guard: [{}]", accepted })).conclusion).toBe("success");
  });
});

test.each([
  ["__main__.py", 'ref = pulumi.StackReference("acme/shop/prod")\nref.get_output("domain")', 2],
  [
    "main.go",
    'ref, _ := pulumi.NewStackReference(ctx, "acme/shop/prod", nil)\nref.GetStringOutput(pulumi.String("domain"))',
    2,
  ],
  ["App.cs", 'var net = new StackReference($"acme/shop/{stack}");\nnet.RequireOutput("domain");', 2],
  [
    "Main.yaml",
    "resources:\n  net:\n    type: pulumi:pulumi:StackReference\n    properties: { name: acme/shop/prod }\noutputs:\n  a: ${net.outputs.domain}",
    6,
  ],
  ["index.ts", 'const ref = new pulumi.StackReference("acme/mail/prod");\nref.getOutput("domain");', undefined],
  ["index.ts", 'const ref = new pulumi.StackReference("acme/shop/prod");\nref.getOutput("domains");', undefined],
])("a removed output that %s may read (%#)", async (name, text, line) => {
  const files = {
    "shop/Pulumi.yaml": "name: shop\nruntime: yaml",
    "apps/Pulumi.yaml": "name: apps\nruntime: go",
    [`apps/${name}`]: text,
  };
  const { findings } = await reportOf([outputs({ domain: "a" }, {})], { files, directory: "shop" });
  expect(findings.map(({ location }) => location)).toEqual(line ? [{ path: `apps/${name}`, line }] : []);
});

describe("many stacks", () => {
  test("a shared change is told once, and each stack's own below it", async () => {
    const web = (size) => update(PART, "web", { image: "v1", size: 3 }, { image: "v2", size });
    const comment = renderStacks(
      [await reportOf([web(3)], { stack: "dev" }), await reportOf([web(0), remove(PART, "legacy", {})])],
      [],
    );
    expect(comment).toMatch(
      /^### ✅ All 2 stacks pass: 1 delete, 2 updates\n\n⚠️ `prod`: Part `legacy` is \*\*deleted\*\*/,
    );
    expect(comment).toMatch(/#### In `prod` and `dev`.*image: v2.*#### Only in `prod`.*size: 0/s);
    expect(comment.match(/image: v2/g)).toHaveLength(1);
  });

  test("with 200, every delete is still named", async () => {
    const updates = range(30).map((index) =>
      update(PART, `web-${index}`, { a: 1 }, { a: `STACK ${index} ${"long ".repeat(30)}` }),
    );
    const one = JSON.stringify(await reportOf([remove(PART, "legacy-STACK", {}), ...updates], { stack: "STACK" }));
    const comment = renderStacks(
      range(200).map((index) => JSON.parse(one.replaceAll("STACK", `tenant-${index}`))),
      [],
    );
    expect(Buffer.byteLength(comment)).toBeLessThan(58_000);
    expect(comment.match(/`legacy-tenant-\d+` is \*\*deleted/g)).toHaveLength(200);
  });
});
