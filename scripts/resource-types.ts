import { RESOURCE_TYPES } from "../src/forecast/types/index.ts";
import type { Condition, ResourceType } from "../src/forecast/types/resource-type.ts";
import { table } from "../src/text/markdown.ts";

const SECOND_CREATE = {
  fails: "fails",
  overwrites: "takes it over",
  "overwrites-if-equal": "takes it over if the inputs are equal, or else fails",
  unknown: "not known",
};

const code = (text: unknown): string => `\`${text}\``;

function identityOf({ identity, scope }: ResourceType): string {
  return identity.join() === "region" ? `its ${scope ?? "region"}` : identity.map(code).join(", ");
}

function secondCreateOf({ identity, secondCreate = "fails", overwritesWith }: ResourceType): string {
  if (identity.length === 0) return "makes another";
  return SECOND_CREATE[secondCreate] + (overwritesWith ? `, unless ${code(overwritesWith)}` : "");
}

function when(conditions: Condition[]): string {
  const term = ([input, value]: [string, unknown]): string =>
    value === true ? code(input) : value ? code(`${input}: ${value}`) : `no ${code(input)}`;
  const each = conditions.map((condition) => Object.entries(condition).map(term).join(" and "));
  return each.includes("") ? "" : ` with ${[...new Set(each)].join(", or ")}`;
}

function deleteOf({ protectedBy, keptBy, forceDelete }: ResourceType): string {
  return [
    protectedBy && `fails${when(protectedBy)}`,
    forceDelete && `fails if not empty, unless ${code(forceDelete)}`,
    keptBy && `keeps it${when(keptBy)}`,
  ]
    .filter(Boolean)
    .join("; ");
}

/** The support page's section. */
export function resourceTypeSummary(): string[] {
  return [
    "The forecast of `up` covers every Kubernetes kind, Helm releases, and the types below. [Resource types](resource-types.md) lists each one. For any other type, a delete and a create with an equal name are an error, and equal inputs alone are a warning.",
    "*Run:* `npm run prove:aws` renamed one with a real `up`, and the row said what happened. That uses the real SDK and Terraform's AWS provider, against the mock [moto](https://github.com/getmoto/moto) and not AWS. *Read:* the row comes from the provider's source and the behaviour of the API that it calls, and nothing was run. Where moto is laxer than AWS, the row follows AWS and counts as read.",
    table(
      ["Provider", "Run", "Read"],
      Object.entries(RESOURCE_TYPES).map(([provider, rows]) => [
        `[${provider}](resource-types.md#${provider})`,
        ...["run", "read"].map((source) => String(Object.values(rows).filter((row) => row.source === source).length)),
      ]),
    ),
  ];
}

export function resourceTypeSections(): string[] {
  return [
    "# Resource types",
    "What the forecast knows of each type outside Kubernetes. [Support](support.md#resource-types) explains *run* and *read*, and [Contributing](../CONTRIBUTING.md#add-a-resource-type) how to add a type. A row also serves the type's `V2`.",
    "When a resource is renamed, Pulumi creates the new one and then deletes the old. If the *second create* fails, so does `up`. If it takes the object over, `up` succeeds and the delete removes the object. *Holds* is what a delete takes with it.",
    "Read in Terraform's providers for AWS (6.58), Google Cloud and Azure (both of August 2026), and in Pulumi's azure-native. Names are those of the SDKs aws 7.31, gcp 10.1, azure 6.40 and azure-native 3.28; a few rows serve types that only older SDKs have. A guard inside a nested input, such as Cloud SQL's `settings.deletionProtectionEnabled`, is not known. Nor is a name that stays taken after its delete, as that of an AWS secret or an Azure key vault does.",
    ...Object.entries(RESOURCE_TYPES).flatMap(([provider, rows]) => [
      `## ${provider}`,
      table(
        ["Type", "Identified by", "A second create", "Holds", "Its delete", "Source"],
        Object.keys(rows)
          .sort()
          .map((key) => {
            const row = rows[key];
            return [code(key), identityOf(row), secondCreateOf(row), row.holds ?? "", deleteOf(row), row.source];
          }),
      ),
    ]),
  ];
}
