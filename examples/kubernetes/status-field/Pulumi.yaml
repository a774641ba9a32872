name: gateway
description: A Service saved with `kubectl get -o yaml` still has its status, and the preview crashes
runtime:
  name: python
  options:
    virtualenv: .venv
