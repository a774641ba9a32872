import {
  alias,
  bucket,
  CHART_V4,
  childOf,
  deleteFirst,
  FORCE,
  ignore,
  OLD_URN,
  pin,
  RESPELL,
  STRINGIFY,
  testEdits,
  testRefusals,
} from "./support.ts";

const frame = (body: string) => `name: shop\nruntime: yaml\nresources:\n${body}\n`;
const STACKS = { "Pulumi.dev.yaml": "{}\n", "Pulumi.prod.yaml": "{}\n" };

testEdits("yaml", frame, [
  [
    "a boolean option",
    deleteFirst(),
    `  logs:\n    type: aws:s3:Bucket«\n    options:\n      deleteBeforeReplace: true»`,
  ],
  [
    "a boolean option with the other value",
    deleteFirst(),
    `  logs:\n    type: aws:s3:Bucket\n    options: { deleteBeforeReplace: ‹false›«true» }`,
  ],
  [
    "an alias for each stack",
    [alias(), ignore()],
    {
      ...STACKS,
      "Pulumi.yaml": frame(`  logs:
    type: aws:s3:Bucket«
    options:
      aliases:
        - urn:pulumi:dev::shop::aws:s3/bucket:Bucket::old
        - urn:pulumi:prod::shop::aws:s3/bucket:Bucket::old
      ignoreChanges:
        - a
        - b»`),
    },
  ],
  [
    "a URN, in Main.yaml",
    alias(bucket(), OLD_URN),
    {
      ...STACKS,
      "Main.yaml": `resources:
  store:
    type: aws:s3/bucket:Bucket
    name: logs
    options:
      aliases:
      - urn:pulumi:dev::shop::my:index:App$aws:s3/bucket:Bucket::old«
      - urn:pulumi:prod::shop::my:index:App$aws:s3/bucket:Bucket::old»\n`,
    },
  ],
  [
    "no known stack",
    alias(bucket(), { name: "${a}" }),
    '  logs:\n    type: aws:s3:Bucket\n    options: { protect: true«, aliases: [{ name: "$${a}" }]» }',
  ],
  ["a list in flow style", ignore(), "  logs:\n    type: aws:s3:Bucket\n    options: { ignoreChanges: [c«, a, b»] }"],
  [
    "annotations",
    FORCE,
    '  app:\n    type: kubernetes:core/v1:ConfigMap\n    properties:\n      metadata:\n        name: a«\n        annotations:\n          pulumi.com/patchForce: "true"»',
  ],
  [
    "a chart's name and version",
    [RESPELL, pin()],
    "  web:\n    type: kubernetes:helm.sh/v3:Release\n    properties:\n      name: web\n      chart: ‹web›«nginx\n      version: 1.2.3»",
  ],
  [
    "a kubeconfig",
    STRINGIFY,
    "  k:\n    type: pulumi:providers:kubernetes\n    properties:\n      kubeconfig:«\n        fn::toJSON:» ${cluster.config}",
  ],
]);

testRefusals("yaml", frame, [
  ["a child", alias(childOf(CHART_V4)), "  web:\n    type: kubernetes:helm.sh/v4:Chart", "no transforms"],
  [
    "computed metadata",
    FORCE,
    "  app:\n    type: kubernetes:core/v1:ConfigMap\n    properties:\n      metadata: ${common}",
    "computed",
  ],
  [
    "shared options",
    ignore(),
    "  logs:\n    type: aws:s3:Bucket\n    options: &o\n      protect: true\n  b:\n    options: *o",
    "anchor",
  ],
  ["a broken file", alias(), "  logs: [", "cannot be read"],
]);
