- name: formatted-into-an-input
  files:
    Pulumi.yaml: &python |
      name: network
      runtime:
        name: python
        options:
          virtualenv: .venv
    __main__.py: |
      import pulumi_kubernetes as k8s

      space = k8s.core.v1.Namespace("web")
      k8s.core.v1.ConfigMap("settings", data={"host": f"api.{space.metadata.name}.svc"})
  record: |
    use_python .venv
    pulumi stack init dev
    capture preview
  expect:
    rules: [program/output-as-value]
    severity: warning
    conclusion: success
    says: ["`data.host`", "Output.format"]
    location: __main__.py:4

- name: formatted-into-a-name
  files:
    Pulumi.yaml: &node |
      name: network
      runtime: nodejs
    index.ts: |
      import * as k8s from "@pulumi/kubernetes";

      const space = new k8s.core.v1.Namespace("web");
      new k8s.core.v1.ConfigMap(`settings-${space.id}`);
  record: &typescript |
    use_node
    pulumi stack init dev
    capture preview
  expect:
    rules: [program/output-as-value]
    says: ["a logical name cannot come from an Output"]

- name: iterated
  files:
    Pulumi.yaml: *python
    __main__.py: |
      import pulumi

      for zone in pulumi.Output.from_input(["a", "b"]):
          print(zone)
  record: |
    use_python .venv pulumi
    pulumi stack init dev
    capture preview
  expect:
    rules: [program/output-as-value]
    location: __main__.py:3

- name: passed-for-a-string
  files:
    Pulumi.yaml: *node
    index.ts: |
      import * as pulumi from "@pulumi/pulumi";

      export const encoded = encodeURIComponent(pulumi.output("eu west"));
  record: *typescript
  expect:
    rules: [program/output-as-value]
    location: index.ts:3

- name: json-dumps
  log: "TypeError: Object of type Output is not JSON serializable"
  expect: { rules: [program/output-as-value] }

- name: inside-a-providers-error
  log: |
    Diagnostics:
      aws:iam:Policy (readers):
        error: aws:iam/policy:Policy resource 'readers' has a problem: invalid JSON: "Calling [toJSON] on an [Output\u003cT\u003e] is not supported."
  expect: { rules: [program/output-as-value], severity: error }

- name: go-assertion
  log: "panic: interface conversion: pulumi.Output is pulumi.AnyOutput, not pulumi.IntOutput"
  expect: { rules: [program/output-as-value], says: ["`pulumi.IntOutput`"] }

- name: go-applier
  log: "panic: applier's first input parameter must be assignable from pulumi.ID, got int"
  expect: { rules: [program/output-as-value], says: ["must take `pulumi.ID`, not `int`"] }

- name: plain-argument
  log: 'error: setting args: copying input "limits": expected destination type to implement pulumi.Input or pulumi.Output, got zones.Limits'
  expect: { rules: [program/output-as-value], says: ["`limits`"] }
