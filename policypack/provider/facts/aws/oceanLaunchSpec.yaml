inherits: true
defaults:
  autoscaleDowns[].maxScaleDownPercentage: -1
  autoscaleHeadroomsAutomatics[].autoHeadroomPercentage: -1
  blockDeviceMappings[].noDevice: unset
  instanceMetadataOptions.httpPutResponseHopLimit: 1357997531
  instanceTypesFilters.excludeMetal: false
  instanceTypesFilters.maxGpu: -1
  instanceTypesFilters.maxMemoryGib: -1
  instanceTypesFilters.maxNetworkPerformance: -1
  instanceTypesFilters.maxVcpu: -1
  instanceTypesFilters.minEnis: -1
  instanceTypesFilters.minGpu: -1
  instanceTypesFilters.minMemoryGib: -1
  instanceTypesFilters.minNetworkPerformance: -1
  instanceTypesFilters.minVcpu: -1
  reservedEnis: 0
  resourceLimits[].maxInstanceCount: -1
  resourceLimits[].minInstanceCount: -1
  strategies[].drainingTimeout: -1
  strategies[].orientation.availabilityVsCost: balanced
  strategies[].spotPercentage: -1
  strategies[].utilizeCommitments: false
  strategies[].utilizeReservedInstances: true
negative_is_unset:
  - autoscaleDowns[].maxScaleDownPercentage
  - autoscaleHeadroomsAutomatics[].autoHeadroomPercentage
  - blockDeviceMappings[].ebs.dynamicIops.baseSize
  - blockDeviceMappings[].ebs.dynamicIops.sizePerResourceUnit
  - blockDeviceMappings[].ebs.dynamicVolumeSize.baseSize
  - blockDeviceMappings[].ebs.dynamicVolumeSize.sizePerResourceUnit
  - blockDeviceMappings[].ebs.iops
  - blockDeviceMappings[].ebs.throughput
  - blockDeviceMappings[].ebs.volumeSize
  - createOptions.initialNodes
  - reservedEnis
  - resourceLimits[].maxInstanceCount
  - resourceLimits[].minInstanceCount
  - rootVolumeSize
zero_is_unset:
  - createOptions.initialNodes
  - rootVolumeSize
  - blockDeviceMappings[].ebs.throughput
  - blockDeviceMappings[].ebs.iops
  - blockDeviceMappings[].ebs.volumeSize
  - autoscaleDowns[].maxScaleDownPercentage
sensitive:
  - userData
