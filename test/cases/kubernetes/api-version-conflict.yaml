- name: custom-resource-typescript
  files:
    Pulumi.yaml: |
      name: platform
      runtime: nodejs
    package.json: &package |
      {
        "name": "platform",
        "dependencies": {
          "@pulumi/kubernetes": "4.25.0",
          "@pulumi/pulumi": "^3.142.0",
          "typescript": "^5.0.0"
        }
      }
    crd.yaml: &crd |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: { name: certificates.certs.example.com }
      spec:
        group: certs.example.com
        scope: Namespaced
        names: { kind: Certificate, plural: certificates }
        versions:
          - { name: v1alpha2, served: true, storage: false, schema: { openAPIV3Schema: { type: object, x-kubernetes-preserve-unknown-fields: true } } }
          - { name: v1, served: true, storage: true, schema: { openAPIV3Schema: { type: object, x-kubernetes-preserve-unknown-fields: true } } }
    index.ts: |
      import * as k8s from "@pulumi/kubernetes";

      const provider = new k8s.Provider("cluster");

      new k8s.apiextensions.CustomResource("tls", {
          apiVersion: "certs.example.com/v1",
          kind: "Certificate",
          metadata: { name: "tls", namespace: "default" },
          spec: { secretName: "tls" },
      }, { provider });
  before:
    index.ts: |
      import * as k8s from "@pulumi/kubernetes";

      const provider = new k8s.Provider("cluster");

      new k8s.apiextensions.CustomResource("tls", {
          apiVersion: "certs.example.com/v1alpha2",
          kind: "Certificate",
          metadata: { name: "tls", namespace: "default" },
          spec: { secretName: "tls" },
      }, { provider });
  record: |
    use_node
    kubectl apply -f crd.yaml
    pulumi stack init dev
    deploy_before
    capture preview
  expect:
    rules: [kubernetes/api-version-conflict]
    severity: error
    conclusion: failure
    says: ["Certificate `default/tls`", "from `certs.example.com/v1alpha2` to `certs.example.com/v1`", "Provider 4.25.0", "reports success"]
    location: index.ts:5
    patch: ['aliases: [{ type: "kubernetes:certs.example.com/v1alpha2:Certificate" }]']
    verified: passes

- name: custom-resource-python
  files:
    Pulumi.yaml: &python |
      name: platform
      runtime: { name: python, options: { virtualenv: .venv } }
    requirements.txt: &requirements |
      pulumi>=3.165.0
      pulumi-kubernetes==4.25.0
    crd.yaml: *crd
    __main__.py: |
      import pulumi_kubernetes as k8s

      k8s.apiextensions.CustomResource(
          "tls",
          api_version="certs.example.com/v1",
          kind="Certificate",
          metadata={"name": "tls"},
          spec={"secretName": "tls"},
      )
  before:
    __main__.py: |
      import pulumi_kubernetes as k8s

      k8s.apiextensions.CustomResource(
          "tls",
          api_version="certs.example.com/v1alpha2",
          kind="Certificate",
          metadata={"name": "tls"},
          spec={"secretName": "tls"},
      )
  record: |
    use_python .venv
    kubectl apply -f crd.yaml
    pulumi stack init dev
    deploy_before
    capture preview
  expect:
    rules: [kubernetes/api-version-conflict]
    says: ["Certificate `default/tls`", "delete a live object"]
    location: __main__.py:3
    patch: ['type_="kubernetes:certs.example.com/v1alpha2:Certificate"']
    verified: passes

