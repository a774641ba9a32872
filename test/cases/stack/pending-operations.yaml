- name: pending-create
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
    interrupt.py: |
      import json, sys
      state = json.load(sys.stdin)
      kind = "kubernetes:core/v1:ConfigMap"
      resource = {"urn": f"urn:pulumi:dev::shop::{kind}::flags", "type": kind, "custom": True}
      state["checkpoint"]["latest"]["pending_operations"] = [{"resource": resource, "type": "creating"}]
      json.dump(state, sys.stdout)
  stack: dev
  record: |
    pulumi stack init dev
    pulumi up --yes --skip-preview
    state=$LAB_SESSION/interrupted.json
    checkpoint=$(find "${PULUMI_BACKEND_URL#file://}" -path '*/stacks/*' -name dev.json)
    python3 interrupt.py < "$checkpoint" > "$state" && mv "$state" "$checkpoint"
    capture up --yes --skip-preview
  expect:
    rules: [stack/pending-operations]
    says: ["creating ConfigMap `flags`", "pulumi refresh --stack dev"]
    severity: warning
    conclusion: success

- name: error-before-3-29
  log: |
    error: the current deployment has 2 resource(s) with pending operations:
      * urn:pulumi:dev::shop::aws:sqs/queue:Queue::orders, interrupted while updating
      * urn:pulumi:dev::shop::aws:sqs/queue:Queue::refunds, interrupted while deleting
  expect:
    rules: [stack/pending-operations]
    says: ["2 operations pending", "deleting Queue `refunds`"]
    severity: error

- name: wording-of-2018
  log: |
    error: [409] the stack's resources are in an unknown state due to an interrupted update;
  expect:
    rules: [stack/pending-operations]
    never: ["0 operations"]
