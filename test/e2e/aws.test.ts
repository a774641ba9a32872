import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/cases.ts";
import { DIST, runInLab } from "../support/lab.ts";

/** Deploys `before`, seeds it, previews `files`, and deploys them with the patch. `look` is Python that sets `seen`. */
function refactor({ files, before, setup, seed, look }) {
  const record = `${setup}
look() { mock '${look}\nimport json; print(json.dumps(seen, default=str))' > "$OUT/$1"; }
pulumi stack init dev
deploy_before
mock '${seed}'
look before
# Checking types against this SDK is slow, so only the patched program gets it.
PULUMI_NODEJS_TRANSPILE_ONLY=true capture preview
"$NODE" -e 'process.stdout.write(require(process.argv[1]).patch?.diff ?? "")' "$OUT/report.json" | git apply --allow-empty
pulumi up --yes --skip-preview &> "$OUT/up" || true
look after`;
  const entry = { id: "refactor", lab: "aws", directory: ".", files, before, record };
  return runInLab(entry, { liveCli: join(DIST, "cli.js") }, ({ result }) => ({
    report: JSON.parse(result("report.json")),
    up: result("up"),
    before: JSON.parse(result("before")),
    after: JSON.parse(result("after")),
  }));
}

function expectOneWholePatch({ report, up, before, after }) {
  expect(report).toMatchObject({ outcome: "passed", conclusion: "failure" });
  expect(report.findings[0]).toMatchObject({ severity: "error", cause: expect.stringContaining("moved from") });
  expect(report.patch).toMatchObject({ verification: "passes", safety: "safe" });
  expect(up).toMatch(/\+ 1 created\n +\d+ unchanged\n/);
  expect(up).not.toMatch(/error|delet|replac/);
  expect(after).toEqual(before);
}

test("Python: one patch keeps a bucket that moves into a component, with its policy, versioning and access block", async () => {
  const read = (path) => readFileSync(join(ROOT, "examples/aws/bucket-into-component", path), "utf8");
  const result = await refactor({
    files: Object.fromEntries(["Pulumi.yaml", "requirements.txt", "__main__.py"].map((path) => [path, read(path)])),
    before: { "__main__.py": read("before/__main__.py") },
    setup: "use_python .venv",
    seed: 'aws("s3").put_object(Bucket="shop-reports-dev", Key="march.csv", Body=b"1")',
    look: `s3, bucket = aws("s3"), {"Bucket": "shop-reports-dev"}
seen = {
  "keys": [each["Key"] for each in s3.list_objects_v2(**bucket)["Contents"]],
  "versioning": s3.get_bucket_versioning(**bucket)["Status"],
  "block": s3.get_public_access_block(**bucket)["PublicAccessBlockConfiguration"],
  "policy": s3.get_bucket_policy(**bucket)["Policy"],
}`,
  });
  expect(result.before).toMatchObject({
    keys: ["march.csv"],
    versioning: "Enabled",
    block: { BlockPublicAcls: true, BlockPublicPolicy: true },
    policy: expect.stringContaining("s3:ListBucket"),
  });
  expectOneWholePatch(result);
});

const IMPORTS = `import * as aws from "@pulumi/aws";
import * as pulumi from "@pulumi/pulumi";

const role = new aws.iam.Role("billing", {
  name: \`billing-\${pulumi.getStack()}\`,
  assumeRolePolicy: aws.iam.assumeRolePolicyForPrincipal({ Service: "ecs-tasks.amazonaws.com" }),
});
const policyArn = "arn:aws:iam::aws:policy/AmazonDynamoDBReadOnlyAccess";
const schema = { billingMode: "PAY_PER_REQUEST", hashKey: "account", attributes: [{ name: "account", type: "S" }] };
`;
const FLAT = `${IMPORTS}
new aws.dynamodb.Table("balances", schema);
new aws.iam.RolePolicyAttachment("read-balances", { role: role.name, policyArn });
`;
const IN_A_COMPONENT = `${IMPORTS}
class Ledger extends pulumi.ComponentResource {
  constructor(name: string, reader: aws.iam.Role) {
    super("shop:billing:Ledger", name);
    new aws.dynamodb.Table(\`\${name}-table\`, schema, { parent: this });
    new aws.iam.RolePolicyAttachment(\`\${name}-reader\`, { role: reader.name, policyArn }, { parent: this });
  }
}

new Ledger("balances", role);
`;

test("TypeScript: one patch keeps an auto-named table's items and a role's attachment", async () => {
  const result = await refactor({
    files: { "Pulumi.yaml": "name: billing\nruntime: nodejs\n", "index.ts": IN_A_COMPONENT },
    before: { "index.ts": FLAT },
    setup: "use_node",
    seed: 'db = aws("dynamodb"); db.put_item(TableName=db.list_tables()["TableNames"][0], Item={"account": {"S": "42"}})',
    look: `db = aws("dynamodb")
seen = {
  "tables": {name: db.scan(TableName=name)["Count"] for name in db.list_tables()["TableNames"]},
  "attached": [each["PolicyName"] for each in aws("iam").list_attached_role_policies(RoleName="billing-dev")["AttachedPolicies"]],
}`,
  });
  expect([Object.values(result.before.tables), result.before.attached]).toEqual([
    [1],
    ["AmazonDynamoDBReadOnlyAccess"],
  ]);
  expectOneWholePatch(result);
});
