import type { Refactor } from "./refactor.ts";

const HEADER = `import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";

const { ConfigMap, Secret } = k8s.core.v1;
`;

const opts = (aliases: string) => `«, { aliases: ${aliases} }»`;
const component = (kind: string, body: string, registered = "opts") => `class ${kind} extends pulumi.ComponentResource {
  constructor(name: string, opts?: pulumi.ComponentResourceOptions) {
    super("shop:index:${kind}", name, {}, ${registered});
    ${body}
  }
}
`;
const urn = (types: string, name: string) =>
  `\`urn:pulumi:\${pulumi.getStack()}::\${pulumi.getProject()}::shop:index:${types}::${name}\``;

const REFACTORS: Refactor[] = [
  {
    title: "a member of an object changes",
    text: `const names = { web: "⟦site⟧⟪storefront⟫" };\nnew ConfigMap(names.web, {}${opts('[{ name: "site" }]')});`,
    plan: ["site > storefront"],
  },
  {
    title: "a naming function changes",
    text: `const named = (part: string) => \`⟦\${pulumi.getStack()}-\${part}⟧⟪\${part}⟫\`;
new Secret(named("login"), {}${opts('[{ name: `${pulumi.getStack()}-${named("login")}` }]')});`,
    plan: ["Secret=dev-login > Secret=login"],
  },
  {
    title: "a variable changes beside the stack's name",
    text: `const stack = pulumi.getStack();
const app = "⟦billing⟧⟪invoices⟫";
new ConfigMap(\`\${app}-\${stack}\`, {}, { protect: false«, aliases: [{ name: \`billing-\${stack}\` }]» });`,
    plan: ["billing-dev > invoices-dev"],
  },
  {
    title: "one item of a list is renamed beside a setting",
    text: `const tier = new pulumi.Config().require("tier");
for (const job of ["⟦backup⟧⟪archive⟫", "report"]) new ConfigMap(\`job-\${job}-\${tier}\`, {}${opts(
      "`job-${job}-${tier}` === `job-archive-${tier}` ? [{ name: `job-backup-${tier}` }] : []",
    )});`,
    plan: ["job-backup-small > job-archive-small", "job-report-small"],
  },
  {
    title: "two keys of an object are renamed",
    text: `const ports = { ⟦http⟧⟪plain⟫: 80, ⟦https⟧⟪secure⟫: 443, admin: 9000 };
Object.keys(ports).map((key) => new ConfigMap(\`port-\${key}\`, {}${opts(`\`port-\${key}\` === "port-plain" ? [{ name: "port-http" }]
    : \`port-\${key}\` === "port-secure" ? [{ name: "port-https" }]
    : []`)}));`,
    plan: ["port-http > port-plain", "port-https > port-secure", "port-admin"],
  },
  {
    title: "a function's template changes for all its callers",
    text: `function rules(name: string) {
  return new ConfigMap(\`\${name}-⟦acl⟧⟪rules⟫\`, {}${opts("[{ name: `${name}-acl` }]")});
}
rules("inbound");
rules("outbound");`,
    plan: ["inbound-acl > inbound-rules", "outbound-acl > outbound-rules"],
  },
  {
    title: "written-out resources become a loop",
    text: `⟦new ConfigMap("dns-eu", {});\nnew ConfigMap("dns-us", {});⟧⟪for (const zone of ["eu", "us"]) new ConfigMap(\`\${zone}-zone\`, {}${opts("[{ name: `dns-${zone}` }]")});⟫`,
    plan: ["dns-eu > eu-zone", "dns-us > us-zone"],
  },
  {
    title: "one of a component's instances is renamed, with a child whose name does not follow",
    text: `${component(
      "Shelf",
      `new ConfigMap(\`\${name}-items\`, {}, { parent: this });
    new Secret(\`lock-\${name}\`, {}, { parent: this«, aliases: \`lock-\${name}\` === "lock-upper" ? [{ name: "lock-top" }] : []» });`,
    )}new Shelf("⟦top⟧⟪upper⟫"${opts('[{ name: "top" }]')});\nnew Shelf("lower");`,
    plan: [
      "Shelf=top | top-items > Shelf=upper | upper-items",
      "Shelf=top | Secret=lock-top > Shelf=upper | Secret=lock-upper",
      "Shelf=lower | lower-items",
      "Shelf=lower | Secret=lock-lower",
    ],
  },
  {
    title: "the type tokens of a component and of the one inside it change",
    text: [
      component("Wheel", "new ConfigMap(`${name}-size`, {}, { parent: this });").replace(":Wheel", ":⟦Tyre⟧⟪Wheel⟫"),
      component(
        "Truck",
        `new Wheel(\`\${name}-wheel\`, { parent: this«, aliases: [${urn("Van$shop:index:Tyre", "${name}-wheel")}]» });`,
        '«pulumi.mergeOptions(»opts«, { aliases: [{ type: "shop:index:Van" }] })»',
      ).replace(":Truck", ":⟦Van⟧⟪Truck⟫"),
      'new Truck("fleet");',
    ].join(""),
    plan: ["Van=fleet | Tyre=fleet-wheel | fleet-wheel-size > Truck=fleet | Wheel=fleet-wheel | fleet-wheel-size"],
  },
  {
    title: "a resource and its child move into a component",
    text: `${component(
      "Album",
      `const photos = new ConfigMap(name, {}, { parent: this«, aliases: [{ name: "photos", parent: pulumi.rootStackResource }]» });
    new Secret(\`\${name}-access\`, {}, { parent: photos });`,
    )}⟦new Secret("photos-access", {}, { parent: new ConfigMap("photos", {}) });⟧⟪new Album("album");⟫`,
    plan: ["photos > Album=album | album", "photos | Secret=photos-access > Album=album | album | Secret=album-access"],
  },
  {
    title: "a component is split in two",
    text: `⟦${component("Whole", 'new ConfigMap("reads", {}, { parent: this });\n    new ConfigMap("writes", {}, { parent: this });')}new Whole("whole");⟧⟪${[
      ["Reader", "reads"],
      ["Writer", "writes"],
    ]
      .map(
        ([kind, name]) =>
          `${component(kind, `new ConfigMap("${name}", {}, { parent: this«, aliases: [${urn("Whole$kubernetes:core/v1:ConfigMap", name)}]» });`)}new ${kind}("half");\n`,
      )
      .join("")}⟫`,
    plan: ["Whole=whole | reads > Reader=half | reads", "Whole=whole | writes > Writer=half | writes"],
  },
  {
    title: "a chart whose name holds the stack's is renamed",
    text: `new k8s.helm.v4.Chart(\`⟦web⟧⟪www⟫-\${pulumi.getStack()}\`, { chart: "./chart", name: pulumi.getStack() }«, { transforms: [
    childTransform("kubernetes:core/v1:ConfigMap", \`www-\${pulumi.getStack()}:default/\${pulumi.getStack()}-page\`, { aliases: [{ name: \`web-\${pulumi.getStack()}:default/\${pulumi.getStack()}-page\` }] }),
] }»);«

/** Adds options to one child of a component. */
function childTransform(type: string, name: string, extra: pulumi.ResourceOptions): pulumi.ResourceTransform {
    return (child) =>
        child.type === type && child.name === name
            ? { props: child.props, opts: keepReplaceOrder(pulumi.mergeOptions(child.opts, extra)) }
            : undefined;
}

/** A transform reads an unset \`deleteBeforeReplace\` as false, and false would override the provider. */
function keepReplaceOrder(opts: pulumi.CustomResourceOptions): pulumi.CustomResourceOptions {
    return { ...opts, deleteBeforeReplace: opts.deleteBeforeReplace || undefined };
}»`,
    plan: ["Chart=web-dev | web-dev:default/dev-page > Chart=www-dev | www-dev:default/dev-page"],
  },
];

export default REFACTORS.map((refactor) => ({ ...refactor, text: `${HEADER}${refactor.text}\n` }));
