# Commits a verified patch when someone with write permission comments `/doctor fix ID`.
# It needs the artifact that preview.yml or many-stacks.yml uploads. It checks nothing out, and runs no code of the pull request.
name: Doctor fix

on:
  issue_comment:
    types: [created]

permissions: {}

jobs:
  fix:
    if: github.event.issue.pull_request && startsWith(github.event.comment.body, '/doctor fix')
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: write
      pull-requests: write
    steps:
      - uses: YOUR_ORG/preview-doctor@main
        with:
          command: fix
