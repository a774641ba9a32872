name: reports
description: A bucket moves into a component, with its policy, versioning and access block
runtime:
  name: python
  options:
    virtualenv: .venv
