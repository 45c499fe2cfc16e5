defaults:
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
  instanceMetadataOptions.httpPutResponseHopLimit: 1357997531
  spotPercentage: -1
  utilizeReservedInstances: true
negative_is_unset:
  - autoscaler.autoHeadroomPercentage
  - autoscaler.cooldown
  - autoscaler.down.maxScaleDownPercentage
  - autoscaler.headroom.cpuPerUnit
  - autoscaler.headroom.memoryPerUnit
  - autoscaler.headroom.numOfUnits
  - blockDeviceMappings[].ebs.dynamicVolumeSize.baseSize
  - blockDeviceMappings[].ebs.dynamicVolumeSize.sizePerResourceUnit
  - blockDeviceMappings[].ebs.iops
  - blockDeviceMappings[].ebs.throughput
  - blockDeviceMappings[].ebs.volumeSize
  - updatePolicy.rollConfig.batchMinHealthyPercentage
zero_is_unset:
  - blockDeviceMappings[].ebs.throughput
  - blockDeviceMappings[].ebs.iops
  - blockDeviceMappings[].ebs.volumeSize
  - updatePolicy.rollConfig.batchMinHealthyPercentage
  - autoscaler.resourceLimits.maxVcpu
  - autoscaler.resourceLimits.maxMemoryGib
  - autoscaler.cooldown
  - autoscaler.down.maxScaleDownPercentage
sent:
  autoscaler.autoHeadroomPercentage: 0
spot_defaults:
  spotPercentage: 100
  associatePublicIpAddress: false
  utilizeCommitments: false
  useAsTemplateOnly: false
  updatePolicy.shouldRoll: false
  updatePolicy.rollConfig.batchMinHealthyPercentage: 50
  autoscaler.isEnabled: true
  autoscaler.isAutoConfig: true
  maxSize: 1000
  drainingTimeout: 900
sensitive:
  - userData
