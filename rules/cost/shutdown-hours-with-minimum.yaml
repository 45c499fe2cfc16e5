id: shutdown-hours-with-minimum
category: cost
severity: medium
summary: A cluster with shutdown hours should have a minimum size of 0.
why: Shutdown hours take the cluster to zero nodes, and Spot asks for a minimum of 0 before they are set.
fix: Set {input:minSize} to 0.
levels: {essential: disabled, recommended: advisory, strict: advisory}
yields_to: [values-out-of-order]
checks:
  - check: range
    types: [aws/ocean, ecs/ocean, gke/oceanImport]
    path: minSize
    max: 0
    when: {"scheduledTasks[].shutdownHours.isEnabled": true}
    message: '{path} is {value}, but shutdown hours need a cluster that may scale to zero. Set it to 0.'
examples:
  - type: aws/ocean
    fails: {minSize: 1, scheduledTasks: [{shutdownHours: {isEnabled: true}}]}
    path: minSize
    passes: {minSize: 1, scheduledTasks: [{shutdownHours: {isEnabled: false}}]}
  - {type: ecs/ocean, fails: {scheduledTasks: [{shutdownHours: {isEnabled: true}}], minSize: 2}, path: minSize}
  - {type: gke/oceanImport, fails: {scheduledTasks: [{shutdownHours: {isEnabled: true}}], minSize: 2}, path: minSize}
