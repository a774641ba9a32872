import * as k8s from "@pulumi/kubernetes";

// Stands for a managed cluster: what derives from its id is not known until `up`.
const cluster = new k8s.core.v1.ConfigMap("cluster");
const kubeconfig = cluster.id.apply(() => process.env.KUBECONFIG ?? "");

const provider = new k8s.Provider("workload", { kubeconfig });

new k8s.yaml.ConfigFile("dns", { file: "manifests/dns.yaml" }, { provider });
