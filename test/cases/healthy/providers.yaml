- name: same-name-in-another-cluster
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        east: { type: "pulumi:providers:kubernetes", properties: { context: lab } }
        west: { type: "pulumi:providers:kubernetes", properties: { context: west } }
        west-settings:
          type: kubernetes:core/v1:ConfigMap
          properties: { metadata: { name: settings } }
          options: { provider: "${west}" }
  before:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        east: { type: "pulumi:providers:kubernetes", properties: { context: lab } }
        east-settings:
          type: kubernetes:core/v1:ConfigMap
          properties: { metadata: { name: settings } }
          options: { provider: "${east}" }
  record: |
    # A second control plane, which lives until this script ends.
    "$SUPPORT/../../lab/run" bash -c "kubectl config view --flatten > '$OUT/west.tmp' && mv '$OUT/west.tmp' '$OUT/west' && tail --pid $$ -f /dev/null" &
    until [ -e "$OUT/west" ]; do sleep 1; done
    sed -i -E 's/(name|cluster|user|current-context): lab$/\1: west/' "$OUT/west"
    KUBECONFIG=$KUBECONFIG:$OUT/west kubectl config view --flatten > "$OUT/both"
    cp "$OUT/both" "$KUBECONFIG"
    pulumi stack init dev
    deploy_before
    capture preview
  expect: &quiet { rules: [], conclusion: success }

- name: rendered-to-a-directory
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        files: { type: "pulumi:providers:kubernetes", properties: { renderYamlToDirectory: rendered } }
        storefront: { type: "kubernetes:core/v1:Namespace", properties: { metadata: { name: web } }, options: { provider: "${files}" } }
  before:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        files: { type: "pulumi:providers:kubernetes", properties: { renderYamlToDirectory: rendered } }
        web: { type: "kubernetes:core/v1:Namespace", properties: { metadata: { name: web } }, options: { provider: "${files}" } }
  record: &deploy |
    pulumi stack init dev
    deploy_before
    capture preview
  expect: *quiet

- name: default-provider-version-bump
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        web: { type: "kubernetes:core/v1:Namespace", properties: { metadata: { name: web } }, options: { version: 4.25.0 } }
  before:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        web: { type: "kubernetes:core/v1:Namespace", properties: { metadata: { name: web } }, options: { version: 4.24.0 } }
  record: *deploy
  expect: *quiet

- name: context-renamed-for-the-same-cluster
  files:
    .gitignore: "kubeconfig\n"
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        cluster:
          type: pulumi:providers:kubernetes
          properties: { kubeconfig: { fn::readFile: kubeconfig } }
        web: { type: "kubernetes:core/v1:Namespace", properties: { metadata: { name: web } }, options: { provider: "${cluster}" } }
  record: |
    cp "$KUBECONFIG" kubeconfig
    pulumi stack init dev
    pulumi up --yes
    kubectl config rename-context lab production --kubeconfig kubeconfig
    capture preview
  expect: *quiet

- name: cluster-identifier-already-deployed
  files:
    .gitignore: "kubeconfig\n"
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        cluster:
          type: pulumi:providers:kubernetes
          properties: { kubeconfig: { fn::readFile: kubeconfig }, clusterIdentifier: main }
        web: { type: "kubernetes:core/v1:Namespace", properties: { metadata: { name: web } }, options: { provider: "${cluster}" } }
  record: &new-cluster-entry |
    cp "$KUBECONFIG" kubeconfig
    pulumi stack init dev
    pulumi up --yes
    kubectl config set-cluster lab --tls-server-name kubernetes --kubeconfig kubeconfig
    capture preview
  expect: *quiet

- name: provider-replaced-with-only-auto-named-objects
  files:
    .gitignore: "kubeconfig\n"
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        cluster:
          type: pulumi:providers:kubernetes
          properties: { kubeconfig: { fn::readFile: kubeconfig } }
        settings: { type: "kubernetes:core/v1:ConfigMap", options: { provider: "${cluster}" } }
  record: *new-cluster-entry
  expect: *quiet

- name: unknown-kubeconfig-with-nothing-skipped
  files:
    Pulumi.yaml: &python |
      name: shop
      runtime: { name: python, options: { virtualenv: .venv } }
    __main__.py: |
      import os

      import pulumi
      import pulumi_kubernetes as k8s

      cluster = k8s.core.v1.ConfigMap("cluster")
      provider = k8s.Provider("workload", kubeconfig=cluster.id.apply(lambda _: os.environ["KUBECONFIG"]))
      k8s.core.v1.Namespace("web", metadata={"name": "web"}, opts=pulumi.ResourceOptions(provider=provider))
      k8s.yaml.v2.ConfigFile("dns", file="dns.yaml")
    dns.yaml: |
      { apiVersion: v1, kind: ConfigMap, metadata: { name: dns } }
  record: |
    use_python .venv
    pulumi stack init dev
    capture preview
  expect: *quiet

- name: object-kubeconfig-on-a-current-provider
  files:
    Pulumi.yaml: *python
    __main__.py: |
      import json
      import subprocess

      import pulumi
      import pulumi_kubernetes as k8s

      kubeconfig = json.loads(subprocess.check_output(["kubectl", "config", "view", "--raw", "--output", "json"]))
      provider = k8s.Provider("workload", kubeconfig=kubeconfig)
      k8s.core.v1.Namespace("web", metadata={"name": "web"}, opts=pulumi.ResourceOptions(provider=provider))
  record: |
    use_python .venv
    pulumi stack init dev
    pulumi up --yes
    capture preview
  expect: *quiet
