# The ports of one backend service, where the provider sends them.
rows:
  - {check: range, path: "namedPorts[].ports[]", min: 1, max: 65535, source: cloud}
  - {check: format, path: "namedPorts[].ports[]", format: integer, source: provider, since: 0.2.0}
