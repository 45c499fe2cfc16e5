rows:
  - {check: range, path: batchSizePercentage, min: 0, max: 100, source: spec}
  - {check: range, path: batchMinHealthyPercentage, min: 1, max: 100, source: spec}
  - {check: max_length, path: comment, max: 256, source: spec}
