// Starting a cluster costs as much as a case does, so cases take turns on a few. Each finds its cluster as it was new.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { ROOT } from "./cases.ts";
import { connect } from "./kubernetes-api.ts";

/** The API server writes these by itself. */
const ITS_OWN = /^(?:events|leases|componentstatuses|flowschemas|prioritylevelconfigurations|ipaddresses|apiservices)$/;

/** The path and version of every object. */
async function inventory(api) {
  const { groups } = await api.get("/apis");
  const found = {};
  for (const group of ["/api/v1", ...groups.map(({ preferredVersion }) => `/apis/${preferredVersion.groupVersion}`)]) {
    for (const { name, verbs } of (await api.get(group))?.resources ?? []) {
      if (!verbs.includes("list") || ITS_OWN.test(name)) continue;
      for (const { metadata } of (await api.get(`${group}/${name}`))?.items ?? []) {
        const scope = metadata.namespace ? `/namespaces/${metadata.namespace}` : "";
        found[`${group}${scope}/${name}/${encodeURIComponent(metadata.name)}`] = metadata.resourceVersion;
      }
    }
  }
  return found;
}

/** Deletes what has been added. It is false if that does not make the cluster what it was. */
async function restore({ api, original }) {
  for (let attempt = 0; attempt < 20; attempt++) {
    const current = await inventory(api);
    const added = Object.keys(current).filter((path) => !(path in original));
    if (added.length === 0) return isDeepStrictEqual(current, original);
    for (const path of added) await api.delete(path).catch(() => {});
    await setTimeout(attempt * 200);
  }
  return false;
}

async function startCluster() {
  const script = 'echo "$KUBECONFIG"; cat';
  const lab = spawn(join(ROOT, "lab/run"), ["bash", "-c", script], { stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(lab, "exit");
  const { value: kubeconfig } = await createInterface(lab.stdout)[Symbol.asyncIterator]().next();
  if (!kubeconfig) throw new Error("The lab's cluster did not start.");
  const api = connect(kubeconfig);
  async function stop() {
    api.close();
    lab.stdin.end();
    await exited;
  }
  return { kubeconfig, api, original: await inventory(api), stop };
}

export function clusterPool() {
  const idle = [];
  return {
    /** Lends `work` the kubeconfig of a cluster that nothing else is using. */
    async lend(work) {
      const cluster = idle.pop() ?? (await startCluster());
      try {
        return await work(cluster.kubeconfig);
      } finally {
        if (await restore(cluster).catch(() => false)) idle.push(cluster);
        else await cluster.stop();
      }
    },
    stop: () => Promise.all(idle.splice(0).map((cluster) => cluster.stop())),
  };
}