- name: chart-v4-child
  files:
    Pulumi.yaml: |
      name: platform
      runtime: nodejs
    package.json: *package
    index.ts: |
      import * as k8s from "@pulumi/kubernetes";

      new k8s.helm.v4.Chart("web", {
          chart: "./chart",
          namespace: "default",
      });
    chart/Chart.yaml: "{ apiVersion: v2, name: web, version: 1.0.0 }\n"
    chart/templates/hpa.yaml: &hpa-v2 |
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata:
        name: api
        namespace: default
      spec:
        maxReplicas: 3
        scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: api }
  before:
    chart/templates/hpa.yaml: &hpa-v1 |
      apiVersion: autoscaling/v1
      kind: HorizontalPodAutoscaler
      metadata:
        name: api
        namespace: default
      spec:
        maxReplicas: 3
        scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: api }
  record: |
    use_node
    pulumi stack init dev
    deploy_before
    capture preview
  expect:
    rules: [kubernetes/api-version-conflict]
    says: ["HorizontalPodAutoscaler `default/api`", "a transform on Chart `web`", "changes the version in `chart/templates/hpa.yaml`"]
    never: ["pin its"]
    location: index.ts:3
    patch: [transforms, "kubernetes:autoscaling/v1:HorizontalPodAutoscaler"]
    verified: passes

- name: yaml-v2-child
  files: &config-file
    Pulumi.yaml: *python
    requirements.txt: *requirements
    __main__.py: |
      import pulumi_kubernetes as k8s

      k8s.yaml.v2.ConfigFile("scaling", file="hpa.yaml")
    hpa.yaml: *hpa-v2
  before: &config-file-before
    hpa.yaml: *hpa-v1
  record: |
    use_python .venv
    pulumi stack init dev
    deploy_before
    capture preview
  expect:
    rules: [kubernetes/api-version-conflict]
    says: ["a transform on ConfigFile `scaling`"]
    location: __main__.py:3
    patch: &transform [transforms, "kubernetes:autoscaling/v1:HorizontalPodAutoscaler"]
    verified: passes

- name: client-side-apply
  files: *config-file
  before: *config-file-before
  record: |
    use_python .venv
    pulumi stack init dev
    pulumi config set kubernetes:enableServerSideApply false
    deploy_before
    capture preview
  expect:
    rules: [kubernetes/api-version-conflict]
    severity: error
    says: ["uses client-side apply", "`pulumi up` will fail"]
    never: ["reports success"]
    patch: *transform

- name: up-that-hit-it
  files: *config-file
  before: *config-file-before
  record: |
    use_python .venv
    pulumi stack init dev
    pulumi config set kubernetes:enableServerSideApply false
    deploy_before
    capture up --yes
  expect:
    rules: [kubernetes/api-version-conflict]
    says: ["stopped at the create", "a transform on the chart or manifest that makes it"]

- name: up-that-lost-the-object
  files: *config-file
  before: *config-file-before
  record: |
    use_python .venv
    pulumi stack init dev
    deploy_before
    capture up --yes
  expect:
    rules: [kubernetes/api-version-conflict]
    says: ["the object is gone", "pulumi up --refresh"]

- name: old-log-without-versions
  log: |
    Previewing update (prod):

         Type                                     Name          Plan
         pulumi:pulumi:Stack                      edge-prod
         └─ kubernetes:helm.sh:Chart              gateway
     +      ├─ kubernetes:apps:Deployment         edge/gateway  create
     -      └─ kubernetes:extensions:Deployment   edge/gateway  delete

    Resources:
        + 1 to create
        - 1 to delete
        2 changes. 2 unchanged
  expect:
    rules: [kubernetes/api-version-conflict]
    severity: error
    says: ["Deployment `edge/gateway`", "which this log leaves out", "Providers 4.0 to 4.28", "pin its `version`"]

- name: log-of-a-resource-that-may-be-auto-named
  log: |
    Previewing update (prod):
     +  kubernetes:queues.example.com/v1:Topic orders create
     -  kubernetes:queues.example.com/v1beta1:Topic orders delete
        pulumi:pulumi:Stack bus-prod
    Resources:
        + 1 to create
        - 1 to delete
        2 changes. 1 unchanged
  expect:
    rules: [kubernetes/api-version-conflict]
    severity: warning
    says: ["only if both have the same fixed name", "`kubernetes:queues.example.com/v1beta1:Topic`"]
