- name: input-never-arrives
  files:
    Pulumi.yaml: |
      name: network
      runtime: nodejs
    index.ts: |
      import * as pulumi from "@pulumi/pulumi";

      const never = new Promise<pulumi.Resource[]>(() => {});
      new pulumi.ComponentResource("acme:index:Network", "main", {}, { dependsOn: never });
  record: |
    use_node
    pulumi stack init dev
    capture preview
  expect:
    rules: [program/leaked-promises]
    says: ["before `main` could be registered", "for its dependencies to resolve", "PULUMI_DEBUG_PROMISE_LEAKS"]

- name: older-wording
  log: |
    The Pulumi runtime detected that 41 promises were still active
    at the time that the process exited.
  expect: { rules: [program/leaked-promises], says: ["41 promises"] }

- name: after-an-exception
  log: |
    Diagnostics:
      pulumi:pulumi:Stack (network-dev):
        The Pulumi runtime detected that 41 promises were still active
        at the time that the process exited.

        error: Running program '/srv/network' failed with an unhandled exception:
        RangeError: no such zone
            at pick (/srv/network/index.ts:7:11)
  expect: { rules: [program/exception] }
