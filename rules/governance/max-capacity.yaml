id: max-capacity
category: governance
severity: medium
summary: No group or cluster may be able to grow beyond the team's limit.
why: >-
  The maximum is all that stands between a runaway autoscaler and the bill. The rule does nothing until max is filled
  in. An Ocean cluster that gives no maximum has one of 1000, and an imported GKE cluster's is undecided. Schedules and
  scaling actions that raise the maximum count too, unless they are switched off. A weighted Elastigroup is judged in
  its own unit.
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
      - at: scheduledTasks[]
        unless: {isEnabled: false}
        each:
          # The provider sends one of the two, by the task's type.
          - {types: [aws/elastigroup, aws/beanstalk], path: scaleMaxCapacity, unless: {taskType: statefulUpdateCapacity}}
          - {types: [aws/elastigroup, aws/beanstalk], path: maxCapacity, when: {taskType: statefulUpdateCapacity}}
          - {types: [aws/mrScalar, gcp/elastigroup], path: maxCapacity}
      - {types: [index/elastigroupAzureV3], at: "schedulingTasks[]", path: scaleMaxCapacity, unless: {isEnabled: false}}
      - at: scalingUpPolicies[]
        unless: {isEnabled: false}
        each:
          - {types: [aws/elastigroup], path: maximum}
          - {types: [aws/elastigroup], path: "stepAdjustments[].action.maximum"}
          - {types: [index/elastigroupAzureV3], path: action.maximum}
      - types: [aws/mrScalar]
        each: [{path: "coreScalingUpPolicies[].maximum"}, {path: "taskScalingUpPolicies[].maximum"}]
      # A scale-down policy may set a new maximum too.
      - at: scalingDownPolicies[]
        unless: {isEnabled: false}
        since: 0.2.0
        each:
          - {types: [aws/elastigroup], path: maximum}
          - {types: [aws/elastigroup], path: "stepAdjustments[].action.maximum"}
          - {types: [index/elastigroupAzureV3], path: action.maximum}
      - types: [aws/mrScalar]
        since: 0.2.0
        each: [{path: "coreScalingDownPolicies[].maximum"}, {path: "taskScalingDownPolicies[].maximum"}]
