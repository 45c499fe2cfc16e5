defaults:
  autoUpdates[].isEnabled: true
  autoscaler.autoHeadroomPercentage: -1
  autoscaler.isAutoConfig: true
  autoscaler.isEnabled: true
  filters.maxMemoryGib: -1
  filters.maxVcpu: -1
  filters.minMemoryGib: -1
  filters.minVcpu: -1
  scheduledTasks[].tasks[].taskParameters.clusterRoll.batchMinHealthyPercentage: -1
  scheduledTasks[].tasks[].taskParameters.clusterRoll.batchSizePercentage: -1
  scheduledTasks[].tasks[].taskParameters.clusterRoll.respectPdb: false
  strategies[].preemptiblePercentage: -1
zero_is_unset:
  - autoscaler.cooldown
  - autoscaler.down.evaluationPeriods
  - autoscaler.down.maxScaleDownPercentage
  - autoscaler.resourceLimits.maxMemoryGib
  - autoscaler.resourceLimits.maxVcpu
  - updatePolicy.rollConfig.batchMinHealthyPercentage
negative_is_unset:
  - autoscaler.autoHeadroomPercentage
  - autoscaler.cooldown
  - autoscaler.down.evaluationPeriods
  - autoscaler.down.maxScaleDownPercentage
  - autoscaler.headroom.cpuPerUnit
  - autoscaler.headroom.gpuPerUnit
  - autoscaler.headroom.memoryPerUnit
  - autoscaler.headroom.numOfUnits
  - autoscaler.resourceLimits.maxMemoryGib
  - autoscaler.resourceLimits.maxVcpu
  - desiredCapacity
  - updatePolicy.rollConfig.batchMinHealthyPercentage
sent:
  strategies[].drainingTimeout: 0
spot_defaults:
  strategies[].preemptiblePercentage: 100
  strategies[].provisioningModel: unknown
  autoscaler.isEnabled: true
  autoscaler.isAutoConfig: true
  updatePolicy.rollConfig.batchMinHealthyPercentage: 50
