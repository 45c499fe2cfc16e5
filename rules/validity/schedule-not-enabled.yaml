id: schedule-not-enabled
category: validity
severity: medium
summary: Shutdown hours and other time windows should say whether they are enabled.
why: The provider sends an omitted isEnabled as false, so the windows are stored and never take effect.
fix: Set {input:isEnabled} to true beside the windows, or to false to keep them for later.
levels: advisory
checks:
  - check: explicit
    path: isEnabled
    message: '{path} is not set, so it is sent as false and the windows never apply. Set it to true.'
    each:
      - {types: [aws/ocean, ecs/ocean, gke/oceanImport], at: "scheduledTasks[].shutdownHours"}
      - {types: [aws/oceanLaunchSpec, gke/oceanLaunchSpec], at: schedulingShutdownHours}
      - {types: [azure/oceanNp, azure/oceanNpVirtualNodeGroup], at: scheduling.shutdownHours}
      - {types: [azure/oceanNp], at: scheduling.suspensionHours}
      - {types: [azure/oceanNp], at: vngTemplateScheduling.vngTemplateShutdownHours}
examples:
  - type: aws/ocean
    fails: {scheduledTasks: [{shutdownHours: {timeWindows: ["Fri:20:00-Mon:06:00"]}}]}
    path: scheduledTasks[0].shutdownHours.isEnabled
    passes: {scheduledTasks: [{shutdownHours: {isEnabled: false, timeWindows: ["Fri:20:00-Mon:06:00"]}}]}
  - type: azure/oceanNpVirtualNodeGroup
    fails: {scheduling: {shutdownHours: {timeWindows: ["Fri:20:00-Mon:06:00"]}}}
    path: scheduling.shutdownHours.isEnabled
    passes: {scheduling: {shutdownHours: {timeWindows: []}}}
    undecided: {scheduling: {shutdownHours: {timeWindows: $unknown}}}
  - type: ecs/ocean
    fails: {scheduledTasks: [{shutdownHours: {timeWindows: ["Sat:00:00-Mon:00:00"]}}]}
    path: scheduledTasks[0].shutdownHours.isEnabled
  - type: gke/oceanImport
    fails: {scheduledTasks: [{shutdownHours: {timeWindows: ["Sat:00:00-Mon:00:00"]}}]}
    path: scheduledTasks[0].shutdownHours.isEnabled
  - type: aws/oceanLaunchSpec
    fails: {schedulingShutdownHours: {timeWindows: ["Sat:00:00-Mon:00:00"]}}
    path: schedulingShutdownHours.isEnabled
  - type: gke/oceanLaunchSpec
    fails: {schedulingShutdownHours: {timeWindows: ["Sat:00:00-Mon:00:00"]}}
    path: schedulingShutdownHours.isEnabled
  - type: azure/oceanNp
    fails: {scheduling: {suspensionHours: {timeWindows: ["Mon:08:00-Mon:10:00"]}}}
    path: scheduling.suspensionHours.isEnabled
