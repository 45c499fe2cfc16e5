id: pinned-desired-capacity
category: resilience
severity: medium
summary: A program should not pin a capacity that an autoscaler moves.
why: >-
  Once a refresh has read the live capacity, the next update sets it back to the program's number, and the surplus
  instances are terminated under load.
fix: Add {input:desiredCapacity} to the resource's {term:ignore_changes}. On an Ocean cluster it can also be left out.
levels: {essential: disabled, recommended: advisory, strict: advisory}
yields_to: [template-only-with-capacity, values-out-of-order, value-out-of-range]
checks:
  - check: changes_ignored
    path: desiredCapacity
    message: >-
      {path} is {value}, so an update after a refresh undoes the autoscaler's work. Add it to the resource's
      {term:ignore_changes}.
    each:
      - bounds: [minSize, maxSize]
        each:
          - {types: [aws/ocean], when: {autoscaler.autoscaleIsEnabled: true}}
          - {types: [ecs/ocean], when: {autoscaler.isEnabled: true}}
          - {types: [aws/elastigroup, index/elastigroupAzureV3], when: {"scalingUpPolicies[].isEnabled": true}}
          - {types: [aws/elastigroup], when: {scalingTargetPolicies: set}}
          - {types: [aws/elastigroup], when: {integrationEcs.autoscaleIsEnabled: true}}
          - {types: [aws/elastigroup], when: {integrationKubernetes.autoscaleIsEnabled: true}}
          - {types: [aws/elastigroup], when: {integrationNomad.autoscaleIsEnabled: true}}
          - {types: [aws/elastigroup], when: {integrationDockerSwarm.autoscaleIsEnabled: true}}
          - {types: [gcp/elastigroup, gke/elastigroup], when: {scalingUpPolicies: set}}
          - {types: [gcp/elastigroup, gke/elastigroup], when: {integrationGke.autoscaleIsEnabled: set}}
      - {types: [gke/oceanImport], when: {autoscaler.isEnabled: true}}
      - types: [aws/mrScalar]
        each:
          - {path: coreDesiredCapacity, bounds: [coreMinSize, coreMaxSize], when: {coreScalingUpPolicies: set}}
          - {path: taskDesiredCapacity, bounds: [taskMinSize, taskMaxSize], when: {taskScalingUpPolicies: set}}
examples:
  - {type: aws/ocean, fails: {desiredCapacity: 0}, path: desiredCapacity, passes: {minSize: 1}}
  - {type: aws/ocean, ignore_changes: [desiredCapacity], passes: {desiredCapacity: 2}}
  - {type: gke/oceanImport, ignore_changes: ["*"], passes: {desiredCapacity: 2}}
  - type: ecs/ocean
    ignore_changes: [tags]
    fails: {desiredCapacity: 2}
    path: desiredCapacity
    passes: {desiredCapacity: 2, autoscaler: {isEnabled: false}}
  - type: aws/elastigroup
    fails: {desiredCapacity: 2, maxSize: 9, scalingTargetPolicies: [{target: 50}]}
    path: desiredCapacity
    passes: {desiredCapacity: 2, maxSize: 9}
  - {type: gcp/elastigroup, passes: {desiredCapacity: 2, minSize: 2, maxSize: 2, scalingUpPolicies: [{policyName: up}]}}
  - type: aws/mrScalar
    fails: {taskDesiredCapacity: 2, taskMaxSize: 9, taskScalingUpPolicies: [{policyName: up}]}
    path: taskDesiredCapacity
  - {type: gke/oceanImport, fails: {desiredCapacity: 3}, path: desiredCapacity}
  - type: index/elastigroupAzureV3
    fails: {maxSize: 9, scalingUpPolicies: [{policyName: up}], desiredCapacity: 2}
    path: desiredCapacity
  - type: gcp/elastigroup
    fails: {maxSize: 9, scalingUpPolicies: [{policyName: up}], desiredCapacity: 2}
    path: desiredCapacity
  - type: gke/elastigroup
    fails: {maxSize: 9, integrationGke: {autoscaleIsEnabled: true}, desiredCapacity: 2}
    path: desiredCapacity
