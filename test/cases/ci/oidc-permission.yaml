- name: permissions-inherited-from-the-workflow
  files:
    .github/workflows/preview.yml: |
      on: pull_request
      permissions:
        contents: read
        pull-requests: write
      jobs:
        preview:
          runs-on: ubuntu-latest
          steps:
            - uses: acme/preview-doctor@v1
  job: { event: pull_request, workflow: .github/workflows/preview.yml, id: preview }
  log: |
    error: OIDC authentication was requested via useOidc/ARM_USE_OIDC but no token and/or request URL were configured.
  expect:
    rules: [ci/oidc-permission]
    location: .github/workflows/preview.yml:6
    patch: ["+      contents: read", "+      pull-requests: write", "+      id-token: write"]

- name: granted-but-not-passed-on
  files:
    .github/workflows/preview.yml: |
      jobs:
        preview:
          permissions: { id-token: write }
          steps:
            - run: pulumi preview
  job: { event: pull_request, workflow: .github/workflows/preview.yml, id: preview }
  log: &no-token |
    Error: Error message: Unable to get ACTIONS_ID_TOKEN_REQUEST_URL env variable
  expect:
    rules: [ci/oidc-permission]
    says: ["did not reach the login"]

- name: dependabot-can-be-granted-it
  job: { event: pull_request, dependabot: true }
  log: *no-token
  expect:
    rules: [ci/oidc-permission]
    says: ["id-token: write"]
