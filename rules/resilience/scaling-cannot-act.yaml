id: scaling-cannot-act
category: resilience
severity: medium
summary: A group with scaling policies should have room to scale.
why: >-
  Policies move the capacity only between the minimum and the maximum, and an omitted maximum is sent as 0. A group
  whose schedule or policies change those bounds is exempt.
fix: Raise the maximum above the minimum, or remove the policies.
levels: {essential: disabled, recommended: advisory, strict: advisory}
yields_to: [values-out-of-order, missing-input]
checks:
  - check: room_to_scale
    lowest: minSize
    highest: maxSize
    each:
      - types: [aws/elastigroup]
        unless: {"scheduledTasks[].scaleMaxCapacity": set, "scalingUpPolicies[].maximum": set}
        each:
          - {path: scalingUpPolicies, when: {"scalingUpPolicies[].isEnabled": true}}
          - path: scalingTargetPolicies
      - types: [index/elastigroupAzureV3]
        path: scalingUpPolicies
        when: {"scalingUpPolicies[].isEnabled": true}
        unless: {"schedulingTasks[].scaleMaxCapacity": set, "scalingUpPolicies[].action.maximum": set}
      - {types: [gcp/elastigroup], path: scalingUpPolicies, unless: {"scheduledTasks[].maxCapacity": set}}
      - {types: [gke/elastigroup], path: scalingUpPolicies}
      - types: [aws/mrScalar]
        unless: {"scheduledTasks[].maxCapacity": set}
        each:
          - path: coreScalingUpPolicies
            lowest: coreMinSize
            highest: coreMaxSize
            unless: {"coreScalingUpPolicies[].maximum": set, strategy: wrap}
          - path: taskScalingUpPolicies
            lowest: taskMinSize
            highest: taskMaxSize
            unless: {"taskScalingUpPolicies[].maximum": set}
examples:
  - type: aws/elastigroup
    fails: {minSize: 2, maxSize: 2, scalingTargetPolicies: [{target: 50}]}
    path: maxSize
    passes: {minSize: 2, maxSize: 2, scalingTargetPolicies: [{target: 50}], scheduledTasks: [{scaleMaxCapacity: "9"}]}
  - type: gcp/elastigroup
    fails: {scalingUpPolicies: [{policyName: up}]}
    path: maxSize
    passes: {maxSize: 0, scalingUpPolicies: [{policyName: up}]}
  - type: aws/mrScalar
    fails: {taskMinSize: 1, taskMaxSize: 1, taskScalingUpPolicies: [{policyName: up}]}
    path: taskMaxSize
  - type: index/elastigroupAzureV3
    fails: {scalingUpPolicies: [{policyName: up}], minSize: 3, maxSize: 3}
    path: maxSize
  - {type: gke/elastigroup, fails: {scalingUpPolicies: [{policyName: up}], minSize: 3, maxSize: 3}, path: maxSize}
