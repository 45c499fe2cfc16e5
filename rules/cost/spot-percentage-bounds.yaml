id: spot-percentage-bounds
category: cost
severity: high
summary: The spot share must lie within the team's bounds.
why: >-
  The provider passes a share of 150 on to Spot, which refuses it halfway through a deploy. Narrower bounds let a team
  ask for savings, or keep some on-demand capacity. An omitted share counts as its default: 0 on an AWS Elastigroup,
  100 on most other types. Spot takes the share on a cluster or on its launch specs, never both, so a cluster may leave
  it out when each of its launch specs sets one.
fix: Set the spot percentage to a value within the bounds.
levels: mandatory
parameters:
  min: {type: number, default: 0, minimum: 0, maximum: 100, not_above: max, description: The lowest share in percent.}
  max: {type: number, default: 100, minimum: 0, maximum: 100, description: The highest share in percent.}
checks:
  - min: $min
    max: $max
    each:
      - check: range
        each:
          - types: [aws/elastigroup, aws/ocean, ecs/ocean, index/elastigroupAzureV3, azure/oceanNp, azure/oceanNpVirtualNodeGroup]
            path: spotPercentage
          - types: [aws/oceanLaunchSpec, ecs/oceanLaunchSpec]
            path: strategies[].spotPercentage
          - types: [gcp/elastigroup, gke/elastigroup]
            path: preemptiblePercentage
          - types: [gke/oceanImport, gke/oceanLaunchSpec]
            path: strategies[].preemptiblePercentage
      - check: omitted_share
        path: spotPercentage
        each:
          - {types: [aws/elastigroup], count: ondemandCount}
          - {types: [index/elastigroupAzureV3], count: onDemandCount}
          - {types: [gcp/elastigroup, gke/elastigroup], path: preemptiblePercentage, count: ondemandCount}
          - {types: [aws/ocean, ecs/ocean], groups: "groups:strategies[].spotPercentage"}
          - {types: [azure/oceanNp], groups: "groups:spotPercentage"}
          - types: [gke/oceanImport]
            path: strategies[].preemptiblePercentage
            groups: "groups:strategies[].preemptiblePercentage"
examples:
  - type: aws/elastigroup
    fails: {spotPercentage: 150}
    path: spotPercentage
    message: from 0 to 100
    passes: {spotPercentage: 80}
    undecided: {spotPercentage: $unknown}
  - {type: aws/elastigroup, parameters: {min: 50}, fails: {}, path: spotPercentage, undecided: {ondemandCount: 2}}
  - {type: aws/elastigroup, passes: {ondemandCount: 2}}
  - type: aws/ocean
    parameters: {max: 80}
    fails: {spotPercentage: -1}
    path: spotPercentage
    passes: {spotPercentage: 0}
  - type: aws/oceanLaunchSpec
    parameters: {max: 80}
    fails: {strategies: [{spotPercentage: 81}]}
    path: strategies[0].spotPercentage
    passes: {strategies: [{}]}
  - type: aws/ocean
    parameters: {max: 80}
    passes: {}
    beside: [{type: aws/oceanLaunchSpec, name: web, inputs: {oceanId: example, strategies: [{spotPercentage: 70}]}}]
  - type: ecs/ocean
    parameters: {max: 80}
    fails: {}
    path: spotPercentage
    beside:
      - {type: ecs/oceanLaunchSpec, name: web, inputs: {oceanId: example, strategies: [{spotPercentage: 70}]}}
      - {type: ecs/oceanLaunchSpec, name: batch, inputs: {oceanId: example}}
  - type: aws/ocean
    parameters: {max: 80}
    undecided: {}
    beside: [{type: aws/oceanLaunchSpec, name: web, inputs: {oceanId: example, strategies: $unknown}}]
  - {type: azure/oceanNp, parameters: {min: 50}, fails: {spotPercentage: 10}, path: spotPercentage, undecided: {}}
  - type: index/elastigroupAzureV3
    parameters: {max: 80}
    fails: {}
    path: spotPercentage
    undecided: {onDemandCount: 1}
  - {type: gcp/elastigroup, fails: {preemptiblePercentage: -1}, path: preemptiblePercentage}
  - {type: gke/elastigroup, parameters: {min: 50}, undecided: {}}
  - type: gke/oceanImport
    parameters: {max: 80}
    fails: {}
    path: strategies[0].preemptiblePercentage
    passes: {strategies: [{preemptiblePercentage: 80}]}
  - type: gke/oceanImport
    parameters: {max: 80}
    fails: {strategies: [{drainingTimeout: 300}]}
    path: strategies[0].preemptiblePercentage
  - {type: aws/ocean, fails: {spotPercentage: 101}, path: spotPercentage, passes: {spotPercentage: 100}}
  - {type: ecs/ocean, fails: {spotPercentage: 101}, path: spotPercentage, passes: {spotPercentage: 0}}
  - {type: index/elastigroupAzureV3, fails: {spotPercentage: 101}, path: spotPercentage, passes: {spotPercentage: 0}}
  - {type: azure/oceanNp, fails: {spotPercentage: 101}, path: spotPercentage, passes: {spotPercentage: 0}}
  - type: azure/oceanNpVirtualNodeGroup
    fails: {spotPercentage: 101}
    path: spotPercentage
    passes: {spotPercentage: 0}
  - type: ecs/oceanLaunchSpec
    fails: {strategies: [{spotPercentage: 120}]}
    path: strategies[0].spotPercentage
    passes: {strategies: [{spotPercentage: 0}]}
  - type: gke/elastigroup
    fails: {preemptiblePercentage: 101}
    path: preemptiblePercentage
    passes: {preemptiblePercentage: 100}
  - type: gke/oceanImport
    fails: {strategies: [{preemptiblePercentage: 101}]}
    path: strategies[0].preemptiblePercentage
    passes: {strategies: [{preemptiblePercentage: 0}]}
  - type: gke/oceanLaunchSpec
    fails: {strategies: [{preemptiblePercentage: 101}]}
    path: strategies[0].preemptiblePercentage
    passes: {strategies: [{preemptiblePercentage: 0}]}
  - type: gcp/elastigroup
    parameters: {min: 50}
    fails: {preemptiblePercentage: 49}
    path: preemptiblePercentage
    passes: {preemptiblePercentage: 50}
    undecided: {}
  - type: azure/oceanNp
    parameters: {min: 50}
    beside: [{type: azure/oceanNpVirtualNodeGroup, name: web, inputs: {oceanId: example, spotPercentage: 100}}]
    passes: {}
  - type: gke/oceanImport
    parameters: {max: 80}
    beside:
      - {type: gke/oceanLaunchSpec, name: web, inputs: {oceanId: example, strategies: [{preemptiblePercentage: 70}]}}
    passes: {}
