- name: aws
  log: |
    Diagnostics:
      aws:iam:Role (deployer):
        error: creating IAM Role (deployer): operation error IAM: CreateRole, StatusCode: 409, EntityAlreadyExists: Role with name deployer already exists.
  expect:
    rules: [provider/already-exists]
    says: ["Role `deployer` is already taken", "`import` option"]

- name: google
  log: |
    error: Error creating Network: googleapi: Error 409: The resource 'projects/shop/global/networks/main' already exists, alreadyExists
  expect:
    rules: [provider/already-exists]
    says: ["the id `projects/shop/global/networks/main`"]

- name: azure
  log: |
    error: A resource with the ID "/subscriptions/0a1b/resourceGroups/shop" already exists - to be managed via Terraform this resource needs to be imported into the State.
  expect:
    rules: [provider/already-exists]
    says: ["the id `/subscriptions/0a1b/resourceGroups/shop`"]

- name: another-provider
  log: |
    Diagnostics:
      postgresql:index:Database (orders):
        error: pq: database "orders" already exists
  expect:
    rules: [provider/already-exists]
    says: ["Database `orders`"]

- name: a-commands-output
  log: |
    Diagnostics:
      command:local:Command (clone):
        error: exit status 128: running "git clone ../site": fatal: destination path 'site' already exists
  expect:
    rules: []
    unexplained: 1
