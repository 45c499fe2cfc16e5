# The rows that a cluster shares with a virtual node group have their cases here.
resource:
  controllerClusterId: shop-aks
  aksClusterName: shop
  aksRegion: eastus
  aksResourceGroupName: shop
  aksInfrastructureResourceGroupName: MC_shop_shop_eastus
  availabilityZones: ["1", "2", "3"]
  osType: Linux
  osDiskType: Managed
  spotPercentage: 80
  fallbackToOndemand: true
  labels: {team: shop}
  tags: {env: prod}
  taints: [{key: dedicated, value: shop, effect: NoSchedule}]
defaults:
  autoHeadroomPercentage: -1
  autoscaler.autoscaleDown.maxScaleDownPercentage: -1
  autoscaler.autoscaleHeadroom.automatic.percentage: -1
  autoscaler.resourceLimits.maxMemoryGib: -1
  autoscaler.resourceLimits.maxVcpu: -1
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
  health.gracePeriod: -1
  health.healthCheckUnhealthyDurationBeforeReplacement: -1
  health.shouldReplaceUnhealthyInstances: false
  maxCount: -1
  maxPodsPerNode: -1
  minCount: -1
  osDiskSizeGb: -1
  scheduling.tasks[].parameters.parametersClusterRoll.batchMinHealthyPercentage: -1
  scheduling.tasks[].parameters.parametersClusterRoll.batchSizePercentage: -1
  scheduling.tasks[].parameters.parametersUpgradeConfig.rollParameters.batchMinHealthyPercentage: -1
  scheduling.tasks[].parameters.parametersUpgradeConfig.rollParameters.batchSizePercentage: -1
  shouldUtilizeCommitments: false
  spotPercentage: -1
  updatePolicy.rollConfig.batchSizePercentage: -1
spot_defaults:
  openapi:api/services/ocean/aks/schemas/ocean-strategy.yaml:
    spotPercentage: unknown
    fallbackToOndemand: unknown
  openapi:api/services/ocean/aks/schemas/ocean-nodeCountLimits.yaml:
    minCount: 0
    maxCount: 1000
  openapi:api/services/ocean/aks/schemas/ocean-nodePoolProperties.yaml:
    maxPodsPerNode: 110
    enableNodePublicIp: false
    osDiskSizeGb: 128
    osDiskType: Ephemeral
    encryptionAtHost: false
  openapi:api/services/ocean/aks/schemas/roll/roll-batchMinHealthyPercentage.yaml:
    updatePolicy.rollConfig.batchMinHealthyPercentage: 50
  openapi:api/services/ocean/aks/schemas/roll/roll-batchSizePercentage.yaml:
    updatePolicy.rollConfig.batchSizePercentage: 20
  help:src/docs/ocean/features/scaling-kubernetes.md:
    drainingTimeout: 300
variants:
  - {scheduling: {shutdownHours: {isEnabled: false}, suspensionHours: {isEnabled: false}}}
  - {vngTemplateScheduling.vngTemplateShutdownHours: {isEnabled: false}}
  # Without shouldRoll, the provider never sends rollConfig.
  - {updatePolicy: {shouldRoll: false, rollConfig: {batchSizePercentage: 101, vngIds: [vng-0a1b2c3d], nodeNames: [aks-1]}}}
  - {updatePolicy: {shouldRoll: false, rollConfig: {comment: {$repeat: a, times: 257}}}}
