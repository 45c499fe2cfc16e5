id: emr-critical-node-on-spot
category: resilience
severity: high
summary: An EMR master or only core node should not run on spot.
why: EMR ends the whole cluster when it loses its master or its last core node.
fix: Set the lifecycle to "ON_DEMAND", and use spot for task nodes.
levels: {essential: disabled, recommended: advisory, strict: advisory}
yields_to: [conflicting-inputs, invalid-value]
checks:
  - check: none_of
    types: [aws/mrScalar]
    values: [SPOT]
    unless: {strategy: wrap}
    each:
      - path: masterLifecycle
        message: '{path} is {value}, so one interruption ends the cluster. Set it to "ON_DEMAND".'
      - path: coreLifecycle
        when: {coreDesiredCapacity: {below: 2}}
        message: >-
          {path} is {value} with fewer than two core nodes, so one interruption ends the cluster. Set it to "ON_DEMAND".
examples:
  - type: aws/mrScalar
    fails: {masterLifecycle: SPOT}
    path: masterLifecycle
    passes: {masterLifecycle: ON_DEMAND, taskLifecycle: SPOT}
  - type: aws/mrScalar
    fails: {coreLifecycle: SPOT, coreDesiredCapacity: 1}
    path: coreLifecycle
    passes: {coreLifecycle: SPOT, coreDesiredCapacity: 3}
