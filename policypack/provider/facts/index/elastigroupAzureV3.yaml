defaults:
  availabilityVsCost: -1
  health.unhealthyDuration: -1
  onDemandCount: -1
  osDisk.sizeGb: -1
  scalingDownPolicies[].isEnabled: true
  scalingUpPolicies[].isEnabled: true
  spotPercentage: -1
  vmSizes.spotSizeAttributes.maxCpu: -1
  vmSizes.spotSizeAttributes.maxMemory: -1
  vmSizes.spotSizeAttributes.maxStorage: -1
  vmSizes.spotSizeAttributes.minCpu: -1
  vmSizes.spotSizeAttributes.minMemory: -1
  vmSizes.spotSizeAttributes.minStorage: -1
zero_is_unset:
  - scalingDownPolicies[].cooldown
  - scalingDownPolicies[].evaluationPeriods
  - scalingDownPolicies[].period
  - scalingUpPolicies[].cooldown
  - scalingUpPolicies[].evaluationPeriods
  - scalingUpPolicies[].period
negative_is_unset:
  - dataDisks[].lun
  - dataDisks[].sizeGb
  - desiredCapacity
  - drainingTimeout
  - health.gracePeriod
  - maxSize
  - minSize
  - scalingDownPolicies[].cooldown
  - scalingDownPolicies[].evaluationPeriods
  - scalingDownPolicies[].period
  - scalingDownPolicies[].threshold
  - scalingUpPolicies[].cooldown
  - scalingUpPolicies[].evaluationPeriods
  - scalingUpPolicies[].period
  - scalingUpPolicies[].threshold
  - signals[].timeout
sent:
  minSize: 0
  desiredCapacity: 0
  maxSize: 0
  health.gracePeriod: 0
spot_defaults:
  spotPercentage: 100
  revertToSpot.performAt: always
  drainingTimeout: 120
sensitive:
  - login.password
  - login.sshPublicKey
  - customData
  - userData
  - shutdownScript
  - extensions[].protectedSettings[]
  - extensions[].publicSettings[]
