# A pulumi/actions step in which only the `uses` line has changed.
name: Preview

on:
  pull_request:
    # The label events run the check again when `preview-doctor: accept` is added or removed.
    types: [opened, synchronize, reopened, labeled, unlabeled]

permissions: {}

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
      - uses: YOUR_ORG/preview-doctor@main
        with:
          command: preview
          work-dir: infra
          stack-name: pr-${{ github.event.number }}
          upsert: true
          pulumi-version-file: .pulumi.version
          comment-on-pr: true
          diff: true
          config-map: |
            image-tag: { value: "${{ github.sha }}" }
            database-password: { value: ${{ toJSON(secrets.DATABASE_PASSWORD) }}, secret: true }
        env:
          PULUMI_ACCESS_TOKEN: ${{ secrets.PULUMI_ACCESS_TOKEN }}
