# Posts the result as a check named `Pulumi / prod`, and comments only when there is something to say.
# Make the job `preview` the required check, and not that name: GitHub can show an old result under it.
name: Preview

on:
  pull_request:
    # The label events run the check again when `preview-doctor: accept` is added or removed.
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:

permissions: {}

concurrency:
  group: preview-${{ github.ref }}
  # Only a push cancels. Any label starts a run too, and that one waits for its turn.
  cancel-in-progress: ${{ github.event.action == 'synchronize' }}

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
      - uses: YOUR_ORG/preview-doctor@main
        with:
          work-dir: infra
          stack-name: prod
          pulumi-version: ^3
          check-name: Pulumi / prod
          comment-on-pr: on-findings
          show-fix-command: false
        env:
          PULUMI_ACCESS_TOKEN: ${{ secrets.PULUMI_ACCESS_TOKEN }}
