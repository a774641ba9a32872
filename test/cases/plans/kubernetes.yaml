# Changes that `test/unit/plan/printed-diff.test.ts` compares with what `pulumi preview --diff` printed.
- name: scaled-to-zero
  files:
    Pulumi.yaml: &project |
      name: shop
      runtime: { name: python, options: { virtualenv: .venv } }
    shared.py: &shared |
      import pulumi

      def change(old, new):
          return new if pulumi.Config().get_bool("changed") else old

      def meta(name, **more):
          return {"name": name, "annotations": {"pulumi.com/skipAwait": "true"}, **more}

      def pods(app, **container):
          return {
              "selector": {"match_labels": {"app": app}},
              "template": {
                  "metadata": {"labels": {"app": app}},
                  "spec": {"containers": [{"name": "main", "image": "nginx:1.27", **container}]},
              },
          }
    __main__.py: |
      import json
      import pulumi
      import pulumi_kubernetes as k8s
      from shared import *

      k8s.apps.v1.Deployment("checkout", metadata=meta("checkout"), spec={
          **pods("checkout", image=change("shop/checkout:1.4.0", "shop/checkout:1.5.0")),
          "replicas": change(3, 0),
      })
      k8s.apps.v1.Deployment("ledger", metadata=meta("ledger"), spec=pods(change("ledger", "payments")))
      for name in ["cart", "indexer", "search", "mailer"]:
          k8s.core.v1.ServiceAccount(f"{name}-account", metadata=meta(name, labels=change({}, {"billing": "2026"})))
      pulumi.export(change("domain", "baseDomain"), "shop.example.com")
  record: &record |
    use_python .venv
    pulumi stack init prod
    pulumi up --yes --skip-preview --non-interactive
    pulumi config set changed true
    capture preview --diff
  expect: { rules: [] }

- name: variable-inserted
  files:
    Pulumi.yaml: *project
    shared.py: *shared
    __main__.py: |
      import json
      import pulumi
      import pulumi_kubernetes as k8s
      from shared import *

      env = [{"name": name, "value": name.lower()} for name in change(["A", "B", "C"], ["A", "NEW", "B", "C"])]
      k8s.apps.v1.Deployment("api", metadata=meta("api"), spec=pods("api", env=env, args=change(["-v", "serve"], ["serve"])))
  record: *record
  expect: { rules: [] }

- name: odd-one-out
  files:
    Pulumi.yaml: *project
    shared.py: *shared
    __main__.py: |
      import json
      import pulumi
      import pulumi_kubernetes as k8s
      from shared import *

      for index in range(8):
          k8s.core.v1.ServiceAccount(
              f"worker-{index}",
              metadata=meta(f"worker-{index}", labels={"app.kubernetes.io/version": change("1.0", "1.1")}),
              automount_service_account_token=change(False, index == 5),
          )
  record: *record
  expect: { rules: [] }

- name: secret-rotated
  files:
    Pulumi.yaml: *project
    shared.py: *shared
    __main__.py: |
      import json
      import pulumi
      import pulumi_kubernetes as k8s
      from shared import *

      secret = k8s.core.v1.Secret("login", metadata=meta("login"), string_data={"password": change("old-hunter-1", "new-hunter-2")})
      for name in ["orders", "stock"]:
          k8s.apps.v1.StatefulSet(name, metadata=meta(name), spec={
              **pods(name, env_from=[{"secret_ref": {"name": secret.metadata.name}}]),
              "service_name": name,
          })
  record: *record
  expect: { rules: [] }

- name: documents-in-a-config-map
  files:
    Pulumi.yaml: *project
    shared.py: *shared
    __main__.py: |
      import json
      import pulumi
      import pulumi_kubernetes as k8s
      from shared import *

      k8s.core.v1.ConfigMap("settings", metadata=meta("settings"), data={
          "app.json": json.dumps({"log": {"level": change("info", "debug")}, "regions": change(["eu"], ["eu", "us"])}),
          "app.yaml": f"server:\n  port: {change(80, 8080)}\n  host: shop\n",
          "start.sh": f"#!/bin/sh\nset -e\ncd /srv\n{change('migrate', 'migrate --all')}\nexec serve\n",
          "plain": change("one", "two"),
      })
  record: *record
  expect: { rules: [] }

- name: auto-named-config-replaced
  files:
    Pulumi.yaml: *project
    shared.py: *shared
    __main__.py: |
      import json
      import pulumi
      import pulumi_kubernetes as k8s
      from shared import *

      config = k8s.core.v1.ConfigMap("flags", data={"beta": change("off", "on")})
      k8s.apps.v1.Deployment("web", metadata=meta("web"), spec=pods("web", env_from=[{"config_map_ref": {"name": config.metadata.name}}]))
  record: *record
  expect: { rules: [] }

