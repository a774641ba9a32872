- name: state-folder-absent
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
  stack: dev
  record: |
    export PULUMI_BACKEND_URL=file://$PWD/state
    capture preview
  expect:
    rules: [stack/backend-access]
    says: ["That folder does not exist"]

- name: no-region
  files:
    Pulumi.yaml: "{ name: shop, runtime: yaml, backend: { url: 's3://shop-state' } }"
    Pulumi.dev.yaml: "config: { aws:region: eu-west-1 }"
  stack: dev
  log: |
    error: read ".pulumi/meta.yaml": blob (key ".pulumi/meta.yaml") (code=Unknown): MissingRegion: could not find region configuration
  expect:
    rules: [stack/backend-access]
    says: ["`s3://shop-state`", "`AWS_REGION`", "deploys to `eu-west-1`"]

- name: no-credentials
  log: |
    error: read ".pulumi/meta.yaml": blob (key ".pulumi/meta.yaml") (code=Unknown): operation error S3: GetObject, get identity: get credentials: failed to refresh cached credentials, no EC2 IMDS role found, dial tcp 192.0.2.1:80: i/o timeout
  expect:
    rules: [stack/backend-access]
    says: ["AWS credentials for the state bucket are missing"]

- name: denied-on-windows
  log: |
    error: problem logging in: read ".pulumi\\meta.yaml": blob (key ".pulumi/meta.yaml") (code=Unknown): GET https://shop.blob.core.windows.net/state/.pulumi/meta.yaml
    RESPONSE 403: 403 This request is not authorized to perform this operation using this permission.
    ERROR CODE: AuthorizationPermissionMismatch
  expect:
    rules: [stack/backend-access]
    says: ["Storage Blob Data Reader"]

- name: no-storage-account
  log: |
    error: unable to open bucket azblob://state: azureblob.OpenBucket: accountName is required
  expect:
    rules: [stack/backend-access]
    says: ["`AZURE_STORAGE_ACCOUNT`"]

- name: google-bucket-without-credentials
  log: |
    error: missing google credentials: unable to find gcp credentials: google: could not find default credentials.
  expect:
    rules: [stack/backend-access]
    says: ["Google Cloud credentials for the state bucket"]

- name: stack-file-absent
  log: |
    error: failed to load checkpoint: blob (key ".pulumi/stacks/shop.json") (code=NotFound): stat /srv/state/.pulumi/stacks/shop.json: no such file or directory
  expect:
    rules: [stack/backend-access]
    says: ["state file is not there"]
    never: ["bucket or container does not exist"]
