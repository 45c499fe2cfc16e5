description: Stops invalid, insecure, costly and fragile Spot resources at preview.
runtime:
  name: python
  options:
    toolchain: uv
