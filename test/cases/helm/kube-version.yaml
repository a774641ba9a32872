- name: no-cluster-to-ask
  files:
    Pulumi.yaml: |
      name: shop
      runtime: { name: python, options: { virtualenv: .venv } }
    __main__.py: |
      from pulumi_kubernetes.helm.v3 import Chart, LocalChartOpts

      Chart("web", LocalChartOpts(path="./chart"))
    chart/Chart.yaml: |
      apiVersion: v2
      name: web
      version: 1.0.0
      kubeVersion: ">=1.28.0-0"
    chart/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
  record: |
    use_python .venv
    pulumi stack init dev
    export KUBECONFIG=/nowhere/config
    capture preview
  expect:
    rules: [helm/kube-version]
    says: ["Helm's default", "needs no upgrade"]
    location: __main__.py:3

- name: cluster-too-old
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        web:
          type: kubernetes:helm.sh/v4:Chart
          properties:
            chart: ./chart
    chart/Chart.yaml: |
      apiVersion: v2
      name: web
      version: 1.0.0
      kubeVersion: ">=1.99.0-0"
    chart/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
  record: |
    pulumi stack init dev
    capture preview
  expect:
    rules: [helm/kube-version]
    says: ["needs Kubernetes `>=1.99.0-0`, and the cluster is `v1."]

- name: regression
  files:
    Pulumi.yaml: |
      name: shop
      runtime: { name: python, options: { virtualenv: .venv } }
    requirements.txt: |
      pulumi-kubernetes==4.5.3
  log: |
    Diagnostics:
      kubernetes:helm.sh/v3:Release (web):
        error: chart requires kubeVersion: >=1.25.0-0 which is incompatible with Kubernetes v1.20.0
  versions: { installed: { pulumi-kubernetes: 4.5.3 } }
  expect:
    rules: [helm/kube-version]
    says: ["Provider 4.5.3 has a bug", "to 4.5.4 or later"]

- name: managed-suffix
  log: |
    Diagnostics:
      kubernetes:helm.sh/v3:Release (web):
        error: chart requires kubeVersion: >= 1.25.0 which is incompatible with Kubernetes v1.30.2-eks-0a1b2c3
  expect:
    rules: [helm/kube-version]
    says: ["add `-0`"]

- name: cluster-unreachable-so-the-default-version-is-used
  log: |
    Diagnostics:
      kubernetes:helm.sh/v3:Release (mesh):
        error: can't create Helm Release with unreachable cluster: unable to load schema information from the API server: chart requires kubeVersion: >=1.27.0-0 which is incompatible with Kubernetes v1.20.0
  expect:
    rules: [helm/kube-version]

- name: inside-a-failed-pull
  log: |
    Diagnostics:
      kubernetes:helm.sh/v3:Release (mesh):
        error: failed to pull chart: chart requires kubeVersion: >=1.29.0-0 which is incompatible with Kubernetes v1.27.4
  expect:
    rules: [helm/kube-version]
