description: Our policies for Spot resources.
# Pulumi Cloud takes each version once, so raise this before each `pulumi policy publish`.
version: 1.0.0
runtime:
  name: python
  options:
    virtualenv: venv
