name: ack-python
description: An ACK cluster with one node pool, in Python.
runtime:
  name: python
  options:
    virtualenv: venv
