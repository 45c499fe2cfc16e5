# One backend service.
rows:
  - {check: enum, path: locationType, values: [regional, global], source: spec}
  - {check: enum, path: scheme, values: [INTERNAL, EXTERNAL], source: spec}
  - {check: single_item, path: namedPorts, source: provider}
