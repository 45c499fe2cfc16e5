defaults:
  deletes[].shouldDeregisterFromLb: true
  deletes[].shouldRevertToOd: false
  osDisk.sizeGb: -1
  vmSizes.spotSizeAttributes.maxCpu: -1
  vmSizes.spotSizeAttributes.maxMemory: -1
  vmSizes.spotSizeAttributes.maxStorage: -1
  vmSizes.spotSizeAttributes.minCpu: -1
  vmSizes.spotSizeAttributes.minMemory: -1
  vmSizes.spotSizeAttributes.minStorage: -1
zero_is_unset:
  - health.unhealthyDuration  # It is sent, but so is a 0 in place of an omitted one.
  - strategy.interruptionToleration.cooldown
  - strategy.interruptionToleration.evaluationPeriod
  - strategy.interruptionToleration.threshold
negative_is_unset:
  - attachDataDisks[].lun
  - attachDataDisks[].sizeGb
  - dataDisks[].lun
  - dataDisks[].sizeGb
  - deletes[].diskTtlInHours
  - deletes[].networkTtlInHours
  - deletes[].publicIpTtlInHours
  - deletes[].snapshotTtlInHours
  - detachDataDisks[].ttlInHours
  - health.gracePeriod
  - health.unhealthyDuration
  - importVms[].drainingTimeout
  - importVms[].resourcesRetentionTime
  - signals[].timeout
  - strategy.availabilityVsCost
  - strategy.drainingTimeout
  - strategy.interruptionToleration.cooldown
  - strategy.interruptionToleration.evaluationPeriod
  - strategy.interruptionToleration.threshold
sent:
  health.gracePeriod: 0
  health.unhealthyDuration: 0
  deletes[].diskTtlInHours: 0
  deletes[].networkTtlInHours: 0
  deletes[].snapshotTtlInHours: 0
  deletes[].publicIpTtlInHours: 0
spot_defaults:
  deletes[].diskTtlInHours: 96
  deletes[].networkTtlInHours: 96
  deletes[].snapshotTtlInHours: 96
  deletes[].publicIpTtlInHours: 96
  strategy.preferredLifeCycle: spot
  strategy.revertToSpot.performAt: always
  strategy.drainingTimeout: 120
sensitive:
  - login.password
  - login.sshPublicKey
  - customData
  - userData
  - shutdownScript
  - extensions[].protectedSettings[]
  - extensions[].publicSettings[]
