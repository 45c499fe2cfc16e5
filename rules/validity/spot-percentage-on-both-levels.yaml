id: spot-percentage-on-both-levels
category: validity
severity: high
summary: The spot share must be set on a cluster or on its launch specs, not on both.
why: Spot refuses the launch spec halfway through the deploy, and neither resource looks wrong alone.
fix: Remove the share from the cluster and give each launch spec its own, or remove it from the launch spec.
levels: mandatory
checks:
  - check: forbidden
    message: '{path} is {value}, but the cluster sets a share too, and Spot refuses both together. Remove one of them.'
    each:
      - types: [aws/oceanLaunchSpec, ecs/oceanLaunchSpec]
        path: strategies[].spotPercentage
        when: {"cluster:spotPercentage": set}
      - types: [gke/oceanLaunchSpec]
        path: strategies[].preemptiblePercentage
        when: {"cluster:strategies[].preemptiblePercentage": set}
examples:
  - type: aws/oceanLaunchSpec
    beside: [{type: aws/ocean, name: main, inputs: {spotPercentage: 0}}]
    fails: {oceanId: main, strategies: [{spotPercentage: 0}]}
    path: strategies[0].spotPercentage
    message: Remove one of them.
    passes: {oceanId: main, strategies: [{spotPercentage: -1, drainingTimeout: 300}]}
    undecided: {oceanId: o-elsewhere, strategies: [{spotPercentage: 50}]}
  - type: ecs/oceanLaunchSpec
    beside: [{type: ecs/ocean, name: main, inputs: {spotPercentage: -1}}]
    passes: {oceanId: main, strategies: [{spotPercentage: 50}]}
  - type: gke/oceanLaunchSpec
    beside:
      - {type: gke/oceanImport, name: shared, inputs: {strategies: [{preemptiblePercentage: 80}]}}
      - {type: gke/oceanImport, name: open, inputs: {strategies: [{drainingTimeout: 300}]}}
    fails: {oceanId: shared, strategies: [{preemptiblePercentage: 50}]}
    path: strategies[0].preemptiblePercentage
    passes: {oceanId: open, strategies: [{preemptiblePercentage: 50}]}
  - type: ecs/oceanLaunchSpec
    beside: [{type: ecs/ocean, name: main, inputs: {spotPercentage: 80}}]
    fails: {oceanId: main, strategies: [{spotPercentage: 50}]}
    path: strategies[0].spotPercentage
    passes: {oceanId: main}
  - type: aws/oceanLaunchSpec
    beside: [{type: aws/ocean, name: main}]
    passes: {oceanId: main, strategies: [{spotPercentage: 50}]}
