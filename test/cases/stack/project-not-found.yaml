- name: project-in-a-subdirectory
  files:
    infra/Pulumi.yaml: |
      name: shop
      runtime: yaml
    .github/workflows/preview.yml: |
      on: pull_request
      jobs:
        preview:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v5
            - uses: acme/preview-doctor@v1
              with:
                stack-name: dev
  stack: dev
  job: { event: pull_request, workflow: .github/workflows/preview.yml, id: preview }
  record: |
    capture preview
  expect:
    rules: [stack/project-not-found]
    says: ["one project, in `infra`"]
    location: .github/workflows/preview.yml:7
    patch: ["+          work-dir: infra"]

- name: misspelt-directory-among-several
  directory: infra/netwrok
  files:
    infra/netwrok/README.md: ""
    infra/network/Pulumi.yaml: "{ name: network, runtime: yaml }"
    infra/cluster/Pulumi.yaml: "{ name: cluster, runtime: yaml }"
  log: |
    error: no Pulumi project found in the current working directory
  expect:
    rules: [stack/project-not-found]
    says: ["to `infra/network`"]

- name: two-projects-fit
  files:
    network/Pulumi.yaml: "{ name: network, runtime: yaml }"
    cluster/Pulumi.yaml: "{ name: cluster, runtime: yaml }"
    .github/workflows/preview.yml: |
      jobs:
        preview:
          steps:
            - uses: acme/preview-doctor@v1
  job: { event: pull_request, workflow: .github/workflows/preview.yml, id: preview }
  log: |
    error: no Pulumi.yaml project file found; either run this command from a Pulumi project directory or pass the fully qualified stack name (org/project/stack)
  expect:
    rules: [stack/project-not-found]
    says: ["`cluster` and `network`"]

- name: lower-case-file-name
  files:
    pulumi.yaml: "{ name: shop, runtime: yaml }"
  log: |
    error: no Pulumi.yaml project file found (searching upwards from /srv/shop). If you have not created a project yet, use `pulumi new` to do so: no project file found
  expect:
    rules: [stack/project-not-found]
    says: ["Rename `pulumi.yaml`"]

- name: work-dir-missing-under-pulumi-actions
  log: |
    error: Command failed with ENOENT: spawn pulumi ENOENT
        at run (/home/runner/work/_actions/pulumi/actions/v5/dist/index.js:120:9)
  expect:
    rules: [stack/project-not-found]

- name: earliest-wording
  log: |
    error: no Pulumi.yaml found; please run this command in a project directory
  expect:
    rules: [stack/project-not-found]

- name: automation-api-cannot-start-the-cli
  log: |
    Error: code: -2
     stdout:
     stderr: Command failed with ENOENT: pulumi stack select --stack shop --non-interactive
    spawn pulumi ENOENT
  expect:
    rules: [stack/project-not-found]
    says: ["most likely", "`pulumi version`"]

- name: task-cannot-start-the-cli-that-it-installed
  log: |
    ##[error]Error: spawn /agent/tools/pulumi/pulumi ENOENT
  expect:
    rules: [stack/project-not-found]
    says: ["working directory"]

- name: automation-api-checks-the-directory
  log: |
    error: Invalid workDir passed to local workspace: 'deploy/shop' does not exist
  expect:
    rules: [stack/project-not-found]
    says: ["`deploy/shop` does not exist"]
