id: roll-ignores-disruption-budgets
category: resilience
severity: high
summary: A roll should respect pod disruption budgets.
why: The provider sends an omitted respectPdb as false, so a routine deploy can evict all replicas of a service at once.
fix: Set {input:respectPdb} to true.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - check: equals
    expected: true
    omitted: judge
    path: respectPdb
    remedy: {respectPdb: true}
    message: '{path} is {value}, so a roll may evict all replicas of a service at once. Set it to true.'
    each:
      - types: [aws/ocean, aws/oceanLaunchSpec, azure/oceanNp, azure/oceanNpVirtualNodeGroup, gke/oceanImport]
        at: updatePolicy.rollConfig
        when: {/updatePolicy.shouldRoll: true}
      - types: [aws/ocean]
        at: scheduledTasks[].tasks[]
        when: {isEnabled: true}
        each:
          - {path: parameters.parametersClusterRoll.respectPdb, when: {taskType: clusterRoll}}
          - {at: parameters.amiAutoUpdate, path: amiAutoUpdateClusterRoll.respectPdb, when: {applyRoll: true}}
      - types: [gke/oceanImport]
        at: scheduledTasks[].tasks[]
        when: {isEnabled: true}
        each: [{at: taskParameters.clusterRoll}]
      - types: [azure/oceanNp]
        at: scheduling.tasks[]
        when: {isEnabled: true}
        each:
          - {at: parameters.parametersClusterRoll, when: {"/scheduling.tasks[].taskType": clusterRoll}}
          - at: parameters.parametersUpgradeConfig.rollParameters
            when: {"/scheduling.tasks[].parameters.parametersUpgradeConfig.applyRoll": true}
examples:
  - type: aws/ocean
    fails: {updatePolicy: {shouldRoll: true, rollConfig: {batchSizePercentage: 20}}}
    path: updatePolicy.rollConfig.respectPdb
    passes: {updatePolicy: {shouldRoll: false, rollConfig: {batchSizePercentage: 20}}}
  - type: azure/oceanNpVirtualNodeGroup
    fails: {updatePolicy: {shouldRoll: true, rollConfig: {respectPdb: false}}}
    path: updatePolicy.rollConfig.respectPdb
    passes: {updatePolicy: {shouldRoll: true, rollConfig: {respectPdb: true}}}
  - type: aws/ocean
    fails: {scheduledTasks: [{tasks: [{isEnabled: true, taskType: clusterRoll}]}]}
    path: scheduledTasks[0].tasks[0].parameters.parametersClusterRoll.respectPdb
    passes: {scheduledTasks: [{tasks: [{isEnabled: false, taskType: clusterRoll}]}]}
  - type: aws/ocean
    fails: {scheduledTasks: [{tasks: [{isEnabled: true, parameters: {amiAutoUpdate: {applyRoll: true}}}]}]}
    path: scheduledTasks[0].tasks[0].parameters.amiAutoUpdate.amiAutoUpdateClusterRoll.respectPdb
    passes: {scheduledTasks: [{tasks: [{isEnabled: true, parameters: {amiAutoUpdate: {patch: true}}}]}]}
  - type: gke/oceanImport
    fails: {scheduledTasks: [{tasks: [{isEnabled: true, taskParameters: {clusterRoll: {}}}]}]}
    path: scheduledTasks[0].tasks[0].taskParameters.clusterRoll.respectPdb
  - type: azure/oceanNp
    fails:
      scheduling: {tasks: [{isEnabled: true, parameters: {parametersUpgradeConfig: {applyRoll: true, rollParameters: {}}}}]}
    path: scheduling.tasks[0].parameters.parametersUpgradeConfig.rollParameters.respectPdb
    passes: {scheduling: {tasks: [{isEnabled: true, taskType: clusterRoll}]}}
  - type: aws/oceanLaunchSpec
    fails: {updatePolicy: {shouldRoll: true, rollConfig: {batchSizePercentage: 20}}}
    path: updatePolicy.rollConfig.respectPdb
