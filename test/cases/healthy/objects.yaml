- name: first-deployment
  files: &settings
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        web: { type: "kubernetes:core/v1:Namespace", properties: { metadata: { name: web } } }
        settings:
          type: kubernetes:core/v1:ConfigMap
          properties: { metadata: { name: settings, namespace: "${web.metadata.name}" }, data: { currency: EUR } }
  record: |
    pulumi stack init dev
    capture preview
  expect: &quiet { rules: [], conclusion: success }

- name: nothing-changes
  files: *settings
  record: |
    pulumi stack init dev
    pulumi up --yes
    capture preview
  expect: *quiet

- name: destroy
  files: *settings
  record: |
    pulumi stack init dev
    pulumi up --yes
    capture destroy --yes
  expect: *quiet

- name: fixed-name-replaced-with-the-delete-first
  files: *settings
  before:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        web: { type: "kubernetes:core/v1:Namespace", properties: { metadata: { name: web } } }
        settings:
          type: kubernetes:core/v1:ConfigMap
          properties: { metadata: { name: settings, namespace: "${web.metadata.name}" }, data: { currency: USD } }
  record: &deploy |
    pulumi stack init dev
    deploy_before
    capture preview
  expect: *quiet

- name: auto-named-replacement
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        settings: { type: "kubernetes:core/v1:ConfigMap", properties: { data: { currency: USD } } }
  before: &auto-named
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        settings: { type: "kubernetes:core/v1:ConfigMap", properties: { data: { currency: EUR } } }
  record: *deploy
  expect: *quiet

- name: auto-named-rename
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        shop-settings: { type: "kubernetes:core/v1:ConfigMap", properties: { data: { currency: EUR } } }
  before: *auto-named
  record: *deploy
  expect: *quiet

- name: ordinary-delete
  files: &empty
    Pulumi.yaml: |
      name: shop
      runtime: yaml
  before: &named
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        settings: { type: "kubernetes:core/v1:ConfigMap", properties: { metadata: { name: settings } } }
  record: *deploy
  expect: *quiet

- name: rename-with-an-alias
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        shop-settings:
          type: kubernetes:core/v1:ConfigMap
          properties: { metadata: { name: settings } }
          options: { aliases: ["urn:pulumi:dev::shop::kubernetes:core/v1:ConfigMap::settings"] }
  before: *named
  record: *deploy
  expect: *quiet

- name: same-name-in-another-namespace
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        public-settings: { type: "kubernetes:core/v1:ConfigMap", properties: { metadata: { name: settings, namespace: kube-public } } }
  before: *named
  record: *deploy
  expect: *quiet

- name: same-name-of-another-kind
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        settings: { type: "kubernetes:core/v1:Secret", properties: { metadata: { name: settings } } }
  before: *named
  record: *deploy
  expect: *quiet

- name: patch-renamed
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        team-label: { type: "kubernetes:core/v1:NamespacePatch", properties: { metadata: { name: default, labels: { team: shop } } } }
  before:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        label: { type: "kubernetes:core/v1:NamespacePatch", properties: { metadata: { name: default, labels: { team: shop } } } }
  record: *deploy
  expect: *quiet

- name: retained-namespace-removed
  files: *empty
  before: &retained
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        web: { type: "kubernetes:core/v1:Namespace", properties: { metadata: { name: web } }, options: { retainOnDelete: true } }
  record: *deploy
  expect: *quiet

- name: retained-namespace-renamed
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        storefront: { type: "kubernetes:core/v1:Namespace", properties: { metadata: { name: web } } }
  before: *retained
  record: *deploy
  expect: *quiet

- name: volume-that-keeps-its-storage
  files: *empty
  before:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        uploads:
          type: kubernetes:core/v1:PersistentVolume
          properties:
            metadata: { name: uploads, annotations: { pulumi.com/skipAwait: "true" } }
            spec: { persistentVolumeReclaimPolicy: Retain, accessModes: [ReadWriteOnce], capacity: { storage: 1Gi }, hostPath: { path: /srv/uploads } }
  record: *deploy
  expect: *quiet

- name: api-version-that-the-sdk-aliases
  files:
    Pulumi.yaml: |
      name: shop
      runtime: { name: python, options: { virtualenv: .venv } }
    __main__.py: |
      from pulumi_kubernetes.autoscaling.v2 import HorizontalPodAutoscaler

      target = {"api_version": "apps/v1", "kind": "Deployment", "name": "api"}
      HorizontalPodAutoscaler("api", metadata={"name": "api"}, spec={"max_replicas": 3, "scale_target_ref": target})
  before:
    __main__.py: |
      from pulumi_kubernetes.autoscaling.v1 import HorizontalPodAutoscaler

      target = {"api_version": "apps/v1", "kind": "Deployment", "name": "api"}
      HorizontalPodAutoscaler("api", metadata={"name": "api"}, spec={"max_replicas": 3, "scale_target_ref": target})
  record: |
    use_python .venv
    pulumi stack init dev
    deploy_before
    capture preview
  expect: *quiet

- name: auto-named-release-renamed
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        storefront: { type: "kubernetes:helm.sh/v3:Release", properties: { chart: ./chart } }
    chart/Chart.yaml: "{ apiVersion: v2, name: web, version: 1.0.0 }\n"
    chart/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: {{ .Release.Name }}
  before:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        web: { type: "kubernetes:helm.sh/v3:Release", properties: { chart: ./chart } }
  record: *deploy
  expect: *quiet

- name: manifest-loses-an-object
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        web: { type: "kubernetes:yaml/v2:ConfigFile", properties: { file: web.yaml } }
    web.yaml: |
      { apiVersion: v1, kind: ConfigMap, metadata: { name: settings } }
  before:
    web.yaml: |
      { apiVersion: v1, kind: ConfigMap, metadata: { name: settings } }
      ---
      { apiVersion: v1, kind: ConfigMap, metadata: { name: flags } }
  record: *deploy
  expect: *quiet