- name: service-deleted
  files:
    Pulumi.yaml: *project
    shared.py: *shared
    __main__.py: |
      import json
      import pulumi
      import pulumi_kubernetes as k8s
      from shared import *

      if change(True, False):
          k8s.core.v1.Service("legacy", metadata=meta("legacy"), spec={"ports": [{"port": 80}]})
      else:
          k8s.apps.v1.Deployment("search", metadata=meta("search"), spec={**pods("search"), "replicas": 2})
      k8s.core.v1.Service("web", metadata=meta("web"), spec={
          "ports": [{"name": "http", "port": 80, "target_port": change(8080, "http")}],
          "selector": change({"app": "web", "tier": "front"}, {"app": "web"}),
      })
  record: *record
  expect: { rules: [] }

- name: role-widened
  files:
    Pulumi.yaml: *project
    shared.py: *shared
    __main__.py: |
      import json
      import pulumi
      import pulumi_kubernetes as k8s
      from shared import *

      k8s.rbac.v1.Role("reader", metadata=meta("reader"), rules=[
          {"api_groups": [""], "resources": change(["pods"], ["pods", "secrets"]), "verbs": change(["get"], ["*"])},
          *change([], [{"api_groups": ["apps"], "resources": ["deployments"], "verbs": ["patch"]}]),
      ])
  record: *record
  expect: { rules: [] }

- name: limits-added
  files:
    Pulumi.yaml: *project
    shared.py: *shared
    __main__.py: |
      import json
      import pulumi
      import pulumi_kubernetes as k8s
      from shared import *

      k8s.apps.v1.Deployment("api", metadata=meta("api"), spec=pods("api", **change(
          {"liveness_probe": {"http_get": {"path": "/", "port": 80}}},
          {"resources": {"limits": {"cpu": "500m", "memory": "1Gi"}}},
      )))
  record: *record
  expect: { rules: [] }

- name: schedule-changed
  files:
    Pulumi.yaml: *project
    shared.py: *shared
    __main__.py: |
      import json
      import pulumi
      import pulumi_kubernetes as k8s
      from shared import *

      k8s.batch.v1.CronJob("report", metadata=meta("report"), spec={
          "schedule": change("0 3 * * *", "*/5 * * * *"),
          "suspend": change(False, True),
          "job_template": {"spec": {"template": {"spec": {"restart_policy": "Never", "containers": [{"name": "main", "image": "report:1"}]}}}},
      })
  record: *record
  expect: { rules: [] }

- name: outputs-only
  files:
    Pulumi.yaml: *project
    shared.py: *shared
    __main__.py: |
      import json
      import pulumi
      import pulumi_kubernetes as k8s
      from shared import *

      pulumi.export("replicas", change(2, 3))
      pulumi.export("endpoints", {"web": change("a.example.com", "b.example.com"), "ports": change([80], [80, 443])})
      pulumi.export("token", pulumi.Output.secret(change("old-hunter-1", "new-hunter-2")))
      if change(True, False):
          pulumi.export("legacy", "yes")
      pulumi.log.warn("The legacy endpoint is going away")
      print("View Live: https://app.pulumi.com/not/the/clis")
  record: *record
  expect: { rules: [] }

- name: hidden-diffs
  files:
    Pulumi.yaml: *project
    shared.py: *shared
    __main__.py: |
      import json
      import pulumi
      import pulumi_kubernetes as k8s
      from shared import *

      k8s.core.v1.ServiceAccount(
          "builder",
          metadata=meta("builder", labels={"build": change("hidden-one", "hidden-two")}),
          automount_service_account_token=change(True, False),
          opts=pulumi.ResourceOptions(hide_diffs=["metadata.labels"]),
      )
  record: *record
  expect: { rules: [] }

- name: ingress-moved
  files:
    Pulumi.yaml: *project
    shared.py: *shared
    __main__.py: |
      import json
      import pulumi
      import pulumi_kubernetes as k8s
      from shared import *

      k8s.networking.v1.Ingress("shop", metadata={
          "name": "shop",
          "annotations": {"pulumi.com/skipAwait": "true", **change({"example.com/rate-limit": "10"}, {"example.com/allow": "0.0.0.0/0"})},
      }, spec={"rules": [{
          "host": change("shop.example.com", "store.example.com"),
          "http": {"paths": [{"path": "/", "path_type": "Prefix", "backend": {"service": {"name": "web", "port": {"number": change(80, 443)}}}}]},
      }]})
  record: *record
  expect: { rules: [] }

- name: component-with-children
  files:
    Pulumi.yaml: *project
    shared.py: *shared
    __main__.py: |
      import json
      import pulumi
      import pulumi_kubernetes as k8s
      from shared import *

      class Tenant(pulumi.ComponentResource):
          def __init__(self, name, pods):
              super().__init__("shop:index:Tenant", name)
              k8s.core.v1.ResourceQuota(f"{name}-quota", metadata=meta(name), spec={"hard": {"pods": pods}}, opts=pulumi.ResourceOptions(parent=self))

      Tenant("red", change("10", "20"))
      Tenant(change("green", "blue"), "5")
  record: *record
  expect: { rules: [] }
