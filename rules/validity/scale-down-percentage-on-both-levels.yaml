id: scale-down-percentage-on-both-levels
category: validity
severity: high
summary: The scale-down percentage must be set on a cluster or on its launch specs, not on both.
why: Spot takes a launch spec's percentage only while the cluster has none, so the deploy stops at the launch spec.
fix: Remove {input:maxScaleDownPercentage} from the cluster or from the launch spec.
levels: mandatory
checks:
  - check: forbidden
    types: [aws/oceanLaunchSpec]
    path: autoscaleDowns[].maxScaleDownPercentage
    when: {"cluster:autoscaler.autoscaleDown.maxScaleDownPercentage": set}
    message: '{path} is {value}, but the cluster sets one too, and Spot refuses both together. Remove one of them.'
examples:
  - type: aws/oceanLaunchSpec
    beside: [{type: aws/ocean, name: main, inputs: {autoscaler: {autoscaleDown: {maxScaleDownPercentage: 10}}}}]
    fails: {oceanId: main, autoscaleDowns: [{maxScaleDownPercentage: 20}]}
    path: autoscaleDowns[0].maxScaleDownPercentage
    message: Remove one of them.
    passes: {oceanId: main, autoscaleDowns: [{maxScaleDownPercentage: 0}]}
  - type: aws/oceanLaunchSpec
    beside: [{type: aws/ocean, name: main, inputs: {autoscaler: {autoscaleDown: {maxScaleDownPercentage: 0}}}}]
    passes: {oceanId: main, autoscaleDowns: [{maxScaleDownPercentage: 20}]}
  - type: aws/oceanLaunchSpec
    beside: [{type: aws/ocean, name: main}]
    passes: {oceanId: main, autoscaleDowns: [{maxScaleDownPercentage: 20}]}
