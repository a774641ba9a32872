// The Pulumi program. It declares what resources.json lists, in order, through the real SDK.
const aws = require("@pulumi/aws");
const pulumi = require("@pulumi/pulumi");

const declared = {};

function resolved(value) {
  if (Array.isArray(value)) return value.map(resolved);
  if (typeof value === "object")
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, resolved(each)]));
  const [, name, output] = /^\$\{(\w+)\.(\w+)\}$/.exec(value) ?? [];
  return name ? declared[name][output] : value;
}

for (const { name, type, inputs } of require("./resources.json")) {
  const [module, kind] = type.split(":");
  const code = inputs.code && new pulumi.asset.AssetArchive({ "index.js": new pulumi.asset.StringAsset(inputs.code) });
  declared[name] = new aws[module][kind](name, { ...resolved(inputs), code });
}
