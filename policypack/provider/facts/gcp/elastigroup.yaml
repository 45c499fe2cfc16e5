defaults:
  ipForwarding: false
  scheduledTasks[].isEnabled: true
zero_is_unset:
  - backendServices[].backendBalancing.maxRatePerInstance
  - instanceTypesCustoms[].memoryGib
  - instanceTypesCustoms[].vcpu
  - integrationDockerSwarm.masterPort
  - integrationGke.autoscaleCooldown
  - integrationGke.autoscaleDown.evaluationPeriods
  - integrationGke.autoscaleHeadroom.cpuPerUnit
  - integrationGke.autoscaleHeadroom.memoryPerUnit
  - integrationGke.autoscaleHeadroom.numOfUnits
  - scalingDownPolicies[].cooldown
  - scalingDownPolicies[].evaluationPeriods
  - scalingDownPolicies[].period
  - scalingUpPolicies[].cooldown
  - scalingUpPolicies[].evaluationPeriods
  - scalingUpPolicies[].period
negative_is_unset:
  - backendServices[].backendBalancing.maxRatePerInstance
  - desiredCapacity
  - gpu[].count
  - instanceTypesCustoms[].memoryGib
  - instanceTypesCustoms[].vcpu
  - integrationDockerSwarm.masterPort
  - integrationGke.autoscaleCooldown
  - integrationGke.autoscaleDown.evaluationPeriods
  - integrationGke.autoscaleHeadroom.cpuPerUnit
  - integrationGke.autoscaleHeadroom.memoryPerUnit
  - integrationGke.autoscaleHeadroom.numOfUnits
  - maxSize
  - minSize
  - scalingDownPolicies[].adjustment
  - scalingDownPolicies[].cooldown
  - scalingDownPolicies[].evaluationPeriods
  - scalingDownPolicies[].period
  - scalingDownPolicies[].threshold
  - scalingUpPolicies[].adjustment
  - scalingUpPolicies[].cooldown
  - scalingUpPolicies[].evaluationPeriods
  - scalingUpPolicies[].period
  - scalingUpPolicies[].threshold
sent:
  minSize: 0
  maxSize: 0
spot_defaults:
  preemptiblePercentage: unknown
  fallbackToOndemand: unknown
  provisioningModel: PREEMPTIBLE
  autoHealing: unknown
  shieldedInstanceConfig.enableSecureBoot: false
  shieldedInstanceConfig.enableIntegrityMonitoring: false
sensitive:
  - startupScript
  - shutdownScript
  - metadatas[].value
