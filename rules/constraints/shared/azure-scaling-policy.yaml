# One scaling policy of an Azure Elastigroup.
rows:
  - source: spec
    each:
      - {check: enum, path: source, values: [azureMonitor, spotMetrics], refused: [cloudWatch, stackdriver]}
      - {check: enum, path: statistic, values: [average, sampleCount, sum, minimum, maximum]}
      - {check: one_of, path: operator, values: [gt, gte, lt, lte]}
      - {check: enum, path: unit, values: [count, bytes, percent, countPerSecond, milliseconds, bytesPerSecond, seconds]}
  - at: action
    source: spec
    each:
      - {check: enum, path: type, values: [adjustment, updateCapacity]}
      - {check: required, path: adjustment, when: {type: adjustment}}
      - check: required
        when: {type: updateCapacity}
        note: The type "updateCapacity" needs all three capacities.
        each: [{path: minimum}, {path: target}, {path: maximum}]
      - {check: ordered, paths: [minimum, target, maximum], when: {type: updateCapacity}}
      - check: any_of
        paths: [type, adjustment, minimum, target, maximum]
        rule: provider-crash
        source: provider
        message: "{path} is {value}, and the provider crashes at apply on an empty action. Set a type and its amounts."
