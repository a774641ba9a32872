import type { Evidence } from "../../model/evidence.ts";
import { knownValue } from "../../model/fact.ts";
import { type ResourceState, SECRET_VALUE, type Step, UNKNOWN_VALUE } from "../../model/run.ts";
import { isObject, type Json, type JsonObject, valueAt } from "../../model/source.ts";
import { readYaml } from "../../parse/yaml.ts";
import { parseUrn, providerUrn } from "../../pulumi/urn.ts";
import { stepAt } from "../steps.ts";
import { isPlain } from "./objects.ts";

/** A Kubernetes provider, as it is in the state or as it will be. */
export interface Provider {
  name: string;
  isDefault: boolean;
  /** Absent for a default provider under a CLI that reports no step for it. */
  step?: Step;
  inputs: JsonObject;
  /** Equal for two providers only if they are known to reach one cluster. */
  cluster: string;
  /** The API server's address, where the plan shows the kubeconfig's contents. */
  server?: string;
}

const resolved = new WeakMap<Evidence, Map<string, Provider>>();

/** The provider of a step's old or new state. */
export function providerOf(evidence: Evidence, step: Step, side: "old" | "new"): Provider | undefined {
  const reference = step[side]?.provider;
  if (!reference) return undefined;
  const providers = resolved.get(evidence) ?? new Map<string, Provider>();
  const key = `${side} ${reference}`;
  const provider = providers.get(key) ?? resolve(evidence, providerUrn(reference), side);
  resolved.set(evidence, providers.set(key, provider));
  return provider;
}

function resolve(evidence: Evidence, urn: string, side: "old" | "new"): Provider {
  const step = stepAt(evidence, urn);
  const name = parseUrn(urn)?.name ?? urn;
  const isDefault = /^default(?:_\d|$)/.test(name);
  // A provider that is only updated goes on with the same cluster, whatever changed in its kubeconfig.
  const state: ResourceState | undefined = step?.op === "replace" ? step[side] : (step?.new ?? step?.old);
  const inputs = state?.inputs ?? (isDefault ? stackSettings(evidence) : {});
  const server = serverOf(inputs);
  const { kubeconfig = "", context = "", cluster = "" } = inputs;
  const hidden = [kubeconfig, context, cluster].some((value) => value === SECRET_VALUE || value === UNKNOWN_VALUE);
  // Where its settings cannot be seen, a provider is known to share a cluster only with itself.
  const itself = `${isDefault ? "default" : (step?.urn ?? urn)} ${step?.op === "replace" ? side : ""}`;
  const ambient = kubeconfig === knownValue(evidence.variables)?.KUBECONFIG;
  const settings = JSON.stringify([ambient ? "" : kubeconfig, context, cluster]);
  const visible = !hidden && (state !== undefined || isDefault);
  return { name, isDefault, step, inputs, server, cluster: server ?? (visible ? settings : itself) };
}

/** The settings of the default provider. */
export function stackSettings({ run }: Evidence): JsonObject {
  const settings = Object.entries(run.config).filter(([key]) => key.startsWith("kubernetes:"));
  return Object.fromEntries(settings.map(([key, value]) => [key.slice(key.lastIndexOf(":") + 1), value]));
}

function serverOf({ kubeconfig, context, cluster }: JsonObject): string | undefined {
  const reading = typeof kubeconfig === "string" ? readYaml(kubeconfig) : undefined;
  const config = reading?.ok ? reading.value[0]?.value : kubeconfig;
  const entry = (section: string, name: Json | undefined): Json | undefined => {
    const entries = valueAt(config, section);
    return Array.isArray(entries) ? entries.find((item) => isObject(item) && item.name === name) : undefined;
  };
  const active = entry("contexts", context || valueAt(config, "current-context"));
  const server = valueAt(entry("clusters", cluster || valueAt(active, "context", "cluster")), "cluster", "server");
  return isPlain(server) ? server.replace(/(?::443)?\/?$/, "") : undefined;
}

/** Such a provider writes manifests to disk, and touches no cluster. */
export function rendersToDirectory(provider: Provider | undefined): boolean {
  return Boolean(provider?.inputs.renderYamlToDirectory);
}
