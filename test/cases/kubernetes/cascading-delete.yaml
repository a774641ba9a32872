- name: namespace-with-objects-left
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        settings:
          type: kubernetes:core/v1:ConfigMap
          properties: { metadata: { name: settings, namespace: web } }
  before:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        web:
          type: kubernetes:core/v1:Namespace
          properties: { metadata: { name: web } }
        settings:
          type: kubernetes:core/v1:ConfigMap
          properties: { metadata: { name: settings, namespace: "${web.metadata.name}" } }
  record: &deploy |
    pulumi stack init dev
    deploy_before
    capture preview
  expect:
    rules: [stack/declared-but-deleted]
    severity: error
    conclusion: failure
    says: ["ConfigMap `web/settings` cannot stay without Namespace `web`", "every object in it", "`retainOnDelete`"]

- name: claim-replaced
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        uploads:
          type: kubernetes:core/v1:PersistentVolumeClaim
          properties:
            metadata: { annotations: { pulumi.com/skipAwait: "true" } }
            spec: { storageClassName: fast, accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
  before:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        uploads:
          type: kubernetes:core/v1:PersistentVolumeClaim
          properties:
            metadata: { annotations: { pulumi.com/skipAwait: "true" } }
            spec: { storageClassName: slow, accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
  record: *deploy
  expect:
    rules: [kubernetes/cascading-delete]
    severity: warning
    says: ["The plan replaces PersistentVolumeClaim `default/uploads-", "storageClassName"]
    location: Pulumi.yaml:4

- name: crd-dropped-from-a-manifest
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        operator:
          type: kubernetes:yaml/v2:ConfigFile
          properties: { file: operator.yaml }
    operator.yaml: |
      { apiVersion: v1, kind: ConfigMap, metadata: { name: operator } }
  before:
    operator.yaml: |
      { apiVersion: v1, kind: ConfigMap, metadata: { name: operator } }
      ---
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: { name: topics.queues.example.com }
      spec:
        group: queues.example.com
        scope: Namespaced
        names: { kind: Topic, plural: topics }
        versions: [{ name: v1, served: true, storage: true, schema: { openAPIV3Schema: { type: object } } }]
  record: *deploy
  expect:
    rules: [kubernetes/cascading-delete]
    says: ["kubectl get topics.queues.example.com --all-namespaces"]

- name: system-namespace
  files: &empty
    Pulumi.yaml: |
      name: shop
      runtime: yaml
  before: &system
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        system:
          type: kubernetes:core/v1:Namespace
          properties: { metadata: { name: kube-system } }
  record: *deploy
  expect:
    rules: [kubernetes/cascading-delete]
    says: ["Kubernetes refuses to delete `kube-system`"]
    conclusion: failure

- name: up-that-was-refused
  files: *empty
  before: *system
  record: |
    pulumi stack init dev
    deploy_before
    capture up --yes
  expect:
    rules: [kubernetes/cascading-delete]
    severity: error
    says: ["no permission is missing", "pulumi state delete"]
