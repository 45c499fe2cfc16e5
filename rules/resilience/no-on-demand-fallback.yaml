id: no-on-demand-fallback
category: resilience
severity: high
summary: Spot capacity should fall back to on-demand.
why: Without a fallback, interrupted instances are not replaced while the spot markets are dry.
fix: Set the fallback to true.
levels: {essential: disabled, recommended: advisory, strict: advisory}
controls:
  NIST 800-53 r5: [CP-10, CP-2(2)]
yields_to: [ignored-input]
checks:
  - check: not_on_spot
    message: '{path} is {value}, so nothing is launched when spot capacity runs out. Set it to true.'
    each:
      - path: fallbackToOndemand
        when: {fallbackToOndemand: false}
        each:
          - types: [aws/elastigroup, aws/managedInstance, azure/oceanNp, gcp/elastigroup, gke/elastigroup]
          - {types: [aws/ocean, ecs/ocean], when: {useAsTemplateOnly: false}}
          - {types: [aws/ocean, ecs/ocean], when: {useAsTemplateOnly: true}, groups: "groups:"}
          - {types: [azure/oceanNpVirtualNodeGroup], cluster: "cluster:"}
      - {types: [index/elastigroupAzureV3], path: fallbackToOnDemand, when: {fallbackToOnDemand: false}}
      - {types: [index/statefulNodeAzure], at: strategy, path: fallbackToOnDemand, when: {fallbackToOnDemand: false}}
examples:
  - type: aws/elastigroup
    fails: {fallbackToOndemand: false, spotPercentage: 100}
    path: fallbackToOndemand
    passes: {fallbackToOndemand: false}
    undecided: {fallbackToOndemand: false, spotPercentage: $unknown}
  - type: aws/elastigroup
    fails: {fallbackToOndemand: false, ondemandCount: 1, maxSize: 5}
    path: fallbackToOndemand
    passes: {fallbackToOndemand: false, ondemandCount: 5, maxSize: 5}
  - type: aws/ocean
    fails: {fallbackToOndemand: false}
    path: fallbackToOndemand
    passes: {fallbackToOndemand: false, spotPercentage: 0}
  - type: aws/ocean
    beside: [{type: aws/oceanLaunchSpec, name: steady, inputs: {oceanId: example, strategies: [{spotPercentage: 0}]}}]
    passes: {fallbackToOndemand: false, useAsTemplateOnly: true}
  - type: ecs/ocean
    beside: [{type: ecs/oceanLaunchSpec, name: web, inputs: {oceanId: example}}]
    fails: {fallbackToOndemand: false, useAsTemplateOnly: true}
    path: fallbackToOndemand
  - type: azure/oceanNpVirtualNodeGroup
    beside: [{type: azure/oceanNp, name: main, inputs: {spotPercentage: 100}}]
    fails: {oceanId: main, fallbackToOndemand: false}
    path: fallbackToOndemand
    passes: {oceanId: main, fallbackToOndemand: false, spotPercentage: 0}
    undecided: {oceanId: o-elsewhere, fallbackToOndemand: false}
  - type: azure/oceanNpVirtualNodeGroup
    fails: {fallbackToOndemand: false, spotPercentage: 50}
    path: fallbackToOndemand
    passes: {}
  - type: gke/elastigroup
    fails: {fallbackToOndemand: false, preemptiblePercentage: 50}
    path: fallbackToOndemand
    undecided: {fallbackToOndemand: false}
  - {type: index/elastigroupAzureV3, fails: {fallbackToOnDemand: false}, path: fallbackToOnDemand}
  - type: index/statefulNodeAzure
    fails: {strategy: {fallbackToOnDemand: false}}
    path: strategy.fallbackToOnDemand
    passes: {strategy: {fallbackToOnDemand: false, preferredLifeCycle: od}}
  - {type: aws/managedInstance, fails: {lifeCycle: spot, fallbackToOndemand: false}, path: fallbackToOndemand}
  - {type: azure/oceanNp, fails: {spotPercentage: 100, fallbackToOndemand: false}, path: fallbackToOndemand}
  - {type: gcp/elastigroup, fails: {preemptiblePercentage: 100, fallbackToOndemand: false}, path: fallbackToOndemand}
