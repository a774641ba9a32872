- name: new-name-yaml
  files: &renamed
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        shop-settings:
          type: kubernetes:core/v1:ConfigMap
          properties:
            metadata: { name: settings }
            data: { currency: EUR }
  before: &renamed-before
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        settings:
          type: kubernetes:core/v1:ConfigMap
          properties:
            metadata: { name: settings }
            data: { currency: EUR }
  record: &yaml |
    pulumi stack init dev
    deploy_before
    capture preview
  expect:
    rules: [kubernetes/object-renamed]
    severity: error
    conclusion: failure
    says: ["ConfigMap `default/settings`", "renamed from `settings` to `shop-settings`", "reports success"]
    location: Pulumi.yaml:4
    patch: [aliases]
    verified: passes

- name: up-that-hit-it
  files: *renamed
  before: *renamed-before
  record: |
    pulumi stack init dev
    pulumi config set kubernetes:enableServerSideApply false
    deploy_before
    capture up --yes
  expect:
    rules: [kubernetes/object-renamed]
    says: ["stopped at the create"]
    patch: [aliases]

- name: namespace-under-an-old-cli
  files:
    Pulumi.yaml: &python |
      name: shop
      runtime: { name: python, options: { virtualenv: .venv } }
    __main__.py: |
      import pulumi_kubernetes as k8s

      k8s.core.v1.Namespace("storefront", metadata={"name": "web"})
  before:
    __main__.py: |
      import pulumi_kubernetes as k8s

      k8s.core.v1.Namespace("web", metadata={"name": "web"})
  record: |
    use_python .venv
    use_old_cli
    pulumi stack init dev
    deploy_before
    capture preview
  expect:
    rules: [kubernetes/object-renamed]
    says: ["Namespace `web`", "also deletes every object in it", "Provider 4.25.0"]
    patch: ['name="web"']

- name: new-parent-typescript
  files:
    Pulumi.yaml: |
      name: shop
      runtime: nodejs
    package.json: |
      {
        "name": "shop",
        "dependencies": {
          "@pulumi/kubernetes": "4.25.0",
          "@pulumi/pulumi": "^3.142.0",
          "typescript": "^5.0.0"
        }
      }
    index.ts: |
      import * as k8s from "@pulumi/kubernetes";
      import * as pulumi from "@pulumi/pulumi";

      const storefront = new pulumi.ComponentResource("shop:index:Storefront", "storefront");

      new k8s.core.v1.ConfigMap("settings", {
          metadata: { name: "settings" },
      }, { parent: storefront });
  before:
    index.ts: |
      import * as k8s from "@pulumi/kubernetes";

      new k8s.core.v1.ConfigMap("settings", {
          metadata: { name: "settings" },
      });
  record: |
    use_node
    pulumi stack init dev
    deploy_before
    capture preview
  expect:
    rules: [kubernetes/object-renamed]
    says: ["under a new parent", "from the top level to `storefront`"]
    location: index.ts:6
    patch: [rootStackResource]
    verified: passes

- name: new-name-and-api-version
  files:
    Pulumi.yaml: *python
    requirements.txt: &requirements |
      pulumi>=3.165.0
      pulumi-kubernetes==4.25.0
    __main__.py: |
      import pulumi_kubernetes as k8s

      target = {"api_version": "apps/v1", "kind": "Deployment", "name": "api"}
      k8s.autoscaling.v2.HorizontalPodAutoscaler(
          "api-scaler", metadata={"name": "api"}, spec={"max_replicas": 3, "scale_target_ref": target}
      )
  before:
    __main__.py: |
      import pulumi_kubernetes as k8s

      target = {"api_version": "apps/v1", "kind": "Deployment", "name": "api"}
      k8s.autoscaling.v1.HorizontalPodAutoscaler(
          "scaler", metadata={"name": "api"}, spec={"max_replicas": 3, "scale_target_ref": target}
      )
  record: &python-record |
    use_python .venv
    pulumi stack init dev
    deploy_before
    capture preview
  expect:
    rules: [kubernetes/object-renamed]
    says: ["aliases do not combine"]
    patch: ['name="scaler", type_="kubernetes:autoscaling/v1:HorizontalPodAutoscaler"']
    verified: passes

