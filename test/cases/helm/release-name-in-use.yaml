- name: renamed
  files: &renamed
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        storefront:
          type: kubernetes:helm.sh/v3:Release
          properties: { name: web, chart: ./chart }
    chart/Chart.yaml: "{ apiVersion: v2, name: web, version: 1.0.0 }\n"
    chart/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata: { name: settings }
  before: &before
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        web:
          type: kubernetes:helm.sh/v3:Release
          properties: { name: web, chart: ./chart }
  record: |
    pulumi stack init dev
    deploy_before
    capture preview
  expect:
    rules: [helm/release-name-in-use]
    severity: error
    says: ["Release `default/web`", "`pulumi up` will fail"]
    location: Pulumi.yaml:4
    patch: [aliases]

- name: up-after-the-rename
  files: *renamed
  before: *before
  record: |
    pulumi stack init dev
    deploy_before
    capture up --yes
  expect:
    rules: [helm/release-name-in-use]
    says: ["stopped at the create"]
    patch: [aliases]

- name: installed-by-hand
  files: *renamed
  record: |
    helm install web ./chart
    pulumi stack init dev
    capture up --yes
  expect:
    rules: [helm/release-name-in-use]
    says: ["helm history web", "`import` option"]
    location: Pulumi.yaml:4

- name: newer-helm-wording
  log: |
    error: cannot reuse a name that is still in use
  expect:
    rules: [helm/release-name-in-use]
    says: ["helm list --all --all-namespaces"]
