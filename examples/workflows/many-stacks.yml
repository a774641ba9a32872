# Previews each stack that a pull request touches, with one comment and one gate. Make the job `gate` a required check.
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
  discover:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    outputs:
      has-stacks: ${{ steps.discover.outputs.has-stacks }}
      matrix: ${{ steps.discover.outputs.matrix }}
      error: ${{ steps.discover.outputs.error }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: discover
        uses: YOUR_ORG/preview-doctor@main
        with:
          command: discover
          # If git ignores your stack files, name the stacks here.
          # default-stacks: dev, prod

  preview:
    needs: discover
    if: needs.discover.outputs.has-stacks == 'true'
    runs-on: ubuntu-latest
    # The job that runs the pull request's code has no token that can write.
    permissions:
      contents: read
      pull-requests: read
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.discover.outputs.matrix) }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: npm ci
        working-directory: ${{ matrix.work-dir }}
      - id: doctor
        uses: YOUR_ORG/preview-doctor@main
        with:
          work-dir: ${{ matrix.work-dir }}
          stack-name: ${{ matrix.stack-name }}
          pulumi-version: ^3
          comment-on-pr: false
        env:
          PULUMI_ACCESS_TOKEN: ${{ secrets.PULUMI_ACCESS_TOKEN }}
      - if: ${{ !cancelled() && steps.doctor.outputs.artifact-path }}
        uses: actions/upload-artifact@v6
        with:
          name: ${{ steps.doctor.outputs.artifact-name }}
          path: ${{ steps.doctor.outputs.artifact-path }}
          overwrite: true

  gate:
    needs: [discover, preview]
    # A skipped job passes as a required check, so this one always runs.
    if: always()
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: preview-doctor-*
          path: ${{ runner.temp }}/reports
      - if: always()
        uses: YOUR_ORG/preview-doctor@main
        with:
          command: publish
          reports: ${{ runner.temp }}/reports
          expected: ${{ needs.discover.outputs.matrix }}
          discover-error: ${{ needs.discover.outputs.error }}
          # A cancelled run fails the gate, but has no result to put in the comment.
          comment-on-pr: ${{ !contains(needs.*.result, 'cancelled') }}
