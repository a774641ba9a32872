import {
  alias,
  bucket,
  CERTIFICATE,
  CHART_V3,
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
  testRefusals,
} from "./support.ts";

const SDK = "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes";
const program = (imports: string, body: string, tail = "") =>
  `package main\n\nimport (\n${imports}\n\t"github.com/pulumi/pulumi/sdk/v3/go/pulumi"\n)\n\nfunc main() {\n\tpulumi.Run(func(ctx *pulumi.Context) error {\n\t\t${body}\n\t})\n}\n${tail}`;
const AWS = '\t"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/s3"';
const frame = (body: string) => program(`${AWS}\n\t"${SDK}"\n\t"${SDK}/apiextensions"\n\t"${SDK}/helm/v3"`, body);
const OLD = 'pulumi.Aliases([]pulumi.Alias{{Name: pulumi.String("old")}})';

testEdits("go", frame, [
  [
    "options that are appended to already",
    alias(),
    `s3.NewBucket(ctx, "logs", nil, append(opts«[:len(opts):len(opts)]», parent«, ${OLD}»)...)`,
  ],
  [
    "one item of a loop",
    alias(),
    'for _, n := range ns {\n\t\t\ts3.NewBucket(ctx, n, nil«, pulumi.Aliases(map[string][]pulumi.Alias{"logs": {{Name: pulumi.String("old")}}}[n])»)\n\t\t}',
  ],
  ["a boolean option", deleteFirst(), `s3.NewBucket(ctx, "logs", nil«, pulumi.DeleteBeforeReplace(true)»)`],
  [
    "a boolean option with the other value",
    deleteFirst(),
    `s3.NewBucket(ctx, "logs", nil, pulumi.DeleteBeforeReplace(‹false›«true»))`,
  ],
  [
    "a boolean option beside shared options",
    deleteFirst(),
    `s3.NewBucket(ctx, "logs", nil, «append(append([]pulumi.ResourceOption{}, »common()«...), pulumi.DeleteBeforeReplace(true))»...)`,
  ],
  [
    "no options",
    [alias(), ignore()],
    `s3.NewBucket(ctx, "logs", nil«, ${OLD}, pulumi.IgnoreChanges([]string{"a", "b"})»)`,
  ],
  [
    "arguments on their own lines",
    alias(),
    `s3.NewBucket(ctx, "logs", nil,\n\t\t\tpulumi.Protect(true),«\n\t\t\t${OLD},»\n\t\t)`,
  ],
  [
    "existing aliases",
    alias(bucket(), { noParent: true }),
    `s3.NewBucket(ctx, "logs", nil, pulumi.Aliases([]pulumi.Alias{a«, {NoParent: pulumi.Bool(true)}»}))`,
  ],
  ["aliases in a variable", alias(), `s3.NewBucket(ctx, "logs", nil, pulumi.Aliases(known)«, ${OLD}»)`],
  [
    "spread options",
    [alias(), ignore()],
    `s3.NewBucket(ctx, "logs", nil, «append(»opts«[:len(opts):len(opts)], ${OLD}, pulumi.IgnoreChanges([]string{"a", "b"}))»...)`,
  ],
  [
    "a URN",
    alias(bucket(), OLD_URN),
    `s3.NewBucket(ctx, "logs", nil«, pulumi.Aliases([]pulumi.Alias{{URN: pulumi.URN("urn:pulumi:"+ctx.Stack()+"::"+ctx.Project()+"::my:index:App$aws:s3/bucket:Bucket::old")}})»)`,
  ],
  [
    "a loop",
    alias(bucket("eu-logs"), { name: "100%-eu" }),
    {
      "main.go": program(
        `«\t"fmt"\n»${AWS}`,
        `for _, r := range rs {\n\t\t\ts3.NewBucket(ctx, r+"-logs", nil«, pulumi.Aliases([]pulumi.Alias{{Name: pulumi.String(fmt.Sprintf("100%%-%v", r))}})»)\n\t\t}`,
      ),
    },
  ],
  [
    "Sprintf of a constant",
    alias(),
    `const a = "lo"\n\t\ts3.NewBucket(ctx, fmt.Sprintf("%sgs", a), nil«, ${OLD}»)\n\t\ts3.NewBucket(ctx, other, nil)`,
  ],
  [
    "a CustomResource",
    alias(CERTIFICATE),
    `apiextensions.NewCustomResource(ctx, "tls", &apiextensions.CustomResourceArgs{ApiVersion: pulumi.String("cert-manager.io/v1"), Kind: pulumi.String("Certificate")}«, ${OLD}»)`,
  ],
  [
    "the user's component",
    alias({ type: "my:index:Site", name: "a" }),
    {
      "main.go": frame(`NewSite(ctx, "a"«, ${OLD}»)`),
      "site.go":
        'package main\n\nfunc NewSite(ctx *pulumi.Context, name string, opts ...pulumi.ResourceOption) {\n\tctx.RegisterComponentResource("my:index:Site", name, site, opts...)\n}\n',
    },
  ],
  [
    "a child, when the package has the helper",
    alias(childOf(CHART_V3)),
    {
      "main.go": frame(
        `helm.NewChart(ctx, "web", args«, pulumi.Transformations([]pulumi.ResourceTransformation{\n\t\t\tchildTransformation("kubernetes:x/v2:K", "a", ${OLD}),\n\t\t})»)`,
      ),
      "other.go": "package main\n\nfunc childTransformation(typ, name string, extra pulumi.ResourceOption) {\n}\n",
    },
  ],
  [
    "missing metadata",
    FORCE,
    {
      "main.go": program(
        `\tcorev1 "${SDK}/core/v1"«\n\tmetav1 "${SDK}/meta/v1"»`,
        `corev1.NewConfigMap(ctx, "app", &corev1.ConfigMapArgs{«Metadata: &metav1.ObjectMetaArgs{Annotations: pulumi.StringMap{"pulumi.com/patchForce": pulumi.String("true")}}»})`,
      ),
    },
  ],
  [
    "a version",
    pin(),
    `helm.NewRelease(ctx, "web", &helm.ReleaseArgs{\n\t\t\tVersion: pulumi.String(‹"1"›«"1.2.3"»),\n\t\t})`,
  ],
  [
    "a chart's name",
    RESPELL,
    `helm.NewRelease(ctx, "web", &helm.ReleaseArgs{Name: pulumi.String("web"), Chart: pulumi.String(‹"web"›«"nginx"»)})`,
  ],
  [
    "a kubeconfig",
    STRINGIFY,
    `kubernetes.NewProvider(ctx, "k", &kubernetes.ProviderArgs{Kubeconfig: «pulumi.JSONMarshal(»c«)»})`,
  ],
  [
    "status in a v3 chart",
    dropStatus(CHART_V3),
    {
      "main.go": program(
        `\t"${SDK}/helm/v3"«\n\t"${SDK}/yaml"»`,
        `helm.NewChart(ctx, "web", helm.ChartArgs{\n\t\t\tPath: p,«\n\t\t\tTransformations: []yaml.Transformation{\n\t\t\t\tfunc(manifest map[string]interface{}, _ ...pulumi.ResourceOption) { delete(manifest, "status") },\n\t\t\t},»\n\t\t})`,
      ),
    },
  ],
]);

testRefusals("go", frame, [
  [
    "an input of an unknown type",
    { kind: "set-input", target: bucket(), path: ["a", "b"], value: 1 },
    's3.NewBucket(ctx, "logs", &s3.BucketArgs{})',
    "no `a` to add to",
  ],
]);
