- name: crd-in-a-chart-on-an-old-sdk
  files:
    Pulumi.yaml: &project |
      name: platform
      runtime: { name: python, options: { virtualenv: .venv } }
    requirements.txt: |
      pulumi==3.1.0
      pulumi-kubernetes==3.7.0
      protobuf<3.21
      pyyaml==5.3.1
    __main__.py: |
      from pulumi_kubernetes.helm.v3 import Chart, LocalChartOpts

      Chart("queues", LocalChartOpts(path="./charts/queues"))
    charts/queues/Chart.yaml: &chart "{ apiVersion: v2, name: queues, version: 1.0.0 }\n"
    charts/queues/templates/crd.yaml: |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata:
        name: topics.queues.example.com
        labels:
          release: {{ .Release.Name }}
      spec:
        group: queues.example.com
        scope: Namespaced
        names: { kind: Topic, plural: topics }
        versions: [{ name: v1, served: true, storage: true, schema: { openAPIV3Schema: { type: object } } }]
      status:
        acceptedNames: { kind: "", plural: "" }
        storedVersions: []
  record: |
    use_python .venv pulumi==3.1.0 pulumi-kubernetes==3.7.0 'protobuf<3.21' pyyaml==5.3.1
    pulumi stack init dev
    capture preview
  expect:
    rules: [kubernetes/crd-status-field]
    says: ["A CRD in `charts/queues/templates/crd.yaml`", "Pulumi runs 3.7.0"]
    location: __main__.py:3
    patch: ["+pulumi-kubernetes==3.21.", "+pulumi==3.25."]
    verified: passes

- name: service-in-a-config-file
  files:
    Pulumi.yaml: *project
    requirements.txt: &requirements |
      pulumi>=3.165.0
      pulumi-kubernetes==4.25.0
    __main__.py: |
      import pulumi_kubernetes as k8s

      k8s.yaml.ConfigFile("settings", file="manifests/settings.yaml")
      k8s.yaml.ConfigFile("gateway", file="manifests/gateway.yaml")
    manifests/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
    manifests/unused.yaml: |
      apiVersion: v1
      kind: Service
      metadata:
        name: unused
      status: {}
    manifests/gateway.yaml: |
      apiVersion: v1
      kind: Service
      metadata:
        name: gateway
      spec:
        ports: [{ port: 80 }]
      status:
        loadBalancer: {}
      ---
      apiVersion: v1
      kind: Namespace
      status:
        phase: Active
      metadata:
        name: edge
  record: &today |
    use_python .venv
    pulumi stack init dev
    capture preview
  expect:
    rules: [kubernetes/crd-status-field]
    says: ["A Service in `manifests/gateway.yaml`", "`manifests/gateway.yaml:7`"]
    never: [unused.yaml, "Raise"]
    location: __main__.py:4
    patch: ["-status:\n-  loadBalancer: {}\n", "-status:\n-  phase: Active\n"]
    verified: passes

- name: status-made-by-a-template
  files:
    Pulumi.yaml: *project
    requirements.txt: *requirements
    __main__.py: |
      from pulumi_kubernetes.helm.v3 import Chart, LocalChartOpts

      Chart("queues", LocalChartOpts(path="chart"))
    chart/Chart.yaml: *chart
    chart/templates/service.yaml: |
      apiVersion: v1
      kind: Service
      metadata:
        name: {{ .Release.Name }}
      spec:
        ports: [{ port: 80 }]
      status:
      {{- if .Release.Name }}
        loadBalancer: {}
      {{- end }}
  record: *today
  expect:
    rules: [kubernetes/crd-status-field]
    says: ["`chart/templates/service.yaml`"]
    location: __main__.py:3
    patch: [transformations, 'pop("status", None)']
    verified: passes

- name: manifest-outside-the-repository
  files:
    Pulumi.yaml: *project
    requirements.txt: *requirements
    __main__.py: |
      import pulumi
      import pulumi_kubernetes as k8s

      k8s.yaml.ConfigFile("vendor", file=pulumi.Config().require("manifest"))
  record: |
    use_python .venv
    pulumi stack init dev
    kubectl create service clusterip vendor --tcp 80 --dry-run=client --output yaml > "$LAB_SESSION/vendor.yaml"
    pulumi config set manifest "$LAB_SESSION/vendor.yaml"
    capture preview
  expect:
    rules: [kubernetes/crd-status-field]
    says: ["A Service in ConfigFile `vendor`"]
    location: __main__.py:4
    patch: [transformations]

- name: passed-by-the-program
  files:
    Pulumi.yaml: *project
    __main__.py: |
      import pulumi_kubernetes as k8s

      manifest = {"metadata": {"name": "edge"}, "status": {"phase": "Active"}}
      k8s.core.v1.Namespace("edge", **manifest)
  record: *today
  expect:
    rules: [kubernetes/crd-status-field]
    says: ["The program passes `status` to `Namespace`"]
    location: __main__.py:4

- name: excerpt-from-sdk-2
  log: |
    CustomResourceDefinition(f"{x}", opts, **obj)))]
    TypeError: __init__() got an unexpected keyword argument 'status'
  expect:
    rules: [kubernetes/crd-status-field]
    says: ["A CRD in a manifest", "3.21.3", "3.25.0", 'obj.pop("status", None)']

- name: not-for-another-provider
  log: |
    error: Program failed with an unhandled exception:
    Traceback (most recent call last):
      File "/srv/infra/__main__.py", line 7, in <module>
        aws.s3.Bucket("logs", status="Enabled")
      File "/srv/infra/venv/lib/python3.12/site-packages/pulumi_aws/s3/bucket.py", line 912, in __init__
        __self__._internal_init(resource_name, *args, **kwargs)
    TypeError: Bucket._internal_init() got an unexpected keyword argument 'status'
  expect:
    rules: [program/invalid-arguments]

- name: pinned-and-not-installed
  files: { Pulumi.yaml: *project, requirements.txt: "pulumi-kubernetes==3.20.0\n" }
  log: &crd-refused |
    CustomResourceDefinition(f"{x}", opts, **obj)))]
    TypeError: _internal_init() got an unexpected keyword argument 'status'
  expect:
    rules: [kubernetes/crd-status-field]
    says: ["`requirements.txt` pins 3.20.0"]
    never: [Pulumi runs]
    patch: ["+pulumi-kubernetes==3.21.3"]

- name: a-pin-with-the-fix-clears-nothing
  files: { Pulumi.yaml: *project, requirements.txt: "pulumi-kubernetes==4.25.0\n" }
  log: *crd-refused
  expect:
    rules: [kubernetes/crd-status-field]
    says: ["From 3.21.3 `pulumi-kubernetes` drops it from a CRD, and from no other kind"]
