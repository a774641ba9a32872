- name: release-moves
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      config:
        repository: { type: string }
      resources:
        web:
          type: kubernetes:helm.sh/v3:Release
          properties:
            chart: web
            repositoryOpts:
              repo: ${repository}
    chart/Chart.yaml: |
      apiVersion: v2
      name: web
      version: 1.0.0
    chart/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
  record: |
    pulumi stack init dev
    helm package chart --destination repository && helm repo index repository
    port=$(free_port)
    python3 -m http.server "$port" --bind 127.0.0.1 --directory repository &> /dev/null &
    until (exec 3<> "/dev/tcp/127.0.0.1/$port") 2> /dev/null; do sleep 0.2; done
    pulumi config set repository "http://127.0.0.1:$port"
    pulumi up --yes --skip-preview
    helm package chart --version 1.1.0 --destination repository && helm repo index repository
    capture preview
  expect:
    rules: [helm/chart-unpinned]
    says: ["takes it from 1.0.0 to 1.1.0"]
    severity: note
    conclusion: success
    location: Pulumi.yaml:6
    patch: ["version: 1.0.0"]

- name: chart-moves
  files:
    Pulumi.yaml: |
      name: shop
      runtime: { name: python, options: { virtualenv: .venv } }
    __main__.py: |
      import pulumi
      from pulumi_kubernetes.helm.v4 import Chart

      Chart(
          "web",
          chart="web",
          # version="1.0.0",
          repository_opts={"repo": pulumi.Config().require("repository")},
      )
    chart/Chart.yaml: |
      apiVersion: v2
      name: web
      version: 1.0.0
    chart/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
        labels:
          helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}
  record: |
    use_python .venv
    pulumi stack init dev
    helm package chart --destination repository && helm repo index repository
    port=$(free_port)
    python3 -m http.server "$port" --bind 127.0.0.1 --directory repository &> /dev/null &
    until (exec 3<> "/dev/tcp/127.0.0.1/$port") 2> /dev/null; do sleep 0.2; done
    pulumi config set repository "http://127.0.0.1:$port"
    pulumi up --yes --skip-preview
    helm package chart --version 1.1.0 --destination repository && helm repo index repository
    capture preview
  expect:
    rules: [helm/chart-unpinned]
    says: ["Chart `web` has no version"]
    location: __main__.py:4
    patch: ["+    version=\"1.0.0\","]

- name: first-install
  files:
    Pulumi.yaml: |
      name: shop
      runtime: yaml
      config:
        repository: { type: string }
      resources:
        web:
          type: kubernetes:helm.sh/v3:Release
          properties:
            chart: web
            repositoryOpts:
              repo: ${repository}
    chart/Chart.yaml: |
      apiVersion: v2
      name: web
      version: 1.0.0
    chart/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
  record: |
    pulumi stack init dev
    helm package chart --destination repository && helm repo index repository
    port=$(free_port)
    python3 -m http.server "$port" --bind 127.0.0.1 --directory repository &> /dev/null &
    until (exec 3<> "/dev/tcp/127.0.0.1/$port") 2> /dev/null; do sleep 0.2; done
    pulumi config set repository "http://127.0.0.1:$port"
    capture preview
  expect:
    rules: [helm/chart-unpinned]
    says: ["Set `version` to `1.0.0`, which this preview used"]
    severity: note

- name: pinned-local-or-not-plain
  files:
    Pulumi.yaml: |
      name: shop
      runtime: nodejs
    index.ts: |
      import { helm } from "@pulumi/kubernetes";
      import { args, version } from "./charts";

      new helm.v4.Chart("pinned", { chart: "web", repositoryOpts: { repo: "https://charts.shop.example" }, version });
      new helm.v4.Chart("local", { chart: "./chart", values: { image: { repo: "shop/web" } } });
      new helm.v4.Chart("tagged", { chart: "oci://registry.shop.example/web:1.0.0" });
      new helm.v4.Chart("shared", args);
      new helm.v4.Chart("spread", { ...args, chart: "oci://registry.shop.example/web" });
  log: |
    Previewing update (dev):
     +  pulumi:pulumi:Stack shop-dev create
     +  kubernetes:helm.sh/v4:Chart pinned create
     +  kubernetes:helm.sh/v4:Chart local create
     +  kubernetes:helm.sh/v4:Chart tagged create
     +  kubernetes:helm.sh/v4:Chart shared create
     +  kubernetes:helm.sh/v4:Chart spread create
    Resources:
        + 6 to create
  exitCode: 0
  expect:
    rules: []

- name: oci-in-go
  files:
    Pulumi.yaml: |
      name: shop
      runtime: go
    main.go: |
      package main

      import (
      	helmv4 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/helm/v4"
      	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
      )

      func main() {
      	pulumi.Run(func(ctx *pulumi.Context) error {
      		_, err := helmv4.NewChart(ctx, "web", &helmv4.ChartArgs{Chart: pulumi.String("oci://registry.shop.example:5000/web")})
      		return err
      	})
      }
  log: |
    Previewing update (dev):
     +  pulumi:pulumi:Stack shop-dev create
     +  kubernetes:helm.sh/v4:Chart web create
    Resources:
        + 2 to create
  exitCode: 0
  expect:
    rules: [helm/chart-unpinned]
    says: ["Chart `web` has no chart version"]
    location: main.go:10
