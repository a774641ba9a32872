import type { Evidence } from "../model/evidence.ts";
import type { Step } from "../model/run.ts";
import type { JsonObject } from "../model/source.ts";
import { versionInUse } from "../model/versions.ts";
import { defaultProviderVersion, isProvider, packageOf, parseUrn, providerUrn } from "../pulumi/urn.ts";
import type { Side } from "./identity.ts";
import { stepAt, stepsOf } from "./steps.ts";

/** A provider, as it is in the state or as it will be. */
export interface Provider {
  name: string;
  isDefault: boolean;
  /** Absent for a default provider under a CLI that reports no step for it. */
  step?: Step;
  inputs: JsonObject;
  /** False where the record has neither its step nor its settings. */
  visible: boolean;
  /** Equal only for this very provider. */
  id: string;
}

const resolved = new WeakMap<Evidence, Map<string, Provider>>();

/** The provider of a step's old or new state. */
export function providerOf(evidence: Evidence, step: Step, side: Side): Provider | undefined {
  const state = step[side];
  if (!state) return undefined;
  const providers = resolved.get(evidence) ?? new Map<string, Provider>();
  const key = `${side} ${packageOf(step.type)} ${state.provider}`;
  const provider = providers.get(key) ?? resolve(evidence, packageOf(step.type), state.provider, side);
  resolved.set(evidence, providers.set(key, provider));
  return provider;
}

function resolve(evidence: Evidence, pack: string, reference: string | undefined, side: Side): Provider {
  const urn = reference ? providerUrn(reference) : "default";
  const step = stepAt(evidence, urn);
  const name = parseUrn(urn)?.name ?? urn;
  const isDefault = /^default(?:_\d|$)/.test(name);
  // A provider that is only updated does all of the plan's work with its new settings.
  const state = step?.op === "replace" ? step[side] : (step?.new ?? step?.old);
  return {
    name,
    isDefault,
    step,
    inputs: state?.inputs ?? (isDefault ? stackSettings(evidence, pack) : {}),
    visible: state !== undefined || isDefault,
    id: `${isDefault ? "default" : (step?.urn ?? urn)} ${step?.op === "replace" ? side : ""}`,
  };
}

/** The settings of a package's default provider. */
export function stackSettings({ run }: Evidence, pack: string): JsonObject {
  const settings = Object.entries(run.config).filter(([key]) => key.startsWith(`${pack}:`));
  return Object.fromEntries(settings.map(([key, value]) => [key.slice(key.lastIndexOf(":") + 1), value]));
}

/** The version of a provider's plugin: the one that the plan names, or else its SDK's. */
export function providerVersion(evidence: Evidence, provider: string): string | undefined {
  for (const step of stepsOf(evidence)) {
    if (!isProvider(step.type) || packageOf(step.type) !== provider || step.op === "delete") continue;
    const version = step.new?.inputs.version ?? defaultProviderVersion(step.name);
    if (typeof version === "string") return version;
  }
  return versionInUse(evidence.versions.packages.find(({ sdk }) => sdk === provider));
}
