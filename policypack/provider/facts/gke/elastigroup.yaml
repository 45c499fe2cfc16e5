inherits: true
defaults:
  ipForwarding: false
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
sensitive:
  - startupScript
  - shutdownScript
  - metadatas[].value
