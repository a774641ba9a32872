import * as k8s from "@pulumi/kubernetes";

const web = new k8s.core.v1.Namespace("web", { metadata: { name: "web" } });

new k8s.apiextensions.CustomResource("tls", {
  apiVersion: "certs.example.com/v1alpha2",
  kind: "Certificate",
  metadata: { name: "tls", namespace: web.metadata.name },
  spec: { secretName: "tls", dnsNames: ["shop.example.com"] },
});
