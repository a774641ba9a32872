- name: set-by-the-program
  files:
    Pulumi.yaml: |
      name: shop
      runtime: { name: python, options: { virtualenv: .venv } }
    __main__.py: |
      import pulumi_kubernetes as k8s

      k8s.core.v1.ConfigMap("settings", metadata={"name": "settings", "annotations": {"source": "a long text " * 22_000}})
  record: |
    use_python .venv
    pulumi stack init dev
    capture preview
  expect:
    rules: [kubernetes/annotation-too-long]
    says: ["exceed 256 KiB", "Provider 4.25.0 adds no copy"]
    location: __main__.py:3

- name: client-side-apply
  log: |
    Diagnostics:
      kubernetes:apiextensions.k8s.io/v1:CustomResourceDefinition (widgets):
        error: resource widgets.shop.example was not successfully created by the Kubernetes API server : CustomResourceDefinition.apiextensions.k8s.io "widgets.shop.example" is invalid: metadata.annotations: Too long: must have at most 262144 bytes
  expect:
    rules: [kubernetes/annotation-too-long]
    says: ["kubernetes:enableServerSideApply true"]

- name: kubectl
  log: |
    error: The CustomResourceDefinition "widgets.shop.example" is invalid: metadata.annotations: Too long: may not be more than 262144 bytes
  expect:
    rules: [kubernetes/annotation-too-long]
    says: ["--server-side"]
