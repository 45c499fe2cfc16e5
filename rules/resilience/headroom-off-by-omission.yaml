id: headroom-off-by-omission
category: resilience
severity: low
summary: An autoscaler block should say whether automatic headroom is on.
why: >-
  A cluster with no autoscaler block has automatic headroom. Once it has a block, an omitted switch is sent as false,
  and each new pod or task waits for a node.
fix: Set the automatic headroom switch to true, or to false if no spare capacity is wanted.
levels: {essential: disabled, recommended: disabled, strict: advisory}
checks:
  - check: explicit
    at: autoscaler
    unless: {autoHeadroomPercentage: set, enableAutomaticAndManualHeadroom: true}
    message: '{path} is not set, so it is sent as false and the cluster keeps no spare capacity. Set it to true.'
    each:
      - {types: [aws/ocean], path: autoscaleIsAutoConfig, unless: {autoscaleHeadroom.numOfUnits: {above: 0}}}
      - {types: [ecs/ocean], path: isAutoConfig, unless: {headroom.numOfUnits: {above: 0}}}
examples:
  - type: aws/ocean
    fails: {autoscaler: {resourceLimits: {maxVcpu: 500}}}
    path: autoscaler.autoscaleIsAutoConfig
    passes: {autoscaler: {autoscaleHeadroom: {numOfUnits: 2, cpuPerUnit: 1000}}}
  - type: ecs/ocean
    fails: {autoscaler: {isEnabled: true}}
    path: autoscaler.isAutoConfig
    passes: {autoscaler: {isEnabled: true, isAutoConfig: false}}