examples:
  - type: aws/ocean
    parameters: {max: 50}
    fails: {}
    path: maxSize
    message: Set it to at most 50.
    passes: {maxSize: 50}
    undecided: {maxSize: $unknown}
  - {type: aws/ocean, passes: {maxSize: $unknown}}
  - {type: ecs/ocean, parameters: {max: 50}, fails: {}, path: maxSize, passes: {maxSize: 10}}
  - {type: ecs/ocean, parameters: {max: 50}, fails: {maxSize: 0}, path: maxSize}
  - {type: azure/oceanNp, parameters: {max: 50}, fails: {maxCount: -1}, path: maxCount, passes: {maxCount: 0}}
  - {type: gke/oceanImport, parameters: {max: 50}, fails: {maxSize: 51}, path: maxSize, undecided: {}}
  - {type: azure/oceanNpVirtualNodeGroup, parameters: {max: 50}, fails: {maxCount: 100}, path: maxCount, passes: {}}
  - type: aws/elastigroup
    parameters: {max: 50}
    fails: {maxSize: 5, scheduledTasks: [{scaleMaxCapacity: "80"}]}
    path: scheduledTasks[0].scaleMaxCapacity
    passes: {}
  - {type: aws/elastigroup, parameters: {max: 50}, fails: {maxSize: 51}, path: maxSize, passes: {maxSize: 50}}
  - {type: aws/beanstalk, parameters: {max: 50}, fails: {maxSize: 51}, path: maxSize, passes: {maxSize: 50}}
  - {type: index/elastigroupAzureV3, parameters: {max: 50}, fails: {maxSize: 51}, path: maxSize, passes: {maxSize: 50}}
  - {type: gcp/elastigroup, parameters: {max: 50}, fails: {maxSize: 51}, path: maxSize, passes: {maxSize: 50}}
  - {type: gke/elastigroup, parameters: {max: 50}, fails: {maxSize: 51}, path: maxSize, passes: {maxSize: 50}}
  - type: aws/oceanLaunchSpec
    parameters: {max: 50}
    fails: {resourceLimits: [{maxInstanceCount: 51}]}
    path: resourceLimits[0].maxInstanceCount
  - type: gke/oceanLaunchSpec
    parameters: {max: 50}
    fails: {resourceLimits: {maxInstanceCount: 51}}
    path: resourceLimits.maxInstanceCount
  - {type: aws/mrScalar, parameters: {max: 50}, fails: {coreMaxSize: 51}, path: coreMaxSize}
  - {type: aws/mrScalar, parameters: {max: 50}, fails: {taskMaxSize: 51}, path: taskMaxSize}
  - type: aws/beanstalk
    parameters: {max: 50}
    fails: {scheduledTasks: [{taskType: scale, scaleMaxCapacity: "80"}]}
    path: scheduledTasks[0].scaleMaxCapacity
    passes: {scheduledTasks: [{taskType: scale, scaleMaxCapacity: "80", isEnabled: false}]}
  - type: aws/elastigroup
    parameters: {max: 50}
    fails: {scheduledTasks: [{taskType: statefulUpdateCapacity, maxCapacity: "80"}]}
    path: scheduledTasks[0].maxCapacity
  - type: aws/beanstalk
    parameters: {max: 50}
    fails: {scheduledTasks: [{taskType: statefulUpdateCapacity, maxCapacity: "80"}]}
    path: scheduledTasks[0].maxCapacity
  - type: aws/elastigroup
    parameters: {max: 50}
    passes:
      scheduledTasks: [{taskType: scale, maxCapacity: "80"}, {taskType: statefulUpdateCapacity, scaleMaxCapacity: "80"}]
  - type: aws/elastigroup
    parameters: {max: 50}
    passes: {scheduledTasks: [{taskType: statefulUpdateCapacity, maxCapacity: "80", isEnabled: false}]}
  - type: aws/mrScalar
    parameters: {max: 50}
    fails: {scheduledTasks: [{taskType: setCapacity, maxCapacity: "80"}]}
    path: scheduledTasks[0].maxCapacity
  - type: gcp/elastigroup
    parameters: {max: 50}
    fails: {scheduledTasks: [{taskType: setCapacity, maxCapacity: "80"}]}
    path: scheduledTasks[0].maxCapacity
    passes: {scheduledTasks: [{taskType: setCapacity, maxCapacity: "80", isEnabled: false}]}
  - type: index/elastigroupAzureV3
    parameters: {max: 50}
    fails: {schedulingTasks: [{isEnabled: true, type: scale, scaleMaxCapacity: "80"}]}
    path: schedulingTasks[0].scaleMaxCapacity
    passes: {schedulingTasks: [{isEnabled: false, type: scale, scaleMaxCapacity: "80"}]}
  - type: aws/elastigroup
    parameters: {max: 50}
    fails: {scalingUpPolicies: [{actionType: updateCapacity, maximum: "80"}]}
    path: scalingUpPolicies[0].maximum
    passes: {scalingUpPolicies: [{actionType: updateCapacity, maximum: "80", isEnabled: false}]}
  - type: aws/elastigroup
    parameters: {max: 50}
    fails: {scalingUpPolicies: [{stepAdjustments: [{action: {type: updateCapacity, maximum: "80"}}]}]}
    path: scalingUpPolicies[0].stepAdjustments[0].action.maximum
  - type: aws/mrScalar
    parameters: {max: 50}
    fails: {coreScalingUpPolicies: [{actionType: updateCapacity, maximum: "80"}]}
    path: coreScalingUpPolicies[0].maximum
  - type: aws/mrScalar
    parameters: {max: 50}
    fails: {taskScalingUpPolicies: [{actionType: updateCapacity, maximum: "80"}]}
    path: taskScalingUpPolicies[0].maximum
  - type: index/elastigroupAzureV3
    parameters: {max: 50}
    fails: {scalingUpPolicies: [{action: {type: updateCapacity, maximum: "80"}}]}
    path: scalingUpPolicies[0].action.maximum
    passes: {scalingUpPolicies: [{action: {type: updateCapacity, maximum: "80"}, isEnabled: false}]}
  - {type: aws/ocean, parameters: {max: 999}, fails: {}, path: maxSize}
  - {type: ecs/ocean, parameters: {max: 999}, fails: {}, path: maxSize}
  - {type: azure/oceanNp, parameters: {max: 999}, fails: {}, path: maxCount}
  - {type: ecs/ocean, parameters: {max: 999}, fails: {maxSize: 0}, path: maxSize}
  - {type: aws/ocean, parameters: {max: 1000}, passes: {}}
  - {type: ecs/ocean, parameters: {max: 1000}, passes: {}}
  - {type: azure/oceanNp, parameters: {max: 1000}, passes: {}}
  - {type: ecs/ocean, parameters: {max: 1000}, passes: {maxSize: 0}}
  - type: aws/elastigroup
    parameters: {max: 50}
    fails: {scalingDownPolicies: [{actionType: updateCapacity, maximum: "80"}]}
    path: scalingDownPolicies[0].maximum
    passes: {scalingDownPolicies: [{actionType: updateCapacity, maximum: "80", isEnabled: false}]}
  - type: aws/elastigroup
    parameters: {max: 50}
    fails: {scalingDownPolicies: [{stepAdjustments: [{action: {type: updateCapacity, maximum: "80"}}]}]}
    path: scalingDownPolicies[0].stepAdjustments[0].action.maximum
  - type: aws/mrScalar
    parameters: {max: 50}
    fails: {coreScalingDownPolicies: [{actionType: updateCapacity, maximum: "80"}]}
    path: coreScalingDownPolicies[0].maximum
  - type: aws/mrScalar
    parameters: {max: 50}
    fails: {taskScalingDownPolicies: [{actionType: updateCapacity, maximum: "80"}]}
    path: taskScalingDownPolicies[0].maximum
  - type: index/elastigroupAzureV3
    parameters: {max: 50}
    fails: {scalingDownPolicies: [{action: {type: updateCapacity, maximum: "80"}}]}
    path: scalingDownPolicies[0].action.maximum
