id: roll-batch-too-large
category: resilience
severity: high
summary: A roll should not replace every instance in one batch.
why: With one batch, a bad image or boot script reaches all capacity before a health check can stop the roll.
fix: Lower {input:batchSizePercentage}. Ocean's usual batch is 20.
levels: {essential: disabled, recommended: advisory, strict: advisory}
parameters:
  max: {type: number, default: 99, minimum: 1, maximum: 100, description: The largest batch in percent.}
yields_to: [value-out-of-range]
checks:
  - check: range
    max: $max
    path: batchSizePercentage
    message: >-
      {path} is {value}, so a bad change hits that share of the instances at once. Use smaller batches, such as 20.
    each:
      - at: updatePolicy.rollConfig
        when: {/updatePolicy.shouldRoll: true}
        each:
          - types: [aws/ocean, aws/oceanLaunchSpec, ecs/ocean, gke/oceanImport, gke/oceanLaunchSpec]
          - types: [azure/oceanNp, azure/oceanNpVirtualNodeGroup]
          - {types: [aws/elastigroup], unless: {/maxSize: 1}}
      - unless: {maxSize: 1}
        each:
          - {types: [aws/beanstalk], at: deploymentPreferences, when: {automaticRoll: true}}
          - {types: [aws/elastigroup], at: integrationBeanstalk.deploymentPreferences, when: {automaticRoll: true}}
          - types: [aws/elastigroup, aws/beanstalk]
            at: scheduledTasks[]
            when: {isEnabled: true, taskType: [roll, clusterRoll]}
          - {types: [index/elastigroupAzureV3], at: "schedulingTasks[]", when: {isEnabled: true, type: deployment}}
      - at: scheduledTasks[].tasks[]
        when: {isEnabled: true}
        each:
          - {types: [aws/ocean], at: parameters.parametersClusterRoll}
          - types: [aws/ocean]
            at: parameters.amiAutoUpdate
            path: amiAutoUpdateClusterRoll.batchSizePercentage
            when: {applyRoll: true}
          - {types: [gke/oceanImport], at: taskParameters.clusterRoll}
      - types: [azure/oceanNp]
        at: scheduling.tasks[]
        when: {isEnabled: true}
        each:
          - at: parameters.parametersClusterRoll
          - {at: parameters.parametersUpgradeConfig, path: rollParameters.batchSizePercentage, when: {applyRoll: true}}
examples:
  - type: ecs/ocean
    fails: {updatePolicy: {shouldRoll: true, rollConfig: {batchSizePercentage: 100}}}
    path: updatePolicy.rollConfig.batchSizePercentage
    passes: {updatePolicy: {shouldRoll: false, rollConfig: {batchSizePercentage: 100}}}
  - type: aws/elastigroup
    fails: {maxSize: 4, scheduledTasks: [{taskType: roll, batchSizePercentage: "100"}]}
    path: scheduledTasks[0].batchSizePercentage
    passes: {maxSize: 1, updatePolicy: {shouldRoll: true, rollConfig: {batchSizePercentage: 100}}}
  - type: aws/beanstalk
    fails: {deploymentPreferences: {automaticRoll: true, batchSizePercentage: 100}}
    path: deploymentPreferences.batchSizePercentage
  - type: gke/oceanImport
    parameters: {max: 25}
    fails: {scheduledTasks: [{tasks: [{isEnabled: true, taskParameters: {clusterRoll: {batchSizePercentage: 50}}}]}]}
    path: scheduledTasks[0].tasks[0].taskParameters.clusterRoll.batchSizePercentage
  - type: aws/ocean
    fails: {updatePolicy: {shouldRoll: true, rollConfig: {batchSizePercentage: 100}}}
    path: updatePolicy.rollConfig.batchSizePercentage
  - type: aws/oceanLaunchSpec
    fails: {updatePolicy: {shouldRoll: true, rollConfig: {batchSizePercentage: 100}}}
    path: updatePolicy.rollConfig.batchSizePercentage
  - type: gke/oceanLaunchSpec
    fails: {updatePolicy: {shouldRoll: true, rollConfig: {batchSizePercentage: 100}}}
    path: updatePolicy.rollConfig.batchSizePercentage
  - type: azure/oceanNp
    fails: {updatePolicy: {shouldRoll: true, rollConfig: {batchSizePercentage: 100}}}
    path: updatePolicy.rollConfig.batchSizePercentage
  - type: azure/oceanNpVirtualNodeGroup
    fails: {updatePolicy: {shouldRoll: true, rollConfig: {batchSizePercentage: 100}}}
    path: updatePolicy.rollConfig.batchSizePercentage
  - type: index/elastigroupAzureV3
    fails: {maxSize: 4, schedulingTasks: [{isEnabled: true, type: deployment, batchSizePercentage: "100"}]}
    path: schedulingTasks[0].batchSizePercentage
