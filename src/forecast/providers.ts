import type { Evidence } from "../model/evidence.ts";
import { versionInUse } from "../model/versions.ts";
import { defaultProviderVersion, isProvider, packageOf } from "../pulumi/urn.ts";
import { stepsOf } from "./steps.ts";

/** The version of a provider's plugin: the one that the plan names, or else its SDK's. */
export function providerVersion(evidence: Evidence, provider: string): string | undefined {
  for (const step of stepsOf(evidence)) {
    if (!isProvider(step.type) || packageOf(step.type) !== provider || step.op === "delete") continue;
    const version = step.new?.inputs.version ?? defaultProviderVersion(step.name);
    if (typeof version === "string") return version;
  }
  return versionInUse(evidence.versions.packages.find(({ sdk }) => sdk === provider));
}
