# One headroom of a launch spec. The provider sends a negative number as it is, and Spot states no minimum.
rows:
  - check: range
    min: 0
    rule: disputed-input
    source: spec
    each: [{path: numOfUnits}, {path: cpuPerUnit}, {path: memoryPerUnit}]
