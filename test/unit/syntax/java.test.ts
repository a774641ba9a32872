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

const program = (imports: string, body: string) =>
  `package shop;\n\n${imports}\n\nclass App {\n    static void stack(Context ctx) {\n        ${body}\n    }\n}\n`;
const CLASSES = [
  "aws.s3.Bucket",
  "core.Alias",
  "resources.CustomResourceOptions",
  "kubernetes.Provider",
  "kubernetes.core.v1.*",
  "kubernetes.helm.v3.Release",
  "kubernetes.helm.v4.Chart",
];
const frame = (body: string) =>
  program(
    ["java.util.Map", ...CLASSES.map((name) => `com.pulumi.${name}`)].map((name) => `import ${name};`).join("\n"),
    body,
  );
const OLD = 'Alias.builder().name("old").build()';
const OPTIONS = `CustomResourceOptions.builder().aliases(${OLD}).build()`;

testEdits("java", frame, [
  [
    "a component's type",
    alias({ type: "my:index:Site", name: "a" }, { type: "my:index:Page" }),
    {
      "App.java": program(
        "import com.pulumi.core.Alias;\nimport com.pulumi.resources.ComponentResourceOptions;",
        `class Site extends ComponentResource { Site(String name) { super("my:index:Site", name«, ComponentResourceOptions.builder().aliases(Alias.builder().type("my:index:Page").build()).build()»); } }\nnew Site("a");`,
      ),
    },
  ],
  [
    "one item of a loop",
    alias(),
    `for (var n : ns) new Bucket(n, a, CustomResourceOptions.builder()«.aliases(n.equals("logs") ? new Alias[] { ${OLD} } : new Alias[0])».build());`,
  ],
  [
    "an alias inside an Output",
    alias(),
    `new Bucket("logs", a, «CustomResourceOptions.merge(»CustomResourceOptions.builder().aliases(Output.of(Alias.noParent())).build()«, ${OPTIONS})»);`,
  ],
  [
    "a new name and a new parent",
    alias(bucket(), { name: "old", noParent: true }),
    'new Bucket("logs", a, CustomResourceOptions.builder()«.aliases(Alias.builder().name("old").noParent().build())».build());',
  ],
  [
    "a boolean option",
    deleteFirst(),
    `new Bucket("logs", a, CustomResourceOptions.builder()«.deleteBeforeReplace(true)».build());`,
  ],
  [
    "a boolean option with the other value",
    deleteFirst(),
    `new Bucket("logs", a, CustomResourceOptions.builder().deleteBeforeReplace(‹false›«true»).build());`,
  ],
  [
    "no arguments and no imports",
    alias(),
    {
      "App.java": program(
        "import com.pulumi.aws.s3.Bucket;«\nimport com.pulumi.core.Alias;\nimport com.pulumi.resources.CustomResourceOptions;»",
        `new Bucket("logs"«, null, ${OPTIONS}»);`,
      ),
    },
  ],
  [
    "another class named Alias",
    alias(bucket(), { noParent: true }),
    {
      "App.java": program(
        "import com.pulumi.aws.kms.Alias;\nimport com.pulumi.aws.s3.*;",
        `new Bucket("logs", a, CustomResourceOptions.builder()«.aliases(com.pulumi.core.Alias.noParent())».build());`,
      ),
    },
  ],
  [
    "a builder on many lines",
    [alias(), ignore()],
    `new Bucket("logs", a, CustomResourceOptions.builder()\n            .protect(true)«\n            .aliases(${OLD})\n            .ignoreChanges("a", "b")»\n            .build());`,
  ],
  [
    "existing lists",
    [alias(), ignore()],
    `new Bucket("logs", a, CustomResourceOptions.builder().aliases(Alias.noParent()«, ${OLD}»).ignoreChanges(List.of("a"«, "b"»)).build());`,
  ],
  [
    "aliases in a variable",
    alias(),
    `new Bucket("logs", a, «CustomResourceOptions.merge(»CustomResourceOptions.builder().aliases(known).build()«, ${OPTIONS})»);`,
  ],
  [
    "a URN",
    alias(bucket(), OLD_URN),
    `new Bucket("logs", a, CustomResourceOptions.builder()«.aliases(Alias.withUrn("urn:pulumi:" + com.pulumi.deployment.Deployment.getInstance().getStackName() + "::" + com.pulumi.deployment.Deployment.getInstance().getProjectName() + "::my:index:App$aws:s3/bucket:Bucket::old"))».build());`,
  ],
  [
    "a loop",
    alias(bucket("b-2"), { name: "2-old" }),
    `for (var i : xs) new Bucket(String.format("b-%d", i + 1), a«, CustomResourceOptions.builder().aliases(Alias.builder().name((i + 1) + "-old").build()).build()»);`,
  ],
  [
    "annotations",
    FORCE,
    `new ConfigMap("app", ConfigMapArgs.builder().metadata(ObjectMetaArgs.builder()«.annotations(Map.of("pulumi.com/patchForce", "true"))».build()).build());`,
  ],
  ["a version", pin(), `new Release("web", ReleaseArgs.builder().chart("web")«.version("1.2.3")».build());`],
  ["a chart's name", RESPELL, `new Release("web", ReleaseArgs.builder().name("web").chart(‹"web"›«"nginx"»).build());`],
]);

testRefusals("java", frame, [
  ["a child", alias(childOf(CHART_V4)), 'new Chart("web", a);', "children"],
  ["a kubeconfig", STRINGIFY, 'new Provider("k", ProviderArgs.builder().kubeconfig(c).build());', "JSON library"],
]);