boundaries:
  # Operating system and disk
  - input: osType
    valid: [Linux, Windows]
    invalid: [Linx, Ubuntu, AzureLinux]
    source: &pool openapi:api/services/ocean/aks/schemas/ocean-nodePoolProperties.yaml
  - input: osSku
    with: {osType: null}
    valid: [Ubuntu, Ubuntu2204, Ubuntu2404, AzureLinux, AzureLinux3, CBLMariner, Windows2019, Windows2022, Windows2025]
    invalid: [Ubunto, Azure-Linux, Linux]
    advised: [AzureContainerLinux, Ubuntu2604]
    source: &aksmodel https://pypi.org/project/azure-mgmt-containerservice/41.9.0/
  - input: osSku
    valid: [Ubuntu, Ubuntu2204, Ubuntu2404, AzureLinux, AzureLinux3, CBLMariner]
    invalid: [Windows2019, Windows2022, Windows2025]
    reported_at: osType
    source: *pool
  - input: osSku
    with: {osType: Windows}
    valid: [Windows2019, Windows2022, Windows2025]
    invalid: [Ubuntu, Ubuntu2204, Ubuntu2404, AzureLinux, AzureLinux3, CBLMariner]
    reported_at: osType
    source: *pool
  - input: osDiskType
    valid: [Managed, Ephemeral]
    invalid: [Ephemral, Standard_LRS, StandardSSD_LRS, Premium_LRS]
    source: *pool
  - input: osDiskSizeGb
    valid: [30, 1023]
    invalid: [2049]
    advised: [29, 1024, 2048]
    source: Azure/karpenter-provider-azure:pkg/apis/v1beta1/aksnodeclass.go
  - input: linuxOsConfigs[].sysctls[].vmMaxMapCount
    valid: [65530, 262144]
    invalid: [65529]
    source: openapi:api/services/ocean/aks/schemas/ocean-linuxOSConfig.yaml
  - input: linuxOsConfigs[].sysctls[].vmMaxMapCount
    advised: [262145, 1048576]
    source: https://github.com/Azure/karpenter-provider-azure/issues/1782
  - input: kubernetesVersion
    valid: [1.31.2]
    invalid: [latest, "1", 1.31.x]
    advised: ["1.31"]
    source: *aksmodel

  # Capacity
  - input: availabilityZones[]
    valid: ["0", "1", "2", "3"]
    invalid: [eastus-1, none]
    source: &vng openapi:api/services/ocean/aks/schemas/create/ocean-virtualNodeGroup.yaml
  - input: availabilityZones[]
    invalid: ["5"]
    advised: ["4"]
    source: MicrosoftDocs/azure-aks-docs:articles/aks/configure-automatic-zone-placement.md
  - input: minCount
    with: {maxCount: 10}
    valid: [0, 10]
    invalid: [11]
    source: openapi:api/services/ocean/aks/schemas/ocean-nodeCountLimits.yaml
  - input: maxPodsPerNode
    valid: [10, 250]
    invalid: [1, 9, 251]
    source: MicrosoftDocs/azure-aks-docs:articles/aks/concepts-network-ip-address-planning.md
  - input: maxPodsPerNode
    valid: [0]
    source: *pool
  - input: drainingTimeout
    valid: [300, 3600]
    invalid: [-1, 0, 299, 3601]
    source: &npstrat provider:spotinst/ocean_aks_np_strategy/fields_spotinst_ocean_aks_np_strategy.go
  - input: spotPercentage
    valid: [0, 100]
    invalid: [101]
    source: openapi:api/services/ocean/aks/schemas/ocean-strategy.yaml
  - input: autoHeadroomPercentage
    valid: [-1, 0, 200]
    invalid: [-2, 201]
    source: openapi:api/services/ocean/aks/schemas/ocean-autoScale.yaml
  - input: headrooms[].gpuPerUnit
    with: {"headrooms[]": {cpuPerUnit: 1024, numOfUnits: 2}}
    valid: [-1, 0]
    advised: [-2]
    source: provider:spotinst/ocean_aks_np_auto_scale/fields_spotinst_ocean_aks_np_auto_scale.go
  - input: autoscaler.autoscaleDown.maxScaleDownPercentage
    valid: [-1, 1, 100]
    invalid: [0, 101]
    source: &scaler openapi:api/services/ocean/aks/schemas/ocean-autoScaler.yaml
  - input: autoscaler.autoscaleHeadroom.automatic.percentage
    with: {autoscaler.autoscaleHeadroom.automatic.isEnabled: true}
    valid: [-1, 0, 200]
    invalid: [-2, 201]
    source: *scaler
  - input: health.healthCheckUnhealthyDurationBeforeReplacement
    valid: [120, 3600]
    invalid: [0, 119, 3601]
    source: openapi:api/services/ocean/aks/schemas/ocean-health.yaml

  # VM sizes
  - input: preferredVmSizes[]
    valid: [Standard_D4s_v3]
    invalid: [D4s_v3]
    source: &sizes openapi:api/services/ocean/aks/schemas/ocean-vmSizes.yaml
  - input: filters.minVcpu
    valid: [-1, 2]
    invalid: [0, 1]
    source: *sizes
  - input: filters.maxVcpu
    valid: [-1, 2]
    invalid: [0, 1]
    source: *sizes
  - input: filters.minMemoryGib
    valid: [-1, 4]
    invalid: [3.9]
    source: *sizes
  - input: filters.maxMemoryGib
    valid: [-1, 0]
    invalid: [-0.5]
    source: *sizes
  - input: filters.minDisk
    valid: [-1, 1, 64]
    invalid: [0, 65]
    source: *sizes
  - input: filters.minGpu
    valid: [-1, 0, 8]
    invalid: [-0.5, 8.5]
    source: *sizes
  - input: filters.maxGpu
    valid: [-1, 0, 8]
    invalid: [-0.5, 8.5]
    source: *sizes
  - input: filters.minNics
    valid: [-1, 1, 15]
    advised: [16]  # No size has that many.
    invalid: [0, 17]
    source: *sizes
  - input: filters.minVcpu
    with: {filters.maxVcpu: 2}
    valid: [2]
    invalid: [3]
    source: *sizes
  - input: filters.minMemoryGib
    with: {filters.maxMemoryGib: 4}
    valid: [4]
    invalid: [5]
    source: *sizes
  - input: filters.minGpu
    with: {filters.maxGpu: 0}
    valid: [0]
    invalid: [1]
    source: *sizes
  - input: filters.minMemoryGib
    with: {filters.maxMemoryGib: 0}
    invalid: [4]
    source: *sizes
  - input: filters.architectures[]
    valid: [X86_64, INTEL64, AMD64, ARM64, arm64]
    invalid: [x86-64, i386, x64, aarch64]
    source: *sizes
  - input: filters.diskPerformance
    valid: [Standard, Premium]
    invalid: [Premum]
    source: *sizes
  - input: filters.acceleratedNetworking
    valid: [Enabled, Disabled]
    invalid: [Enable, "true", "false"]
    source: *sizes
  - input: filters.vmTypes[]
    valid: [generalPurpose, memoryOptimized, computeOptimized, highPerformanceCompute, storageOptimized, GPU]
    invalid: [general_purpose, memoryOptimised]
    source: *sizes

  # LocalDNS
  - input: localDnsProfiles[].mode
    valid: [Required, Preferred, Disabled]
    invalid: [Prefered]
    source: &dns openapi:api/services/ocean/aks/schemas/ocean-localDnsProfile.yaml
  - input: localDnsProfiles[].mode
    with: {osType: Windows}
    valid: [Preferred, Disabled]
    invalid: [Required]
    source: *dns
  - input: filters.maxVcpu
    with: {"localDnsProfiles[].mode": Required}
    valid: [4]
    invalid: [3]
    reported_at: localDnsProfiles[].mode
    source: *dns
  - input: localDnsProfiles[].vnetDnsOverrides[].queryLogging
    valid: [Error, Log]
    invalid: [Errors]
    source: *aksmodel
  - input: localDnsProfiles[].vnetDnsOverrides[].protocol
    valid: [PreferUDP, ForceTCP]
    invalid: [Force_TCP]
    source: *aksmodel
  - input: localDnsProfiles[].vnetDnsOverrides[].forwardDestination
    valid: [VnetDNS, ClusterCoreDNS]
    invalid: [VnetDSN]
    source: *aksmodel
  - input: localDnsProfiles[].vnetDnsOverrides[].forwardPolicy
    valid: [Sequential, RoundRobin, Random]
    invalid: [round_robin]
    source: *aksmodel
  - input: localDnsProfiles[].vnetDnsOverrides[].serveStale
    valid: [Immediate, Verify, Disable, Disabled]
    invalid: [Imediate]
    source: *aksmodel
  - input: localDnsProfiles[].kubeDnsOverrides[].protocol
    valid: [ForceTCP]
    invalid: [Force_TCP]
    source: *aksmodel

  # Labels, taints and tags
  - input: labels
    invalid:
      - {kubernetes.azure.com/agentpool: a}
      - {kubernetes.io/arch: a}
      - {kubernetes.io/os: a}
      - {node.kubernetes.io/instance-type: a}
      - {topology.kubernetes.io/region: a}
      - {topology.kubernetes.io/zone: a}
      - {kubernetes.azure.com/cluster: a}
      - {kubernetes.azure.com/mode: a}
      - {kubernetes.azure.com/role: a}
      - {kubernetes.azure.com/scalesetpriority: a}
      - {kubernetes.io/hostname: a}
      - {kubernetes.azure.com/storageprofile: a}
      - {kubernetes.azure.com/storagetier: a}
      - {kubernetes.azure.com/instance-sku: a}
      - {kubernetes.azure.com/node-image-version: a}
      - {kubernetes.azure.com/subnet: a}
      - {kubernetes.azure.com/vnet: a}
      - {kubernetes.azure.com/ppg: a}
      - {kubernetes.azure.com/encrypted-set: a}
      - {kubernetes.azure.com/accelerator: a}
      - {kubernetes.azure.com/fips_enabled: a}
      - {kubernetes.azure.com/os-sku: a}
    source: *vng
  - input: labels
    valid: [{node.kubernetes.io/role: a}, {kubelet.kubernetes.io/a: a}, {cluster.x-k8s.io/a: a}]
    advised: [{node-restriction.kubernetes.io/team: a}, {kubernetes.io/lifecycle: a}, {k8s.io/a: a}]
    source: https://github.com/Azure/AKS/issues/2866
  - input: labels
    valid: [{node-role.kubernetes.io/gpu: "true"}]
    source: https://github.com/Azure/AKS/issues/4628
  - input: labels
    valid:
      - {example.com/team: shop, spare: ""}
    invalid:
      - {cost center: a}
      - {team: data team}
    source: &k8s kubernetes/website:content/en/docs/concepts/overview/working-with-objects/labels.md
  - input: taints[].effect
    valid: [NoSchedule, PreferNoSchedule, NoExecute, PreferNoExecute]
    invalid: [NO_SCHEDULE, Evict]
    source: *vng
  - input: taints[].key
    valid: [example.com/gpu]
    invalid: [kubernetes.azure.com/scalesetpriority]
    source: *vng
  - input: taints[].key
    valid: [{$repeat: a, times: 63}]
    invalid: [gpu=true, {$repeat: a, times: 64}]
    source: *k8s
  - input: taints[].value
    valid: ["", {$repeat: a, times: 63}]
    invalid: ["true:NoSchedule", {$repeat: a, times: 64}]
    source: *k8s
  - input: tags
    valid:
      - {$keys: 50}
      - {cost center: {$repeat: a, times: 256}}
    invalid:
      - {$keys: 51}
      - {team/name: a}
      - {a%b: a}
      - {env: {$repeat: a, times: 257}}
    source: MicrosoftDocs/azure-docs:articles/azure-resource-manager/management/tag-resources.md

  # Rolls and schedules
  - input: updatePolicy.rollConfig.batchSizePercentage
    with: {updatePolicy.shouldRoll: true}
    valid: [0, 100]
    invalid: [101]
    source: &aksdocs provider:docs/resources/ocean_aks_np.md
  - input: updatePolicy.rollConfig.batchMinHealthyPercentage
    with: {updatePolicy.shouldRoll: true}
    valid: [1, 100]
    invalid: [101]
    source: *aksdocs
  - input: updatePolicy.rollConfig.comment
    with: {updatePolicy.shouldRoll: true}
    valid: [{$repeat: a, times: 256}]
    invalid: [{$repeat: a, times: 257}]
    source: *aksdocs
  - input: updatePolicy.rollConfig
    with: {updatePolicy.shouldRoll: true}
    valid:
      - {vngIds: [vng-0a1b2c3d]}
      - {nodeNames: [aks-1], nodePoolNames: []}
    invalid:
      - {vngIds: [vng-0a1b2c3d], nodePoolNames: [web]}
      - {nodePoolNames: [web], nodeNames: [aks-1]}
    source: *aksdocs
  - input: scheduling.shutdownHours.timeWindows
    with: {scheduling.shutdownHours.isEnabled: true}
    valid: [["Sat:08:00-Sun:08:00"]]
    invalid: [null, [], ["Sat-Sun"]]
    source: &akssched openapi:api/services/ocean/aks/schemas/ocean-scheduling.yaml
  - input: scheduling.suspensionHours.timeWindows
    with: {scheduling.suspensionHours.isEnabled: true}
    valid: [["Sat:08:00-Sun:08:00"]]
    invalid: [null, [], ["Sat-Sun"]]
    source: *akssched
  - input: vngTemplateScheduling.vngTemplateShutdownHours.timeWindows
    with: {vngTemplateScheduling.vngTemplateShutdownHours.isEnabled: true}
    valid: [["Sat:08:00-Sun:08:00"]]
    invalid: [null, [], ["Sat-Sun"]]
    source: *akssched
  - input: scheduling.tasks[].taskType
    valid: [clusterRoll, autoUpgradeVersion]
    invalid: [cluster_roll, amiAutoUpdate, manualHeadroomUpdate]
    source: *akssched
  - input: scheduling.tasks[].cronExpression
    valid: ["0 1 * * *"]
    invalid: ["0 1 * *"]
    source: *akssched
  - input: scheduling.tasks[].parameters.parametersUpgradeConfig.scopeVersion
    valid: [patch]
    invalid: [pach]
    advised: [minor]
    source: &upgrade openapi:api/services/ocean/aks/schemas/autoUpgrade.yaml
  - input: scheduling.tasks[].parameters.parametersClusterRoll.batchSizePercentage
    valid: [-1, 1, 100]
    invalid: [0, 101]
    source: &roll openapi:api/services/ocean/aks/schemas/clusterRoll.yaml
  - input: scheduling.tasks[].parameters.parametersClusterRoll.batchMinHealthyPercentage
    valid: [-1, 1, 100]
    invalid: [0, 101]
    source: *roll
  - input: scheduling.tasks[].parameters.parametersUpgradeConfig.rollParameters.batchSizePercentage
    valid: [-1, 1, 100]
    invalid: [0, 101]
    source: *upgrade
  - input: scheduling.tasks[].parameters.parametersUpgradeConfig.rollParameters.batchMinHealthyPercentage
    valid: [-1, 1, 100]
    invalid: [0, 101]
    source: *upgrade

  # Numbers that the provider drops
  - {input: "minCount", valid: [-1], advised: [-5], source: &nplimits "provider:spotinst/ocean_aks_np_node_count_limits/fields_spotinst_ocean_aks_np_node_count_limits.go"}
  - {input: "maxCount", with: {minCount: 2}, valid: [-1], advised: [-5], source: *nplimits}
  - {input: "maxPodsPerNode", valid: [-1], advised: [-5], source: &npprops "provider:spotinst/ocean_aks_np_node_pool_properties/fields_spotinst_ocean_aks_np_node_pool_properties.go"}
  - {input: "osDiskSizeGb", valid: [-1, 0], advised: [-5], source: *npprops}
  - {input: "spotPercentage", valid: [-1], advised: [-5], source: *npstrat}
  - {input: "updatePolicy.rollConfig.batchSizePercentage", with: {updatePolicy.shouldRoll: true}, valid: [-1], advised: [-5], source: &npres "provider:spotinst/resource_spotinst_ocean_aks_np.go"}
  - {input: "updatePolicy.rollConfig.batchMinHealthyPercentage", with: {updatePolicy.shouldRoll: true}, valid: [0], advised: [-1], source: *npres}
  - {input: "localDnsProfiles[].vnetDnsOverrides[].maxConcurrent", valid: [0], advised: [-1], source: *npprops}
  - {input: "localDnsProfiles[].vnetDnsOverrides[].cacheDurationInSeconds", valid: [0], advised: [-1], source: *npprops}
  - {input: "localDnsProfiles[].vnetDnsOverrides[].serveStaleDurationInSeconds", valid: [0], advised: [-1], source: *npprops}
  - {input: "localDnsProfiles[].kubeDnsOverrides[].maxConcurrent", valid: [0], advised: [-1], source: *npprops}
  - {input: "localDnsProfiles[].kubeDnsOverrides[].cacheDurationInSeconds", valid: [0], advised: [-1], source: *npprops}
  - {input: "localDnsProfiles[].kubeDnsOverrides[].serveStaleDurationInSeconds", valid: [0], advised: [-1], source: *npprops}
  - {input: "health.gracePeriod", valid: [-1], advised: [-5], source: &nphealth "provider:spotinst/ocean_aks_np_health/fields_spotinst_ocean_aks_np_health.go"}
  - {input: "health.healthCheckUnhealthyDurationBeforeReplacement", valid: [-1], advised: [-5], source: *nphealth}
