# One stack. Make the job `preview` a required check.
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
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: npm ci
        working-directory: infra
      - id: doctor
        uses: YOUR_ORG/preview-doctor@main
        with:
          work-dir: infra
          stack-name: prod
          pulumi-version: ^3
        env:
          PULUMI_ACCESS_TOKEN: ${{ secrets.PULUMI_ACCESS_TOKEN }}
      # fix.yml and forks.yml read the report from this artifact.
      - if: ${{ !cancelled() && steps.doctor.outputs.artifact-path }}
        uses: actions/upload-artifact@v6
        with:
          name: ${{ steps.doctor.outputs.artifact-name }}
          path: ${{ steps.doctor.outputs.artifact-path }}
          overwrite: true
