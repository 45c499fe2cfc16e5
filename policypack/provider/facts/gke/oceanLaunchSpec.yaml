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
sensitive:
  - metadatas[].value
