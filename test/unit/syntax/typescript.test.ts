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

const frame = (body: string) =>
  `import * as pulumi from "@pulumi/pulumi";\nimport * as aws from "@pulumi/aws";\nimport * as k8s from "@pulumi/kubernetes";\n${body}\n`;
const OLD = '[{ name: "old" }]';
const KEEP_ORDER = `/** A transform reads an unset \`deleteBeforeReplace\` as false, and false would override the provider. */
function keepReplaceOrder(opts: pulumi.CustomResourceOptions): pulumi.CustomResourceOptions {
  return { ...opts, deleteBeforeReplace: opts.deleteBeforeReplace || undefined };
}`;
const COMPONENT = `class Site extends pulumi.ComponentResource {
  constructor(name: string, opts?: pulumi.ComponentResourceOptions) {
    super("my:index:Site", name, {}, opts);
    BODY
  }
}`;

testEdits("typescript", frame, [
  [
    "a component that reads one of its options",
    alias({ type: "my:index:Site", name: "a" }),
    `${COMPONENT.replace("BODY", "use(opts?.provider);")}\nnew Site("a"«, { aliases: ${OLD} }»);`,
  ],
  [
    "one of two functions, told apart by Pulumi's position",
    alias({ ...bucket(), frames: [{ path: "index.ts", line: 5 }] }),
    `const site = (n) => new aws.s3.Bucket(slug(n));
const store = (n) => new aws.s3.Bucket(slug(n)«, {}, { aliases: slug(n) === "logs" ? ${OLD} : [] }»);
store("Logs");
store("Files");`,
  ],
  [
    "one item of a loop",
    alias(),
    `for (const n of names) new aws.s3.Bucket(n«, {}, { aliases: n === "logs" ? ${OLD} : [] }»);`,
  ],
  [
    "one call of a mapped function",
    alias(),
    `function make(n) { new aws.s3.Bucket(n«, {}, { aliases: n === "logs" ? ${OLD} : [] }»); }\nnames.map(make);`,
  ],
  [
    "a function that a chain of calls ends by repeating",
    alias(),
    `function make(n) { new aws.s3.Bucket(n«, {}, { aliases: n === "logs" ? ${OLD} : [] }»); }\nparts.apply(null, all).forEach(make);`,
  ],
  [
    "a name that is reassigned",
    alias(),
    `let n = "logs";\nwhile (more()) { new aws.s3.Bucket(n«, {}, { aliases: n === "logs" ? ${OLD} : [] }»); n += "x"; }`,
  ],
  [
    "one item of a loop, beside other aliases",
    alias(),
    `for (const n of names) new aws.s3.Bucket(n, {}, «pulumi.mergeOptions(»{ aliases: [older], protect: true }«, { aliases: n === "logs" ? ${OLD} : [] })»);`,
  ],
  [
    "a transform of an earlier patch, which overrode the order of a replacement",
    alias(childOf(CHART_V4, "b")),
    `new k8s.helm.v4.Chart("web", {}, { transforms: [
  childTransform("kubernetes:x/v2:K", "a", { aliases: ${OLD} }),«
  childTransform("kubernetes:x/v2:K", "b", { aliases: ${OLD} }),»
] });

function childTransform(type: string, name: string, extra: pulumi.ResourceOptions): pulumi.ResourceTransform {
  return (child) =>
    child.type === type && child.name === name
      ? { props: child.props, opts: «keepReplaceOrder(»pulumi.mergeOptions(child.opts, extra)«)» }
      : undefined;
}«

${KEEP_ORDER}»`,
  ],
  [
    "status in a v4 chart",
    dropStatus(CHART_V4),
    `new k8s.helm.v4.Chart("web", {}, {
  transforms: [own«, ({ props, opts }) => ({ props: { ...props, status: undefined }, opts: keepReplaceOrder(opts) })»],
});«

${KEEP_ORDER}»`,
  ],
  ["a boolean option", deleteFirst(), `new aws.s3.Bucket("logs", {}, { parent«, deleteBeforeReplace: true» });`],
  [
    "a boolean option with the other value",
    deleteFirst(),
    `new aws.s3.Bucket("logs", {}, { deleteBeforeReplace: ‹false›«true» });`,
  ],
  [
    "a boolean option beside shared options",
    deleteFirst(),
    `const o = { deleteBeforeReplace: false };\nnew aws.s3.Bucket("logs", {}, «pulumi.mergeOptions(»o«, { deleteBeforeReplace: true })»);`,
  ],
  ["no arguments", alias(), `new aws.s3.Bucket("logs"«, {}, { aliases: ${OLD} }»);`],
  ["no options", alias(), `new aws.s3.Bucket("logs", {\n  a: 1,\n}«, { aliases: ${OLD} }»);`],
  ["undefined options", alias(), `new aws.s3.Bucket("logs", {}, ‹undefined›«{ aliases: ${OLD} }»);`],
  ["empty options", alias(), `new aws.s3.Bucket("logs", {}, {« aliases: ${OLD} »});`],
  ["options on a line", alias(), `new aws.s3.Bucket("logs", {}, { provider«, aliases: ${OLD}» });`],
  [
    "options with a comment",
    alias(),
    `new aws.s3.Bucket("logs", {}, {\n\tprotect: true«,» // é😀«\n\taliases: ${OLD}»\n});`,
  ],
  ["arguments on their own lines", alias(), `new aws.s3.Bucket(\n  "logs",\n  {},«\n  { aliases: ${OLD} },»\n);`],
  ["existing aliases", alias(), `new aws.s3.Bucket("logs", {}, { aliases: [{ name: "older" }«, { name: "old" }»] });`],
  [
    "an alias in a comment",
    alias(),
    `new aws.s3.Bucket("logs", {}, { aliases: [«{ name: "old" }»/* { name: "old" } */] });`,
  ],
  [
    "options in a variable",
    [alias(), ignore()],
    `new aws.s3.Bucket("logs", {}, «pulumi.mergeOptions(»opts«, { aliases: ${OLD}, ignoreChanges: ["a", "b"] })»);`,
  ],
  [
    "spread options",
    alias(),
    `new aws.s3.Bucket("logs", {}, «pulumi.mergeOptions(»{ ...opts, parent }«, { aliases: ${OLD} })»);`,
  ],
  [
    "aliases in a variable",
    alias(),
    `new aws.s3.Bucket("logs", {}, «pulumi.mergeOptions(»{ aliases }«, { aliases: ${OLD} })»);`,
  ],
  [
    "an alias that a variable has",
    alias(),
    `const opts = { aliases: [{\n  name: 'old',\n}] };\nnew aws.s3.Bucket("logs", {}, opts);`,
  ],
  [
    "no parent",
    alias(bucket(), { noParent: true }),
    `new aws.s3.Bucket("logs", {}«, { aliases: [{ parent: pulumi.rootStackResource }] }»);`,
  ],
  [
    "a URN",
    alias(bucket(), OLD_URN),
    'new aws.s3.Bucket("logs", {}«, { aliases: [`urn:pulumi:${pulumi.getStack()}::${pulumi.getProject()}::my:index:App$aws:s3/bucket:Bucket::old`] }»);',
  ],
  [
    "some ignored properties",
    ignore(),
    `new aws.s3.Bucket("logs", {}, { replaceOnChanges: ["b"], ignoreChanges: ["a"«, "b"»] });`,
  ],
  [
    "a name from constants",
    alias(),
    `const a = "lo";\nnew aws.s3.Bucket(a + "gs", {}«, { aliases: ${OLD} }»);\nnew aws.s3.Bucket(a + "st");`,
  ],
  [
    "a loop",
    alias(bucket("eu-logs"), { name: "logs-eu" }),
    "for (const r of regions) new aws.s3.Bucket(`${r}-logs`, {}«, { aliases: [{ name: `logs-${r}` }] }»);",
  ],
  [
    "a sum in a template",
    alias(bucket("b-2"), { name: "old2" }),
    "xs.map((_, i) => new aws.s3.Bucket(`b-${i + 1}`, {}«, { aliases: [{ name: `old${i + 1}` }] }»));",
  ],
  [
    "a component used once",
    alias(bucket("a-logs")),
    `${COMPONENT.replace("BODY", `new aws.s3.Bucket(name + "-logs", {}, { parent: this«, aliases: ${OLD}» });`)}\nnew Site("a");`,
  ],
  [
    "the user's component",
    alias({ type: "my:index:Site", name: "a" }),
    `${COMPONENT.replace("BODY", "")}\nnew Site("a"«, { aliases: ${OLD} }»);`,
  ],
  [
    "a CustomResource",
    alias(CERTIFICATE, { type: "kubernetes:cert-manager.io/v1alpha2:Certificate" }),
    `new k8s.apiextensions.CustomResource("tls", { apiVersion: "cert-manager.io/v1", kind: "Issuer" });
new k8s.apiextensions.CustomResource("tls", { apiVersion: "cert-manager.io/v1", kind: "Certificate" }«, { aliases: [{ type: "kubernetes:cert-manager.io/v1alpha2:Certificate" }] }»);`,
  ],
  [
    "a class from crd2pulumi",
    alias(CERTIFICATE),
    `import * as crds from "./crds";\nnew crds.cert_manager.v1.Certificate("tls", {}«, { aliases: ${OLD} }»);`,
  ],
  [
    "a renamed import, single quotes and no semicolons",
    alias(),
    {
      "lib/a.mjs":
        "import { s3 as storage } from '@pulumi/aws'«\nimport * as pulumi from '@pulumi/pulumi'»\nnew storage.Bucket('logs', {}, «pulumi.mergeOptions(»o«, { aliases: [{ name: 'old' }] })»)\n",
    },
  ],
  [
    "require",
    alias(),
    {
      "index.js": `"use strict";\nconst { Bucket: B } = require("@pulumi/aws").s3;«\nconst pulumi = require("@pulumi/pulumi");»\nnew B("logs", {}, «pulumi.mergeOptions(»o«, { aliases: ${OLD} })»);\n`,
    },
  ],
  [
    "a type-only import of the SDK",
    alias(),
    {
      "a.ts": `import type * as pulumi from "@pulumi/pulumi";\nimport * as aws from "@pulumi/aws";«\nimport * as pulumiSdk from "@pulumi/pulumi";»\nnew aws.s3.Bucket("logs", {}, «pulumiSdk.mergeOptions(»o«, { aliases: ${OLD} })»);\n`,
    },
  ],
  [
    "two children of a v4 chart",
    [alias(childOf(CHART_V4)), ignore(childOf(CHART_V4, "b"))],
    `new k8s.helm.v4.Chart("web", {
  chart: "./web",
}«, { transforms: [
  childTransform("kubernetes:x/v2:K", "a", { aliases: ${OLD} }),
  childTransform("kubernetes:x/v2:K", "b", { ignoreChanges: ["a", "b"] }),
] }»);«

/** Adds options to one child of a component. */
function childTransform(type: string, name: string, extra: pulumi.ResourceOptions): pulumi.ResourceTransform {
  return (child) =>
    child.type === type && child.name === name
      ? { props: child.props, opts: keepReplaceOrder(pulumi.mergeOptions(child.opts, extra)) }
      : undefined;
}

${KEEP_ORDER}»`,
  ],
  [
    "missing metadata",
    FORCE,
    `new k8s.core.v1.ConfigMap("app", { data«, metadata: { annotations: { "pulumi.com/patchForce": "true" } }» });`,
  ],
  [
    "metadata in a variable",
    FORCE,
    `const metadata = { annotations: { "pulumi.com/patchForce": ‹"false"›«"true"» } };\nnew k8s.core.v1.ConfigMap("app", { metadata });`,
  ],
  ["a version", pin(), `new k8s.helm.v3.Release("web", {\n  chart: "web",«\n  version: "1.2.3",»\n});`],
  ["a chart's name", RESPELL, `new k8s.helm.v3.Release("web", { name: "web", chart: ‹"web"›«"nginx"» });`],
  [
    "a kubeconfig",
    STRINGIFY,
    `new k8s.Provider("k", { «kubeconfig: pulumi.output(»kubeconfig«).apply(JSON.stringify)» });`,
  ],
  [
    "status in a v3 chart",
    dropStatus(CHART_V3),
    `new k8s.helm.v3.Chart("web", { transformations: [own«, (manifest: any) => { delete manifest.status; }»] });`,
  ],
]);

