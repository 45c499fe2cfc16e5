inherits: true
defaults:
  autoscaleHeadroomsAutomatics[].autoHeadroomPercentage: -1
  filters.maxMemoryGib: -1
  filters.maxVcpu: -1
  filters.minMemoryGib: -1
  filters.minVcpu: -1
  resourceLimits.maxInstanceCount: -1
  resourceLimits.minInstanceCount: -1
  strategies[].preemptiblePercentage: -1
zero_is_unset:
  - createOptions.initialNodes
  - storage.localNvmeSsdCount
  - storage.localSsdCount
  - storage.localSsdEphemeralStorageCount
negative_is_unset:
  - autoscaleHeadroomsAutomatics[].autoHeadroomPercentage
  - createOptions.initialNodes
  - resourceLimits.maxInstanceCount
  - resourceLimits.minInstanceCount
  - storage.localNvmeSsdCount
  - storage.localSsdCount
  - storage.localSsdEphemeralStorageCount
sensitive:
  - metadatas[].value
