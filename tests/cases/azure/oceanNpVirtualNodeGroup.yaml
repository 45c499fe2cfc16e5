# oceanNp.yaml has the cases for the rows that a group shares with its cluster.
resource:
  oceanId: o-0a1b2c3d
  name: web
  availabilityZones: ["1", "2"]
  labels: {team: shop}
  filters: {minVcpu: 2, maxVcpu: 16, series: [D v3, Dds_v4]}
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
variants:
  # An omitted input comes from the cluster, so it is not judged by Spot's default.
  - {osSku: Windows2022}
  - {minCount: 2000}
boundaries:
  - input: name
    invalid: [""]
    source: openapi:api/services/ocean/aks/schemas/create/ocean-virtualNodeGroup.yaml
  - input: oceanId
    valid: [o-0a1b2c3d]
    invalid: [vng-0a1b2c3d, ""]
    advised: [shop]
    source: openapi:api/services/ocean/aks/schemas/create/ocean-virtualNodeGroup.yaml
  - input: osDiskType
    valid: [Managed, Ephemeral]
    invalid: [Premium_LRS]
    source: openapi:api/services/ocean/aks/schemas/ocean-nodePoolProperties.yaml
  - input: minCount
    with: {maxCount: 10}
    valid: [10]
    invalid: [11]
    source: openapi:api/services/ocean/aks/schemas/ocean-nodeCountLimits.yaml
  - input: drainingTimeout
    valid: [300, 3600]
    invalid: [299, 3601]
    source: &vngstrat provider:spotinst/ocean_aks_np_virtual_node_group_strategy/fields_spotinst_ocean_aks_np_virtual_node_group_strategy.go
  - input: spotPercentage
    valid: [0, 100]
    invalid: [101]
    source: openapi:api/services/ocean/aks/schemas/ocean-strategy.yaml
  - input: scheduling.shutdownHours.timeWindows
    with: {scheduling.shutdownHours.isEnabled: true}
    valid: [["Fri:15:30-Sat:20:30"]]
    invalid: [null]
    source: openapi:api/services/ocean/aks/schemas/virtualNodeGroup-scheduling.yaml

  # Numbers that the provider drops
  - {input: "minCount", valid: [-1], advised: [-5], source: &vnglimits "provider:spotinst/ocean_aks_np_virtual_node_group_node_count_limits/fields_spotinst_ocean_aks_np_virtual_node_group_node_count_limits.go"}
  - {input: "maxCount", with: {minCount: 2}, valid: [-1], advised: [-5], source: *vnglimits}
  - {input: "maxPodsPerNode", valid: [-1], advised: [-5], source: &vngprops "provider:spotinst/ocean_aks_np_virtual_node_group_node_pool_properties/fields_spotinst_ocean_aks_np_virtual_node_group_node_pool_properties.go"}
  - {input: "osDiskSizeGb", valid: [-1, 0], advised: [-5], source: *vngprops}
  - {input: "spotPercentage", valid: [-1], advised: [-5], source: *vngstrat}
  - {input: "updatePolicy.rollConfig.batchSizePercentage", with: {updatePolicy.shouldRoll: true}, valid: [-1], advised: [-5], source: &vngres "provider:spotinst/resource_spotinst_ocean_aks_np_virtual_node_group.go"}
  - {input: "updatePolicy.rollConfig.batchMinHealthyPercentage", with: {updatePolicy.shouldRoll: true}, valid: [0], advised: [-1], source: *vngres}
  - {input: "localDnsProfiles[].vnetDnsOverrides[].maxConcurrent", valid: [0], advised: [-1], source: *vngprops}
  - {input: "localDnsProfiles[].vnetDnsOverrides[].cacheDurationInSeconds", valid: [0], advised: [-1], source: *vngprops}
  - {input: "localDnsProfiles[].vnetDnsOverrides[].serveStaleDurationInSeconds", valid: [0], advised: [-1], source: *vngprops}
  - {input: "localDnsProfiles[].kubeDnsOverrides[].maxConcurrent", valid: [0], advised: [-1], source: *vngprops}
  - {input: "localDnsProfiles[].kubeDnsOverrides[].cacheDurationInSeconds", valid: [0], advised: [-1], source: *vngprops}
  - {input: "localDnsProfiles[].kubeDnsOverrides[].serveStaleDurationInSeconds", valid: [0], advised: [-1], source: *vngprops}
