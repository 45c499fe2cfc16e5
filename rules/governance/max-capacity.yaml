id: max-capacity
category: governance
severity: medium
summary: No group or cluster may be able to grow beyond the team's limit.
why: >-
  The maximum is all that stands between a runaway autoscaler and the bill. The rule does nothing until max is filled
  in. An Ocean cluster that gives no maximum has one of 1000, and an imported GKE cluster's is undecided. Schedules and
  scaling actions that raise the maximum count too. A weighted Elastigroup is judged in its own unit.
fix: Lower the maximum, or state one.
levels: {essential: disabled, recommended: mandatory, strict: mandatory}
parameters:
  max: {type: number, minimum: 0, description: The most instances in one group or cluster.}
checks:
  - check: at_most
    limit: $max
    each:
      - omitted: judge
        each:
          - types: [aws/ocean]
            path: maxSize
            note: Without {input:maxSize}, the provider fills in 1000.
          - {types: [ecs/ocean], path: maxSize, zero_means: 1000}
          - {types: [gke/oceanImport], path: maxSize}
          - {types: [azure/oceanNp], path: maxCount}
      - types: [aws/elastigroup, aws/beanstalk, index/elastigroupAzureV3, gcp/elastigroup, gke/elastigroup]
        path: maxSize
      - {types: [azure/oceanNpVirtualNodeGroup], path: maxCount}
      - {types: [aws/oceanLaunchSpec], path: "resourceLimits[].maxInstanceCount"}
      - {types: [gke/oceanLaunchSpec], path: resourceLimits.maxInstanceCount}
      - types: [aws/mrScalar]
        each: [{path: coreMaxSize}, {path: taskMaxSize}]
      - {types: [aws/elastigroup, aws/beanstalk], path: "scheduledTasks[].scaleMaxCapacity"}
      - {types: [aws/elastigroup, aws/beanstalk, aws/mrScalar, gcp/elastigroup], path: "scheduledTasks[].maxCapacity"}
      - types: [aws/elastigroup]
        each: [{path: "scalingUpPolicies[].maximum"}, {path: "scalingUpPolicies[].stepAdjustments[].action.maximum"}]
      - types: [aws/mrScalar]
        each: [{path: "coreScalingUpPolicies[].maximum"}, {path: "taskScalingUpPolicies[].maximum"}]
      - types: [index/elastigroupAzureV3]
        each: [{path: "schedulingTasks[].scaleMaxCapacity"}, {path: "scalingUpPolicies[].action.maximum"}]
examples:
  - {type: aws/ocean, parameters: {max: 50}, fails: {}, passes: {maxSize: 50}, undecided: {maxSize: $unknown}}
  - {type: aws/ocean, passes: {maxSize: $unknown}}
  - {type: ecs/ocean, parameters: {max: 50}, fails: {}, passes: {maxSize: 10}}
  - {type: ecs/ocean, parameters: {max: 50}, fails: {maxSize: 0}}
  - {type: azure/oceanNp, parameters: {max: 50}, fails: {maxCount: -1}, passes: {maxCount: 0}}
  - {type: gke/oceanImport, parameters: {max: 50}, fails: {maxSize: 51}, undecided: {}}
  - {type: azure/oceanNpVirtualNodeGroup, parameters: {max: 50}, fails: {maxCount: 100}, passes: {}}
  - {type: aws/elastigroup, parameters: {max: 50}, fails: {maxSize: 5, scheduledTasks: [{scaleMaxCapacity: "80"}]}, passes: {}}
