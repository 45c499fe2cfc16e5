defaults:
  enableMonitoring: false
  resourceRequirements[].requiredGpuMaximum: -1
  resourceRequirements[].requiredGpuMinimum: -1
  scheduledTasks[].isEnabled: true
zero_is_unset:
  - gracePeriod
  - unhealthyDuration
  - resourceRequirements[].requiredVcpuMinimum
  - resourceRequirements[].requiredVcpuMaximum
  - resourceRequirements[].requiredMemoryMinimum
  - resourceRequirements[].requiredMemoryMaximum
  - resourceRequirements[].requiredGpuMinimum
  - resourceRequirements[].requiredGpuMaximum
  - metadataOptions.httpPutResponseHopLimit
  - blockDeviceMappings[].ebs.volumeSize
  - blockDeviceMappings[].ebs.iops
  - blockDeviceMappings[].ebs.throughput
negative_is_unset:
  - gracePeriod
  - unhealthyDuration
  - resourceRequirements[].requiredVcpuMinimum
  - resourceRequirements[].requiredVcpuMaximum
  - resourceRequirements[].requiredMemoryMinimum
  - resourceRequirements[].requiredMemoryMaximum
  - resourceRequirements[].requiredGpuMinimum
  - resourceRequirements[].requiredGpuMaximum
  - metadataOptions.httpPutResponseHopLimit
  - blockDeviceMappings[].ebs.volumeSize
  - blockDeviceMappings[].ebs.iops
  - blockDeviceMappings[].ebs.throughput
sent:
  autoHealing: false
  persistRootDevice: false
  persistPrivateIp: false
spot_defaults:
  lifeCycle: spot
  fallbackToOndemand: true
  utilizeReservedInstances: false
  orientation: availabilityOriented
  revertToSpot.performAt: never
  healthCheckType: EC2
  blockDevicesMode: onLaunch
  gracePeriod: 120
  unhealthyDuration: 120
sensitive:
  - userData
  - shutdownScript
