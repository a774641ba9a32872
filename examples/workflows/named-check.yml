# Posts the result as a check named `Pulumi / prod`, and comments only when there is something to say.
name: Preview

on:
  pull_request:
  merge_group:

permissions: {}

jobs:
  preview:
    runs-on: ubuntu-latest
    permissions:
      checks: write
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: npm ci
        working-directory: infra
      - uses: preview-doctor/preview-doctor@v1
        with:
          work-dir: infra
          stack-name: prod
          check-name: Pulumi / prod
          comment-on-pr: on-findings
          show-fix-command: false
        env:
          PULUMI_ACCESS_TOKEN: ${{ secrets.PULUMI_ACCESS_TOKEN }}
