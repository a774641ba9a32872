import type { Evidence } from "../../model/evidence.ts";
import { knownValue } from "../../model/fact.ts";
import type { PackageVersions } from "../../model/versions.ts";
import { defaultProviderVersion, isProvider, packageOf } from "../../pulumi/urn.ts";

/** The project's SDK for a provider, or for `pulumi` its core SDK. */
export function sdkOf(evidence: Evidence, sdk: string): PackageVersions | undefined {
  return evidence.versions.packages.find((entry) => entry.sdk === sdk);
}

/** The installed version, or else the locked one. */
export function versionInUse(entry: PackageVersions | undefined): string | undefined {
  return knownValue(entry?.installed) ?? knownValue(entry?.locked);
}

/** The version of a provider's plugin: the one that the plan names, or else its SDK's. */
export function providerVersion(evidence: Evidence, provider: string): string | undefined {
  for (const step of knownValue(evidence.run.plan)?.steps ?? []) {
    if (!isProvider(step.type) || packageOf(step.type) !== provider || step.op === "delete") continue;
    const version = step.new?.inputs.version ?? defaultProviderVersion(step.name);
    if (typeof version === "string") return version;
  }
  return versionInUse(sdkOf(evidence, provider));
}
