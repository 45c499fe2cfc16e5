defaults:
  ipForwarding: false
  scheduledTasks[].isEnabled: true
zero_is_unset:
  - backendServices[].backendBalancing.maxRatePerInstance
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
