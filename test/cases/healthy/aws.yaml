- name: role-that-pulumi-names-is-renamed-with-its-attachment
  lab: aws
  files:
    Pulumi.yaml: |
      name: shop
      runtime: { name: python, options: { virtualenv: .venv } }
    __main__.py: |
      import pulumi_aws as aws

      trust = '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"},"Action":"sts:AssumeRole"}]}'
      role = aws.iam.Role("runner", assume_role_policy=trust)
      aws.iam.RolePolicyAttachment("runner", role=role.id, policy_arn="arn:aws:iam::aws:policy/ReadOnlyAccess")
  before:
    __main__.py: |
      import pulumi_aws as aws

      trust = '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"},"Action":"sts:AssumeRole"}]}'
      role = aws.iam.Role("ci", assume_role_policy=trust)
      aws.iam.RolePolicyAttachment("ci", role=role.id, policy_arn="arn:aws:iam::aws:policy/ReadOnlyAccess")
  record: |
    use_python .venv
    pulumi stack init dev
    deploy_before
    capture preview
  expect: { rules: [], conclusion: success }
