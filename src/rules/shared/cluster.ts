import type { Prose } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import { knownValue } from "../../model/fact.ts";
import { type ResourceState, SECRET_VALUE, type Step, UNKNOWN_VALUE } from "../../model/run.ts";
import { isObject, type Json, type JsonObject, stringAt, valueAt } from "../../model/source.ts";
import { defaultProviderVersion, parseUrn, providerUrn } from "../../pulumi/urn.ts";
import { code } from "../../text/prose.ts";
import { isBefore } from "../../text/version.ts";
import { readYaml } from "../../text/yaml.ts";
import { isPlain } from "./kubernetes.ts";
import { stepAt } from "./plan.ts";
import { providerVersion } from "./versions.ts";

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
  const ambient = kubeconfig === knownValue(evidence.variables)?.KUBECONFIG;
  const itself = `${isDefault ? "default" : (step?.urn ?? urn)} ${step?.op === "replace" ? side : ""}`;
  const settings = JSON.stringify([ambient ? "" : kubeconfig, context, cluster]);
  return {
    name,
    isDefault,
    step,
    inputs,
    server,
    cluster: server ?? (hidden || !(state || isDefault) ? itself : settings),
  };
}

function stackSettings({ run }: Evidence): JsonObject {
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

/** What `up` does when it creates an object that exists, and deletes the old one afterwards. */
export interface Clash {
  result: "deletes" | "fails" | "unknown";
  /** One sentence, with the version and the setting that decide it. */
  explanation: Prose;
}

const PLAIN_CREATE_SINCE = "4.29.0";
const LOSES = "the create overwrites the object, the delete removes it, and `up` reports success";
const FAILS = '`up` fails with "already exists"';

export function clashOf(evidence: Evidence, provider: Provider | undefined): Clash {
  const setting = (input: string, variable: string): string | undefined => {
    const value = (provider?.inputs ?? stackSettings(evidence))[input] ?? knownValue(evidence.variables)?.[variable];
    return value === undefined || value === null ? undefined : String(value);
  };
  const serverSide = setting("enableServerSideApply", "PULUMI_K8S_ENABLE_SERVER_SIDE_APPLY");
  const upsert = setting("upsertExistingObjects", "PULUMI_K8S_UPSERT_EXISTING_OBJECTS");
  const version =
    stringAt(provider?.inputs, "version") ??
    defaultProviderVersion(provider?.name ?? "") ??
    providerVersion(evidence, "kubernetes");

  if (serverSide === "false")
    return {
      result: "fails",
      explanation: `With client-side apply (${code("enableServerSideApply")} is off), ${FAILS}.`,
    };
  if (version === undefined || serverSide === SECRET_VALUE || upsert === SECRET_VALUE)
    return {
      result: "unknown",
      explanation: `With providers 4.0 to 4.28 ${LOSES}; with others, or with client-side apply, ${FAILS}.`,
    };
  const subject = `With provider ${version}${provider ? "" : " and its default settings"}`;
  if (!isBefore(version, PLAIN_CREATE_SINCE))
    return upsert === "true"
      ? { result: "deletes", explanation: `Since ${code("upsertExistingObjects")} is on, ${LOSES}.` }
      : { result: "fails", explanation: `${subject}, ${FAILS}.` };
  const applies =
    serverSide === undefined ? version === "3.22.0" || !isBefore(version, "4.0.0") : serverSide === "true";
  return applies
    ? { result: "deletes", explanation: `${subject}, which applies server-side, ${LOSES}.` }
    : { result: "fails", explanation: `${subject}, which applies client-side, ${FAILS}.` };
}

export function outlookOf({ result }: Clash, count: number): Prose {
  const loss = `delete ${count === 1 ? "a live object" : `${count} live objects`}`;
  return `${code("pulumi up")} will ${{ deletes: loss, fails: "fail", unknown: `fail or ${loss}` }[result]}`;
}
