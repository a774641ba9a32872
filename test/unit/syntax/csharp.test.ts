import {
  alias,
  bucket,
  CERTIFICATE,
  CHART_V3,
  CHART_V4,
  childOf,
  deleteFirst,
  dropStatus,
  FORCE,
  ignore,
  OLD_URN,
  pin,
  RESPELL,
  STRINGIFY,
  testEdits,
} from "./support.ts";

const frame = (body: string) => `using Pulumi;\nusing Pulumi.Aws.S3;\nusing K8s = Pulumi.Kubernetes;\n\n${body}\n`;
const OLD = 'Aliases = { new Pulumi.Alias { Name = "old" } }';

testEdits("csharp", frame, [
  [
    "a component's type",
    alias({ type: "my:index:Site", name: "a" }, { type: "my:index:Page" }),
    `new Site("a");\nclass Site : ComponentResource { public Site(string name, ComponentResourceOptions? opts = null) : base("my:index:Site", name, «ComponentResourceOptions.Merge(»opts«, new ComponentResourceOptions { Aliases = { new Pulumi.Alias { Type = "my:index:Page" } } })») {} }`,
  ],
  [
    "one item of a loop",
    alias(),
    'names.Select(n => new Bucket(n«, options: new() { Aliases = n == "logs" ? new() { new Pulumi.Alias { Name = "old" } } : new() }»));',
  ],
  ["a boolean option", deleteFirst(), `new Bucket("logs", null«, new() { DeleteBeforeReplace = true }»);`],
  [
    "a boolean option with the other value",
    deleteFirst(),
    `new Bucket("logs", null, new() { DeleteBeforeReplace = ‹false›«true» });`,
  ],
  ["no arguments", alias(), `var b = new Bucket("logs"«, options: new() { ${OLD} }»);`],
  ["a target-typed constructor", alias(), `Bucket b = new("logs", new()«, new() { ${OLD} }»);`],
  [
    "options",
    [alias(), ignore()],
    `new Bucket("logs", null, new CustomResourceOptions\n{\n    Protect = true,«\n    ${OLD},\n    IgnoreChanges = { "a", "b" },»\n});`,
  ],
  [
    "existing aliases",
    alias(bucket(), { noParent: true }),
    `new Bucket("logs", null, new() { Aliases = { a«, new Pulumi.Alias { NoParent = true }» } });`,
  ],
  ["a collection expression", ignore(), `new Bucket("logs", null, new() { IgnoreChanges = ["a"«, "b"»] });`],
  [
    "options in a variable",
    [alias(), ignore()],
    `new Bucket("logs", null, «CustomResourceOptions.Merge(»o«, new() { ${OLD}, IgnoreChanges = { "a", "b" } })»);`,
  ],
  [
    "a URN",
    alias(bucket(), OLD_URN),
    `new Bucket("logs", null«, new() { Aliases = { new Pulumi.Alias { Urn = $"urn:pulumi:{Pulumi.Deployment.Instance.StackName}::{Pulumi.Deployment.Instance.ProjectName}::my:index:App$aws:s3/bucket:Bucket::old" } } }»);`,
  ],
  [
    "a loop",
    alias(bucket("eu-logs"), { name: "b-eu" }),
    `foreach (var r in rs) new Bucket($"{r}-logs", null«, new() { Aliases = { new Pulumi.Alias { Name = $"b-{r}" } } }»);`,
  ],
  [
    "a CustomResource",
    alias(CERTIFICATE),
    `new K8s.ApiExtensions.CustomResource("tls", new CertificateArgs()«, new() { ${OLD} }»);`,
  ],
  [
    "the user's component",
    alias({ type: "my:index:Site", name: "a" }),
    `new Site("a"«, new ComponentResourceOptions { ${OLD} }»);\nclass Site : ComponentResource { public Site(string name, ComponentResourceOptions? opts = null) : base("my:index:Site", name, opts) {} }`,
  ],
  [
    "a child of a v4 chart",
    alias(childOf(CHART_V4)),
    `new K8s.Helm.V4.Chart("web", args«, new() { ResourceTransforms = {
    async (child, _) =>
    {
        if (child.Type != "kubernetes:x/v2:K" || child.Name != "a" || child.Options is not CustomResourceOptions custom) return null;
        // An unset option is read as false, and false would override the provider.
        if (custom.DeleteBeforeReplace == false) custom.DeleteBeforeReplace = null;
        return new ResourceTransformResult(child.Args, CustomResourceOptions.Merge(custom, new() { ${OLD} }));
    },
} }»);`,
  ],
  [
    "annotations",
    FORCE,
    `new K8s.Core.V1.ConfigMap("app", new() { Metadata = new ObjectMetaArgs { Annotations = { { "a", "b" }«, { "pulumi.com/patchForce", "true" }» } } });`,
  ],
  ["a version", pin(), `new K8s.Helm.V3.Release("web", new() { Chart = "web"«, Version = "1.2.3"» });`],
  ["a chart's name", RESPELL, `new K8s.Helm.V3.Release("web", new() { Name = "web", Chart = ‹@"web"›«"nginx"» });`],
  ["a kubeconfig", STRINGIFY, `new K8s.Provider("k", new() { KubeConfig = «Pulumi.Output.JsonSerialize(»c«)» });`],
  [
    "status in a v3 chart",
    dropStatus(CHART_V3),
    `new K8s.Helm.V3.Chart("web", new ChartArgs { Transformations = { own«, (manifest, _) => manifest.Remove("status")» } });`,
  ],
]);
