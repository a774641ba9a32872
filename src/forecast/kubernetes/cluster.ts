import type { Evidence } from "../../model/evidence.ts";
import { knownValue } from "../../model/fact.ts";
import { isObject, type Json, type JsonObject, valueAt } from "../../model/source.ts";
import { readYaml } from "../../parse/yaml.ts";
import { isHidden } from "../identity.ts";
import type { Place } from "../place.ts";
import type { Provider } from "../providers.ts";
import { isPlain } from "./objects.ts";

const clusters = new WeakMap<Provider, Place>();

/** The cluster that a provider reaches. Its address is the API server's, where the plan shows the kubeconfig's contents. */
export function clusterOf(evidence: Evidence, provider: Provider): Place {
  const place = clusters.get(provider) ?? readCluster(evidence, provider);
  clusters.set(provider, place);
  return place;
}

function readCluster(evidence: Evidence, { inputs, visible, id }: Provider): Place {
  const { kubeconfig = "", context = "", cluster = "" } = inputs;
  const address = serverOf(inputs);
  // Where its settings cannot be seen, a provider is known to share a cluster only with itself.
  if (address || !visible || [kubeconfig, context, cluster].some(isHidden)) return { access: id, address, details: {} };
  const file = kubeconfig === knownValue(evidence.variables)?.KUBECONFIG ? "" : kubeconfig;
  const details = { context: String(context), cluster: String(cluster) };
  return { access: JSON.stringify([file, context, cluster]), details };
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
