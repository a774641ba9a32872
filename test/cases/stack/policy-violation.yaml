- name: mandatory-policy
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      resources:
        flags:
          type: kubernetes:core/v1:ConfigMap
    policy/PulumiPolicy.yaml: |
      runtime: { name: python, options: { virtualenv: .venv } }
      version: 1.0.0
    policy/__main__.py: |
      from pulumi_policy import EnforcementLevel, PolicyPack, ResourceValidationPolicy

      def has_owner(args, report):
          if args.resource_type.endswith(":ConfigMap"):
              report("Add an owner label.")

      PolicyPack("house-rules", [ResourceValidationPolicy("owner-label", "Objects name their owner.", has_owner)], EnforcementLevel.MANDATORY)
  stack: dev
  record: |
    use_old_cli
    use_python policy/.venv pulumi==3.125.0 pulumi-policy==1.11.0 'setuptools<80'
    pulumi stack init dev
    capture preview --policy-pack policy
  expect:
    rules: [stack/policy-violation]
    says: ["`owner-label`", "`house-rules`", "ConfigMap `flags`"]
    location: Pulumi.yaml:4

- name: wording-of-2020
  log: |
    Diagnostics:
      aws:s3:Bucket (assets):
        mandatory: [private-buckets] Buckets must not be public.

      pulumi:pulumi:Stack (shop-dev):
        error: preview failed
  expect:
    rules: [stack/policy-violation]
    says: ["`private-buckets`", "Buckets must not be public."]

- name: wording-of-2022
  log: |
    Diagnostics:
      pulumi:pulumi:Stack (shop-dev):
        error: preview failed

    Policy Violations:
        [mandatory]  house-rules v0.0.3  private-buckets (assets: aws:s3/bucket:Bucket)
        Buckets must not be public.
  expect:
    rules: [stack/policy-violation]
    says: ["policy `private-buckets`", "pack `house-rules`"]
