- name: provider-holds-a-generator
  files:
    Pulumi.yaml: |
      name: network
      runtime:
        name: python
        options:
          virtualenv: .venv
    __main__.py: |
      from pulumi.dynamic import CreateResult, Resource, ResourceProvider


      class Tickets(ResourceProvider):
          def __init__(self):
              self.numbers = (number for number in range(9))

          def create(self, props):
              return CreateResult(str(next(self.numbers)), {})


      Resource(Tickets(), "first", {})
  record: |
    use_python .venv pulumi
    pulumi stack init dev
    capture preview
  expect:
    rules: [program/serialization]
    says: ["because of `generator`"]
    location: __main__.py:12

- name: class-in-main
  log: "_pickle.PicklingError: Can't pickle <class '__main__.Tickets'>: it's not found as __main__.Tickets"
  expect: { rules: [program/serialization], says: ["into a module of its own"] }

- name: module-not-importable
  log: |
    Diagnostics:
      pulumi-python:dynamic:Resource (first):
        error: Exception calling application: No module named 'tickets'
  expect: { rules: [program/serialization], says: ["cannot import `tickets`"] }

- name: programs-own-pickle
  log: |
    Traceback (most recent call last):
      File "/srv/network/__main__.py", line 9, in <module>
      File "/usr/lib/python3.11/copy.py", line 161, in deepcopy
    TypeError: cannot pickle '_thread.lock' object
  expect: { rules: [program/exception] }
