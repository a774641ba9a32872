# Changes that `test/unit/plan/printed-diff.test.ts` compares with what `pulumi preview --diff` printed.
- name: policy-widened
  lab: aws
  files:
    Pulumi.yaml: &project |
      name: shop
      runtime: { name: python, options: { virtualenv: .venv } }
    shared.py: &shared |
      import json
      import pulumi

      def change(old, new):
          return new if pulumi.Config().get_bool("changed") else old

      def policy(*statements):
          return json.dumps({"Version": "2012-10-17", "Statement": statements})

      def trust(service):
          return policy({"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": service}})
    __main__.py: |
      import pulumi
      import pulumi_aws as aws
      from shared import *

      aws.iam.Policy("uploads", policy=policy(
          {"Effect": "Allow", "Action": change(["s3:GetObject", "s3:PutObject"], ["s3:DeleteObject", "s3:GetObject", "s3:PutObject"]), "Resource": change("arn:aws:s3:::uploads/*", "*")},
      ))
  record: &record |
    use_python .venv
    pulumi stack init prod
    pulumi up --yes --skip-preview --non-interactive
    pulumi config set changed true
    capture preview --diff
  expect: { rules: [] }

- name: role-changed
  lab: aws
  files:
    Pulumi.yaml: *project
    shared.py: *shared
    __main__.py: |
      import pulumi
      import pulumi_aws as aws
      from shared import *

      aws.iam.Role(
          "worker",
          assume_role_policy=trust(change("ec2.amazonaws.com", "lambda.amazonaws.com")),
          max_session_duration=change(3600, 7200),
          description=change(None, "Runs the orders"),
      )
  record: *record
  expect: { rules: [] }

- name: tags-changed
  lab: aws
  files:
    Pulumi.yaml: *project
    shared.py: *shared
    __main__.py: |
      import pulumi
      import pulumi_aws as aws
      from shared import *

      for name in ["orders", "stock", "mail"]:
          aws.sns.Topic(name, tags=change({"team": "core", "old": "yes"}, {"team": "payments", "cost-center": "42"}))
  record: *record
  expect: { rules: [] }

- name: parameter-changed
  lab: aws
  files:
    Pulumi.yaml: *project
    shared.py: *shared
    __main__.py: |
      import pulumi
      import pulumi_aws as aws
      from shared import *

      aws.ssm.Parameter("endpoint", type="String", value=change("old-hunter-1", "new-hunter-2"), description=change("Old", "New"))
  record: *record
  expect: { rules: [] }

- name: topic-replaced
  lab: aws
  files:
    Pulumi.yaml: *project
    shared.py: *shared
    __main__.py: |
      import pulumi
      import pulumi_aws as aws
      from shared import *

      topic = aws.sns.Topic("events", name=change("events", "events-v2"))
      aws.ssm.Parameter("topic", type="String", insecure_value=topic.arn)
      pulumi.export("topic", topic.arn)
  record: *record
  expect: { rules: [] }

- name: role-added-and-removed
  lab: aws
  files:
    Pulumi.yaml: *project
    shared.py: *shared
    __main__.py: |
      import pulumi
      import pulumi_aws as aws
      from shared import *

      if change(True, False):
          aws.sns.Topic("legacy")
      else:
          role = aws.iam.Role("reader", assume_role_policy=trust("ec2.amazonaws.com"))
          aws.iam.RolePolicy("reader", role=role.id, policy=policy({"Effect": "Allow", "Action": "sns:Publish", "Resource": "*"}))
  record: *record
  expect: { rules: [] }

- name: logs-kept-longer
  lab: aws
  files:
    Pulumi.yaml: *project
    shared.py: *shared
    __main__.py: |
      import pulumi
      import pulumi_aws as aws
      from shared import *

      aws.cloudwatch.LogGroup("api", retention_in_days=change(7, 90), tags=change(None, {"audit": "true"}))
  record: *record
  expect: { rules: [] }
