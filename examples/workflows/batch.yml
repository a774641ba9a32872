# Previews one batch of stacks for many-stacks.yml, when a change can touch more than 256. See docs/recipes.md.
name: Preview a batch

on:
  workflow_call:
    inputs:
      matrix:
        type: string
        required: true
    secrets:
      PULUMI_ACCESS_TOKEN:
        required: false

permissions:
  contents: read
  pull-requests: read

jobs:
  preview:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(inputs.matrix) }}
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
          comment-on-pr: false
        env:
          PULUMI_ACCESS_TOKEN: ${{ secrets.PULUMI_ACCESS_TOKEN }}
      - if: ${{ !cancelled() && steps.doctor.outputs.artifact-path }}
        uses: actions/upload-artifact@v6
        with:
          name: ${{ steps.doctor.outputs.artifact-name }}
          path: ${{ steps.doctor.outputs.artifact-path }}
          overwrite: true
