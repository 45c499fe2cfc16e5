# A metric that is compared with a threshold.
rows:
  - include: cloudwatch-metric
  - check: enum
    path: operator
    values: [gt, gte, lt, lte]
    refused: [">", ">=", "<", "<=", GreaterThanThreshold, GreaterThanOrEqualToThreshold, LessThanThreshold,
              LessThanOrEqualToThreshold]
    source: spec
  - {check: multiple_of, path: period, step: 60, rule: disputed-input, source: docs}