testRefusals("typescript", frame, [
  [
    "a name that cannot be computed twice",
    alias(),
    "while (names.length) new aws.s3.Bucket(names.pop());",
    "cannot be told apart",
  ],
  [
    "two declarations",
    alias(),
    `if (a) new aws.s3.Bucket("logs");\nelse new aws.s3.Bucket("logs");`,
    "`index.ts:4` or `index.ts:5`",
  ],
  ["another name", alias(), `new aws.s3.Bucket("site");`, "no declaration of Bucket `logs`"],
  ["spread arguments", alias(), `new aws.s3.Bucket("logs", ...rest);`, "spread"],
  [
    "shared metadata",
    FORCE,
    `const metadata = {};\nnew k8s.core.v1.ConfigMap("app", { metadata });\nnew k8s.core.v1.Secret("app", { metadata });`,
    "shared",
  ],
  ["metadata that may be spread in", FORCE, `new k8s.core.v1.ConfigMap("app", { ...common });`, "spread"],
  ["a computed version", pin(), `new k8s.helm.v3.Release("web", { version: config.get("v") });`, "computed"],
  [
    "one version for many charts",
    pin(),
    "for (const chart of charts) new k8s.helm.v3.Release(chart, { chart });",
    "same value",
  ],
  ["an input of a child", pin(childOf(CHART_V4)), `new k8s.helm.v4.Chart("web", {});`, "is made by Chart `web`"],
]);
