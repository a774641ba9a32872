- name: renamed-export-is-still-read
  directory: network
  files:
    network/Pulumi.yaml: |
      name: network
      runtime: yaml
      outputs:
        baseDomain: shop.example.com
    apps/Pulumi.yaml: |
      name: apps
      runtime: nodejs
    apps/index.ts: |
      import * as pulumi from "@pulumi/pulumi";

      const mail = new pulumi.StackReference(`organization/mail/${pulumi.getStack()}`);
      const network = new pulumi.StackReference(`organization/network/${pulumi.getStack()}`);
      export const sender = mail.requireOutput("domain");
      // network.requireOutput("zone") is no longer needed.
      export const host = network.requireOutput("domain");
  before:
    network/Pulumi.yaml: |
      name: network
      runtime: yaml
      outputs:
        domain: shop.example.com
        zone: internal
  record: |
    pulumi stack init prod
    deploy_before
    capture preview
  expect:
    rules: [stack/output-removed]
    says: ["removes the output `domain`, which `apps` still reads", "the same value as `baseDomain`"]
    location: apps/index.ts:7
    severity: warning
    conclusion: success
