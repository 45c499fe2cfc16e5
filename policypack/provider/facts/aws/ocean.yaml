defaults:
  autoscaler.autoHeadroomPercentage: -1
  autoscaler.autoscaleIsEnabled: true
  clusterOrientations[].availabilityVsCost: balanced
  fallbackToOndemand: true
  filters.excludeMetal: false
  filters.maxGpu: -1
  filters.maxMemoryGib: -1
  filters.maxNetworkPerformance: -1
  filters.maxVcpu: -1
  filters.minEnis: -1
  filters.minGpu: -1
  filters.minMemoryGib: -1
  filters.minNetworkPerformance: -1
  filters.minVcpu: -1
  healthCheckUnhealthyDurationBeforeReplacement: 120
  instanceMetadataOptions.httpPutResponseHopLimit: 1357997531
  maxReplacementLimitPercentage: -1
  maxSize: 1000
  reservedEnis: 0
  scheduledTasks[].tasks[].parameters.amiAutoUpdate.amiAutoUpdateClusterRoll.batchMinHealthyPercentage: -1
  scheduledTasks[].tasks[].parameters.amiAutoUpdate.amiAutoUpdateClusterRoll.batchSizePercentage: -1
  scheduledTasks[].tasks[].parameters.parametersClusterRoll.batchMinHealthyPercentage: -1
  scheduledTasks[].tasks[].parameters.parametersClusterRoll.batchSizePercentage: -1
  spotPercentage: -1
  utilizeReservedInstances: true
zero_is_unset:
  - autoscaler.autoscaleCooldown
  - autoscaler.autoscaleDown.evaluationPeriods
  - blockDeviceMappings[].ebs.throughput
  - blockDeviceMappings[].ebs.iops
  - blockDeviceMappings[].ebs.volumeSize
  - rootVolumeSize
  - updatePolicy.rollConfig.batchMinHealthyPercentage
  - autoscaler.resourceLimits.maxVcpu
  - autoscaler.resourceLimits.maxMemoryGib
  - healthCheckUnhealthyDurationBeforeReplacement
  - autoscaler.autoscaleDown.maxScaleDownPercentage
sent:
  minSize: 0
spot_defaults:
  spotPercentage: 100
  associatePublicIpAddress: false
  utilizeCommitments: false
  useAsTemplateOnly: false
  updatePolicy.shouldRoll: false
  updatePolicy.rollConfig.batchMinHealthyPercentage: 50
  autoscaler.autoscaleIsEnabled: true
  autoscaler.autoscaleIsAutoConfig: true
  autoscaler.autoHeadroomPercentage: 5
  drainingTimeout: 300
  gracePeriod: 300
sensitive:
  - userData
