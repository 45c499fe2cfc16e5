# One headroom of a launch spec.
rows:
  - {check: range, min: 0, source: spec, each: [{path: numOfUnits}, {path: cpuPerUnit}, {path: memoryPerUnit}]}
