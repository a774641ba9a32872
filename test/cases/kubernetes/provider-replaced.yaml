- name: same-server
  files: &program
    .gitignore: "kubeconfig\n"
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        cluster:
          type: pulumi:providers:kubernetes
          properties:
            kubeconfig: { fn::readFile: kubeconfig }
        web:
          type: kubernetes:core/v1:Namespace
          properties: { metadata: { name: web } }
          options: { provider: "${cluster}" }
        settings:
          type: kubernetes:core/v1:ConfigMap
          properties: { metadata: { name: settings } }
          options: { provider: "${cluster}" }
        auto-named:
          type: kubernetes:core/v1:ConfigMap
          options: { provider: "${cluster}" }
  record: |
    cp "$KUBECONFIG" kubeconfig
    pulumi stack init dev
    pulumi up --yes
    kubectl config set-cluster lab --tls-server-name kubernetes --kubeconfig kubeconfig
    capture preview
  expect:
    rules: [kubernetes/provider-replaced]
    severity: error
    says: ["replaces 2 objects on the same cluster", "`clusterIdentifier`", "reports success", "every object in it"]
    location: Pulumi.yaml:4

- name: another-address
  files: *program
  record: |
    cp "$KUBECONFIG" kubeconfig
    pulumi stack init dev
    pulumi up --yes
    sed -i s/127.0.0.1/localhost/ kubeconfig
    capture preview
  expect:
    rules: [kubernetes/provider-replaced]
    severity: warning
    conclusion: success
    says: ["The server changes from `https://127.0.0.1:", "to `https://localhost:"]

- name: up-that-hit-it
  files: *program
  record: |
    export PULUMI_K8S_ENABLE_SERVER_SIDE_APPLY=false
    cp "$KUBECONFIG" kubeconfig
    pulumi stack init dev
    pulumi up --yes
    kubectl config set-cluster lab --tls-server-name kubernetes --kubeconfig kubeconfig
    capture up --yes --parallel 1
  expect:
    rules: [kubernetes/provider-replaced]
    severity: error
    says: ["stopped at the create"]

- name: secret-kubeconfig
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      config:
        kubeconfig: { type: string, secret: true }
      resources:
        cluster:
          type: pulumi:providers:kubernetes
          properties: { kubeconfig: "${kubeconfig}" }
        settings:
          type: kubernetes:core/v1:ConfigMap
          properties: { metadata: { name: settings } }
          options: { provider: "${cluster}" }
  record: |
    pulumi stack init dev
    pulumi config set --secret kubeconfig < "$KUBECONFIG"
    pulumi up --yes
    kubectl config set-cluster lab --tls-server-name kubernetes
    pulumi config set --secret kubeconfig < "$KUBECONFIG"
    capture preview
  expect:
    rules: [kubernetes/provider-replaced]
    severity: warning
    says: ["The plan does not show the server"]

- name: text-log
  log: |
    Previewing update (prod):
         Type                              Name       Plan        Info
         pulumi:pulumi:Stack               edge-prod
     +-  ├─ pulumi:providers:kubernetes    east       replace     [diff: ~kubeconfig]
     +-  └─ kubernetes:core/v1:Service     gateway    replace     [diff: ~provider]

    Resources:
        +-2 to replace
        1 unchanged
  expect:
    rules: [kubernetes/provider-replaced]
    severity: warning
    says: ["Service `gateway`"]
