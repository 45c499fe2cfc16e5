cluster: azure/oceanNp
inherits: true
defaults:
  autoHeadroomPercentage: -1
  filters.maxGpu: -1
  filters.maxMemoryGib: -1
  filters.maxVcpu: -1
  filters.minDisk: -1
  filters.minGpu: -1
  filters.minMemoryGib: -1
  filters.minNics: -1
  filters.minVcpu: -1
  headrooms[].cpuPerUnit: -1
  headrooms[].gpuPerUnit: -1
  headrooms[].memoryPerUnit: -1
  headrooms[].numOfUnits: -1
  maxCount: -1
  maxPodsPerNode: -1
  minCount: -1
  osDiskSizeGb: -1
  shouldUtilizeCommitments: false
  spotPercentage: -1
  updatePolicy.rollConfig.batchSizePercentage: -1
zero_is_unset:
  - osDiskSizeGb
  - updatePolicy.rollConfig.batchMinHealthyPercentage
