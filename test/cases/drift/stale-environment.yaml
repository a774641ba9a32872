- name: expected-dict
  directory: stacks/operators
  files:
    stacks/operators/Pulumi.yaml: |
      name: operators
      runtime:
        name: python
        options:
          virtualenv: ../../.venv
    requirements.txt: |
      pulumi==3.3.1
      pulumi-kubernetes==3.7.0
      protobuf<3.21
      pyyaml==5.3.1
    stacks/operators/__main__.py: |
      import pulumi_kubernetes as k8s

      k8s.yaml.ConfigFile("backups", file="crd.yaml")
    stacks/operators/crd.yaml: |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata:
        name: backups.example.com
      spec:
        group: example.com
        scope: Namespaced
        names: { kind: Backup, plural: backups }
        versions:
          - name: v1
            served: true
            storage: true
            schema:
              openAPIV3Schema:
                type: object
                properties:
                  targets: { type: array, items: { type: object } }
  record: |
    use_python ../../.venv pulumi==3.1.0 pulumi-kubernetes==3.7.0 'protobuf<3.21' pyyaml==5.3.1
    use_python "$REPO/../shell" pulumi==3.3.1 'protobuf<3.21'
    export PATH=$REPO/../shell/bin:$PATH
    pulumi stack init dev
    capture preview
  expect:
    rules: [drift/stale-environment]
    says:
      - Pulumi runs `../../.venv`, which has `pulumi` 3.1.0; the Python on your PATH has 3.3.1.
      - "`requirements.txt` asks for `==3.3.1`"
      - ../../.venv/bin/python -m pip install
    location: requirements.txt:1

- name: protobuf-is-already-held
  files:
    Pulumi.yaml: &project |
      name: network
      runtime:
        name: python
        options:
          virtualenv: .venv
    requirements.txt: |
      pulumi==3.24.1
      protobuf<3.21
    __main__.py: &program |
      import pulumi

      pulumi.export("zone", "eu-west")
  record: |
    use_python .venv pulumi==3.24.1
    pulumi stack init dev
    capture preview
  expect:
    rules: [drift/stale-environment]
    location: requirements.txt:2

- name: installed-for-the-shell
  files:
    Pulumi.yaml: *project
    requirements.txt: |
      pulumi
      pulumi-kubernetes==4.25.0
    __main__.py: |
      import pulumi_kubernetes
  record: |
    use_python .venv pulumi
    use_python "$REPO/../shell"
    export PATH=$REPO/../shell/bin:$PATH
    pulumi stack init dev
    capture preview
  expect:
    rules: [drift/stale-environment]
    says: ["is installed for the Python on your PATH, but Pulumi runs `.venv`"]
    location: requirements.txt:2

- name: mismatch-while-passing
  files:
    Pulumi.yaml: *project
    requirements.txt: |
      pulumi>=3.150.0
    __main__.py: *program
  record: |
    use_python .venv pulumi==3.3.1 'protobuf<3.21'
    pulumi stack init dev
    capture preview
  expect:
    rules: [drift/stale-environment]
    severity: warning
    conclusion: success

- name: cached-node-modules
  files:
    Pulumi.yaml: |
      name: network
      runtime: nodejs
    package.json: |
      {
        "name": "network",
        "dependencies": {
          "@pulumi/pulumi": "^3.190.0"
        }
      }
    index.ts: |
      import * as pulumi from "@pulumi/pulumi";

      const options: pulumi.ComponentResourceOptions = { hooks: { afterCreate: [] } };
      new pulumi.ComponentResource("acme:index:Network", "main", {}, options);
  job: { event: pull_request }
  record: |
    use_node @pulumi/pulumi@3.150.0 typescript@5 @types/node@22
    pulumi stack init dev
    capture preview
  expect:
    rules: [drift/stale-environment]
    says: ["`^3.190.0`", "cache's key"]
    location: package.json:4

- name: mismatch-that-is-not-the-cause
  files: { Pulumi.yaml: *project, requirements.txt: "pulumi==3.200.0\n" }
  versions: { installed: { pulumi: 3.150.0 } }
  log: |
    error: Program failed with an unhandled exception:
    ZeroDivisionError: division by zero
  expect:
    rules: [program/exception, drift/stale-environment]

- name: reinstall-would-not-help
  files: { Pulumi.yaml: *project, requirements.txt: "pulumi==3.150.0\n" }
  versions: { installed: { pulumi: 3.100.0 } }
  log: "AttributeError: module 'pulumi' has no attribute 'type_token'"
  expect:
    rules: [drift/sdk-too-old, drift/stale-environment]
    patch: ["+pulumi==3.165.0"]

- name: crd-status-on-a-stale-sdk
  files: { Pulumi.yaml: *project, requirements.txt: "pulumi-kubernetes==3.21.3\n" }
  versions: { installed: { pulumi-kubernetes: 3.7.0 } }
  log: |
    error: Program failed with an unhandled exception:
    TypeError: CustomResourceDefinition._internal_init() got an unexpected keyword argument 'status'
  expect:
    rules: [drift/stale-environment]

- name: old-provider-panics-on-a-kubeconfig-object
  files: { Pulumi.yaml: *project, requirements.txt: "pulumi-kubernetes==3.7.0\n" }
  versions: { installed: { pulumi-kubernetes: 2.4.0 } }
  log: |
    panic: interface conversion: interface {} is resource.PropertyMap, not string
    goroutine 9 [running]:
    github.com/pulumi/pulumi-kubernetes/provider/v2/pkg/provider.parseKubeconfigPropertyValue(0x1, 0x2)
  expect:
    rules: [drift/stale-environment]

- name: old-sdk-crashes-on-an-unknown-kubeconfig
  files: { Pulumi.yaml: *project, requirements.txt: "pulumi-kubernetes==3.30.0\n" }
  versions: { installed: { pulumi-kubernetes: 3.20.0 } }
  log: |
    error: Program failed with an unhandled exception:
    Traceback (most recent call last):
      File "/work/network/.venv/lib/python3.9/site-packages/pulumi_kubernetes/yaml/yaml.py", line 352, in invoke_yaml_decode
        return inv.value['result']
    TypeError: 'NoneType' object is not subscriptable
  expect:
    rules: [drift/stale-environment]
