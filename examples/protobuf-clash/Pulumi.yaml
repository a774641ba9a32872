name: network
description: An SDK that was pinned in 2022, beside whatever protobuf pip picks today
runtime:
  name: python
  options:
    virtualenv: .venv
