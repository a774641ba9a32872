- name: wrong-token
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        app:
          type: kubernetes:yaml/v2:ConfigFile
          properties:
            file: app.yaml
    app.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
  record: |
    pulumi stack init dev
    cp "$KUBECONFIG" "$LAB_SESSION/changed-kubeconfig"
    export KUBECONFIG=$LAB_SESSION/changed-kubeconfig
    kubectl config set-credentials ci --token expired
    kubectl config set-context --current --user ci
    capture preview
  expect:
    rules: [kubernetes/cluster-credentials]
    says: ["401 Unauthorized", "kubectl auth whoami"]

- name: expired-during-an-update
  log: |
    Diagnostics:
      kubernetes:core/v1:ConfigMap (settings):
        error: resource "urn:pulumi:dev::shop::kubernetes:core/v1:ConfigMap::settings" was not successfully created by the Kubernetes API server: Unauthorized
  expect:
    rules: [kubernetes/cluster-credentials]
    says: ["rejects the kubeconfig's credentials"]

- name: kubectl
  log: |
    error: You must be logged in to the server (Unauthorized)
  expect:
    rules: [kubernetes/cluster-credentials]

- name: expired-certificate
  log: |
    error: configured Kubernetes cluster is unreachable: unable to load schema information from the API server: Get "https://203.0.113.7/openapi/v2?timeout=32s": remote error: tls: expired certificate
  expect:
    rules: [kubernetes/cluster-credentials]
    says: ["client certificate"]
