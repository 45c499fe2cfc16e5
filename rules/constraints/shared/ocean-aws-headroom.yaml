# One headroom of a cluster or a launch spec.
rows:
  - {check: range, min: 0, source: spec, each: [{path: numOfUnits}, {path: cpuPerUnit}, {path: memoryPerUnit}]}
