id: cluster-may-not-wake
category: resilience
severity: high
summary: A cluster should be able to start again after its shutdown hours.
why: >-
  Ocean wakes a cluster with one node from a group without taints, and the controller on that node asks for the rest.
  That fails if no group qualifies, if the autoscaler is off, or on GKE with shielded nodes, which need a running
  controller to register.
fix: >-
  Keep a launch spec without taints and the autoscaler on, or run the controller on a node that Ocean does not manage.
levels: {essential: disabled, recommended: advisory, strict: advisory}
checks:
  - when: {"scheduledTasks[].shutdownHours.isEnabled": true}
    each:
      - check: untainted_group
        path: useAsTemplateOnly
        when: {useAsTemplateOnly: true}
        taints: groups:taints
        message: >-
          {path} is {value} and every launch spec has taints or a limit of 0, so no node starts after the shutdown
          hours. Add a launch spec with neither.
        each:
          - {types: [aws/ocean], limits: "groups:resourceLimits[].maxInstanceCount"}
          - {types: [gke/oceanImport], limits: "groups:resourceLimits.maxInstanceCount"}
      - check: equals
        expected: true
        message: '{path} is {value}, so only one node comes back after the shutdown hours. Set it to true.'
        each:
          - {types: [aws/ocean], path: autoscaler.autoscaleIsEnabled}
          - {types: [gke/oceanImport], path: autoscaler.isEnabled}
      - check: forbidden
        types: [gke/oceanImport]
        path: shieldedInstanceConfig
        message: >-
          {path} is set, and shielded GKE nodes cannot register while the controller is down for shutdown hours. Run the
          controller on a node that Ocean does not manage.
examples:
  - type: aws/ocean
    beside:
      - {type: aws/oceanLaunchSpec, name: batch, inputs: {oceanId: example, taints: [{key: batch}]}}
      - {type: aws/oceanLaunchSpec, name: parked, inputs: {oceanId: example, resourceLimits: [{maxInstanceCount: 0}]}}
    fails: {useAsTemplateOnly: true, scheduledTasks: [{shutdownHours: {isEnabled: true}}]}
    path: useAsTemplateOnly
    passes: {scheduledTasks: [{shutdownHours: {isEnabled: true}}]}
  - type: aws/ocean
    beside:
      - {type: aws/oceanLaunchSpec, name: batch, inputs: {oceanId: example, taints: [{key: batch}]}}
      - {type: aws/oceanLaunchSpec, name: web, inputs: {oceanId: example}}
    passes: {useAsTemplateOnly: true, scheduledTasks: [{shutdownHours: {isEnabled: true}}]}
  - type: aws/ocean
    fails: {autoscaler: {autoscaleIsEnabled: false}, scheduledTasks: [{shutdownHours: {isEnabled: true}}]}
    path: autoscaler.autoscaleIsEnabled
  - type: gke/oceanImport
    fails: {shieldedInstanceConfig: {enableSecureBoot: true}, scheduledTasks: [{shutdownHours: {isEnabled: true}}]}
    path: shieldedInstanceConfig
    passes: {shieldedInstanceConfig: {enableSecureBoot: true}}
