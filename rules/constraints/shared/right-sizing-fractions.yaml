# A block of two fractions. The including row gives their minimum. Whether Spot takes a 0 is not known.
rows:
  - check: range
    max: 1
    source: spec
    note: It is a fraction, so 10 percent is 0.1.
    each:
      - {path: cpuPercentage, each: [{unless: {cpuPercentage: 0}}, {rule: disputed-input}]}
      - {path: memoryPercentage, each: [{unless: {memoryPercentage: 0}}, {rule: disputed-input}]}
