- name: attachment
  lab: aws
  files:
    Pulumi.yaml: &project |
      name: shop
      runtime: { name: python, options: { virtualenv: .venv } }
    __main__.py: |
      import pulumi_aws as aws

      bucket = aws.s3.Bucket("reports", bucket="shop-reports")
      aws.s3.BucketPublicAccessBlock("reports-private", bucket=bucket.id, block_public_acls=True)
  before:
    __main__.py: |
      import pulumi_aws as aws

      bucket = aws.s3.Bucket("reports", bucket="shop-reports")
      aws.s3.BucketPublicAccessBlock("block", bucket=bucket.id, block_public_acls=True)
  record: &deploy |
    use_python .venv
    pulumi stack init dev
    deploy_before
    capture preview
  expect:
    rules: [stack/resource-renamed]
    conclusion: failure
    says: ["A rename deletes the", "`pulumi up` will delete a live object", "reports success"]
    location: __main__.py:4
    patch: ['name="block"']

- name: log-group-and-topic
  lab: aws
  files:
    Pulumi.yaml: *project
    __main__.py: |
      import pulumi_aws as aws

      aws.cloudwatch.LogGroup("api-logs", name="/shop/api")
      aws.sns.Topic("api-alerts", name="alerts")
  before:
    __main__.py: |
      import pulumi_aws as aws

      aws.cloudwatch.LogGroup("logs", name="/shop/api")
      aws.sns.Topic("alerts", name="alerts")
  record: *deploy
  expect:
    rules: [stack/resource-renamed, stack/resource-renamed]
    says: ["A rename creates the log group `logs` a second time", "For now `up` fails earlier, on the log group `logs`"]
    never: ["`pulumi up` will delete", "Give `api-logs` an alias to its old identity"]
    patch: ['name="logs")', 'name="alerts")]']

- name: secret-that-pulumi-names
  lab: aws
  files:
    Pulumi.yaml: *project
    __main__.py: |
      import pulumi_aws as aws

      aws.secretsmanager.Secret("payments-key", description="Set by the payments team")
  before:
    __main__.py: |
      import pulumi_aws as aws

      aws.secretsmanager.Secret("stripe", description="Set by the payments team")
  record: *deploy
  expect:
    rules: [stack/resource-renamed]
    severity: error
    says: ["A rename deletes the secret `stripe`", "Its secret values go with it"]
    patch: ['name="stripe"']
    safety: safe
