import type { Refactor } from "./refactor.ts";

const [CONFIG_MAP, SECRET] = ["ConfigMap", "Secret"].map((kind) => `kubernetes:core/v1:${kind}`);
const aliases = (identity: string) =>
  `\n      aliases:${["dev", "prod"].map((stack) => `\n        - urn:pulumi:${stack}::shop::${identity}`).join("")}`;

export default [
  {
    title: "resources move under a parent with a rename, out from one and between two",
    text: `name: shop
runtime: yaml
resources:
  front:
    type: ${CONFIG_MAP}
  back:
    type: ${SECRET}
  themes:
    type: ${CONFIG_MAP}
    options:
      parent: \${⟦front⟧⟪back⟫}«${aliases(`${CONFIG_MAP}$${CONFIG_MAP}::themes`)}»
  fonts:
    type: ${CONFIG_MAP}
    options:
      protect: false⟦
      parent: \${front}⟧«${aliases(`${CONFIG_MAP}$${CONFIG_MAP}::fonts`)}»
  key:
    type: ${SECRET}
    name: ⟦dev-token⟧⟪themes⟫⟪
    options:
      parent: \${back}⟫«${aliases(`${SECRET}::dev-token`)}»
`,
    plan: [
      "front",
      "Secret=back",
      "front | themes > Secret=back | themes",
      "front | fonts > fonts",
      "Secret=dev-token > Secret=back | Secret=themes",
    ],
  },
] satisfies Refactor[];
