- name: aws-lookup
  log: |
    error: invocation of aws:ssm/getParameter:getParameter returned an error: operation error SSM: GetParameter, api error AccessDeniedException: User: arn:aws:sts::111122223333:assumed-role/preview/run is not authorized to perform: ssm:GetParameter on resource: arn:aws:ssm:eu-west-1:111122223333:parameter/shop
  expect:
    rules: [provider/permission-denied]
    says: ["Grant `ssm:GetParameter` to `arn:aws:sts::111122223333:assumed-role/preview/run`"]

- name: aws-explicit-deny
  log: |
    error: AccessDenied: User: arn:aws:iam::111122223333:user/ci is not authorized to perform: iam:CreateRole on resource: shop with an explicit deny in a service control policy
  expect:
    rules: [provider/permission-denied]
    says: ["no further grant helps"]

- name: azure
  log: |
    error: Status=403 Code="AuthorizationFailed" Message="The client 'ci' with object id '0a1b' does not have authorization to perform action 'Microsoft.Network/virtualNetworks/write' over scope '/subscriptions/0a1b' or the scope is invalid."
  expect:
    rules: [provider/permission-denied]
    says: ["`Microsoft.Network/virtualNetworks/write`"]

- name: google-hides-absence-behind-denial
  log: |
    error: invocation of gcp:storage/getBucket:getBucket returned an error: googleapi: Error 403: ci@shop.iam.gserviceaccount.com does not have storage.buckets.get access to the Google Cloud Storage bucket (or it does not exist), forbidden
  expect:
    rules: [provider/permission-denied]
    says: ["lacks `storage.buckets.get`"]

- name: google-api-disabled
  log: |
    error: googleapi: Error 403: Cloud DNS API has not been used in project 1234 before or it is disabled. Enable it by visiting https://console.developers.google.com/apis/api/dns.googleapis.com/overview?project=1234 then retry.
  expect:
    rules: [provider/permission-denied]
    says: ["gcloud services enable dns.googleapis.com --project 1234"]

- name: quota-is-not-a-permission
  log: |
    error: googleapi: Error 403: Quota 'CPUS' exceeded. Limit: 24.0 in region europe-west1., quotaExceeded
  expect:
    rules: []
    unexplained: 1
