rows:
  - {check: required, path: oceanId, source: docs}
  - {path: oceanId, include: ocean-id-format}
  - {check: enum, path: restartReplicas, values: [MORE_THAN_ONE_REPLICA, ALL_MANIFEST, NO_RESTART], refused: ["true", "false"], source: spec}

  # When recommendations are applied
  - at: recommendationApplicationIntervals[]
    source: spec
    each:
      - {check: enum, path: repetitionBasis, values: [WEEKLY, MONTHLY]}
      - check: required
        rule: disputed-input
        note: Without it the interval has no days.
        each:
          - {path: weeklyRepetitionBases, when: {repetitionBasis: WEEKLY}}
          - {path: monthlyRepetitionBases, when: {repetitionBasis: MONTHLY}}
      - include: right-sizing-week
      - {check: single_item, path: monthlyRepetitionBases, source: provider}
      - at: monthlyRepetitionBases[]
        each:
          - {check: one_of, path: "weekOfTheMonths[]", values: [FIRST, SECOND, THIRD, FOURTH, LAST]}
          - {check: range, path: "intervalMonths[]", min: 1, max: 12}
          - include: right-sizing-week

  # How they are worked out. Spot publishes its percentiles only for a whole cluster.
  - source: spec
    each:
      - {check: one_of, path: cpuPercentile, values: [85, 90, 95, 99], rule: disputed-input}
      - {check: one_of, path: memoryPercentile, values: [85, 90, 95, 100], rule: disputed-input}
      - {at: "recommendationApplicationMinThresholds[]", min: 0.05, include: right-sizing-fractions}
      - {at: "recommendationApplicationOverheadValues[]", min: 0.1, include: right-sizing-fractions}
  - at: recommendationApplicationBoundaries[]
    source: spec
    each:
      - {check: range, min: 0, rule: disputed-input, each: [{path: cpuMin}, {path: cpuMax}]}  # Spot states it only for memory.
      - {check: range, min: 0, each: [{path: memoryMin}, {path: memoryMax}]}
      - {check: ordered, paths: [cpuMin, cpuMax], unless: {cpuMax: {below: 0}}}
      - {check: ordered, paths: [memoryMin, memoryMax], unless: {memoryMax: {below: 0}}}

  # Workloads
  - paths: [workloadName, regexName]
    source: docs
    each:
      - {at: "attachWorkloads[].namespaces[].workloads[]", each: [{check: exclusive}, {check: any_of, rule: disputed-input}]}
      - {at: "detachWorkloads[].namespaces[].workloads[]", each: [{check: exclusive}, {check: any_of, rule: disputed-input}]}

  - at: autoApplyDefinitions[]
    rule: disputed-input
    since: 0.2.0
    note: No workload can carry it, so the rule matches none.
    each:
      - {path: labels, include: kubernetes-map-keys, samples: {good: {k8s-app: web}, bad: {cost center: web}}}
      - {path: "labels[]", include: kubernetes-value, samples: {good: {./labels: {team: data}}, bad: {./labels: {team: data team}}}}

  - check: single_item
    source: provider
    each:
      - path: autoApplyDefinitions
      - path: recommendationApplicationBoundaries
      - path: recommendationApplicationHpas
      - path: recommendationApplicationMinThresholds
      - path: recommendationApplicationOverheadValues
