name: queues
description: requirements.txt was raised, but the virtualenv that Pulumi runs was never reinstalled
runtime:
  name: python
  options:
    virtualenv: ../../.venv
