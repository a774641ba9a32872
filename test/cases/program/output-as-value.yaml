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
