id: disruptive-scale-down
category: resilience
severity: low
summary: Scale-down should leave workloads time to move.
why: Each of these settings trades a safeguard for savings. That suits batch work, and seldom a service.
fix: Remove the setting, or confine it to a node group whose workloads can take it.
levels: {essential: disabled, recommended: disabled, strict: advisory}
yields_to: [value-out-of-range]
checks:
  - check: forbidden
    message: '{path} is {value}, so nodes are removed as soon as they look idle. Set it to false.'
    each:
      - {types: [aws/ocean], path: autoscaler.autoscaleDown.isAggressiveScaleDownEnabled}
      - {types: [aws/oceanLaunchSpec], path: "autoscaleDowns[].isAggressiveScaleDownEnabled"}
      - {types: [gke/oceanImport], path: autoscaler.down.isAggressiveScaleDownEnabled}
  - check: forbidden
    message: '{path} is {value}, so standalone tasks are stopped and never restarted. Set it to false.'
    each:
      - {types: [ecs/ocean], path: autoscaler.shouldScaleDownNonServiceTasks}
      - {types: [aws/elastigroup], path: integrationEcs.autoscaleScaleDownNonServiceTasks}
  - check: range
    max: 50
    message: '{path} is {value}, so one step may remove most of the nodes. Set it to at most {max}.'
    each:
      - {types: [aws/ocean, azure/oceanNp], path: autoscaler.autoscaleDown.maxScaleDownPercentage}
      - {types: [ecs/ocean, gke/oceanImport], path: autoscaler.down.maxScaleDownPercentage}
      - {types: [aws/oceanLaunchSpec], path: "autoscaleDowns[].maxScaleDownPercentage"}
  - check: none_of
    values: [ignorePdb]
    path: windows[].effects[]
    message: '{path} is {value}, so disruption budgets do not hold in this window. Remove it.'
    each:
      - {types: [aws/ocean], at: "scheduledTasks[].optimizationWindows", when: {isEnabled: true}}
      - {types: [aws/oceanLaunchSpec], at: optimizationWindows, when: {isEnabled: true}}
examples:
  - type: aws/ocean
    fails: {autoscaler: {autoscaleDown: {isAggressiveScaleDownEnabled: true}}}
    path: autoscaler.autoscaleDown.isAggressiveScaleDownEnabled
    passes: {autoscaler: {autoscaleDown: {isAggressiveScaleDownEnabled: false, maxScaleDownPercentage: 10}}}
  - type: ecs/ocean
    fails: {autoscaler: {shouldScaleDownNonServiceTasks: true}}
    path: autoscaler.shouldScaleDownNonServiceTasks
  - type: gke/oceanImport
    fails: {autoscaler: {down: {maxScaleDownPercentage: 90}}}
    path: autoscaler.down.maxScaleDownPercentage
  - type: aws/oceanLaunchSpec
    fails: {optimizationWindows: {isEnabled: true, windows: [{effects: [ignorePdb]}]}}
    path: optimizationWindows.windows[0].effects[0]
    passes: {optimizationWindows: {isEnabled: false, windows: [{effects: [ignorePdb]}]}}
  - type: aws/elastigroup
    fails: {integrationEcs: {autoscaleScaleDownNonServiceTasks: true}}
    path: integrationEcs.autoscaleScaleDownNonServiceTasks
  - type: azure/oceanNp
    fails: {autoscaler: {autoscaleDown: {maxScaleDownPercentage: 100}}}
    path: autoscaler.autoscaleDown.maxScaleDownPercentage
