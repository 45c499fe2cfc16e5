id: oversized-headroom
category: cost
severity: low
summary: Automatic headroom should stay a small part of the cluster.
why: Headroom is idle capacity that is paid for. Spot's default is 5 percent, and it accepts up to 200.
fix: Lower the headroom percentage.
levels: {essential: disabled, recommended: disabled, strict: advisory}
parameters:
  max: {type: number, default: 50, minimum: 0, maximum: 200, description: The most headroom in percent.}
yields_to: [value-out-of-range, ignored-input, headroom-without-effect]
checks:
  - check: range
    max: $max
    message: '{path} is {value}, which keeps that share of the workload''s size idle. Set it to at most {max}.'
    each:
      - {types: [aws/ocean, ecs/ocean, gke/oceanImport], path: autoscaler.autoHeadroomPercentage}
      - {types: [aws/oceanLaunchSpec, gke/oceanLaunchSpec], path: "autoscaleHeadroomsAutomatics[].autoHeadroomPercentage"}
      - {types: [azure/oceanNp, azure/oceanNpVirtualNodeGroup], path: autoHeadroomPercentage}
      - {types: [azure/oceanNp], path: autoscaler.autoscaleHeadroom.automatic.percentage}
examples:
  - type: aws/ocean
    fails: {autoscaler: {autoHeadroomPercentage: 100}}
    path: autoscaler.autoHeadroomPercentage
    passes: {autoscaler: {autoHeadroomPercentage: 50}}
  - type: azure/oceanNpVirtualNodeGroup
    parameters: {max: 10}
    fails: {autoHeadroomPercentage: 11}
    path: autoHeadroomPercentage
  - type: ecs/ocean
    fails: {autoscaler: {isAutoConfig: true, autoHeadroomPercentage: 80}}
    path: autoscaler.autoHeadroomPercentage
  - type: gke/oceanImport
    fails: {autoscaler: {isAutoConfig: true, autoHeadroomPercentage: 80}}
    path: autoscaler.autoHeadroomPercentage
  - type: aws/oceanLaunchSpec
    fails: {autoscaleHeadroomsAutomatics: [{autoHeadroomPercentage: 80}]}
    path: autoscaleHeadroomsAutomatics[0].autoHeadroomPercentage
  - type: gke/oceanLaunchSpec
    fails: {autoscaleHeadroomsAutomatics: [{autoHeadroomPercentage: 80}]}
    path: autoscaleHeadroomsAutomatics[0].autoHeadroomPercentage
  - type: azure/oceanNp
    fails: {autoscaler: {autoscaleHeadroom: {automatic: {isEnabled: true, percentage: 80}}}}
    path: autoscaler.autoscaleHeadroom.automatic.percentage
