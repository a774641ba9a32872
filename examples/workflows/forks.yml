# A fork's run has a read-only token. This comments for it from the stored report, and runs none of its code.
name: Preview comment for forks

on:
  workflow_run:
    workflows: [Preview]
    types: [completed]

permissions: {}

jobs:
  comment:
    if: >-
      github.event.workflow_run.event == 'pull_request' &&
      github.event.workflow_run.head_repository.full_name != github.repository &&
      github.event.workflow_run.conclusion != 'cancelled'
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
      pull-requests: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: preview-doctor-*
          path: ${{ runner.temp }}/reports
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      # Even with no report, it must correct the comment of an earlier commit.
      - if: ${{ !cancelled() }}
        uses: preview-doctor/preview-doctor@v1
        with:
          command: publish
          reports: ${{ runner.temp }}/reports
