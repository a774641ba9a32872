- name: panic-typescript
  files:
    Pulumi.yaml: |
      name: addons
      runtime: nodejs
    package.json: |
      {
        "name": "addons",
        "dependencies": {
          "@pulumi/kubernetes": "2.4.0",
          "@pulumi/pulumi": "^2.6.0"
        }
      }
    index.ts: |
      import * as eks from "@pulumi/eks";
      import * as k8s from "@pulumi/kubernetes";

      const cluster = new eks.Cluster("main");
      const provider = new k8s.Provider("workload", { kubeconfig: cluster.kubeconfig });
  versions:
    installed: { "@pulumi/kubernetes": 2.4.0 }
  exitCode: 255
  log: |
    Previewing update (prod):
    Diagnostics:
      pulumi:pulumi:Stack (addons-prod):
        panic: interface conversion: interface {} is resource.PropertyMap, not string
        goroutine 41 [running]:
        github.com/pulumi/pulumi-kubernetes/provider/v2/pkg/provider.parseKubeconfigPropertyValue(0x1, 0x2)
        	/build/provider/pkg/provider/util.go:85 +0x10

        error: preview failed

      pulumi:providers:kubernetes (workload):
        error: transport is closing
  expect:
    rules: [kubernetes/kubeconfig-object]
    severity: error
    says: ["Provider 2.4.0", "pulumi stack export --stack prod", "pulumi stack import --stack prod"]
    location: index.ts:5
    patch: [JSON.stringify, '+    "@pulumi/kubernetes": "2.7.']

- name: panic-with-exit-code-0-python
  files:
    Pulumi.yaml: |
      name: addons
      runtime: python
    __main__.py: |
      import pulumi
      import pulumi_kubernetes as k8s

      cluster = pulumi.StackReference("acme/cluster/prod")
      provider = k8s.Provider("workload", kubeconfig=cluster.get_output("kubeconfig"))
  exitCode: 0
  log: |
    Previewing update (prod):
    Diagnostics:
      pulumi:pulumi:Stack (addons-prod):
        panic: interface conversion: interface {} is resource.PropertyMap, not string
        goroutine 17 [running]:
        github.com/pulumi/pulumi-kubernetes/provider/v2/pkg/provider.parseKubeconfigPropertyValue(0x1, 0x2)
        	/build/provider/pkg/provider/util.go:85 +0x10

    Resources:
        6 unchanged
  expect:
    rules: [kubernetes/kubeconfig-object]
    severity: error
    says: ["changing the program alone does not stop the panic"]
    location: __main__.py:5
    patch: [json]

- name: rejected-in-2019
  log: |
    Diagnostics:
      pulumi:providers:kubernetes (workload):
        error: pulumi:providers:kubernetes resource 'workload's property 'kubeconfig' value {map[apiVersion:{v1} kind:{Config}]} has a problem: provider property values must be strings
  expect:
    rules: [kubernetes/kubeconfig-object]
    says: ["provider `workload` is not a string"]

- name: vpc-cni
  log: |
    Diagnostics:
      eks:index:VpcCni (cni):
        error: Command failed: kubectl apply -f /tmp/cni.tmp
        The connection to the server localhost:8080 was refused - did you specify the right host or port?
  expect:
    rules: [kubernetes/kubeconfig-object]
    says: ["`kubeconfigJson`"]

- name: not-for-another-providers-panic
  log: |
    panic: interface conversion: interface {} is resource.PropertyMap, not string
    goroutine 9 [running]:
    github.com/pulumi/pulumi-docker/provider/v4.marshalBuild(0x1)
    	/build/provider/image.go:410 +0x10
  expect:
    rules: [provider/crash]

- name: pinned-and-not-installed
  files: { Pulumi.yaml: "name: addons\nruntime: python\n", requirements.txt: "pulumi-kubernetes==2.4.0\n" }
  log: |
    panic: interface conversion: interface {} is resource.PropertyMap, not string
    goroutine 17 [running]:
    github.com/pulumi/pulumi-kubernetes/provider/v2/pkg/provider.parseKubeconfigPropertyValue(0x1, 0x2)
  expect:
    rules: [kubernetes/kubeconfig-object]
    says: ["`requirements.txt` pins 2.4.0. Provider 2.4.0"]
    patch: ["+pulumi-kubernetes==2.7.0"]

- name: inside-a-parse-error
  log: |
    Diagnostics:
      pulumi:providers:kubernetes (workload):
        error: failed to parse kubeconfig: unexpected kubeconfig format, type: []
  expect:
    rules: [kubernetes/kubeconfig-object]
