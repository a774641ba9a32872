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
  testRefusals,
} from "./support.ts";

const frame = (body: string) => `import pulumi\nimport pulumi_aws as aws\nimport pulumi_kubernetes as k8s\n${body}\n`;
const OLD = 'aliases=[pulumi.Alias(name="old")]';
const OPTS = `pulumi.ResourceOptions(${OLD})`;
const COMPONENT = `class Site(pulumi.ComponentResource):
    def __init__(self, name, size, options=None):
        super().__init__("my:index:Site", name, None, options)`;

testEdits("python", frame, [
  [
    "a formatted name in a loop",
    alias(bucket("b-01"), { name: "old" }),
    `for i in xs:\n    aws.s3.Bucket(f"b-{i:02}"«, opts=pulumi.ResourceOptions(${OLD} if f"b-{i:02}" == "b-01" else [])»)`,
  ],
  [
    "aliases in a tuple",
    alias(),
    `aws.s3.Bucket("logs", opts=pulumi.ResourceOptions(aliases=(a,« pulumi.Alias(name="old"),»)))`,
  ],
  [
    "a boolean option",
    deleteFirst(),
    `aws.s3.Bucket("logs"«, opts=pulumi.ResourceOptions(delete_before_replace=True)»)`,
  ],
  [
    "a boolean option with the other value",
    deleteFirst(),
    `aws.s3.Bucket("logs", opts=pulumi.ResourceOptions(protect=True, delete_before_replace=‹False›«True»))`,
  ],
  [
    "a boolean option beside shared options",
    deleteFirst(),
    `aws.s3.Bucket("logs", opts=«pulumi.ResourceOptions.merge(»base«, pulumi.ResourceOptions(delete_before_replace=True))»)`,
  ],
  ["no options", alias(), `aws.s3.Bucket("logs"«, opts=${OPTS}»)`],
  ["keywords on their own lines", alias(), `aws.s3.Bucket("logs",\n    acl="a",  # why«\n    opts=${OPTS},»\n)`],
  [
    "a closing bracket on the last line",
    alias(),
    `aws.s3.Bucket("logs",\n              acl="a"«,\n              opts=${OPTS}»)`,
  ],
  ["the name as a keyword", alias(), `aws.s3.Bucket(acl="a", resource_name="logs"«, opts=${OPTS}»)`],
  [
    "options",
    [alias(), ignore()],
    `aws.s3.Bucket("logs", opts=pulumi.ResourceOptions(protect=True«, ${OLD}, ignore_changes=["a", "b"]»))`,
  ],
  ["positional options", alias(), `aws.s3.Bucket("logs", pulumi.ResourceOptions(«${OLD}»), acl="a")`],
  ["an args class", alias(), `aws.s3.Bucket("logs", aws.s3.BucketArgs(options=1)«, opts=${OPTS}»)`],
  ["None", alias(), `aws.s3.Bucket("logs", opts=‹None›«${OPTS}»)`],
  [
    "options in a variable",
    [alias(), ignore()],
    `aws.s3.Bucket("logs", opts=«pulumi.ResourceOptions.merge(»base«, pulumi.ResourceOptions(${OLD}, ignore_changes=["a", "b"]))», **more)`,
  ],
  [
    "options from a function",
    alias(),
    `aws.s3.Bucket("logs", opts=«pulumi.ResourceOptions.merge(»make(parent=p)«, ${OPTS})»)`,
  ],
  [
    "existing aliases",
    alias(bucket(), { noParent: true }),
    `aws.s3.Bucket("logs", opts=pulumi.ResourceOptions(aliases=[a«, pulumi.Alias(parent=pulumi.ROOT_STACK_RESOURCE)»]))`,
  ],
  [
    "a URN",
    alias(bucket(), OLD_URN),
    `aws.s3.Bucket("logs"«, opts=pulumi.ResourceOptions(aliases=[f"urn:pulumi:{pulumi.get_stack()}::{pulumi.get_project()}::my:index:App$aws:s3/bucket:Bucket::old"])»)`,
  ],
  [
    "an f-string in a comprehension",
    alias(bucket("eu-logs"), { name: "eu" }),
    `[aws.s3.Bucket(f"{r}-logs"«, opts=pulumi.ResourceOptions(aliases=[pulumi.Alias(name=f"{r}")])») for r in rs]`,
  ],
  [
    "a % format with quotes",
    alias(bucket("eu-logs"), { name: "b-eu" }),
    `for r in rs:\n    aws.s3.Bucket("%s-logs" % r["id"]«, opts=pulumi.ResourceOptions(aliases=[pulumi.Alias(name="b-{}".format(r["id"]))])»)`,
  ],
  ["str.format", alias(), `A = "lo"\naws.s3.Bucket("{}gs".format(A)«, opts=${OPTS}»)\naws.s3.Bucket(other)`],
  [
    "the user's component",
    alias({ type: "my:index:Site", name: "a" }),
    `${COMPONENT}\nSite("a", 1«, options=${OPTS}»)`,
  ],
  [
    "a CustomResource",
    alias(CERTIFICATE),
    `k8s.apiextensions.CustomResource("tls", "cert-manager.io/v1", kind="Certificate"«, opts=${OPTS}»)`,
  ],
  [
    "from-imports",
    alias(),
    {
      "a.py": `"""Doc."""\nfrom pulumi import ResourceOptions as RO\nfrom pulumi_aws.s3 import Bucket as B«\nimport pulumi»\n\nB('logs'«, opts=RO(aliases=[pulumi.Alias(name='old')])»)\n`,
    },
  ],
  [
    "two children of a v3 chart",
    [alias(childOf(CHART_V3)), alias(childOf(CHART_V3, "b"), { type: "t" })],
    `«

def child_transformation(type_, name, **extra):
    """Adds options to one child of a component."""

    def transform(child):
        if (child.type_, child.name) != (type_, name):
            return None
        opts = pulumi.ResourceOptions.merge(child.opts, pulumi.ResourceOptions(**extra))
        return pulumi.ResourceTransformationResult(child.props, opts)

    return transform

»
k8s.helm.v3.Chart("web", config«, opts=pulumi.ResourceOptions(transformations=[
    child_transformation("kubernetes:x/v2:K", "a", ${OLD}),
    child_transformation("kubernetes:x/v2:K", "b", aliases=[pulumi.Alias(type_="t")]),
])»)`,
  ],
  [
    "metadata as a class",
    FORCE,
    `k8s.core.v1.ConfigMap("app", metadata=k8s.meta.v1.ObjectMetaArgs(name="a"«, annotations={"pulumi.com/patchForce": "true"}»))`,
  ],
  [
    "metadata as a dict",
    FORCE,
    `k8s.core.v1.ConfigMap("app", metadata={"annotations": {"a": "b"«, "pulumi.com/patchForce": "true"»}})`,
  ],
  [
    "a version in ChartOpts",
    pin(CHART_V3),
    `k8s.helm.v3.Chart("web", config=k8s.helm.v3.ChartOpts("web"«, version="1.2.3"»))`,
  ],
  [
    "a version in an args class",
    pin(),
    `k8s.helm.v3.Release("web", k8s.helm.v3.ReleaseArgs(chart="web"«, version="1.2.3"»))`,
  ],
  [
    "a chart's name in a constant",
    RESPELL,
    `CHART = ‹"web"›«"nginx"»\nk8s.helm.v3.Release("web", name="web", chart=CHART)`,
  ],
  [
    "a kubeconfig",
    STRINGIFY,
    `«import json\n»k8s.Provider("k", kubeconfig=«pulumi.Output.from_input(»c.config«).apply(json.dumps)»)`,
  ],
  [
    "status in the ConfigFile that names a manifest",
    dropStatus({ type: "kubernetes:yaml*:ConfigFile", mentions: "deploy/b.yaml" }),
    `k8s.yaml.ConfigFile("a", "deploy/a.yaml")\nk8s.yaml.ConfigFile("b", "./deploy/b.yaml"«, transformations=[\n    lambda manifest, opts: manifest.pop("status", None),\n]»)`,
  ],
  [
    "status in a v4 chart",
    dropStatus(CHART_V4),
    `k8s.helm.v4.Chart("web", opts=pulumi.ResourceOptions(transforms=[a«, lambda child: pulumi.ResourceTransformResult({**child.props, "status": None}, child.opts)»]))`,
  ],
]);

testRefusals("python", frame, [
  ["spread keywords", alias(), `aws.s3.Bucket("logs", **settings)`, "spread"],
  ["an argument that may be the options", alias(), `aws.s3.Bucket("logs", thing)`, "not clear how"],
  [
    "a type alias for many kinds",
    alias(CERTIFICATE, { type: "t" }),
    `for k in ks:\n    k8s.apiextensions.CustomResource(f"t{k}", api_version=k.v, kind=k.k)`,
    "other types",
  ],
]);
