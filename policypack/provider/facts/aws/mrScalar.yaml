defaults:
  coreUnit: instance
  exposeClusterId: false
  masterTarget: 1
  scheduledTasks[].isEnabled: true
  taskEbsOptimized: false
  taskUnit: instance
  terminationPolicies[].statements[].evaluationPeriods: 1
  terminationPolicies[].statements[].operator: gte
  terminationPolicies[].statements[].period: 300
  terminationPolicies[].statements[].statistic: sum
  terminationPolicies[].statements[].unit: count
zero_is_unset:
  - masterEbsBlockDevices[].iops
  - coreEbsBlockDevices[].iops
  - taskEbsBlockDevices[].iops
  - retries
sent:
  coreMinSize: 0
  coreDesiredCapacity: 0
  coreMaxSize: 0
  taskMinSize: 0
  taskDesiredCapacity: 0
  taskMaxSize: 0
spot_defaults:
  masterLifecycle: unknown
  coreLifecycle: unknown
  taskLifecycle: unknown
sensitive:
  - additionalInfo
  - applications[].args[]
