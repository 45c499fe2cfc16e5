id: scaling-never-shrinks
category: cost
severity: medium
summary: A group that scales up should also scale down.
why: With only scale-up policies, the group stays at the size of its busiest hour.
fix: Add a scale-down policy, a target policy or a scheduled task.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: forbidden
    path: scalingUpPolicies
    message: '{path} can grow the group, but nothing shrinks it. Add a scale-down policy.'
    each:
      - when: {maxSize: {above: 0}}
        each:
          - types: [aws/elastigroup]
            when: {"scalingUpPolicies[].isEnabled": true}
            unless:
              scalingDownPolicies[].isEnabled: true
              scalingTargetPolicies: set
              scheduledTasks[].taskType: [scale, scaleDown, percentageScaleDown, statefulUpdateCapacity]
              integrationEcs.autoscaleIsEnabled: true
              integrationKubernetes.autoscaleIsEnabled: true
              integrationNomad.autoscaleIsEnabled: true
              integrationDockerSwarm.autoscaleIsEnabled: true
              integrationGitlab: set
          - types: [index/elastigroupAzureV3]
            when: {"scalingUpPolicies[].isEnabled": true}
            unless:
              scalingDownPolicies[].isEnabled: true
              schedulingTasks[].type: [scale, scaleDown, percentageScaleDown]
          - types: [gcp/elastigroup]
            unless: {scalingDownPolicies: set, scheduledTasks: set, integrationGke.autoscaleIsEnabled: true}
          - types: [gke/elastigroup]
            unless: {scalingDownPolicies: set, integrationGke.autoscaleIsEnabled: set}
      - types: [aws/mrScalar]
        path: taskScalingUpPolicies
        when: {taskMaxSize: {above: 0}}
        unless: {taskScalingDownPolicies: set, scheduledTasks: set, terminationPolicies: set}
examples:
  - type: aws/elastigroup
    fails: {maxSize: 9, scalingUpPolicies: [{policyName: up}], scalingDownPolicies: [{isEnabled: false}]}
    path: scalingUpPolicies
    passes: {maxSize: 9, scalingUpPolicies: [{policyName: up}], scalingDownPolicies: [{policyName: down}]}
  - {type: aws/elastigroup, passes: {maxSize: 9, scalingUpPolicies: [{policyName: up}], scheduledTasks: [{taskType: scale}]}}
  - type: index/elastigroupAzureV3
    fails: {maxSize: 9, scalingUpPolicies: [{policyName: up}]}
    path: scalingUpPolicies
  - type: gke/elastigroup
    fails: {maxSize: 9, scalingUpPolicies: [{policyName: up}]}
    path: scalingUpPolicies
    passes: {scalingUpPolicies: []}
  - type: aws/mrScalar
    fails: {taskMaxSize: 9, taskScalingUpPolicies: [{policyName: up}]}
    path: taskScalingUpPolicies
  - {type: gcp/elastigroup, fails: {maxSize: 9, scalingUpPolicies: [{policyName: up}]}, path: scalingUpPolicies}
