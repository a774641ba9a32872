- name: old-node-sdk
  files:
    Pulumi.yaml: |
      name: addons
      runtime: nodejs
    package.json: |
      {
        "name": "addons",
        "dependencies": {
          "@pulumi/kubernetes": "3.21.1",
          "@pulumi/pulumi": "^3.142.0",
          "typescript": "^5.0.0"
        }
      }
    index.ts: |
      import * as k8s from "@pulumi/kubernetes";

      const cluster = new k8s.core.v1.ConfigMap("cluster");
      const provider = new k8s.Provider("workload", {
          kubeconfig: cluster.id.apply(() => process.env.KUBECONFIG!),
      });

      new k8s.yaml.ConfigFile("dns", { file: "dns.yaml" }, { provider });
    dns.yaml: &dns |
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: dns, namespace: default }
  record: |
    use_node @pulumi/pulumi @pulumi/kubernetes@3.21.1 typescript@5 @types/node@22
    pulumi stack init dev
    capture preview
  expect:
    rules: [kubernetes/kubeconfig-unknown]
    says: ["3.21.1 crashes", "3.21.2"]
    never: [yaml/v2]
    location: index.ts:8
    patch: ['+    "@pulumi/kubernetes": "3.21.']
    verified: passes

- name: old-python-sdk
  files:
    Pulumi.yaml: &python |
      name: addons
      runtime: { name: python, options: { virtualenv: .venv } }
    requirements.txt: |
      pulumi==3.60.0
      pulumi-kubernetes==3.21.1
      setuptools<80
    __main__.py: |
      import os

      import pulumi
      import pulumi_kubernetes as k8s

      cluster = k8s.core.v1.ConfigMap("cluster")
      provider = k8s.Provider("workload", kubeconfig=cluster.id.apply(lambda _: os.environ["KUBECONFIG"]))

      k8s.yaml.ConfigFile("dns", file="dns.yaml", opts=pulumi.ResourceOptions(provider=provider))
    dns.yaml: *dns
  record: |
    use_python .venv pulumi==3.60.0 pulumi-kubernetes==3.21.1 'setuptools<80'
    pulumi stack init dev
    capture preview
  expect:
    rules: [kubernetes/kubeconfig-unknown]
    says: ["`pulumi-kubernetes` 3.21.1 crashes"]
    location: __main__.py:9
    patch: ["+pulumi-kubernetes==3.21."]

- name: false-deletes
  files:
    Pulumi.yaml: *python
    __main__.py: &program |
      import os

      import pulumi
      import pulumi_kubernetes as k8s

      cluster = k8s.core.v1.ConfigMap("cluster", data={"release": open("release").read()})
      provider = k8s.Provider("workload", kubeconfig=cluster.id.apply(lambda _: os.environ["KUBECONFIG"]))
      options = pulumi.ResourceOptions(provider=provider)

      k8s.yaml.ConfigFile("edge", file="edge.yaml", opts=options)
      k8s.yaml.v2.ConfigFile("dns", file="dns.yaml", opts=options)
      k8s.core.v1.Namespace("jobs", metadata={"name": "jobs"}, opts=options)
    release: "2"
    dns.yaml: *dns
    edge.yaml: &edge |
      { apiVersion: v1, kind: Namespace, metadata: { name: edge } }
  before:
    release: "1"
  record: &deployed |
    use_python .venv
    pulumi stack init dev
    deploy_before
    capture preview
  expect:
    rules: [kubernetes/kubeconfig-unknown]
    severity: warning
    conclusion: success
    says: ["2 deletes and 1 replacement may not be real", "`kubeconfig` of provider `workload`"]

- name: false-deletes-behind-a-secret
  files:
    Pulumi.yaml: *python
    __main__.py: |
      import os

      import pulumi
      import pulumi_kubernetes as k8s

      cluster = k8s.core.v1.ConfigMap("cluster", data={"release": open("release").read()})
      kubeconfig = pulumi.Output.secret(cluster.id.apply(lambda _: os.environ["KUBECONFIG"]))
      options = pulumi.ResourceOptions(provider=k8s.Provider("workload", kubeconfig=kubeconfig))

      k8s.yaml.ConfigFile("edge", file="edge.yaml", opts=options)
      k8s.core.v1.Namespace("jobs", metadata={"name": "jobs"}, opts=options)
    release: "2"
    edge.yaml: *edge
  before:
    release: "1"
  record: *deployed
  expect:
    rules: [kubernetes/kubeconfig-unknown]
    says: ["1 delete and 1 replacement may not be real", "secret `kubeconfig` of provider `workload`"]

- name: new-stack
  files: &fresh
    Pulumi.yaml: *python
    __main__.py: *program
    release: "1"
    dns.yaml: *dns
    edge.yaml: *edge
  record: |
    use_python .venv
    pulumi stack init dev
    capture preview
  expect:
    rules: [kubernetes/kubeconfig-unknown]
    severity: warning
    says: ["The preview leaves out the objects of", "ConfigFile `edge`", "ConfigFile `dns`"]

- name: old-cli
  files: *fresh
  record: |
    use_python .venv
    use_old_cli
    pulumi stack init dev
    capture preview
  expect:
    rules: [kubernetes/kubeconfig-unknown]
    severity: error
    says: ["Raise the Pulumi CLI to 3.130.0"]

