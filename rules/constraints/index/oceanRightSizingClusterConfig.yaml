rows:
  - {path: oceanId, include: ocean-cluster-id}
  - at: config
    source: spec
    each:
      - {check: one_of, path: recommendationsCpuPercentile, values: [85, 90, 95, 99]}
      - {check: one_of, path: recommendationsMemoryPercentile, values: [85, 90, 95, 100]}
      - check: required
        rule: disputed-input
        source: provider
        note: The provider sends 0 in its place, which is not among Spot's percentiles.
        each: [{path: recommendationsCpuPercentile}, {path: recommendationsMemoryPercentile}]
