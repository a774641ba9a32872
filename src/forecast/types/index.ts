import { AWS } from "./aws/index.ts";
import { AZURE } from "./azure.ts";
import { AZURE_NATIVE } from "./azure-native.ts";
import { GCP } from "./gcp.ts";
import { OTHER_PROVIDERS } from "./other-providers.ts";
import type { ResourceType, ResourceTypes } from "./resource-type.ts";

/** By the name of the provider's package. */
export const RESOURCE_TYPES: Record<string, ResourceTypes> = {
  aws: AWS,
  gcp: GCP,
  azure: AZURE,
  "azure-native": AZURE_NATIVE,
  ...OTHER_PROVIDERS,
};

/** `aws:s3:Bucket`, for every version of that type and for the short form that a log prints. */
export function unversioned(type: string): string {
  const [provider, module = "", kind = ""] = type.split(":");
  return `${provider}:${module.split("/")[0]}:${kind.replace(/[Vv]2$/, "")}`;
}

/** Undefined for a type with no row. */
export function resourceTypeOf(type: string): ResourceType | undefined {
  const [provider = "", module, kind] = unversioned(type).split(":");
  return RESOURCE_TYPES[provider]?.[`${module}:${kind}`];
}
