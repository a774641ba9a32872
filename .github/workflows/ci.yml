name: CI
on:
  pull_request:
  push:
    branches: [main]
  workflow_call:
permissions:
  contents: read
jobs:
  all:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/pulumi-lab
          key: lab-${{ hashFiles('lab/**') }}
      # Some tests make network and mount namespaces of their own, which takes root.
      - run: sudo --preserve-env env "PATH=$PATH" "HOME=$HOME" bash -c 'git config --system safe.directory "$PWD" && .ci/run'
      - if: always()
        run: sudo chown -R "$USER" ~/.cache
