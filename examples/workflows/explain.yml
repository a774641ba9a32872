# Says why `pulumi up` failed, in the job's summary and on the line at fault.
name: Deploy

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency: deploy

jobs:
  up:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # With no `command`, this only installs Pulumi, which not every runner image has.
      - uses: pulumi/actions@v7
      - run: npm ci
        working-directory: infra
      - id: up
        # Naming the shell turns on pipefail, so the step fails when Pulumi does.
        shell: bash
        run: pulumi up --yes --stack prod 2>&1 | tee "$RUNNER_TEMP/up.log"
        working-directory: infra
        env:
          PULUMI_ACCESS_TOKEN: ${{ secrets.PULUMI_ACCESS_TOKEN }}
      - if: failure() && steps.up.outcome == 'failure'
        uses: YOUR_ORG/preview-doctor@main
        with:
          command: explain
          work-dir: infra
          stack-name: prod
          log-file: ${{ runner.temp }}/up.log
          exit-code: 1
        # It redacts the secrets that it can see, so give it the same ones.
        env:
          PULUMI_ACCESS_TOKEN: ${{ secrets.PULUMI_ACCESS_TOKEN }}