- name: a-real-delete-beside-the-false-ones
  files:
    Pulumi.yaml: |
      name: addons
      runtime: yaml
      resources:
        cluster: { type: "kubernetes:core/v1:ConfigMap", properties: { data: { release: "2" } } }
        workload:
          type: pulumi:providers:kubernetes
          properties: { context: { "fn::select": [1, { "fn::split": [" ", "${cluster.id} lab"] }] } }
        dns: { type: "kubernetes:yaml/v2:ConfigFile", properties: { file: dns.yaml }, options: { provider: "${workload}" } }
    dns.yaml: *dns
  before:
    Pulumi.yaml: |
      name: addons
      runtime: yaml
      resources:
        cluster: { type: "kubernetes:core/v1:ConfigMap", properties: { data: { release: "1" } } }
        workload:
          type: pulumi:providers:kubernetes
          properties: { context: { "fn::select": [1, { "fn::split": [" ", "${cluster.id} lab"] }] } }
        dns: { type: "kubernetes:yaml/v2:ConfigFile", properties: { file: dns.yaml }, options: { provider: "${workload}" } }
        jobs: { type: "kubernetes:core/v1:Namespace", properties: { metadata: { name: jobs } }, options: { provider: "${workload}" } }
  record: |
    pulumi stack init dev
    deploy_before
    capture preview
  expect:
    rules: [kubernetes/cascading-delete, kubernetes/kubeconfig-unknown]
    says: ["The plan deletes Namespace `jobs`", "1 delete may not be real", "`context` of provider `workload`"]

- name: unknown-chart-values
  files:
    Pulumi.yaml: |
      name: addons
      runtime: yaml
      resources:
        token: { type: "kubernetes:core/v1:ConfigMap" }
        dns:
          type: kubernetes:helm.sh/v4:Chart
          properties: { chart: ./chart, values: { token: "${token.id}" } }
    chart/Chart.yaml: "{ apiVersion: v2, name: dns, version: 1.0.0 }\n"
    chart/templates/dns.yaml: *dns
  record: |
    pulumi stack init dev
    capture preview
  expect:
    rules: [kubernetes/kubeconfig-unknown]
    severity: warning
    says: ["leaves out the objects of Chart `dns`", "An input of the component"]

- name: text-log-of-false-deletes
  log: |
    Previewing update (prod):
         Type                                Name         Plan        Info
         pulumi:pulumi:Stack                 addons-prod
     +-  ├─ pulumi:providers:kubernetes      workload     replace     [diff: ~kubeconfig]
     +-  ├─ kubernetes:core/v1:Secret        registry     replace     [diff: ~provider]
         └─ kubernetes:yaml:ConfigFile       edge
     -      └─ kubernetes:core/v1:Namespace  edge         delete

    Resources:
        - 1 to delete
        +-2 to replace
        3 changes. 2 unchanged
  expect:
    rules: [kubernetes/kubeconfig-unknown]
    says: ["looks unknown", "pulumi preview --diff"]

- name: python-core-sdk-3-92
  log: |
    error: Program failed with an unhandled exception:
    Traceback (most recent call last):
      File "/srv/infra/venv/lib/python3.11/site-packages/pulumi_kubernetes/helm/v3/helm.py", line 611, in invoke_helm_template
        return inv.value['result'] if inv is not None and inv.value is not None else []
    KeyError: 'result'
  expect:
    rules: [kubernetes/kubeconfig-unknown]
    says: ["4.5.5", "`pulumi` to 3.94.0"]

- name: dotnet
  log: |
    error: Running program '/srv/infra/bin/Debug/net8.0/Infra.dll' failed with an unhandled exception:
    System.InvalidOperationException: This operation cannot be performed on a default instance of ImmutableArray<T>.  Consider initializing the array, or checking the ImmutableArray<T>.IsDefault property.
       at void System.Collections.Immutable.ImmutableArray<T>.ThrowInvalidOperationIfNotInitialized()
       at Output<ImmutableDictionary<string, KubernetesResource>> Pulumi.Kubernetes.Yaml.Parser.ParseYamlDocument(ParseArgs config, CustomResourceOptions options)
  expect:
    rules: [kubernetes/kubeconfig-unknown]
    says: ["Raise `Pulumi.Kubernetes` to 4.11.0"]

- name: not-for-the-users-own-map
  log: |
    error: Running program '/srv/infra' failed with an unhandled exception:
    TypeError: Cannot read properties of undefined (reading 'map')
        at Object.<anonymous> (/srv/infra/index.ts:12:25)
  expect:
    rules: [program/exception]

- name: not-for-the-users-own-transformation
  log: |
    error: Program failed with an unhandled exception:
    Traceback (most recent call last):
      File "/srv/infra/venv/lib/python3.11/site-packages/pulumi_kubernetes/yaml/yaml.py", line 470, in _parse_yaml_object
        t(obj, opts)
      File "/srv/infra/__main__.py", line 6, in add_team
        team = obj["metadata"].get("labels")["team"]
    TypeError: 'NoneType' object is not subscriptable
  expect:
    rules: [program/exception]

- name: pinned-and-not-installed
  files: { Pulumi.yaml: "name: addons\nruntime: python\n", requirements.txt: "pulumi-kubernetes==3.20.0\n" }
  log: |
    error: Program failed with an unhandled exception:
    Traceback (most recent call last):
      File "/srv/infra/venv/lib/python3.9/site-packages/pulumi_kubernetes/helm/v3/helm.py", line 590, in <lambda>
        objects = json_opts.apply(lambda x: pulumi.runtime.invoke('kubernetes:helm:template', {'jsonOpts': x}, invoke_opts).value['result'])
    TypeError: 'NoneType' object is not subscriptable
  expect:
    rules: [kubernetes/kubeconfig-unknown]
    says: ["from 3.21.2 on, and `requirements.txt` pins 3.20.0"]
    patch: ["+pulumi-kubernetes==3.21.2"]
