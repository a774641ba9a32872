- name: test-hook
  files:
    Pulumi.yaml: |
      name: shop
      runtime: { name: python, options: { virtualenv: .venv } }
    __main__.py: |
      from pulumi_kubernetes.helm.v3 import Chart, LocalChartOpts

      Chart("web", LocalChartOpts(path="./chart", include_test_hook_resources=True))
    chart/Chart.yaml: |
      apiVersion: v2
      name: web
      version: 1.0.0
    chart/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
        annotations:
          helm.sh/hook: test
  record: |
    use_python .venv
    pulumi stack init dev
    capture preview
  expect:
    rules: [helm/hooks-ignored]
    says: ["The Helm hooks of `web`", "helm.v3.Release"]
    severity: note
    conclusion: success
    location: __main__.py:3
