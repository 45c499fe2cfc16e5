rows:
  - {check: range, min: 1, max: 100, source: spec, each: [{path: batchSizePercentage}, {path: batchMinHealthyPercentage}]}
