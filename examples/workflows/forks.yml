# A fork's run has a read-only token. This comments for it from the stored report, and runs none of its code.
name: Preview comment for forks

on:
  workflow_run:
    workflows: [Preview]
    types: [completed]

permissions: {}

jobs:
  comment:
    # A run that is cancelled, or that waits for approval, has no result.
    if: >-
      github.event.workflow_run.event == 'pull_request' &&
      github.event.workflow_run.head_repository.full_name != github.repository &&
      !contains(fromJSON('["cancelled", "action_required"]'), github.event.workflow_run.conclusion)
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
        uses: YOUR_ORG/preview-doctor@main
        with:
          command: publish
          reports: ${{ runner.temp }}/reports
