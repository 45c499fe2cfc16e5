id: draining-too-short
category: resilience
severity: medium
summary: Instances should get time to drain before they are terminated.
why: >-
  With a timeout of a few seconds, requests in flight are cut off at each replacement. On GKE, a strategies block that
  omits the timeout sends 0.
fix: Set {input:drainingTimeout} to at least the longest shutdown of your workloads. Ocean's default is 300 seconds.
levels: {essential: disabled, recommended: advisory, strict: advisory}
parameters:
  min: {type: number, default: 30, minimum: 0, description: The shortest timeout in seconds.}
yields_to: [value-out-of-range]
checks:
  - check: range
    min: $min
    path: drainingTimeout
    message: '{path} is {value}, which cuts off work in flight at each replacement. Set it to at least {min} seconds.'
    each:
      - types: [aws/ocean, ecs/ocean, aws/managedInstance, gcp/elastigroup, gke/elastigroup]
      - types: [azure/oceanNp, azure/oceanNpVirtualNodeGroup]
      - {types: [aws/oceanLaunchSpec], at: "strategies[]"}
      - {types: [gke/oceanImport], at: "strategies[]", omitted: judge}
      # These drop a 0, and Spot's default applies.
      - {types: [aws/elastigroup, index/elastigroupAzureV3], when: {drainingTimeout: {above: 0}}}
      - {types: [index/statefulNodeAzure], at: strategy, when: {drainingTimeout: {above: 0}}}
examples:
  - {type: aws/ocean, fails: {drainingTimeout: 0}, path: drainingTimeout, passes: {drainingTimeout: 120}}
  - {type: aws/elastigroup, fails: {drainingTimeout: 5}, path: drainingTimeout, passes: {drainingTimeout: 0}}
  - type: gke/oceanImport
    fails: {strategies: [{preemptiblePercentage: 80}]}
    path: strategies[0].drainingTimeout
    passes: {}
  - type: aws/oceanLaunchSpec
    parameters: {min: 600}
    fails: {strategies: [{drainingTimeout: 300}]}
    path: strategies[0].drainingTimeout
    passes: {strategies: [{}]}
  - {type: ecs/ocean, fails: {drainingTimeout: 10}, path: drainingTimeout}
  - {type: aws/managedInstance, fails: {drainingTimeout: 10}, path: drainingTimeout}
  - {type: azure/oceanNp, fails: {drainingTimeout: 10}, path: drainingTimeout}
  - {type: azure/oceanNpVirtualNodeGroup, fails: {drainingTimeout: 10}, path: drainingTimeout}
  - {type: index/elastigroupAzureV3, fails: {drainingTimeout: 10}, path: drainingTimeout}
  - {type: gcp/elastigroup, fails: {drainingTimeout: 10}, path: drainingTimeout}
  - {type: gke/elastigroup, fails: {drainingTimeout: 10}, path: drainingTimeout}
  - type: index/statefulNodeAzure
    fails: {strategy: {drainingTimeout: 29}}
    path: strategy.drainingTimeout
    passes: {strategy: {drainingTimeout: 30}}
