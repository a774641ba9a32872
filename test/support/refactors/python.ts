import type { Refactor } from "./refactor.ts";

const HEADER =
  "import pulumi\nfrom pulumi import Alias, ResourceOptions\nfrom pulumi_kubernetes.core.v1 import ConfigMap, Secret\n\n";

const opts = (aliases: string) => `«, opts=ResourceOptions(aliases=${aliases})»`;
const component = (kind: string, body: string, registered = "opts") => `class ${kind}(pulumi.ComponentResource):
    def __init__(self, name, opts=None):
        super().__init__("shop:index:${kind}", name, None, ${registered})
        ${body}
`;
const NO_PARENT = "parent=pulumi.ROOT_STACK_RESOURCE";
const URN = "urn:pulumi:{pulumi.get_stack()}::{pulumi.get_project()}::";

const REFACTORS: Refactor[] = [
  {
    title: "a constant changes",
    text: `NAME = "⟦assets⟧⟪static⟫"\nConfigMap(NAME${opts('[Alias(name="assets")]')})`,
    plan: ["assets > static"],
  },
  {
    title: "a prefix that several names share changes",
    text: `PREFIX = "⟦acme⟧⟪corp⟫"
ConfigMap(f"{PREFIX}-audit"${opts('[Alias(name="acme-audit")]')})
Secret(PREFIX + "-audit"${opts('[Alias(name="acme-audit")]')})`,
    plan: ["acme-audit > corp-audit", "Secret=acme-audit > Secret=corp-audit"],
  },
  {
    title: "the stack's name is dropped",
    text: `ConfigMap(⟦f"pricing-{pulumi.get_stack()}"⟧⟪"pricing"⟫${opts('[Alias(name=f"pricing-{pulumi.get_stack()}")]')})`,
    plan: ["pricing-dev > pricing"],
  },
  {
    title: "the stack's name is added",
    text: `ConfigMap(⟦"ledger"⟧⟪f"ledger-{pulumi.get_stack()}"⟫${opts('[Alias(name="ledger")]')})`,
    plan: ["ledger > ledger-dev"],
  },
  {
    title: "a name that only looks like the stack's",
    text: `ConfigMap(⟦"dev-tools"⟧⟪f"{pulumi.get_stack()}-toolbox"⟫${opts('[Alias(name="dev-tools")]')})`,
    plan: ["dev-tools > dev-toolbox"],
  },
  {
    title: "a variable changes beside a setting",
    text: `tier = pulumi.Config().require("tier")
role = "⟦cache⟧⟪memo⟫"
ConfigMap(f"{role}-{tier}"${opts('[Alias(name=f"cache-{tier}")]')})`,
    plan: ["cache-small > memo-small"],
  },
  {
    title: "a setting that every stack shares is dropped",
    text: `team = pulumi.Config().require("team")\nConfigMap(⟦f"{team}-quota"⟧⟪"quota"⟫${opts('[Alias(name="payments-quota")]')})`,
    plan: ["payments-quota > quota"],
  },
  {
    title: "a setting of each stack is dropped",
    text: `tier = pulumi.Config().require("tier")\nConfigMap(⟦f"pool-{tier}"⟧⟪"pool"⟫${opts('[Alias(name="pool-small")]')})`,
    plan: ["pool-small > pool"],
    doubt: "`small` may come from the setting `tier`",
  },
  {
    title: "a setting with a default is dropped",
    text: `zone = pulumi.Config().get("zone") or "inner"\nConfigMap(⟦f"{zone}-routes"⟧⟪"routes"⟫${opts('[Alias(name="inner-routes")]')})`,
    plan: ["inner-routes > routes"],
    doubt: "`inner` may come from the setting `zone`",
  },
  {
    title: "an environment variable is dropped",
    text: `import os\n\nConfigMap(⟦os.environ["OWNER"] + "-notes"⟧⟪"notes"⟫${opts('[Alias(name="growth-notes")]')})`,
    plan: ["growth-notes > notes"],
    doubt: "`growth` may come from outside the program",
  },
  {
    title: "one call of a function is renamed",
    text: `def settings(name):
    return ConfigMap(name${opts('[Alias(name="tax-rates")] if name == "tax" else []')})

settings("tax⟦-rates⟧")
settings("fees")`,
    plan: ["tax-rates > tax", "fees"],
  },
  {
    title: "one call is renamed, and the other runs in another stack only",
    text: `def flags(name):
    return ConfigMap(name${opts('[Alias(name="flags-v1")] if name == "flags" else []')})

flags("flags⟦-v1⟧")
if pulumi.get_stack() == "prod":
    flags("switches")`,
    plan: ["flags-v1 > flags"],
  },
  {
    title: "one call with the stack's name is renamed",
    text: `def queue(name):
    return ConfigMap(f"{name}-{pulumi.get_stack()}-queue"${opts(
      '[Alias(name=f"mail-{pulumi.get_stack()}-queue")] if f"{name}-{pulumi.get_stack()}-queue" == f"post-{pulumi.get_stack()}-queue" else []',
    )})

queue("⟦mail⟧⟪post⟫")
queue("sms")`,
    plan: ["mail-dev-queue > post-dev-queue", "sms-dev-queue"],
  },
  {
    title: "a parameter's default changes",
    text: `def index(name="⟦search⟧⟪finder⟫"):\n    ConfigMap(f"{name}-index"${opts('[Alias(name="search-index")]')})\n\nindex()`,
    plan: ["search-index > finder-index"],
  },
  {
    title: "a loop's template changes",
    text: `for region in ["eu", "us"]:\n    ConfigMap(f"⟦{region}-edge⟧⟪cdn-{region}⟫"${opts('[Alias(name=f"{region}-edge")]')})`,
    plan: ["eu-edge > cdn-eu", "us-edge > cdn-us"],
  },
  {
    title: "a loop goes from indexes to keys",
    text: `for i, crew in enumerate(["red", "blue"]):
    ConfigMap(f"crew-{⟦i⟧⟪crew⟫}"${opts(`{
        "crew-blue": [Alias(name="crew-1")],
        "crew-red": [Alias(name="crew-0")],
    }.get(f"crew-{crew}", [])`)})`,
    plan: ["crew-0 > crew-red", "crew-1 > crew-blue"],
  },
  {
    title: "a component's type token changes",
    text: `class Portal(pulumi.ComponentResource):
    def __init__(self, name):
        super().__init__("shop:index:⟦Gate⟧⟪Portal⟫", name${opts('[Alias(type_="shop:index:Gate")]')})
        ConfigMap(f"{name}-pages", opts=ResourceOptions(parent=self))

Portal("buyers")
Portal("sellers")`,
    plan: ["buyers", "sellers"].map((name) => `Gate=${name} | ${name}-pages > Portal=${name} | ${name}-pages`),
  },
  {
    title: "a component that holds another changes its name and its type",
    text: `${component("Disk", 'ConfigMap(f"{name}-layout", opts=ResourceOptions(parent=self))')}
${component("Store", 'Disk(f"{name}-disk", ResourceOptions(parent=self))').replace(":Store", ":⟦Depot⟧⟪Store⟫")}
Store("⟦north⟧⟪main⟫"${opts('[Alias(name="north", type_="shop:index:Depot")]')})`,
    plan: ["Depot=north | Disk=north-disk | north-disk-layout > Store=main | Disk=main-disk | main-disk-layout"],
  },
  {
    title: "a component that hands its options to its children is renamed",
    text: `${component(
      "Blog",
      `child = ResourceOptions.merge(opts, ResourceOptions(parent=self))
        ConfigMap(f"{name}-drafts", opts=child)
        ConfigMap(name, opts=child)`,
      '«ResourceOptions.merge(»opts«, ResourceOptions(aliases=[Alias(name="diary")]))»',
    )}\nBlog("⟦diary⟧⟪news⟫")`,
    plan: ["Blog=diary | diary > Blog=news | news", "Blog=diary | diary-drafts > Blog=news | news-drafts"],
  },
  {
    title: "resources move into one of a component's two instances",
    text: `${component(
      "Vault",
      `Secret(f"{name}-key", opts=ResourceOptions(parent=self«, aliases=[Alias(${NO_PARENT})] if f"{name}-key" == "cards-key" else []»))`,
    )}\nVault("tokens")\n⟦Secret("cards-key")⟧⟪Vault("cards")⟫`,
    plan: ["Vault=tokens | Secret=tokens-key", "Secret=cards-key > Vault=cards | Secret=cards-key"],
  },
  {
    title: "two resources of one name move into a component and are renamed",
    text: `${component(
      "Mailer",
      `ConfigMap(name, opts=ResourceOptions(parent=self«, aliases=[Alias(name="smtp", ${NO_PARENT})]»))
        Secret(name, opts=ResourceOptions(parent=self, protect=False«, aliases=[Alias(name="smtp", ${NO_PARENT})]»))`,
    )}\n⟦ConfigMap("smtp")\nSecret("smtp")⟧⟪Mailer("outbox")⟫`,
    plan: ["smtp > Mailer=outbox | outbox", "Secret=smtp > Mailer=outbox | Secret=outbox"],
  },
  {
    title: "a resource with the stack's name moves out of a component",
    text: `${component("Cart", '⟦ConfigMap(f"{name}-limits", opts=ResourceOptions(parent=self))⟧⟪pass⟫')}
Cart(f"cart-{pulumi.get_stack()}")
⟪ConfigMap("limits"${opts(`[f"${URN}shop:index:Cart$kubernetes:core/v1:ConfigMap::cart-{pulumi.get_stack()}-limits"]`)})⟫`,
    plan: ["Cart=cart-dev", "Cart=cart-dev | cart-dev-limits > limits"],
  },
  {
    title: "a resource moves between two components",
    text: `${component("Front", '⟦ConfigMap("themes", opts=ResourceOptions(parent=self))⟧⟪pass⟫')}
${component("Back", `⟦pass⟧⟪ConfigMap("themes", opts=ResourceOptions(parent=self«, aliases=[f"${URN}shop:index:Front$kubernetes:core/v1:ConfigMap::themes"]»))⟫`)}
Front("front")
Back("back")`,
    plan: ["Front=front", "Back=back", "Front=front | themes > Back=back | themes"],
  },
];

export default REFACTORS.map((refactor) => ({ ...refactor, text: `${HEADER}${refactor.text}\n` }));