- name: chart-v3-to-v4
  files:
    Pulumi.yaml: *python
    requirements.txt: *requirements
    __main__.py: |
      import pulumi_kubernetes as k8s

      k8s.helm.v4.Chart("web", chart="./chart", namespace="default")
    chart/Chart.yaml: "{ apiVersion: v2, name: web, version: 1.0.0 }\n"
    chart/templates/objects.yaml: &objects |
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: settings, namespace: default }
      ---
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: { name: reader, namespace: default }
  before:
    __main__.py: |
      import pulumi_kubernetes as k8s

      k8s.helm.v3.Chart("web", k8s.helm.v3.LocalChartOpts(path="./chart", namespace="default"))
  record: *python-record
  expect:
    rules: [kubernetes/object-renamed]
    says: ["2 objects are created and deleted in the move to `kubernetes:helm.sh/v4:Chart`", "delete 2 live objects"]
    location: __main__.py:3
    patch: ["kubernetes:helm.sh/v3:Chart$kubernetes:core/v1:ConfigMap::default/settings", "ClusterRole::"]
    verified: passes

- name: renamed-component
  files:
    Pulumi.yaml: *python
    requirements.txt: *requirements
    __main__.py: |
      import pulumi_kubernetes as k8s

      k8s.yaml.v2.ConfigFile("storefront", file="objects.yaml")
    objects.yaml: *objects
  before:
    __main__.py: |
      import pulumi_kubernetes as k8s

      k8s.yaml.v2.ConfigFile("web", file="objects.yaml")
  record: *python-record
  expect:
    rules: [kubernetes/object-renamed]
    says: ["2 objects", "component was renamed from `web` to `storefront`"]
    patch: [transforms, 'name="web:default/settings"', 'name="web:default/reader"']
    verified: passes

- name: component-moved-in-a-log
  files:
    Pulumi.yaml: *python
    __main__.py: |
      import pulumi
      import pulumi_kubernetes as k8s

      platform = pulumi.ComponentResource("shop:index:Platform", "platform")
      k8s.yaml.ConfigFile("web", file="objects.yaml", opts=pulumi.ResourceOptions(parent=platform))
  log: |
    Previewing update (dev):
         Type                                   Name              Plan
         pulumi:pulumi:Stack                    shop-dev
     +   ├─ shop:index:Platform                 platform          create
     +   │  └─ kubernetes:yaml:ConfigFile       web               create
     +   │     └─ kubernetes:core/v1:ConfigMap  default/settings  create
     -   └─ kubernetes:yaml:ConfigFile          web               delete
     -      └─ kubernetes:core/v1:ConfigMap     default/settings  delete

    Resources:
        + 3 to create
        - 2 to delete
        5 changes. 1 unchanged
  expect:
    rules: [kubernetes/object-renamed]
    says: ["Its ConfigFile component moved from the top level to `platform`"]
    patch: [ROOT_STACK_RESOURCE]

- name: log-of-an-up-with-its-preview
  log: |
    Previewing update (prod):
     +  kubernetes:core/v1:Secret registry-login create
     -  kubernetes:core/v1:Secret pull-secret delete
    Resources:
        + 1 to create
        - 1 to delete
        2 changes. 4 unchanged

    Updating (prod):
     +  kubernetes:core/v1:Secret registry-login creating (0s)
     +  kubernetes:core/v1:Secret registry-login **creating failed**
    Diagnostics:
      kubernetes:core/v1:Secret (registry-login):
        error: resource jobs/regcred was not successfully created by the Kubernetes API server : secrets "regcred" already exists

      pulumi:pulumi:Stack (batch-prod):
        error: update failed
  expect:
    rules: [kubernetes/object-renamed]
    says: ["Secret `regcred`", "renamed from `pull-secret` to `registry-login`", "only if both have the same fixed name"]

- name: not-in-a-partial-plan
  files:
    Pulumi.yaml: *python
    __main__.py: |
      import pulumi_kubernetes as k8s

      namespace = k8s.core.v1.Namespace("storefront", metadata={"name": "web"})
      namespace.urn.apply(lambda _: 1 / 0)
  before:
    __main__.py: |
      import pulumi_kubernetes as k8s

      k8s.core.v1.Namespace("web", metadata={"name": "web"})
  record: *python-record
  expect:
    rules: [program/exception]
